"""Each binding as a user gets it: from a git URL, outside the checkout."""

import os
import shutil
import sys

import pytest

from tests.support.driver import ROOT, TARGETS
from tests.support.programs import needed, run
from tests.support.sampling import IS_THOROUGH

PEERS = ROOT / "tests/bindings/peers"


@pytest.fixture(scope="session")
def environment(picked):
    """The targets that this CPU would not pick take most of the time of a build."""
    unused = [] if IS_THOROUGH else [name for name in TARGETS[1:] if name not in picked]
    flags = " ".join(f"-DGHARIAL_WITHOUT_{name}" for name in unused)
    return os.environ | {"CFLAGS": flags, "CGO_CFLAGS": flags}


@pytest.fixture(scope="session")
def with_ref_alone(environment):
    """For a build that is about a package's own code. Others hold the assembly to the vectors."""
    flags = dict.fromkeys(("CFLAGS", "CGO_CFLAGS"), "-DGHARIAL_REF_ONLY")
    return environment if IS_THOROUGH else environment | flags


@pytest.fixture(scope="session")
def repository(once):
    """A clone of the tree as it is now, committed or not."""

    def repository(folder):
        git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@localhost"]
        run(*git, "init", "--quiet")
        run(*git, f"--work-tree={ROOT}", "-c", "core.compression=0", "add", "--all")
        run(*git, "commit", "--quiet", "--message=The tree under test")
        run(*git, "checkout", "--quiet", ".")

    return once(repository)


@pytest.fixture(scope="session")
def pip(environment):
    return lambda *words, env=environment: run(sys.executable, "-m", "pip", "-q", *words, env=env)


@pytest.fixture(scope="session")
def python_site(once, repository, pip):
    def python_site(folder):
        url = f"git+file://{repository}#subdirectory=bindings/python"
        pip("install", f"--target={folder}", url)

    return once(python_site)


@pytest.fixture(scope="session")
def python(python_site):
    """The start of a command that sees the installed package, and not its source."""
    return ["env", f"PYTHONPATH={python_site}", sys.executable, "-P"]


@pytest.fixture(scope="session")
def cargo_target(once):
    """All the builds share a folder, so that the dependencies are compiled once."""

    def cargo_target(_):
        pass

    return once(cargo_target)


@pytest.fixture(scope="session")
def cargo(environment, cargo_target):
    needed("cargo")

    def printed(*words, env=environment, **options):
        settings = env | {"CARGO_TARGET_DIR": str(cargo_target)}
        return run("cargo", "--quiet", *words, env=settings, **options)

    return printed


@pytest.fixture(scope="session")
def rust_programs(once, repository, cargo):
    """This build is optimised, and those of the crate's own tests are not."""

    def rust_programs(folder):
        cargo("init", "--vcs=none", "--name=peer", cwd=folder)
        cargo("add", "gharial", f"--git=file://{repository}", cwd=folder)
        cargo("add", "hex", "zeroize", cwd=folder)
        features = "--features=use-blake2,use-chacha20poly1305,use-curve25519,use-getrandom"
        cargo("add", "snow@0.10", "--no-default-features", features, cwd=folder)
        shutil.copy(PEERS / "peer.rs", folder / "src/main.rs")
        shutil.copytree(ROOT / "bindings/rust/examples", folder / "src/bin")
        shutil.copytree(ROOT / "bindings/rust/tests", folder / "tests")
        cargo("install", "--locked", "--path=.", "--root=.", cwd=folder)

    return once(rust_programs) / "bin"


@pytest.fixture(scope="session")
def go(environment):
    needed("go")
    return lambda *words, cwd, env=environment: run("go", *words, cwd=cwd, env=env)


@pytest.fixture(scope="session")
def go_programs(once, repository, go):
    def go_programs(folder):
        module, clone = "gharial.invalid/gharial", folder / "clone"
        run("git", "clone", "--quiet", f"file://{repository}", clone)
        shutil.copytree(ROOT / "bindings/go/example", folder / "example")
        shutil.copytree(PEERS / "go", folder / "peer")
        shutil.copytree(ROOT / "examples/hpke", folder / "hpke")
        shutil.copytree(ROOT / "examples/noise", folder / "noise")
        for name in ("go.mod", "go.sum"):  # They pin flynn/noise for all these programs.
            (folder / "noise" / name).rename(folder / name)
        go("mod", "edit", f"-replace={module}={clone}", cwd=folder)
        go("mod", "vendor", cwd=folder)
        shutil.rmtree(clone)
        go("build", "-o=bin/", "./...", cwd=folder)  # An older Go leaves out hpke.

    return once(go_programs) / "bin"
