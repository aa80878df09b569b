"""Asks compilers about the library's C, and writes what the generator has to know of it.

c_frames.json has the frames, on every path: each compiler reports the frame of each function, and
its objects say what can call what. c_links.json says what each file of a curve depends on.
"""

import io
import json
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection
from iced_x86 import Decoder, FlowControl

from .c_links import INCLUDE_FOLDERS, PREFIX, ROOT, links, macro_flags
from .catalog import KERNELS
from .interface import BATCHES, CURVES, FUNCTIONS
from .output.lanes import lane_macros
from .output.render import shared_file
from .output.sharing import C_LINKS, Source
from .output.stack_use import C_FRAMES
from .targets import TARGETS

COMPILERS = ("gcc -O0", "gcc -O2", "gcc -O3", "clang -O0", "clang -O2")

_FLAGS = ("-fPIC", "-fstack-usage", "-ffunction-sections", "-fdata-sections", "-mno-red-zone")
_NAMING = ("-DTARGET(name)=name", "-DGHARIAL_IN_LIBRARY")
_RETURN_ADDRESS, _DISPLACEMENT_BYTES = 8, 4
_INDIRECT = (FlowControl.INDIRECT_CALL, FlowControl.INDIRECT_BRANCH)


@dataclass(eq=False)
class _Section:
    """One function, or one constant. A kernel or a function of libc has only its name."""

    name: str
    frame: int = 0
    is_code: bool = True
    calls_a_pointer: bool = False
    calls: set["_Section"] = field(default_factory=set)
    points_to: set["_Section"] = field(default_factory=set)

    def pointers(self) -> frozenset["_Section"]:
        """The functions whose addresses it holds, itself or in its constants."""
        found = ({to} if to.is_code else to.pointers() for to in self.points_to)
        return frozenset().union(*found)


_Chain = tuple[_Section, ...]


def _reported_frames(report: Path) -> dict[str, int]:
    """GCC leaves the number off a clone's name, so the largest stands for all of that name."""
    frames: dict[str, int] = {}
    for place, size, kind in (line.split("\t") for line in report.read_text().splitlines()):
        if kind == "dynamic":
            raise ValueError(f"{place} has a frame without a bound")
        name = _source_name(place.rpartition(":")[2])
        frames[name] = max(frames.get(name, 0), int(size) + _RETURN_ADDRESS)
    return frames


def _source_name(symbol: str) -> str:
    return symbol.partition(".")[0]


def _read(path: Path, named: dict[str, _Section]) -> None:
    """Adds the object's global symbols, and all that they refer to."""
    frames = _reported_frames(path.with_suffix(".su"))
    elf = ELFFile(io.BytesIO(path.read_bytes()))
    table = elf.get_section_by_name(".symtab")
    assert isinstance(table, SymbolTableSection)
    symbols = list(table.iter_symbols())

    def by_name(name: str) -> _Section:
        return named.setdefault(name, _Section(name))

    defined = (s for s in symbols if s["st_shndx"] != "SHN_UNDEF")
    own = {s["st_shndx"]: by_name(s.name) for s in defined if s["st_info"]["bind"] == "STB_GLOBAL"}
    branch_ends: dict[int, set[int]] = defaultdict(set)
    for index, section in enumerate(elf.iter_sections()):
        node = own.setdefault(index, _Section(section.name.removeprefix(".text.")))
        node.is_code = section.name.startswith(".text.")
        if node.is_code:
            code = list(Decoder(64, section.data()))
            node.frame = frames[_source_name(node.name)]
            node.calls_a_pointer = any(i.flow_control in _INDIRECT for i in code)
            branch_ends[index] = {i.next_ip for i in code if i.near_branch_target}
    for section in elf.iter_sections("SHT_RELA"):
        assert isinstance(section, RelocationSection)
        index = section["sh_info"]
        for relocation in section.iter_relocations():
            symbol = symbols[relocation["r_info_sym"]]
            is_call = relocation["r_offset"] + _DISPLACEMENT_BYTES in branch_ends[index]
            edges = own[index].calls if is_call else own[index].points_to
            edges.add(own.get(symbol["st_shndx"]) or by_name(symbol.name))


@contextmanager
def _fresh_prototypes() -> Iterator[Path]:
    """The generator needs what is measured here, so its headers may be out of date."""
    with tempfile.TemporaryDirectory() as work:
        Path(work, "api").mkdir()
        for header in ("kernels.h", "gls254_constants.h", "api/bodies.h"):
            Path(work, header).write_text(shared_file(Path(header).name))
        yield Path(work)


def curve_files() -> list[Path]:
    return [path for curve in CURVES for path in sorted(ROOT.glob(f"src/{curve}/**/*.c"))]


def _compiled(command: str, sources: Sequence[Path]) -> dict[str, _Section]:
    named: dict[str, _Section] = {}
    with _fresh_prototypes() as work:
        includes = [f"-I{folder}" for folder in (work, *INCLUDE_FOLDERS)]
        for source in sources:
            compiling = [*command.split(), *_FLAGS, *_NAMING, *includes, "-c", str(source)]
            subprocess.run([*compiling, "-o", "unit.o"], cwd=work, check=True)
            _read(work / "unit.o", named)
    return named


def _chains(
    function: _Section, pointers: frozenset[_Section] = frozenset(), above: _Chain = ()
) -> Iterator[_Chain]:
    """A call through a pointer may reach any function whose address a caller has taken."""
    chain, pointers = (*above, function), pointers | function.pointers()
    yield chain
    callees = function.calls | pointers if function.calls_a_pointer else function.calls
    for callee in callees.difference(chain):
        yield from _chains(callee, pointers, chain)


class Use(NamedTuple):
    bytes: int
    kernels: frozenset[str]


def _use(function: _Section) -> Use:
    chains = list(_chains(function))
    deepest = max(sum(each.frame for each in chain) for chain in chains)
    return Use(deepest, frozenset(KERNELS.keys() & {chain[-1].name for chain in chains}))


def bodies(command: str) -> dict[str, Use]:
    """Without the frames of the kernels."""
    named = _compiled(command, curve_files())
    symbols = {name: f.body for name, f in FUNCTIONS.items()} | {name: name for name in BATCHES}
    return {name: _use(named[f"{symbol}_body"]) for name, symbol in symbols.items()}


def twins(command: str) -> dict[str, Use]:
    named = _compiled(command, sorted(ROOT.glob("ref/*.c")))
    return {name: _use(named[name]) for name in KERNELS}


def with_each_width(compiler: str) -> list[str]:
    """A target's C differs only in its lanes: the fewest take some paths, and the most others."""
    widths = sorted(map(lane_macros, TARGETS.values()), key=lambda macros: sum(macros.values()))
    return [" ".join([compiler, *macro_flags(macros)]) for macros in (widths[0], widths[-1])]


def dependencies(path: Path) -> Source:
    """A macro of lanes matters to a file if some target's value of it changes the object."""

    def of_the_target(symbols: Iterable[str]) -> list[str]:
        return sorted({name.removeprefix(PREFIX) for name in symbols if name.startswith(PREFIX)})

    settings = {each for target in TARGETS.values() for each in lane_macros(target).items()}
    with _fresh_prototypes() as work:
        plain = links(path, f"-I{work}")
        wide = {(m, n): links(path, f"-I{work}", f"-D{m}={n}") for m, n in settings if n > 1}
    return Source(
        defines=of_the_target(plain.defines),
        needs=of_the_target(plain.needs.union(*(its.needs for its in wide.values()))),
        lanes=sorted({macro for (macro, _), its in wide.items() if its != plain}),
    )


def _largest(measurements: Iterable[dict[str, Use]]) -> dict[str, Use]:
    every = list(measurements)
    return {
        name: Use(
            max(each[name].bytes for each in every),
            frozenset().union(*(each[name].kernels for each in every)),
        )
        for name in every[0]
    }


def _rows(rows: Mapping[str, object]) -> str:
    return ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in rows.items())


def main() -> None:
    commands = [command for compiler in COMPILERS for command in with_each_width(compiler)]
    with ProcessPoolExecutor() as pool:
        of_bodies, of_twins = pool.map(bodies, commands), pool.map(twins, COMPILERS)
        body_rows = {
            name: {"bytes": use.bytes, "kernels": sorted(use.kernels)}
            for name, use in _largest(of_bodies).items()
        }
        twin_rows = {name: use.bytes for name, use in _largest(of_twins).items()}
        paths = curve_files()
        link_rows = {
            path.relative_to(ROOT).as_posix(): asdict(source)
            for path, source in zip(paths, pool.map(dependencies, paths), strict=True)
        }
    C_LINKS.write_text(f"{{\n{_rows(link_rows)}\n}}\n")
    C_FRAMES.write_text(
        f'{{"bodies": {{\n{_rows(body_rows)}\n}}, "twins": {{\n{_rows(twin_rows)}\n}}}}\n'
    )
    print(f"wrote {C_FRAMES.relative_to(ROOT)} and {C_LINKS.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
