"""Installing each binding, its own tests, and its linters."""

import re
import shutil
import subprocess
import sys
import tomllib
from functools import partial

import pytest

from generator import __version__
from generator.output import bindings
from tests.support.driver import ROOT, Build
from tests.support.programs import attempt, run, symbols
from tests.support.sampling import left_to_the_audit

pytestmark = pytest.mark.slow

PYTHON_EXAMPLE = ROOT / "bindings/python/example.py"


@pytest.fixture
def agrees(best):
    return lambda printed: printed.endswith(f"both sides agree, on the target {best.target}\n")


def test_the_declarations_are_what_the_generator_emits():
    assert [p for p, text in bindings.files().items() if (ROOT / p).read_text() != text] == []


@pytest.mark.parametrize(
    ("path", "table"), [("rust/Cargo.toml", "package"), ("python/pyproject.toml", "project")]
)
def test_the_packages_have_the_version_of_the_library(path, table):
    assert tomllib.loads((ROOT / "bindings" / path).read_text())[table]["version"] == __version__


def test_the_common_code_defines_no_name_outside_the_prefix(tmp_path):
    source, unit = ROOT / "bindings/common/common.c", tmp_path / "common.o"
    run("cc", f"-I{ROOT}/include", "-c", source, "-o", unit)
    assert {name.split("_")[0] for name in symbols(unit, "-g", "--defined-only")} == {"gharial"}


def test_python_from_a_git_url(python, agrees):
    assert agrees(run(*python, PYTHON_EXAMPLE))
    [snippet] = re.findall(
        r"```python(.*?)```", (PYTHON_EXAMPLE.parent / "README.md").read_text(), re.S
    )
    run(*python, "-c", snippet)


def test_python_from_an_sdist_and_its_wheel(repository, pip, with_ref_alone, tmp_path):
    run(sys.executable, "-m", "build", "--sdist", "-o", tmp_path, repository / "bindings/python")
    pip(
        "wheel",
        "--no-cache-dir",
        f"--wheel-dir={tmp_path}",
        *tmp_path.glob("*.tar.gz"),
        env=with_ref_alone,
    )
    pip("install", f"--target={tmp_path}/site", *tmp_path.glob("*-abi3-*.whl"))
    printed = run(sys.executable, "-P", PYTHON_EXAMPLE, env={"PYTHONPATH": tmp_path / "site"})
    assert "both sides agree" in printed
    assert {"py.typed", "_native.pyi"} < {path.name for path in tmp_path.glob("site/pygharial/*")}


def test_the_tests_of_python(python):
    assert " passed" in run(*python, "-m", "pytest", "bindings/python/test_pygharial.py", cwd=ROOT)


def test_rust_from_a_git_url(rust_programs, agrees):
    assert agrees(run(rust_programs / "handshake"))


def test_noise_through_snow(rust_programs, agrees):
    assert agrees(run(rust_programs / "noise"))


def test_optimised_rust_leaves_no_copy_of_a_secret(rust_programs, cargo):
    assert " 1 passed" in cargo("test", "--release", "--test=leftovers", cwd=rust_programs.parent)


def test_rust_refuses_to_encode_on_the_short_schemes_and_names_the_way_out(rust_programs, cargo):
    project, schemes = rust_programs.parent, ("Compact", "Curve25519", "Curve1174")
    calls = "".join(f"{scheme}::encode(&[]);" for scheme in schemes)
    (project / "tests/encode.rs").write_text(f"use gharial::*; fn main() {{ {calls} }}")
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        cargo("test", "--release", "--test=encode", cwd=project, stderr=subprocess.STDOUT)
    errors = refusal.value.output.split("error[")[1:]
    for scheme, error in zip(schemes, errors, strict=True):
        assert re.search(f"{scheme}` cannot encode.*PrivateKey::random.*::hide", error, re.S)


@left_to_the_audit
def test_rust_from_its_package(repository, cargo, agrees, tmp_path):
    crate = repository / "bindings/rust"
    cargo("package", "--no-verify", "--allow-dirty", f"--target-dir={tmp_path}", cwd=crate)
    [package] = tmp_path.glob("package/*.crate")
    assert package.stat().st_size < 10_000_000
    shutil.unpack_archive(package, tmp_path, "gztar")
    assert agrees(cargo("run", "--example=handshake", cwd=tmp_path / package.stem))


def test_the_tests_and_linters_of_rust(repository, cargo, with_ref_alone):
    in_crate = partial(cargo, cwd=repository / "bindings/rust", env=with_ref_alone)
    assert "every_vector_passes ... ok" in in_crate("test", "--", "--format=pretty")
    in_crate("clippy", "--all-targets", "--", "-Dwarnings")
    in_crate("fmt", "--check")


def test_go_after_vendoring(go_programs, agrees):
    assert agrees(run(go_programs / "example"))
    assert (go_programs / "example").stat().st_size < 10_000_000  # without the embedded sources


@pytest.mark.parametrize("scheme", ["curve25519", "compact", "swift"])
def test_noise_through_flynn_sends_keys_that_look_random(go_programs, scheme):
    keys = run(go_programs / "noise", f"-scheme={scheme}")
    assert len(set(keys.split())) == 2000
    run(Build().program("gharial"), "check", f"--scheme={scheme}", input=keys)


def test_go_without_cgo_gives_one_error_that_names_it(go, environment):
    result = attempt(
        "go", "build", "./bindings/go", cwd=ROOT, env=environment | {"CGO_ENABLED": "0"}
    )
    (_, error) = result.stderr.splitlines()
    assert "gharial needs cgo" in error


def test_go_takes_a_folder_with_brackets(repository, go, tmp_path):
    run("git", "clone", "--quiet", repository, clone := tmp_path / "gharial (1)")
    assert attempt("go", "build", "-n", "./bindings/go", cwd=clone).returncode == 0


def test_the_tests_and_linters_of_go(repository, go, go_programs, with_ref_alone):
    assert "PASS: TestVectors" in go(
        "test", "-v", "./bindings/go", cwd=repository, env=with_ref_alone
    )
    go("vet", "./...", cwd=repository, env=with_ref_alone)
    go("vet", "./noise", cwd=go_programs.parent)
    assert run("gofmt", "-l", ".", cwd=repository) == ""


def test_go_notices_a_fault_in_the_c_of_another_folder(go_programs, go, tmp_path):
    """The build cache is warm for this very path, so a stale object would hide the fault."""
    project = go_programs.parent
    source = project / "vendor/gharial.invalid/gharial/src/gls254/keys.h"
    text = source.read_text()
    source.write_text(text + "#error planted\n")
    try:
        with pytest.raises(subprocess.CalledProcessError):
            go("build", "-o", tmp_path, "./example", cwd=project)
    finally:
        source.write_text(text)
