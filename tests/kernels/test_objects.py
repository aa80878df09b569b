"""What the assemblers make of the kernels, and what the linker makes of those."""

import pytest
from iced_x86 import FlowControl, Mnemonic, Register

from generator.catalog import KERNELS, ON_EVERY_TARGET
from generator.output.tree import kernel_file
from generator.targets import X86_TARGETS
from tests.support import large_frame
from tests.support.driver import GNU_AS, ROOT, UNGAUGED, Build, inner_name, own_kernels
from tests.support.functions import AUDITED
from tests.support.objects import forbids_code_on_the_stack, read_object, unwind_table
from tests.support.programs import attempt, run, symbols
from tests.support.sampling import some

WHOLE_TARGETS = ("ivybridge", "haswell")
BUILDS = {"asm": Build(), "S": GNU_AS}
DIALECTS = ["asm", pytest.param("S", marks=pytest.mark.slow)]
"""The second takes a build of its own."""


def objects(row, dialect, build=None):
    build = build or BUILDS[dialect]
    return {name: build.kernel_object(row, name) for name in own_kernels(row)}


def nasm_object(row, name, folder):
    """Where the tree has no .asm file, the generator writes one."""
    built = Build().kernel_object(row, name)
    if built.name.endswith(".asm.o"):
        return built
    text = kernel_file(KERNELS[name], X86_TARGETS[row], "nasm", f"gharial_{row}_")
    (folder / "kernel.asm").write_text(text)
    run("nasm", "-f", "elf64", "-DGHARIAL_IN_LIBRARY=1", folder / "kernel.asm")
    return folder / "kernel.o"


def listing(path):
    """The assemblers encode some moves differently, so a branch is named by where it lands."""
    assembled = read_object(path)
    index = {instruction.ip: i for i, instruction in enumerate(assembled.instructions)}
    return assembled.data, [
        (i.mnemonic, index[i.near_branch_target])
        if i.flow_control == FlowControl.CONDITIONAL_BRANCH
        else str(i)
        for i in assembled.instructions
    ]


@pytest.mark.parametrize("row", X86_TARGETS)
@pytest.mark.slow
def test_both_dialects_give_the_same_instructions_and_data(row, tmp_path):
    for table in Build().objects("kernels/tables/*.c"):  # read_object looks beside the kernel
        (tmp_path / table.name).symlink_to(table)
    for name, gas in some(objects(row, "S").items(), 8):
        assert listing(nasm := nasm_object(row, name, tmp_path)) == listing(gas), name
        assert unwinds(nasm), name


def test_a_difference_between_dialects_is_caught(plant):
    build = plant(("kernels/haswell/gf254_mul.asm", "vpunpcklqdq", "vpunpckhqdq"))
    broken = objects("haswell", "asm", build)["gf254_mul"]
    assert listing(broken) != listing(objects("haswell", "S")["gf254_mul"])


def links_alone(path, output):
    strict = ["-ztext", "-zdefs", "-zcet-report=error", "--fatal-warnings"]
    result = attempt("ld", "-shared", *strict, path, "-o", output)
    return result.returncode == 0 and forbids_code_on_the_stack(output)


def assembled_alone(source, folder):
    command = ["nasm", "-f", "elf64"] if source.suffix == ".asm" else ["cc", "-c"]
    run(*command, f"-I{ROOT}/", source, "-o", folder / "alone.o")
    return folder / "alone.o"


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("row", X86_TARGETS)
def test_each_whole_or_frozen_kernel_links_alone_under_one_name(row, dialect, tmp_path):
    for name, path in some(objects(row, dialect).items(), 5):
        names = {f"gharial_{row}_{name}", inner_name(row, name)}
        assert read_object(path).instructions[0].mnemonic == Mnemonic.ENDBR64
        assert symbols(path, "--extern-only", "--defined-only") == names
        if row in WHOLE_TARGETS or KERNELS[name].exported:
            source = ROOT / f"kernels/{row}/{name}.{dialect}"
            alone = assembled_alone(source, tmp_path) if symbols(path, "-u") else path
            assert links_alone(alone, tmp_path / "alone.so"), name


@pytest.mark.parametrize("dialect", DIALECTS)
def test_kernels_of_any_targets_can_share_a_file(dialect, tmp_path):
    names = ("gf254_inv", "gf254_half_trace", "gls254_add", "p25519_inv")
    pairs = [(row, name) for row in WHOLE_TARGETS for name in names]
    include = "%include" if dialect == "asm" else "#include"
    source = tmp_path / f"joined.{dialect}"
    source.write_text("".join(f'{include} "kernels/{r}/{name}.{dialect}"\n' for r, name in pairs))
    joined = assembled_alone(source, tmp_path)
    assert links_alone(joined, tmp_path / "joined.so")
    assert symbols(joined, "--extern-only") == {f"gharial_{row}_{name}" for row, name in pairs}


def test_no_kernel_is_built_twice_unless_it_stands_alone():
    for name in (name for name, kernel in ON_EVERY_TARGET.items() if not kernel.exported):
        paths = dict.fromkeys(Build().kernel_object(row, name) for row in X86_TARGETS)
        kernels = list(map(read_object, paths))
        for index in range(len(WHOLE_TARGETS), len(kernels)):
            assert kernels[index] not in kernels[:index], name


def test_the_library_holds_each_table_once():
    """A twin stands alone, so one that needs a table has its own."""
    library = Build().make("libgharial.so").read_bytes()
    twins = b"".join(path.read_bytes() for path in Build().objects("ref/ref/*.c"))
    tables = [read_object(path).data for path in Build().objects("kernels/tables/*.c")]
    assert {library.count(table) - twins.count(table) for table in tables} == {1}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("section .note.GNU-stack", ";"),
        ("dd 0xc0000002, 4, 3, 0", "dd 0xc0000002, 4, 0, 0"),
        ("[rel ", "[abs "),
    ],
)
def test_an_object_that_spoils_a_link_is_caught(plant, tmp_path, old, new):
    build = plant(("kernels/haswell/gf254_sqr.asm", old, new), like=Build(variables=(UNGAUGED,)))
    assert not links_alone(objects("haswell", "asm", build)["gf254_sqr"], tmp_path / "alone.so")


def unwinds(path):
    """Whether the unwind table gives the true depth of the stack at every instruction."""
    rows, length = unwind_table(path)
    depth = 8
    for instruction in read_object(path).instructions:
        if [offset for start, offset in rows if start <= instruction.ip][-1] != depth:
            return False
        depth += {Mnemonic.PUSH: 8, Mnemonic.POP: -8}.get(instruction.mnemonic, 0)
        if instruction.op0_register == Register.RSP:
            depth += instruction.immediate(1) * (1 if instruction.mnemonic == Mnemonic.SUB else -1)
    return instruction.next_ip == length


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("row", X86_TARGETS)
def test_unwinding_works_at_every_instruction(row, dialect):
    assert [name for name, path in objects(row, dialect).items() if not unwinds(path)] == []


@pytest.mark.parametrize(("dialect", "suffix"), [("nasm", ".asm"), ("gas", ".S")])
def test_a_large_frame_touches_each_page_and_unwinds(dialect, suffix, tmp_path):
    source = tmp_path / f"large{suffix}"
    source.write_text(large_frame.source("haswell", dialect))
    path = assembled_alone(source, tmp_path)
    start = [str(i) for i in read_object(path).instructions[1:5]]
    assert start == ["sub rsp,1000h", "mov qword ptr [rsp],0"] * 2
    assert unwinds(path)


def test_a_wrong_unwind_table_is_caught(plant):
    build = plant(("kernels/haswell/gls254_add.asm", "db 0x0e, 8", "db 0x0e, 16"))
    assert not unwinds(objects("haswell", "asm", build)["gls254_add"])


@pytest.mark.parametrize("product", ["libgharial.so", "libgharial.so.0.3.0"])
def test_the_shared_library_exports_the_interface_and_all_that_it_ever_did(product):
    exported = symbols(Build().make(product), "--dynamic", "--defined-only")
    frozen = (name for name, kernel in KERNELS.items() if kernel.exported)
    kernels = (f"gharial_{row}_{name}" for name in frozen for row in ("ref", *X86_TARGETS))
    functions = (function.symbol for function in AUDITED.values())
    assert exported == {"gharial_strerror", "gharial_target", *functions, *kernels}
    assert exported >= set((ROOT / "tests/exported-symbols.txt").read_text().split())


def test_the_library_asks_libc_for_no_memory():
    imported = symbols(Build().make("libgharial.so"), "--dynamic", "--undefined-only")
    needed = {name for name in imported if not name.startswith("_")}
    assert "getrandom" in needed
    assert needed <= {"getauxval", "getenv", "getrandom", "memcpy", "memmove", "memset", "strcmp"}


def test_every_global_of_the_static_library_has_the_prefix():
    names = symbols(Build().make("libgharial.a"), "--extern-only", "--defined-only")
    assert {name for name in names if not name.startswith("gharial_")} == set()


def test_each_file_opens_with_its_contract():
    for path in (p for row in X86_TARGETS for p in (ROOT / "kernels" / row).iterdir()):
        header = path.read_text().split("\n\n")[0]
        assert f"void gharial_{path.parent.name}_{path.stem}(" in header
        assert all(part in header for part in ("0BSD", "Calling", "Timing", "Needs")), path
