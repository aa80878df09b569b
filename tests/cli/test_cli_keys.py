import os
import resource

import pytest

from tests.support import frozen, spec
from tests.support.cli import SCHEMES, gharial, output, refusal
from tests.support.inputs import VERSION_1_FILE
from tests.support.programs import built

SEED = bytes(range(32))


@pytest.fixture
def key(tmp_path):
    output("keygen", "--scheme", "swift", "--seed", SEED.hex(), "--key", tmp_path / "key")
    return tmp_path / "key"


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_whole_exchange(scheme, tmp_path):
    alice, bob = (output("keygen", "--scheme", scheme, "--key", tmp_path / n) for n in "ab")
    assert output("pubkey", "--key", tmp_path / "a") == alice != bob
    shared = output("dh", "--key", tmp_path / "a", text=bob)
    assert shared == output("dh", "--key", tmp_path / "b", text=alice)
    assert shared == output("dh", "--key", tmp_path / "b", "--scheme", scheme, text=alice)
    assert len(shared.strip()) == (128 if scheme == "curve1174" else 64)

    lines = output("encaps", "--scheme", scheme, text=alice * 3).splitlines()
    ciphertexts, secrets = zip(*(line.split() for line in lines), strict=True)
    assert [len(secret) for secret in set(secrets)] == [64] * 3
    found = output("decaps", "--key", tmp_path / "a", text="\n".join(ciphertexts * 2))
    assert tuple(found.split()) == secrets * 2
    assert "The secrets are equal" in output("demo", "--scheme", scheme, "--seed", "00" * 32)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_key_files_hold_the_vectors_and_damage_is_found(scheme, tmp_path):
    case = next(c for c in frozen.CASES if c["fn"] == scheme.replace("-", "_") + "_keypair")
    pk, sk = case["out"].values()
    output("keygen", "--scheme", scheme, "--seed", case["in"]["seed"], "--key", tmp_path / "key")
    assert (tmp_path / "key").read_text() == VERSION_1_FILE.format(scheme=scheme, pk=pk, sk=sk)
    (tmp_path / "key").write_text(VERSION_1_FILE.format(scheme=scheme, pk=pk, sk=sk[::-1]))
    assert "do not belong together" in refusal("pubkey", "--key", tmp_path / "key")


@pytest.mark.parametrize("scheme", spec.SCHEMES)
def test_version_1_files_are_read(scheme, tmp_path):
    for case in (case for case in frozen.CASES if case["fn"] == f"{scheme}_decaps"):
        text = VERSION_1_FILE.format(scheme=scheme, **case["in"])
        (tmp_path / "old").write_text("\ufeff# as an editor saves it\n" + text, newline="\r\n")
        found = output("decaps", "--key", tmp_path / "old", text=case["in"]["ct"])
        assert found.strip() == case["out"]["ss"]


@pytest.mark.parametrize("umask", [0, 0o277])
def test_only_the_owner_can_read_a_key(tmp_path, umask):
    output("keygen", "--key", "key", cwd=tmp_path, umask=umask)
    assert [(p.name, p.stat().st_mode & 0o777) for p in tmp_path.iterdir()] == [("key", 0o600)]


def test_nothing_is_overwritten(key):
    before = key.read_bytes()
    (key.parent / "link").symlink_to("elsewhere")
    for path in (key, key.parent / "link"):
        result = gharial("keygen", "--key", path)
        assert (result.returncode, result.stdout) == (1, "")
        assert "File exists" in result.stderr
    assert key.read_bytes() == before
    assert sorted(path.name for path in key.parent.iterdir()) == ["key", "link"]


def test_a_write_that_stops_halfway_leaves_no_file(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert "File too large" in refusal("keygen", "--key", tmp_path / "key", preexec_fn=limit)
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_is_reported(tmp_path):
    assert "No such file" in refusal("keygen", "--key", tmp_path / "absent/key")


def test_every_truncation_is_named(key):
    text = key.read_bytes()
    for length in range(len(text) - 1):
        key.write_bytes(text[:length])
        assert "truncated" in refusal("pubkey", "--key", key)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.split()[5], "not a secret-key file"),
        (lambda text: text.replace("key 1", "key 2"), "format version"),
        (lambda text: text.replace("swift", "slow"), "not one of"),
        (lambda text: text.replace("swift", "squared"), "do not belong together"),
        (lambda text: text[:-9] + "0" * 8, "do not belong together"),
        (lambda text: text * 2, "more text follows"),
    ],
)
def test_a_wrong_key_file_is_named(key, change, cause):
    key.write_text(change(key.read_text()))
    message = refusal("dh", "--key", key)
    assert cause in message
    assert str(key) in message


def test_the_scheme_must_be_the_key_s(key):
    assert "holds a swift key" in refusal("dh", "--key", key, "--scheme", "compact")


def test_a_key_is_needed_and_comes_from_a_file():
    assert "dh needs --key" in refusal("dh", status=2)
    assert "--key needs the name of a file" in refusal("keygen", "--key", "-", status=2)


def test_a_key_that_decodes_to_the_identity_is_refused():
    message = refusal("encaps", "--scheme=squared", text=frozen.IDENTITY_KEY)
    assert "line 1: no shared secret" in message


def test_encaps_does_not_guess_the_scheme(key):
    result = gharial("encaps", text=output("pubkey", "--key", key))
    assert (result.returncode, result.stdout) == (2, "")
    assert "needs --scheme, since a public key does not say which it is" in result.stderr


def test_compact_decodes_but_explains_why_it_cannot_encode():
    string = SEED
    expected = spec.decode("compact", string).hex()
    assert output("decode", "--scheme", "compact", text=string.hex()).strip() == expected
    assert "keygen" in refusal("encode", "--scheme", "compact", status=2)


@pytest.mark.parametrize("scheme", spec.SCHEMES)
def test_the_demo_shows_the_wire_the_secrets_and_the_time(scheme):
    pk, _ = spec.keypair(scheme, SEED)
    ct, secret = spec.encaps(scheme, pk, SEED)
    shown = output("demo", "--scheme", scheme, "--seed", SEED.hex())
    assert [shown.count(value[-32:].hex()) for value in (pk, ct, secret)] == [1, 1, 2]
    assert "microseconds" in shown


def test_a_comment_may_follow_the_version(key):
    first, rest = key.read_text().split("\n", 1)
    public = output("pubkey", "--key", key)
    key.write_text(f"{first} # mine\n{rest}")
    assert output("pubkey", "--key", key) == public


LIKE_FAT = """
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>
int fchmod(int file, unsigned mode) { syscall(SYS_fchmod, file, 0755); errno = EPERM; return -1; }
int link(const char *from, const char *to) { errno = EPERM; return -1; }
int renameat2(void) { errno = EINVAL; return -1; }
"""


def test_without_links_or_modes_the_key_is_written_with_a_warning(tmp_path):
    fat = built(tmp_path / "fat.so", "-shared", "-fPIC", text=LIKE_FAT)
    preloaded = {"LD_PRELOAD": f"{os.environ.get('LD_PRELOAD', '')} {fat}"}
    result = gharial("keygen", "--key", tmp_path / "key", env=os.environ | preloaded)
    assert result.returncode == 0
    assert "warning: this file system lets others read" in result.stderr
    assert output("pubkey", "--key", tmp_path / "key") == result.stdout
