"""The files that gharial-gen writes for a project in Go or in Rust."""

import os
import shutil
import sys
from functools import partial

import pytest

from generator.cli import main
from tests.support.driver import ROOT, TARGETS
from tests.support.kernel_runs import LONG, OFFERED
from tests.support.programs import attempt, needs, run
from tests.support.sampling import IS_THOROUGH, some

pytestmark = pytest.mark.slow

WITHOUT_CGO = os.environ | {"CGO_ENABLED": "0"}
SAMPLE = some((name for name in OFFERED if IS_THOROUGH or name not in LONG), 12)


def copy_of_example(name, folder):
    generated = shutil.ignore_patterns("field", "target")
    shutil.copytree(ROOT / "examples" / name, folder, ignore=generated, dirs_exist_ok=True)


def gharial_gen_on_the_path(folder):
    script = folder / "gharial-gen"
    script.write_text(f"#!{sys.executable}\nfrom generator.cli import main\nmain()\n")
    script.chmod(0o755)


@pytest.fixture(scope="module")
def with_gharial_gen(once):
    path = f"{once(gharial_gen_on_the_path)}:{os.environ['PATH']}"
    return os.environ | {"PATH": path, "PYTHONPATH": str(ROOT)}


@pytest.fixture(scope="module")
def go_example(once, with_gharial_gen):
    def generated_go_example(folder):
        copy_of_example("go-kernel", folder)
        run("go", "generate", cwd=folder, env=with_gharial_gen)

    return once(generated_go_example)


def best_of_the_examples(best):
    return {"ref": "ref", "ivybridge": "ref", "haswell": "haswell"}.get(best.target, "broadwell")


@needs("go")
def test_one_kernel_in_a_go_package_without_cgo(best, go_example):
    printed = run("go", "run", ".", cwd=go_example, env=WITHOUT_CGO)
    assert printed == f"2^256 is 38 modulo 2^255 - 19, on {best_of_the_examples(best)}\n"
    assert run("go", "run", "-tags=purego", ".", cwd=go_example, env=WITHOUT_CGO).endswith(
        "on ref\n"
    )
    run("go", "vet", "./...", cwd=go_example, env=WITHOUT_CGO)
    assert run("gofmt", "-l", go_example) == ""


@needs("cargo")
def test_one_kernel_in_a_rust_crate(best, with_gharial_gen, tmp_path):
    copy_of_example("rust-kernel", tmp_path)
    cargo = partial(run, "cargo", cwd=tmp_path, env=with_gharial_gen)
    printed = cargo("test", "--offline", "--lib", "--", "--nocapture")
    assert "2 passed" in printed
    assert f"on {best_of_the_examples(best)}\n" in printed
    cargo("clippy", "--offline", "--all-targets", "--", "-Dwarnings")
    cargo("fmt", "--check")


def write_sample(dialect, best, folder):
    targets = TARGETS[1:] if IS_THOROUGH else {"haswell", best.target} - {"ref"}
    main(["--dialect", dialect, "--target", *targets, "--kernel", *SAMPLE, f"--out={folder}"])


@needs("go")
def test_the_kernels_in_go_pass_vet_and_their_tests(best, tmp_path):
    write_sample("go", best, package := tmp_path / "kernels")
    (package / "go.mod").write_text("module kernels\n\ngo 1.21\n")
    assert run("gofmt", "-l", package) == ""
    run("go", "vet", cwd=package, env=WITHOUT_CGO)
    printed = run("go", "test", "-v", cwd=package, env=WITHOUT_CGO)
    assert printed.count(f"/{best.target} (") == len(SAMPLE)


@needs("cargo")
def test_the_kernels_in_rust_share_a_crate_and_pass_clippy_and_their_tests(best, tmp_path):
    """The crate has no build script."""
    shutil.copy(ROOT / "examples/rust-kernel/Cargo.toml", tmp_path)
    write_sample("rust", best, tmp_path / "src")
    (tmp_path / "src/lib.rs").write_text("".join(f"pub mod {name};\n" for name in sorted(SAMPLE)))
    one_unit = os.environ | {"RUSTFLAGS": "-Ccodegen-units=1"}
    assert f"{len(SAMPLE)} passed" in run(
        "cargo", "test", "--offline", "--lib", cwd=tmp_path, env=one_unit
    )
    run("cargo", "clippy", "--offline", "--all-targets", "--", "-Dwarnings", cwd=tmp_path)
    run("cargo", "fmt", "--check", cwd=tmp_path)


def complaint(folder, name, old, new, command):
    """What the command prints as it fails, once the file has that fault."""
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new))
    result = attempt("sh", "-c", command, cwd=folder)
    assert result.returncode
    return result.stdout + result.stderr


@needs("go")
@pytest.mark.parametrize(
    ("old", "new", "command", "expected"),
    [("$38", "$37", "go test", "--- FAIL"), ("b+16", "b+24", "go vet", "invalid offset")],
)
def test_a_fault_in_go_assembly_is_caught(go_example, tmp_path, old, new, command, expected):
    package = shutil.copytree(go_example, tmp_path / "copy") / "field"
    assert expected in complaint(package, "p25519_mul_haswell_amd64.s", old, new, command)


@needs("rustc")
def test_a_fault_in_rust_assembly_is_caught(tmp_path):
    main(["--dialect=rust", "--target=haswell", "--kernel=p25519_mul", f"--out={tmp_path}"])
    command = "rustc --edition 2021 --test p25519_mul.rs && ./p25519_mul"
    assert "FAILED" in complaint(tmp_path, "p25519_mul.rs", "edx, 38", "edx, 37", command)


@needs("go")
def test_gccgo_is_given_the_twin(go_example):
    files = run(
        "go", "list", "-compiler=gccgo", "-f={{.SFiles}} {{.GoFiles}}", "./field", cwd=go_example
    )
    assert files.startswith("[] ")
    assert "p25519_mul_other.go" in files


@needs("rustc")
@pytest.mark.parametrize("edition", ["2018", "2024"])
def test_a_rust_kernel_needs_neither_std_nor_a_new_edition(edition, tmp_path):
    main(["--dialect=rust", "--target=haswell", "--kernel=gf254_mul", f"--out={tmp_path}"])
    (tmp_path / "lib.rs").write_text("#![no_std]\npub mod gf254_mul;\n")
    rustc = partial(run, "rustc", f"--edition={edition}", "-Dwarnings", "lib.rs", cwd=tmp_path)
    rustc("--crate-type=lib")
    rustc("--test")
    assert "1 passed" in run(tmp_path / "lib")


@needs("rustc")
@pytest.mark.parametrize("flags", [[], ["-Clto=fat"], ["-O", "-Cprefer-dynamic"]], ids=str)
def test_two_crates_with_one_kernel_share_a_program(flags, tmp_path):
    main(["--dialect=rust", "--target=haswell", "--kernel=gf254_sqr", f"--out={tmp_path}"])
    rustc = partial(run, "rustc", "--edition=2021", *flags, cwd=tmp_path)
    kind, suffix = ("dylib", "so") if "-Cprefer-dynamic" in flags else ("rlib", "rlib")
    for name in ("old", "new"):
        rustc(f"--crate-type={kind}", f"--crate-name={name}", "gf254_sqr.rs")
    (tmp_path / "main.rs").write_text("""fn main() {
        let (mut a, mut b) = ([0; 32], [0; 32]);
        old::gf254_sqr(&mut a, &[7; 32]);
        new::gf254_sqr(&mut b, &[7; 32]);
        print!("{}", a == b && a != [0; 32]);
    }""")
    rustc("main.rs", *(f"--extern={name}=lib{name}.{suffix}" for name in ("old", "new")))
    libraries = f"{tmp_path}:{run('rustc', '--print=target-libdir').strip()}"
    assert run(tmp_path / "main", env={"LD_LIBRARY_PATH": libraries}) == "true"
