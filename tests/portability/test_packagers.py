"""The packages in other people's builds. Each compiles `ref` alone, which is quick."""

import os
import shutil
import sys

import pytest

from generator import __version__
from generator.cli import main
from tests.support.driver import ROOT
from tests.support.programs import needed, needs, run

REF_ALONE = "-DGHARIAL_REF_ONLY"
EXAMPLE = ROOT / "bindings/python/example.py"
CRATE = ROOT / "bindings/rust"


def copy_without_links(folder):
    for name in ("bindings", "include", "kernels", "keyfile", "ref", "src"):
        left_out = shutil.ignore_patterns("library", "target", "build", "*.asm")
        shutil.copytree(ROOT / name, folder / name, ignore=left_out)
    return folder


def package(folder, source, dependencies, more=""):
    (folder / "src").mkdir(parents=True)
    (folder / "src" / ("lib.rs" if more else "main.rs")).write_text(source)
    head = f'[package]\nname = "{folder.name}"\nedition = "2021"\n{more}\n[dependencies]\n'
    (folder / "Cargo.toml").write_text(head + dependencies)
    return folder


def runs(folder, flags=""):
    settings = os.environ | {"CFLAGS": f"{REF_ALONE} {flags}"}
    return run("cargo", "run", "--quiet", cwd=folder, env=settings)


def key_of(crate):
    return f"{crate}::PrivateKey::<{crate}::Swift>::from_seed(&[1; 32]).unwrap()"


@needs("cargo")
def test_the_crate_behind_a_dylib_with_a_packagers_flags(tmp_path):
    dylib = '[lib]\ncrate-type = ["dylib"]'
    package(tmp_path / "middle", "pub use gharial::*;", f'gharial.path = "{CRATE}"', dylib)
    source = f"""fn main() {{
        let text = {key_of("middle")}.to_key_file();
        print!("{{}}", middle::PrivateKey::<middle::Swift>::from_key_file(&*text).is_ok());
    }}"""
    program = package(tmp_path / "program", source, 'middle.path = "../middle"')
    assert runs(program, "-flto=auto -D_FORTIFY_SOURCE=2 -fstack-protector-strong") == "true"


@needs("cargo")
def test_two_releases_of_the_crate_each_call_their_own_c(tmp_path):
    newer = copy_without_links(tmp_path / "newer")
    for name, old, new in (
        ("bindings/rust/Cargo.toml", f'version = "{__version__}"', 'version = "0.999.0"'),
        ("src/errors.c", "identity", "neutral element"),
    ):
        (newer / name).write_text((newer / name).read_text().replace(old, new))
    source = f"""fn main() {{
        assert_eq!({key_of("old")}.to_bytes(), {key_of("new")}.to_bytes());
        print!("{{}};{{}}", old::Error::Identity, new::Error::Identity);
    }}"""
    crates = "".join(
        f'{name} = {{ package = "gharial", path = "{path}" }}\n'
        for name, path in (("old", CRATE), ("new", newer / "bindings/rust"))
    )
    old, new = runs(package(tmp_path / "program", source, crates)).split(";")
    assert ("neutral" in old, "neutral" in new) == (False, True)


@needs("rustup")
@pytest.mark.parametrize(
    "triple",
    [
        "aarch64-unknown-linux-gnu",
        "aarch64-apple-darwin",
        "x86_64-pc-windows-gnu",
        "x86_64-unknown-none",
    ],
)
def test_a_rust_kernel_compiles_for_other_systems(triple, tmp_path):
    run("rustup", "target", "add", triple)
    main(
        [
            "--dialect=rust",
            "--target",
            "haswell",
            "armv8",
            "--kernel=gf254_mul",
            f"--out={tmp_path}",
        ]
    )
    (tmp_path / "lib.rs").write_text("#![no_std]\npub mod gf254_mul;\n")
    flags = "--edition=2021", "-Dwarnings", "--crate-type=lib", f"--target={triple}"
    run("rustc", *flags, "lib.rs", cwd=tmp_path)
    assert b"gharial_rust_" in (tmp_path / "liblib.rlib").read_bytes()


def installed_for(python, tmp_path):
    """From a zip, which has no links."""
    archive = shutil.make_archive(
        tmp_path / "gharial", "zip", copy_without_links(tmp_path / "tree")
    )
    settings = os.environ | {"CC": "cc", "LDSHARED": "cc -shared", "CFLAGS": REF_ALONE}
    url = f"file://{archive}#subdirectory=bindings/python"
    run(python, "-m", "pip", "install", "--quiet", f"--target={tmp_path}/site", url, env=settings)
    return lambda *words: run(python, "-P", *words, env={"PYTHONPATH": tmp_path / "site"})


def test_pygharial_from_a_zip(tmp_path):
    assert "both sides agree" in installed_for(sys.executable, tmp_path)(EXAMPLE)


def test_pygharial_leaves_free_threaded_python_free(tmp_path):
    needed("micromamba")
    home = tmp_path / "python"
    run(
        "micromamba",
        "create",
        "-qy",
        "-c",
        "conda-forge",
        "-p",
        home,
        "python-freethreading",
        "pip",
    )
    python = installed_for(home / "bin/python", tmp_path)
    assert "both sides agree" in python(EXAMPLE)
    assert python("-c", "import sys, pygharial; print(sys._is_gil_enabled())") == "False\n"
