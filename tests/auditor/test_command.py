"""gharial-audit as a user meets it, on libsodium and on small files."""

import json
import shutil
from random import Random

import pytest

from tests.support.driver import ROOT
from tests.support.programs import environment_of, install, run

LEAK = """static const unsigned char sbox[256] = {1, 2};
int first(const unsigned char *key) { return key[0] + 1; }
int substitute(const unsigned char *key) {
    unsigned index = key[3] ^ 0x5c;
    return sbox[index];
}
int elsewhere(const unsigned char *key);
int delegate(const unsigned char *key) { return elsewhere(key) + 1; }
void stamp(unsigned char *out) { *out = 1; }
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("audited $(files)")
    (path / "leak.c").write_text(LEAK)
    (path / "other.c").write_text("int elsewhere(const unsigned char *key) { return 99 / *key; }")
    run("cc", "-g", "-O1", "-fPIC", "-ffunction-sections", "-c", "leak.c", "other.c", cwd=path)
    run("ar", "rcs", "both.a", "leak.o", "other.o", cwd=path)
    run("cc", "-shared", "leak.o", "other.o", "-o", "both.so", cwd=path)
    return path


@pytest.fixture
def audit(gharial_audit):
    def status_and_text(file, function, arguments, *flags):
        return gharial_audit(file, "--function", function, "--args", arguments, *flags)

    return status_and_text


@pytest.mark.parametrize("file", ["leak.o", "both.a", "both.so"])
def test_a_leak_comes_with_its_instruction_its_line_and_its_way(audit, folder, file):
    status, text = audit(folder / file, "substitute", "secret:16", "--json")
    (leak,) = json.loads(text)["leaks"]
    assert (status, leak["what"], leak["secret"]) == (1, "an address", "argument 1")
    assert (leak["place"]["source"], leak["way"][0]["source"]) == ("leak.c:5", "leak.c:4")
    assert any(step["instruction"].startswith("xor") for step in leak["way"])
    assert audit(folder / file, "first", "secret:16") == (0, "first: constant-time\n")
    assert audit(folder / file, "substitute", " Public : 0x10 ,")[0] == 0


def test_a_call_is_followed_or_leaves_it_undecided(audit, folder):
    status, text = audit(folder / "leak.o", "delegate", "secret:1")
    assert status == 3
    assert "it calls elsewhere, which is not in the file" in text
    assert [audit(folder / f, "delegate", "secret:1")[0] for f in ("both.a", "both.so")] == [1, 1]


@pytest.mark.parametrize(
    ("file", "function", "arguments", "cause"),
    [
        ("absent.o", "first", "secret:1", "is not a file"),
        ("leak.c", "first", "secret:1", "is no ELF object"),
        ("leak.o", "substitut", "secret:1", "it has substitute"),
        ("both.a", "sbox", "secret:1", "defines no function sbox"),
        ("leak.o", "first", "hidden:1", "is no argument"),
        ("leak.o", "first", "secret:0", "from 1 to 65536"),
        ("leak.o", "first", "public=9..1", "is empty"),
    ],
)
def test_a_wrong_call_names_its_cause(audit, folder, file, function, arguments, cause):
    status, text = audit(folder / file, function, arguments)
    assert status == 2
    assert cause in text


def test_a_huge_file_and_another_architecture_are_refused(audit, folder, tmp_path):
    with (tmp_path / "huge.o").open("wb") as file:
        file.truncate(1 << 32)
    assert "limit of 256 MiB" in audit(tmp_path / "huge.o", "first", "secret:1")[1]
    run("cc", "-m32", "-c", folder / "other.c", "-o", tmp_path / "old.o")
    assert "is for EM_386" in audit(tmp_path / "old.o", "elsewhere", "secret:1")[1]


@pytest.mark.parametrize("file", ["leak.o", "both.a", "both.so"])
def test_a_damaged_file_gets_an_error_or_a_verdict(audit, folder, tmp_path, file):
    whole, rng, statuses = (folder / file).read_bytes(), Random(file), set()
    for _ in range(60):
        damaged = bytearray(whole[: rng.choice([len(whole)] * 5 + [rng.randrange(len(whole))])])
        for _ in range(12):
            damaged[rng.randrange(len(damaged))] = rng.choice([0, 255, rng.randrange(256)])
        (tmp_path / file).write_bytes(damaged)
        status, text = audit(tmp_path / file, "substitute", "secret:16")
        assert "Traceback" not in text
        statuses.add(status)
    assert {1, 2} <= statuses <= {0, 1, 2, 3}


@pytest.mark.parametrize("file", ["both.a", "both.so"])
def test_a_run_adds_valgrind_and_the_leftovers(audit, folder, file):
    assert "under Valgrind" in audit(folder / file, "substitute", "secret:16", "--run")[1]
    status, text = audit(folder / file, "first", "secret:16", "--run")
    assert status == 0
    assert "traces of its secrets in the general registers" in text
    assert "no trace" in audit(folder / file, "stamp", "out:1,secret:8", "--run")[1]
    assert audit(folder / file, "first", "secret:16,public", "--run")[0] == 3


def test_a_fault_of_its_own_is_no_verdict(audit, folder, monkeypatch):
    monkeypatch.setattr("auditor.command.analyze", None)
    assert audit(folder / "leak.o", "first", "secret:1")[0] == 3


def sodium():
    return run("cc", "-print-file-name=libsodium.a").strip()


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("crypto_verify_32", "secret:32,secret:32"),
        ("crypto_stream_chacha20_xor", "out:200,secret:200,public=200,public:8,secret:32"),
        ("crypto_onetimeauth_poly1305", "out:16,secret:100,public=100,secret:32"),
        ("crypto_scalarmult_curve25519_ref10", "out:32,secret:32,public:32"),
    ],
)
@pytest.mark.slow
def test_libsodium_is_cleared(audit, function, arguments):
    status, text = audit(sodium(), function, arguments, "--initial-data")
    assert status == 0, text


@pytest.mark.slow
def test_a_pointer_in_a_variable_is_not_followed_unasked(audit):
    status, text = audit(
        sodium(), "crypto_onetimeauth_poly1305", "out:16,secret:9,public=9,secret:32"
    )
    assert status == 3
    assert "--initial-data" in text


@pytest.mark.slow
def test_pip_installs_it_with_its_driver(folder, tmp_path):
    source = tmp_path / "source"
    for name in ("auditor", "docs", "generator", "ref", "src"):
        shutil.copytree(ROOT / name, source / name)
    shutil.copy(ROOT / "pyproject.toml", source)
    install(venv := tmp_path / "venv", f"{source}[audit]")
    command = [venv / "bin/gharial-audit", "both.a", "--function=first", "--args=secret:1", "--run"]
    printed = run(*command, cwd=folder, env=environment_of(venv))
    assert printed.endswith("first: constant-time\n")
