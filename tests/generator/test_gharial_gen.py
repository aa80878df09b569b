"""The command gharial-gen, as pip installs it."""

import resource
import shutil
import sys

import pytest

from generator import __version__
from generator.catalog import ON_EVERY_TARGET
from generator.cli import main
from generator.output import contract
from tests.support.driver import ROOT
from tests.support.kernel_runs import require
from tests.support.programs import attempt, environment_of, install, pip, run

ONE = ["--target", "haswell", "--kernel", "gf254_mul", "--prefix", "mine_"]


def repository(folder):
    """Building a wheel litters its source, so that is a copy."""
    for name in ("auditor", "generator", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "A copy"]):
        run(*git, *command, cwd=folder)


@pytest.fixture(scope="module")
def installed(once):
    def installed_wheel(folder):
        pip("wheel", "--no-deps", "--wheel-dir", folder, once(repository))
        (wheel,) = folder.iterdir()
        install(folder / "venv", f"{wheel}[prove]")

    return environment_of(once(installed_wheel) / "venv")


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.slow
def test_a_wheel_and_a_git_url_give_the_same_files_as_the_checkout(installed, once, tmp_path):
    main([*ONE, "--out", str(tmp_path / "checkout")])
    expected = contents(tmp_path / "checkout")
    assert set(expected) == {f"gf254_mul{end}" for end in (".asm", ".h", "_ref.c", "_test.c")}
    assert all("SPDX-License-Identifier: 0BSD" in text.split("\n")[0] for text in expected.values())
    install(tmp_path / "venv", f"git+file://{once(repository)}")
    for name, environment in (("wheel", installed), ("git", environment_of(tmp_path / "venv"))):
        run("gharial-gen", *ONE, "--out", name, env=environment, cwd=tmp_path)
        run("python", "-c", "import gharial.catalog", env=environment, cwd=tmp_path)
        assert contents(tmp_path / name) == expected
    bare = attempt("gharial-gen", *ONE, "--out=proved", "--prove", env=environment, cwd=tmp_path)
    assert (bare.returncode, "pip install '.[prove]'" in bare.stderr) == (1, True)


@pytest.mark.slow
def test_the_command_and_its_files_name_the_version_of_the_library(installed, tmp_path):
    assert run("gharial-gen", "--version", env=installed) == f"gharial-gen {__version__}\n"
    assert f'#define GHARIAL_VERSION "{__version__}"' in (ROOT / "include/gharial.h").read_text()
    assert f"VERSION := {__version__}\n" in (ROOT / "Makefile").read_text()
    for dialect in ("nasm", "gas", "go", "rust"):
        options = ["--target=ivybridge", "--dialect", dialect, "--package=mine", "--out", dialect]
        run("gharial-gen", *ONE, *options, env=installed, cwd=tmp_path)
        assert all(f"gharial-gen {__version__}" in t for t in contents(tmp_path / dialect).values())


@pytest.mark.slow
def test_one_kernel_in_a_cmake_project(installed, tmp_path):
    project = shutil.copytree(ROOT / "examples/cmake-kernel", tmp_path / "project")
    script = "cmake -B build && cmake --build build && ctest --test-dir build"
    assert "100% tests passed" in run("sh", "-c", script, env=installed, cwd=project)


@pytest.mark.slow
def test_the_b283_example_is_typed_and_proved_and_agrees_with_openssl(installed, tmp_path):
    require("haswell")
    project = shutil.copytree(ROOT / "examples/b283", tmp_path / "project")
    printed = run("make", env=installed, cwd=project)
    assert printed.count("proved to step 3") == 2
    assert "1681 sums and 123 doublings agree with OpenSSL" in printed
    python = shutil.which("python", path=installed["PATH"])
    run(
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        f"--python-executable={python}",
        "b283.py",
        cwd=project,
    )


def test_the_list_gives_each_contract_and_what_the_cpu_needs(capsys, monkeypatch):
    main(["--list", "--target", "broadwell", "--kernel", "p25519_mul"])
    entry = capsys.readouterr().out
    assert "broadwell needs BMI2, ADX" in entry
    assert all(part in entry for part in ("r = a*b modulo 2^255 - 19", "32 bytes", "Constant time"))

    monkeypatch.setattr(contract, "needs", lambda *_: "")  # which would build every kernel
    main(["--list"])
    entries = {text.split("(")[0]: text for text in capsys.readouterr().out.strip().split("\n\n")}
    assert list(entries) == list(ON_EVERY_TARGET)
    assert "Variable time" in entries["gf254_inv_vartime"]


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        (["--kernel", "gf245_mul"], "did you mean gf254_mul"),
        (["--kernel", "zzz"], "see --list"),
        (["--target", "Haswel"], "did you mean haswell"),
        (["--format", "mach-o"], "did you mean macho"),
        (["--dialect", "att"], "choose from nasm, gas"),
        (["--prefix", "my-"], "cannot begin a name"),
        (["--out", ""], "missing or empty: --out"),
        (["--format", "any"], "nasm needs one format"),
        (["--target", "armv8", "--dialect", "go"], "armv8 has no dialect go"),
        (["--dialect", "go", "--package", "func"], "cannot name a package"),
        (["--dialect", "rust", "--kernel", "wipe_registers"], "serves only C"),
    ],
)
def test_a_wrong_name_gets_advice_and_writes_nothing(tmp_path, capsys, monkeypatch, wrong, advice):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main([*ONE, "--out", str(tmp_path), *wrong])
    assert advice in capsys.readouterr().err
    assert contents(tmp_path) == {}


def test_a_changed_file_is_replaced_only_by_force(tmp_path):
    arguments = [*ONE, "--out", str(tmp_path)]
    (tmp_path / "gf254_mul.h").write_text("mine")
    with pytest.raises(SystemExit, match=r"gf254_mul\.h: a different file is there"):
        main(arguments)
    assert contents(tmp_path) == {"gf254_mul.h": "mine"}
    main([*arguments, "--force"])
    main(arguments)
    assert len(contents(tmp_path)) == 4
    with pytest.raises(SystemExit, match=r"Not a directory|File exists"):
        main([*ONE, "--out", str(tmp_path / "gf254_mul.h")])


def test_a_failed_write_leaves_everything_as_it_was(tmp_path):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    (tmp_path / "gf254_mul.asm").write_text("mine")
    tool = sys.executable, "-c", "from generator.cli import main; main()"
    for folder in (tmp_path, tmp_path / "new/folder"):
        options = *ONE, "--force", "--out", folder
        result = attempt(*tool, *options, cwd=ROOT, preexec_fn=fill_the_disk)
        assert (result.returncode, "File too large" in result.stderr) == (1, True)
        assert contents(tmp_path) == {"gf254_mul.asm": "mine"}
