"""make dist, and make install from what it packs."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.cli import output
from tests.support.driver import ROOT, Build
from tests.support.programs import run, symbols

pytestmark = pytest.mark.slow

PLAIN_TOOLS = ["make", "sh", "cc", "as", "ld", "ar", "mkdir", "rm", "cat", "echo"]
INSTALLED = {
    "bin/gharial",
    "include/gharial.h",
    "include/snowshoe.h",
    "lib/cmake/gharial/gharialConfig.cmake",
    "lib/cmake/gharial/gharialConfigVersion.cmake",
    "lib/libgharial.a",
    "lib/libgharial.so",
    "lib/libgharial.so.0",
    "lib/libgharial.so.0.3.0",
    "lib/pkgconfig/gharial.pc",
    "share/man/man1/gharial.1",
}
PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(user C)
find_package(gharial 0.1 REQUIRED)
foreach(kind gharial static)
  add_executable(${kind} handshake.c)
  target_link_libraries(${kind} gharial::${kind})
endforeach()
"""


def make(*arguments):
    run("make", "-C", ROOT, f"BUILD={Build().directory.relative_to(ROOT)}", *arguments)


def files(root):
    return {str(p.relative_to(root)) for p in root.rglob("*") if p.is_symlink() or p.is_file()}


def agree(program, **options):
    server, client = run(program, **options).splitlines()
    return server.split()[1] == client.split()[1]


def test_the_tarball_builds_with_only_a_compiler_and_make_and_with_the_user_s_flags(tmp_path, best):
    if not (ROOT / ".git").exists():
        pytest.skip("make dist needs a git checkout")
    run("make", "-C", ROOT, f"BUILD={tmp_path}", "dist")
    run("tar", "xzf", "gharial-0.3.0.tar.gz", cwd=tmp_path)
    (tmp_path / "bin").mkdir()
    for tool in PLAIN_TOOLS:
        (tmp_path / "bin" / tool.replace("cc", "mycc")).symlink_to(shutil.which(tool))
    flags = {"CC": "mycc", "CFLAGS": "-O0 -frecord-gcc-switches", "LDFLAGS": "-Wl,-rpath,/marker"}
    flags["ONLY"] = best.target
    tree = tmp_path / "gharial-0.3.0"
    printed = run("make", "-j2", "demo", env={"PATH": f"{tmp_path}/bin", **flags}, cwd=tree)
    assert "NASM is not installed" in printed
    assert f"target {best.target}" in printed
    for product in ("gharial", "libgharial.so.0.3.0"):
        assert all(
            mark in (tree / "build" / product).read_bytes() for mark in (b"/marker", b" -O0 ")
        )


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "a prefix"
    Build().make("gharial")
    make("install", f"PREFIX={folder}")
    return folder


def test_a_staged_installation_comes_and_goes(tmp_path):
    where = f"DESTDIR={tmp_path}", "PREFIX=/opt/x"
    (tmp_path / "opt/x/lib").mkdir(parents=True)
    (tmp_path / "opt/x/lib/other.so").touch()
    make("install", *where)
    assert files(tmp_path / "opt/x") == {*INSTALLED, "lib/other.so"}
    assert "prefix=/opt/x\n" in (tmp_path / "opt/x/lib/pkgconfig/gharial.pc").read_text()
    make("uninstall", *where)
    assert files(tmp_path) == {"opt/x/lib/other.so"}


def test_pkg_config_finds_the_shared_library(prefix, tmp_path):
    project = shutil.copytree(ROOT / "examples", tmp_path / "examples") / "pkg-config"
    run("make", cwd=project, env=os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"})
    assert "[libgharial.so.0]" in run("readelf", "-d", project / "handshake")
    assert agree(project / "handshake", env={"LD_LIBRARY_PATH": f"{prefix}/lib"})


def test_cmake_finds_both_libraries(prefix, tmp_path):
    shutil.copy(ROOT / "examples/handshake.c", tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    assert all(agree(tmp_path / "build" / kind) for kind in ("gharial", "static"))


@pytest.mark.parametrize(
    ("wanted", "is_found"),
    [
        ("0.0.1...<0.2.0", False),
        ("0.0.1...0.0.9", False),
        ("9", False),
        ("0.0.1...<9", True),
        ("0.0.1", True),
    ],
)
def test_cmake_honours_a_range_of_versions(prefix, tmp_path, wanted, is_found):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(user NONE)\n"
        f'find_package(gharial {wanted} QUIET)\nmessage(STATUS "found ${{gharial_FOUND}}")\n'
    )
    assert f"found {is_found:d}" in run(
        "cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path
    )


def test_pkg_config_can_move_the_prefix(prefix):
    options = "--define-variable=prefix=/moved", "--cflags", "--libs"
    printed = run(
        "pkg-config",
        *options,
        "gharial",
        env=os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"},
    )
    assert printed.split() == ["-I/moved/include", "-L/moved/lib", "-lgharial"]


def test_the_man_page_has_every_command_option_and_scheme(prefix):
    page = run(
        "groff",
        "-man",
        "-ww",
        "-Tascii",
        "-P-cbou",
        prefix / "share/man/man1/gharial.1",
        stderr=subprocess.STDOUT,
    )
    assert "warning" not in page
    words = re.findall(r"^  ([a-z-]+) ", output("--help"), re.MULTILINE)
    assert len(words) == 19
    assert [word for word in (*words, "curve25519-squared", "curve1174") if word not in page] == []


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("language", ["c -std=c99", "c++ -std=c++98", "c++ -std=c++20"])
def test_the_headers_compile_alone(prefix, compiler, language):
    flags = f"-fsyntax-only -pedantic -Wall -Wextra -Werror -x {language} -".split()
    for header in ("gharial.h", "snowshoe.h"):
        assert run(compiler, f"-I{prefix}/include", *flags, input=f"#include <{header}>\n") == ""


CURVES = {
    "gls254_swift_dh": ("gls254", "gf254"),
    "curve25519_dh": ("25519",),
    "curve1174_dh": ("1174",),
    "snowshoe_mul": ("snowshoe", "p127"),
}


@pytest.mark.parametrize("function", CURVES)
def test_a_static_link_pulls_in_only_its_curve(tmp_path, function):
    command = [
        "cc",
        "-x",
        "c",
        "-",
        "-x",
        "none",
        f"-Wl,-u,gharial_{function}",
        Build().make("libgharial.a"),
    ]
    run(*command, input="int main(void) {}", cwd=tmp_path)
    linked = " ".join(symbols(tmp_path / "a.out", "--extern-only"))
    assert [name for name, parts in CURVES.items() if any(p in linked for p in parts)] == [function]
