"""Random programs run under Unicorn with different secrets. None passes whose traces differ."""

from collections import Counter
from random import Random

import pytest
import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm64_const as arm
from unicorn import x86_const as x86

from auditor import arguments
from auditor.binary.image import Image
from auditor.question import Question
from auditor.static import induction, loops, summaries, walk, world
from auditor.static.analysis import analyze
from auditor.static.program import Program
from auditor.verdict import Status
from tests.support import random_programs as programs
from tests.support.programs import run
from tests.support.sampling import IS_THOROUGH

ARM = "aarch64-linux-gnu-gcc"
KINDS = {
    "x86 in C": (programs.in_c, ["gcc"]),
    "x86 in C by clang": (programs.in_c, ["clang"]),
    "aarch64 in C": (programs.in_c, [ARM]),
    "x86 in assembly": (programs.in_x86, ["gcc"]),
    "aarch64 in assembly": (programs.in_aarch64, [ARM]),
}
PROGRAMS_A_FILE = 100 if IS_THOROUGH else 25
FILES = [
    (kind, seed)
    for kind in KINDS
    for seed in range((24 if " C" in kind else 64) if IS_THOROUGH else 1)
]
CODE, BUFFERS, STACK, END, SIZE = 0x400000, 0x800000, 0x80F000, 0x808000, 1 << 20
SHORTCUTS = """__attribute__((noipa)) static void put(u8 *at, u8 x) { *at = x; }
u8 twice(u8 *p, u8 s) {
    *p = 0, put(p, 0), *p = 0, put(p, s), *p = 0, put(p, s);
    return T[*p];
}
u8 late(u8 *p, u8 s) {
    u64 x = 0;
    for (u64 i = 0; HIDDEN(i) < 40; i++) x = HIDDEN(i == 20 ? s : x);
    return T[(u8)x];
}"""


class Emulator:
    def __init__(self, path):
        with path.open("rb") as file:
            elf = ELFFile(file)
            segments = [(s["p_vaddr"], s.data()) for s in elf.iter_segments("PT_LOAD")]
            bss = elf.get_section_by_name(".bss")
            self._variables = (bss["sh_addr"], bytes(bss["sh_size"])) if bss else (BUFFERS, b"\0")
            symbols = elf.get_section_by_name(".symtab").iter_symbols()
            self._entries = {symbol.name: symbol["st_value"] for symbol in symbols}
            self._is_arm = elf["e_machine"] == "EM_AARCH64"
        kind = (
            (unicorn.UC_ARCH_ARM64, 0)
            if self._is_arm
            else (unicorn.UC_ARCH_X86, unicorn.UC_MODE_64)
        )
        self._cpu, self._events = unicorn.Uc(*kind), []
        for start in (CODE, BUFFERS):
            self._cpu.mem_map(start, SIZE)
        for segment in segments:
            self._cpu.mem_write(*segment)
        accesses = unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE
        self._cpu.hook_add(unicorn.UC_HOOK_BLOCK, lambda _, at, *__: self._events.append(at))
        self._cpu.hook_add(accesses, lambda _, __, at, *___: self._events.append(at))

    def trace(self, name, secret, public, n):
        """The blocks that it runs, and the addresses that it touches."""
        cpu, self._events = self._cpu, []
        cpu.mem_write(*self._variables)
        cpu.mem_write(BUFFERS + 64, secret + bytes(32) + public)
        if self._is_arm:
            names = (
                *(arm.UC_ARM64_REG_X0 + i for i in range(4)),
                arm.UC_ARM64_REG_SP,
                arm.UC_ARM64_REG_LR,
            )
        else:
            names = (
                x86.UC_X86_REG_RDI,
                x86.UC_X86_REG_RSI,
                x86.UC_X86_REG_RDX,
                x86.UC_X86_REG_RCX,
                x86.UC_X86_REG_RSP,
            )
        top = STACK if self._is_arm else STACK + 8
        cpu.mem_write(top, END.to_bytes(8, "little"))
        for register, value in zip(
            names, (BUFFERS, BUFFERS + 64, BUFFERS + 128, n, top, END), strict=False
        ):
            cpu.reg_write(register, value)
        cpu.emu_start(self._entries[name], END)
        return self._events

    def leaks(self, name, rng):
        for _ in range(3):
            public, n = rng.randbytes(32), rng.randrange(8)
            first, *others = bytes(32), b"\xff" * 32, rng.randbytes(32), rng.randbytes(32)
            wanted = self.trace(name, first, public, n)
            if any(self.trace(name, secret, public, n) != wanted for secret in others):
                return True
        return False


@pytest.fixture(autouse=True)
def shortcuts_for_small_programs(monkeypatch):
    """Otherwise these calls and loops would be too cheap to summarize or to extrapolate."""
    monkeypatch.setattr(walk, "_CHEAP_CALL", 0)
    monkeypatch.setattr(loops, "_CHEAP_LOOP", 0)


def outcomes(kind, seed, folder):
    """For each program of one file: its text, whether it was seen to leak, and its verdict."""
    (write, compiler), rng = KINDS[kind], Random(f"{kind} {seed}")
    texts = {f"f{number}": write(f"f{number}", rng) for number in range(PROGRAMS_A_FILE)}
    is_c = write is programs.in_c
    source = folder / ("all.c" if is_c else "all.s")
    source.write_text(programs.C_HEAD * is_c + "".join(texts.values()))
    flags = f"-O{'2s013'[seed % 5]}", "-w", "-fno-stack-protector", "-ffreestanding"
    run(*compiler, *flags, "-c", source, "-o", folder / "all.o")
    run(
        *compiler,
        "-nostdlib",
        "-static",
        "-Wl,-e,f0,-z,noexecstack",
        folder / "all.o",
        "-o",
        folder / "all",
    )
    emulator, program = Emulator(folder / "all"), Program(Image(folder / "all.o"))
    for name, text in texts.items():
        verdict = analyze(
            program, Question(name, arguments.parse(programs.ARGUMENTS)), most_steps=10_000
        )
        yield text, emulator.leaks(name, rng), verdict.status


@pytest.mark.parametrize(("kind", "seed"), FILES)
def test_no_program_whose_traces_differ_passes(kind, seed, tmp_path):
    found = list(outcomes(kind, seed, tmp_path))
    assert [text for text, leaks, status in found if leaks and status is Status.CONSTANT_TIME] == []
    tally = Counter(f"{'leaks' if leaks else 'quiet'}, {status}" for _, leaks, status in found)
    assert tally["leaks, leak"] > 0 < tally["quiet, constant-time"]


def test_an_auditor_that_overlooks_branches_is_caught(tmp_path, monkeypatch):
    leak = world.World.leak
    monkeypatch.setattr(world.World, "leak", lambda *a, **k: a[1] == "a branch" or leak(*a, **k))
    found = outcomes("x86 in assembly", 0, tmp_path)
    assert any(leaks and status is Status.CONSTANT_TIME for _, leaks, status in found)


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (summaries._Inputs, "shapes", lambda *_: ()),
        (summaries._Outputs, "write", lambda *_: None),
        (induction.Induction, "widened", lambda self, invariant, _: invariant),
    ],
)
def test_a_wrong_shortcut_is_caught(owner, name, fault, tmp_path, monkeypatch):
    source = tmp_path / "f.c"
    source.write_text(programs.C_HEAD + SHORTCUTS)
    run("gcc", "-O1", "-c", source, "-o", tmp_path / "f.o")

    def statuses():
        questions = (Question(f, arguments.parse("public:8,secret")) for f in ("twice", "late"))
        return {analyze(Program(Image(tmp_path / "f.o")), x).status for x in questions}

    assert statuses() == {Status.LEAK}
    monkeypatch.setattr(owner, name, fault)
    assert statuses() != {Status.LEAK}
