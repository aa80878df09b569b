"""Windows on x86-64, under Wine."""

import shlex
import subprocess

import pytest

from tests.audit import leftovers
from tests.audit.leftovers import leaving_secrets
from tests.support import amalgamation, frozen
from tests.support.cli import output
from tests.support.driver import ROOT, Build, Driver
from tests.support.functions import AUDITED
from tests.support.programs import symbols
from tests.support.toolchains import MINGW, WINE, compiler_of, zig

pytestmark = pytest.mark.usefixtures("wine")


@pytest.fixture(params=[MINGW, zig("x86_64-windows-gnu", **WINE)], ids=["gcc", "clang"])
def build(request):
    return request.param


def run(program, *arguments, **options):
    return subprocess.run(
        ["wine", program, *arguments], capture_output=True, check=False, **options
    )


def test_every_vector_passes(build, target):
    assert frozen.failures(Driver(build, target)) == []


def test_no_secret_stays_on_the_stack_or_in_a_scratch_register(build, target):
    driver = Driver(build, target)
    assert leaving_secrets(driver) == []


def test_a_secret_left_behind_is_caught(plant, best):
    stack = ("src/base/wipe.c", "    wipe_stack(w);", "(void)wipe_stack;")
    registers = ("src/base/wipe.c", "    registers();", "")
    driver = Driver(plant(stack, registers, like=MINGW, product="driver.exe"), best.target)
    assert leftovers.dirty_places(driver, AUDITED["swift_dh"]) >= {"stack", "vector_registers"}


def test_the_tool_picks_the_tuned_target(build, best):
    assert f"target {best.target}\n".encode() in run(build.program("gharial"), "demo").stdout


def test_a_key_is_private_and_is_never_replaced(build, tmp_path):
    """Wine turns an access list into a mode, and gives the owner's group what the owner has."""
    tool, key = build.program("gharial"), tmp_path / "key"
    assert run(tool, "keygen", "--key", "key", cwd=tmp_path, umask=0).returncode == 0
    assert key.stat().st_mode & 0o007 == 0
    assert run("cmd", "/c", "echo > usual", cwd=tmp_path, umask=0).returncode == 0
    assert (tmp_path / "usual").stat().st_mode & 0o007
    (tmp_path / "usual").unlink()
    before, again = key.read_bytes(), run(tool, "keygen", "--key", "key", cwd=tmp_path)
    assert (again.returncode, b"exists" in again.stderr) == (1, True)
    assert ([*tmp_path.iterdir()], key.read_bytes()) == ([key], before)
    assert b"No such file" in run(tool, "keygen", "--key", "no\\key", cwd=tmp_path).stderr


def test_keys_and_ciphertexts_cross_between_the_systems(build, tmp_path):
    tool = build.program("gharial")
    public = run(tool, "keygen", "--key", "key", cwd=tmp_path).stdout
    assert public.decode() == output("pubkey", "--key", tmp_path / "key")
    (tmp_path / "public").write_bytes(public.decode().replace("\n", "\r\n").encode("utf-16"))
    ciphertext, secret = run(
        tool, "encaps", "--scheme=squared", "public", cwd=tmp_path
    ).stdout.split()
    opened = run(tool, "decaps", "--key", "key", input=ciphertext, cwd=tmp_path)
    assert opened.stdout == secret + b"\n"
    (tmp_path / "ciphertext").write_bytes(ciphertext)
    assert (
        output("decaps", "--key", tmp_path / "key", tmp_path / "ciphertext")
        == f"{secret.decode()}\n"
    )


def test_the_installed_dll_exports_what_the_elf_library_does(build, tmp_path):
    build.program("gharial")
    folder = f"BUILD={build.directory.relative_to(ROOT)}"
    subprocess.run(
        ["make", folder, *build.variables, "install", f"PREFIX={tmp_path}"], cwd=ROOT, check=True
    )
    listing = subprocess.check_output(["objdump", "-p", tmp_path / "bin/gharial.dll"], text=True)
    exported = {word for word in listing.split() if word.startswith("gharial_")}
    assert exported == symbols(Build().make("libgharial.so"), "--dynamic", "--defined-only")

    inputs = f"-I{tmp_path}/include", amalgamation.EXAMPLE, tmp_path / "lib/libgharial.dll.a"
    program = tmp_path / "bin/example.exe"
    subprocess.run([*shlex.split(compiler_of(build)), *inputs, "-o", program], check=True)
    assert b"agree" in run(program).stdout


def test_the_amalgamation(build, best, tmp_path):
    objects = amalgamation.compiled(tmp_path, compiler_of(build))
    for target in (best.target, "ref"):
        driver = Driver(amalgamation.driven(build, objects), target)
        assert frozen.failures(driver) == []
        assert leaving_secrets(driver) == []
