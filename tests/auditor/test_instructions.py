"""A few instructions at a time. Their arguments are an output, a secret, and a secret integer."""

import pytest

from auditor import arguments
from auditor.binary.image import Image
from auditor.question import Question
from auditor.static.analysis import analyze
from auditor.static.program import Program
from tests.support.programs import run

UNDECIDED = "undecided"
X86_SECRET, ARM_SECRET = "mov rax, [rsi]\n", "ldr x8, [x1]\n"
LOOP = "mov ecx, 4\nxor eax, eax\nagain:\n{}\nmov rax, [rsi]\ndec rcx\njnz again"
X86_SPILL = "sub rsp, 24\nmov [rsp], rdi\n{}\nmov rdi, [rsp]\nadd rsp, 24\nmov [rdi], rsi"
ARM_SPILL = "sub sp, sp, #32\nstr x0, [sp]\n{}\nldr x0, [sp]\nadd sp, sp, #32\nstr x1, [x0]"
OFFSET_BY_OR = (
    "rdtsc\nand eax, {}\nlea rcx, [rsp - 24]\nor rax, rcx\nmov rcx, [rsi]\nmov [rax], rcx"
)
COUNTING_DOWN = """rdtsc
    and eax, 3
    lea rcx, [rsp - 8]
    again: mov qword [rcx], 0
    sub rcx, 8
    add rax, -1
    {} again"""
COUNTED_TWICE = """rdtsc
    and eax, 3
    lea rcx, [rax - 2]
    cmp rax, {}
    jb out
    test rcx, rcx
    jns out
    jmp [rsi]
    out:"""
UNDER_A_MASK = X86_SPILL.format("""mov eax, {}
    vmovq xmm1, rax
    vpsllq xmm1, xmm1, 3
    vpxor xmm2, xmm2
    vpcmpgtq xmm1, xmm1, xmm2
    vmovdqu xmm0, [rsi]
    vpmaskmovq [rsp], xmm1, xmm0""")
ARM_CARRY = """and x8, x0, #3
    adds x9, x8, #-1
    b.{} 1f
    cbz x8, 1f
    cbz x2, 1f
    1:"""


def finding(path):
    given = arguments.parse("out:64,secret:64,secret")
    verdict = analyze(Program(Image(path)), Question("f", given), most_steps=10_000)
    return verdict.leaks[0].what if verdict.leaks else UNDECIDED if verdict.undecided else None


def brief(value):
    return str(value).replace("\n", "; ")[-40:]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (X86_SECRET + "mov [rdi], rax", None),
        (X86_SECRET + "xor eax, eax\nmov rcx, [rsi + rax]", None),
        (X86_SPILL.format(""), None),
        (LOOP.format("mov r8, [rsi + rcx]"), None),
        (X86_SECRET + "test rax, rax\njz out\nout:", "a branch"),
        (X86_SECRET + "cmp rax, 1\ndec rsi\njc out\nout:", "a branch"),
        (X86_SECRET + "mov rcx, [rsi + rax]", "an address"),
        (X86_SECRET + "mov al, 0\nmov rcx, [rsi + rax]", "an address"),
        (X86_SECRET + "test rax, rax\ncmovz rdi, rsi\nmov [rdi], rax", "an address"),
        ("mov rax, [rsi + rdx]", "an address"),
        (LOOP.format("mov r8, [rsi + rax]"), "an address"),
        (X86_SPILL.format(X86_SECRET + "mov [rsp + 7], al"), "an address"),
        (X86_SPILL.format(X86_SECRET + "lea rcx, [rsp]\nmov [rcx], rax"), "an address"),
        ("vmovdqu64 zmm20, [rsi]\nvmovq rax, xmm20\nmov rcx, [rsi + rax]", "an address"),
        ("kmovw k1, [rsi]\nvmovdqu64 [rdi]{k1}, zmm0", "an address"),
        (X86_SECRET + "div rax", "the time of an instruction"),
        (X86_SECRET + "pext rax, rax, rax", "the time of an instruction"),
        ("jmp rsi", UNDECIDED),
        ("push rbx\nxor ebx, ebx\npop rbx", None),
        (X86_SECRET + "push rax\npop rdi\nmov [rdi], rax", "an address"),
        (X86_SECRET + "mov al, 0\ntest al, al\njz out\nout:", None),
        (X86_SECRET + "cmp rax, 1\nmov ecx, 0\nshl rdi, cl\njc out\nout:", "a branch"),
        (X86_SECRET + "cmp rax, 1\nmov ecx, 0\nrol rdi, cl\njc out\nout:", "a branch"),
        (X86_SECRET + "test rax, rax\nbt rsi, 0\njz out\nout:", "a branch"),
        ("vmovdqu xmm1, [rsi]\nvzeroupper\nvmovq rax, xmm1\njmp rax", "the target of a jump"),
        (
            "vmovdqu ymm1, [rsi]\nvpcmpeqd ymm2, ymm2\nvpgatherdd ymm0, [rsi + ymm1], ymm2",
            "an address",
        ),
        ("mov rcx, rdx\nrep movsb", "a length"),
        ("vmovq xmm0, rdi\nvpinsrq xmm0, xmm0, rdx, 1\nvmovq rax, xmm0\nmov [rax], rdx", None),
        (
            "vmovq xmm0, rdi\nvpinsrq xmm0, xmm0, rdx, 1\nvpextrq rax, xmm0, 1\nmov [rax], rdx",
            "an address",
        ),
        ("rdtsc\nsub rdi, rax\njnz out\nmov rax, [rsi]\nmov al, [rsi + rax]\nout:", "an address"),
        (OFFSET_BY_OR.format(8), None),
        (OFFSET_BY_OR.format(8) + "\nmov rax, [rsp - 16]\nmov al, [rsi + rax]", "an address"),
        (OFFSET_BY_OR.format(0x28), UNDECIDED),
        (COUNTING_DOWN.format("jc"), None),
        (COUNTING_DOWN.format("jc") + "\ninc rax\njz out\njmp [rsi]\nout:", None),
        (
            COUNTING_DOWN.format("jnc") + "\ninc rax\njz out\njmp [rsi]\nout:",
            "the target of a jump",
        ),
        (COUNTED_TWICE.format(2), None),
        (COUNTED_TWICE.format(1), "the target of a jump"),
        (UNDER_A_MASK.format(0), None),
        (UNDER_A_MASK.format(1), "an address"),
        ("vmovdqu ymm1, [rsi]\nvpmaskmovd ymm0, ymm1, [rsi]", "an address"),
        (
            "vpcmpeqd xmm1, xmm1\nvpmaskmovq xmm0, xmm1, [rsi]\nvmovq rax, xmm0\njmp rax",
            "the target of a jump",
        ),
        ("crc32 rax, rdx", UNDECIDED),
        ("syscall", UNDECIDED),
        ("fld qword [rsi]", UNDECIDED),
        ("test rcx, rcx\njz out\nout:", UNDECIDED),
        ("mov rax, [rsi + 64]", UNDECIDED),
        ("mov qword [rsp], 0", UNDECIDED),
        ("again: jmp again", UNDECIDED),
        ("call f", UNDECIDED),
        ("ud2", UNDECIDED),
        ("db 0x06", UNDECIDED),
    ],
    ids=brief,
)
def test_x86(code, expected, tmp_path):
    (tmp_path / "f.asm").write_text(f"global f\nf:\n{code}\nret\n")
    run("nasm", "-f", "elf64", tmp_path / "f.asm")
    assert finding(tmp_path / "f.o") == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (ARM_SECRET + "str x8, [x0]", None),
        (ARM_SECRET + "mov x8, #0\nldr x9, [x1, x8]", None),
        (ARM_SPILL.format(""), None),
        ("adrp x17, 1f\nadd x17, x17, :lo12:1f\nldr w8, [x17]\ncbz x8, 1f\n1:", None),
        ("adrp x17, 1f\nmov x17, x1\nldr x8, [x17]\ncbz x8, 1f\n1:", "a branch"),
        ("mov x17, #8\nldr x8, [x17, x1]\ncbz x8, 1f\n1:", "a branch"),
        (ARM_SECRET + "adrp x1, 1f\ncbz x8, 1f\n1:", "a branch"),
        (ARM_SECRET + "cbz x8, 1f\n1:", "a branch"),
        (ARM_SECRET + "tbnz x8, #3, 1f\n1:", "a branch"),
        (ARM_SECRET + "cmp x8, #1\nsub x1, x1, #1\nb.cc 1f\n1:", "a branch"),
        (ARM_SECRET + "ldr x9, [x1, x8]", "an address"),
        (ARM_SECRET + "movk x8, #0\nldr x9, [x1, x8]", "an address"),
        (ARM_SECRET + "adds x8, x8, x8\ncsel x0, x0, x1, cs\nstr x8, [x0]", "an address"),
        (ARM_SECRET + "adds x8, x8, x8\nadc x0, x0, xzr\nstr x8, [x0]", "an address"),
        ("ldr x8, [x1, x2]", "an address"),
        ("mov x8, #0\nmov x9, #2\n1: ldr x8, [x1, x8]\nsub x9, x9, #1\ncbnz x9, 1b", "an address"),
        (ARM_SPILL.format(ARM_SECRET + "str w8, [sp, #4]"), "an address"),
        (ARM_SPILL.format(ARM_SECRET + "mov x9, sp\nstr x8, [x9]"), "an address"),
        ("ldr q0, [x1]\nmov v0.d[1], x1\nfmov x8, d0\nldr x9, [x8]", "an address"),
        (
            "ldr q0, [x1]\nmovi v1.2d, #0\nbit v0.16b, v1.16b, v1.16b\nfmov x8, d0\nldr x9, [x8]",
            "an address",
        ),
        (ARM_SECRET + "udiv x8, x8, x8", "the time of an instruction"),
        (ARM_CARRY.format("cs"), None),
        (ARM_CARRY.format("cc"), "a branch"),
        ("br x1", UNDECIDED),
        ("cmp x2, #0\nccmp x1, #1, #0, eq\nb.eq 1f\n1:", "a branch"),
        ("ld2 {v0.2d, v1.2d}, [x1]\numov x8, v1.d[1]\ncbz x8, 1f\n1:", "a branch"),
        ("svc #0", UNDECIDED),
        ("ldxr x8, [x1]", UNDECIDED),
    ],
    ids=brief,
)
def test_aarch64(code, expected, tmp_path):
    (tmp_path / "f.s").write_text(f".globl f\nf:\n{code}\nret\n")
    run("aarch64-linux-gnu-gcc", "-c", tmp_path / "f.s", "-o", tmp_path / "f.o")
    assert finding(tmp_path / "f.o") == expected
