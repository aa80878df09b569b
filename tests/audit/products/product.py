"""One finished form of the library, behind the driver, and what its calls leave behind."""

import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection

from auditor.dynamic.calls import Call
from generator.interface import EXPORTED_FUNCTIONS
from tests.support.driver import ROOT, TARGETS, Build, Driver, WrongTargetError
from tests.support.functions import AUDITED
from tests.support.samples import public_call

from ..findings import WHOLE_TREE, Finding, judged
from ..leftovers import dirty_places, leftovers

_DRIVER_SOURCES = [
    f"{ROOT}/auditor/dynamic/{name}.c" for name in ("driver", "leftovers_posix", "symbols")
]
_RETURN = b"\xc3"


@dataclass(frozen=True)
class Product:
    name: str
    files: Sequence[Path]
    """Objects, an archive or a shared library."""
    linker: str = "cc"
    """The command that a user's program would be built with."""


@dataclass(frozen=True)
class Linked(Build):
    folder: Path = ROOT

    def program(self, name: str) -> Path:
        return self.folder / name


def _symbols(path: Path, table: str) -> list[tuple[str, int | None]]:
    """Each with its place in the file, if it is defined there."""
    with path.open("rb") as file:
        elf = ELFFile(file)
        section = elf.get_section_by_name(table)
        assert isinstance(section, SymbolTableSection)
        return [
            (s.name, next(elf.address_offsets(s["st_value"]), None) if s["st_value"] else None)
            for s in section.iter_symbols()
        ]


def linked(product: Product, folder: Path) -> Linked:
    """A shared library is copied beside the driver. No call reaches Python, so it gets dummies."""
    folder.mkdir(parents=True, exist_ok=True)
    shared = [path for path in product.files if path.suffix == ".so"]
    for path in shared:
        shutil.copy(path, folder)
    imports = (name for path in shared for name, _ in _symbols(path, ".dynsym"))
    lines = [
        *(f"char {name}[8];" for name in imports if name.lstrip("_").startswith("Py")),
        *(f"void {name}(void);" for name in EXPORTED_FUNCTIONS),
        "const symbol symbols[] = {",
        *(f'{{"{name}", {name}}},' for name in EXPORTED_FUNCTIONS),
        "{0, 0}};",
    ]
    (folder / "table.c").write_text("\n".join(lines))
    inputs = (f"-l:{path.name}" if path in shared else str(path) for path in product.files)
    flags = ["-D_GNU_SOURCE", "-include", str(ROOT / "auditor/dynamic/symbols.h"), "-w"]
    flags += ["-L.", "-Wl,-rpath,$ORIGIN"]
    command = [*shlex.split(product.linker), *flags, *_DRIVER_SOURCES, "table.c", *inputs]
    subprocess.run([*command, "-o", "driver"], cwd=folder, check=True)
    return Linked(product.name, folder=folder)


def _without_wipe(wiped: Linked) -> Linked:
    """The same bytes, but that wipe_stack returns at once."""
    folder = wiped.folder / "unwiped"
    folder.mkdir(exist_ok=True)
    for path in (wiped.folder / "driver", *wiped.folder.glob("*.so")):
        with Path(shutil.copy(path, folder)).open("r+b") as copy:
            for name, place in _symbols(path, ".symtab"):
                if "wipe_stack" in name and place:
                    copy.seek(place)
                    copy.write(_RETURN)
    return Linked(wiped.name, folder=folder)


def _every_call() -> list[Call]:
    return [public_call(function, Random(0)) for function in AUDITED.values()]


def _depths(driver: Driver) -> dict[str, int]:
    """The first call also picks the target, so it is made twice."""
    calls = _every_call()
    _, *found = leftovers(driver, [calls[0], *calls])
    return {name: len(left.stack) for name, left in zip(AUDITED, found, strict=True)}


def called_through_plt(path: Path) -> set[str]:
    """Those of the library's own functions that a shared object leaves to the loader."""
    names = [name for name, _ in _symbols(path, ".dynsym")]
    with path.open("rb") as file:
        slots = ELFFile(file).get_section_by_name(".rela.plt")
        rows = slots.iter_relocations() if isinstance(slots, RelocationSection) else ()
        called = {names[row["r_info_sym"]] for row in rows}
    return {name for name in called if name.startswith("gharial_")}


def bound_in_mid_call(program: Linked) -> set[str]:
    """What the loader binds for the library once dispatch has run, in calls that have a seed."""

    def bound_by(calls: Sequence[Call]) -> set[str]:
        log = subprocess.run(
            program.program("driver"),
            input="".join(call.line() for call in calls),
            env={"LD_DEBUG": "bindings"},
            capture_output=True,
            text=True,
            check=True,
        ).stderr
        return set(
            re.findall(rf"binding file {re.escape(str(program.folder))}/\S+\.so .*`(\w+)'", log)
        )

    return bound_by(_every_call()) - bound_by([])


@dataclass(frozen=True)
class WipeUse:
    """Of one wipe. Both figures count from the caller's frame."""

    product: str
    target: str
    function: str
    used_bytes: int
    wiped_bytes: int

    @property
    def share(self) -> float:
        return self.used_bytes / self.wiped_bytes


def _problem(dirty: set[str], use: WipeUse, is_blind: bool) -> str:
    if dirty:
        return f"secrets in the {' and '.join(sorted(dirty)).replace('_', ' ')} in {use.product}"
    if use.used_bytes >= use.wiped_bytes:
        return f"it goes deeper than its wipe in {use.product}"
    return f"the check sees nothing even without the wipe in {use.product}" if is_blind else ""


def check(
    product: Product, folder: Path, targets: Sequence[str] = TARGETS
) -> tuple[list[Finding], list[WipeUse]]:
    """On each of those targets that the product has and this CPU runs."""
    wiped = linked(product, folder)
    unwiped, findings, uses = _without_wipe(wiped), [], []
    for shared in folder.glob("*.so"):
        lazy = ", ".join(sorted(called_through_plt(shared) | bound_in_mid_call(wiped)))
        problem = f"{lazy} can be bound in mid-call in {product.name}" if lazy else ""
        findings.append(judged("lazy binding", WHOLE_TREE, "the library", problem))
    for target in (target for target in targets if Driver(wiped, target).can_run()):
        driver, control = Driver(wiped, target), Driver(unwiped, target)
        used, reached = _depths(control), _depths(driver)
        is_blind = "stack" not in dirty_places(control, AUDITED["swift_dh"])
        for name, function in AUDITED.items():
            uses.append(WipeUse(product.name, target, name, used[name], reached[name]))
            problem = _problem(dirty_places(driver, function), uses[-1], is_blind)
            findings.append(judged("leftovers", target, name, problem))
    if not uses:
        raise WrongTargetError(f"no target ran in {product.name}")
    return findings, uses
