"""Each folder, and each layer of the generator, uses only those below it."""

import ast
from importlib.util import resolve_name

import pytest

import generator
from bundle.includes import reached
from tests.support.driver import ROOT

CORE = ("ir", "methods")
ALGEBRA = ("arith", "model", "kernels", "promises", "fields")
MAY_IMPORT = {
    "ir": ("ir",),
    "passes": ("ir", "passes"),
    "arch": ("ir", "arch"),
    "arith": (*CORE, "arith"),
    "model": ("model",),
    "fields": (*CORE, *ALGEBRA),
    "curves": (*generator.__all__, "ir.records", "ir.marks", *ALGEBRA, "curves"),
    "scalars": (*CORE, *ALGEBRA, "curves", "scalars"),
    "symmetric": (*CORE, "arith", "model", "kernels", "passes.verify", "symmetric"),
}


def imports(package, text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (
                f"{module}.{alias.name}.".removeprefix("generator.") for alias in node.names
            )


def trespasses(package, text):
    allowed = tuple(f"{name}." for name in MAY_IMPORT[package.split(".")[1]])
    return [name for name in imports(package, text) if not name.startswith(allowed)]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_keeps_to_those_below_it(layer):
    paths = list((ROOT / "generator" / layer).rglob("*.py"))
    assert paths
    for path in paths:
        assert trespasses(".".join(path.parent.relative_to(ROOT).parts), path.read_text()) == []


def test_a_curve_that_picks_instructions_is_caught():
    assert trespasses("generator.curves", "from ..ir.values import Vec") == ["ir.values.Vec."]


LIBRARY = ("include", "kernels", "src")
MAY_USE = {
    "kernels": (),
    "ref": ("kernels", "src/base"),
    "src": ("include", "kernels", "ref"),
    "keyfile": LIBRARY,
    "cli": (*LIBRARY, "ref", "keyfile"),
    "bindings/common": (*LIBRARY, "keyfile"),
    "generator": (),
    "auditor": (),
    "bundle": ("generator",),
    "bench": (*LIBRARY, "ref", "generator"),
}


def used_by(path):
    """The files that it includes, or the packages of the tree that it imports."""
    if path.suffix != ".py":
        return reached([path], frozenset({"system.h", "gharial.c"}))
    nodes = [n for n in ast.walk(ast.parse(path.read_text())) if not getattr(n, "level", 0)]
    names = [n.module for n in nodes if isinstance(n, ast.ImportFrom)]
    names += [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    return {folder for name in names if (folder := ROOT / name.split(".")[0]).is_dir()}


def strays(folder, allowed):
    paths = (p for p in (ROOT / folder).rglob("*") if p.suffix in (".c", ".h", ".py"))
    used = {each for path in paths for each in used_by(path)}
    return {p for p in used if not any(p.is_relative_to(ROOT / a) for a in (folder, *allowed))}


@pytest.mark.parametrize("folder", MAY_USE)
def test_a_folder_uses_only_those_below_it(folder):
    assert strays(folder, MAY_USE[folder]) == set()


def test_a_use_that_is_not_allowed_is_caught():
    assert strays("bundle", ()) == {ROOT / "generator"}
    assert ROOT / "kernels/kernels.h" in strays("ref", ())


def test_nothing_imports_the_prover_until_it_is_asked_for():
    for path in (ROOT / "generator").rglob("*.py"):
        package = ".".join(path.parent.relative_to(ROOT).parts)
        uses = [name for name in imports(package, path.read_text()) if name.startswith("prover")]
        assert package.startswith("generator.prover") or not uses, path
