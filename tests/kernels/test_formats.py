"""Every kernel in each object format and dialect, and by each calling convention."""

import ctypes
import mmap
import struct

import pytest
from iced_x86 import Decoder, FlowControl, Mnemonic

from generator.catalog import KERNELS
from generator.output import render
from generator.output.formats import Style
from generator.targets import X86_TARGETS
from tests.support.driver import ROOT, Build, own_kernels
from tests.support.kernel_runs import can_run, cases_of, require
from tests.support.objects import DATA_ADDRESS, read_object
from tests.support.programs import built, run
from tests.support.sampling import some

ASSEMBLERS = {
    ("nasm", "macho"): "nasm -Werror -f macho64",
    ("nasm", "coff"): "nasm -Werror -f win64",
    ("gas", "macho"): "clang -Werror -c -x assembler --target=x86_64-apple-macos11",
    ("gas", "coff"): "clang -Werror -c -x assembler --target=x86_64-w64-mingw32",
}
CANARIES = bytes(range(256))


def distinct(row):
    """Always with the largest frame, for which Windows wants its pages probed."""
    return dict.fromkeys(
        [*some(own_kernels(row), 6), *(["gls254_walk"] if row == "icelake" else [])]
    )


def assembled(folder, row, name, dialect, format, edit=("", "")):
    style = Style("mine_", dialect, format)
    source = folder / f"{name}.{format}{style.dialect(name).suffix}"
    text = render.assembly(KERNELS[name], X86_TARGETS[row], style)
    assert edit[0] in text
    source.write_text(text.replace(*edit, 1))
    run(*ASSEMBLERS[dialect, format].split(), source, "-o", f"{source}.o")
    return folder / f"{source.name}.o"


def coff_sections(path):
    """By name. The code is taken to be at 0, and its data at DATA_ADDRESS."""
    data, sections = path.read_bytes(), {}
    count, _, symbols = struct.unpack_from("<HII", data, 2)
    for index in range(count):
        name, size, at, fixes, fix_count = struct.unpack_from("<8s8xIII4xH", data, 20 + 40 * index)
        content = sections[name.rstrip(b"\0").decode()] = bytearray(data[at : at + size])
        for fix in range(fix_count if name.startswith(b".text") else 0):
            place, symbol, kind = struct.unpack_from("<IIH", data, fixes + 10 * fix)
            assert kind == 4  # relative to the end of the field
            value = sum(
                struct.unpack_from("<i", *x)[0]
                for x in ((data, symbols + 18 * symbol + 8), (content, place))
            )
            struct.pack_into("<i", content, place, DATA_ADDRESS + value - place - 4)
    return sections


def macho_globals(path):
    data, at = path.read_bytes(), 32
    while struct.unpack_from("<I", data, at)[0] != 2:  # LC_SYMTAB
        at += struct.unpack_from("<I", data, at + 4)[0]
    table, count, strings = struct.unpack_from("<III", data, at + 8)
    entries = (struct.unpack_from("<IB", data, table + 16 * i) for i in range(count))
    return [data[strings + name :].split(b"\0")[0].decode() for name, kind in entries if kind & 1]


@pytest.fixture(scope="module")
def trampoline(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trampoline")
    run("nasm", "-f", "elf64", ROOT / "tests/support/trampoline.asm", "-o", folder / "o")
    return ctypes.CDLL(built(folder / "so", "-shared", folder / "o")).trampoline


def faults(trampoline, name, code, data, windows):
    memory = mmap.mmap(-1, 2 * DATA_ADDRESS, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    memory[: len(code)], memory[DATA_ADDRESS : DATA_ADDRESS + len(data)] = code, data
    function, found = ctypes.byref(ctypes.c_char.from_buffer(memory)), set()
    for inputs, size, check in cases_of(name)[:4] if KERNELS[name].parameters else [([], 1, bool)]:
        values = [bytes(size), *inputs]
        values = [
            v if isinstance(v, int) else ctypes.create_string_buffer(v, len(v)) for v in values
        ]
        words = (ctypes.c_uint64 * 6)(
            *(v if isinstance(v, int) else ctypes.addressof(v) for v in values)
        )
        trampoline(function, words, after := ctypes.create_string_buffer(64 + 512), windows)
        kept, vectors = 64 if windows else 48, [after[at : at + 32] for at in range(64, 576, 32)]
        problems = {
            "result": not check(values[0].raw),
            "general": after[:kept] != CANARIES[:kept],
            "vector": windows and b"".join(v[:16] for v in vectors[6:]) != CANARIES[96:],
            "vzeroupper": any(any(v[16:]) for v in vectors),
        }
        found |= {problem for problem, is_there in problems.items() if is_there}
    return found


def coff_faults(trampoline, name, sections):
    return faults(trampoline, name, sections[".text"], sections.get(".rdata", b""), True)


def instructions(code):
    every = list(Decoder(64, bytes(code)))
    every = every[: [i.mnemonic for i in every].index(Mnemonic.RET)]
    return [str(i) for i in every if i.flow_control == FlowControl.NEXT]


@pytest.mark.parametrize("row", X86_TARGETS)
@pytest.mark.slow
def test_every_kernel_assembles_for_mach_o(row, tmp_path):
    for name in distinct(row):
        for dialect in ("nasm", "gas"):
            path = assembled(tmp_path, row, name, dialect, "macho")
            assert macho_globals(path) == [f"_mine_{name}"]


@pytest.mark.parametrize("row", X86_TARGETS)
@pytest.mark.slow
def test_every_kernel_assembles_for_coff_and_runs_by_its_convention(row, tmp_path, trampoline):
    """The unwind codes written out for NASM must be those that clang makes from directives."""
    objects = {
        name: [coff_sections(assembled(tmp_path, row, name, d, "coff")) for d in ("nasm", "gas")]
        for name in distinct(row)
    }
    for name, (nasm, gas) in objects.items():
        assert instructions(nasm[".text"]) == instructions(gas[".text"]), name
        assert nasm[".xdata"].rstrip(b"\0") == gas[".xdata"].rstrip(b"\0"), name
    if not can_run(row):
        pytest.skip(f"assembled only: this CPU cannot run {row}")
    found = {name: coff_faults(trampoline, name, nasm) for name, (nasm, _) in objects.items()}
    assert {name: problems for name, problems in found.items() if problems} == {}


@pytest.mark.parametrize("row", X86_TARGETS)
def test_every_kernel_keeps_what_system_v_demands(row, trampoline):
    require(row)
    for name in own_kernels(row):
        kernel = read_object(Build().kernel_object(row, name))
        assert faults(trampoline, name, kernel.code, kernel.data, False) == set(), name


@pytest.mark.parametrize(
    ("edit", "problem"),
    [
        (("vmovaps      xmm7,", "vmovaps      xmm0,"), "vector"),
        (("pop          rsi", "pop          rax"), "general"),
        (("vzeroupper", ""), "vzeroupper"),
        (("rsi, rdx", "rsi, rcx"), "result"),
    ],
)
def test_a_broken_convention_is_caught(trampoline, tmp_path, edit, problem):
    require("haswell")
    path = assembled(tmp_path, "haswell", "gf254_half_trace", "nasm", "coff", edit)
    assert coff_faults(trampoline, "gf254_half_trace", coff_sections(path)) == {problem}
