"""Programs that several tests run."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.driver import ROOT

TIDY = f"clang-tidy --config-file={ROOT}/.clang-tidy --quiet"
INNER_HEADERS = f"-I{ROOT}/kernels", f"-I{ROOT}/src"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def needed(program):
    """As `needs`, for a fixture."""
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def run(*command, **options):
    """What it prints. It must succeed."""
    return subprocess.check_output(command, text=True, **options)


def attempt(*command, **options):
    """Its status and what it prints, whether or not it succeeds."""
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def built(output, *arguments, text="", compiler="cc"):
    """Compiles the C in `text` and the files among the arguments. They can include gharial.h."""
    if text:
        output.with_suffix(".c").write_text(text)
        arguments = output.with_suffix(".c"), *arguments
    run(compiler, f"-I{ROOT}/include", *arguments, "-o", output)
    return output


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def install(venv, requirement):
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip("--python", venv / "bin/python", "install", "--no-compile", requirement)


def environment_of(venv):
    """In it, the venv's commands are on the path, and the checkout is out of reach."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | {"PATH": f"{venv}/bin:{os.environ['PATH']}"}


def symbols(path, *flags):
    listing = run("nm", "--just-symbols", *flags, path)
    return {line.split("@")[0] for line in listing.split()}
