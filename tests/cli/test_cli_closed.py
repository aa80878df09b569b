"""A file never stands in for a standard stream that the tool was started without."""

import os

import pytest

from tests.support.cli import gharial, output, refusal

STDIN, STDOUT, STDERR = range(3)
READERS = [
    "encaps --scheme squared",
    "decaps --key key",
    "dh --key key",
    "hide",
    "reveal --scheme curve25519",
    "encode",
    "decode",
    "decode -",
    "preimage --scheme curve1174",
    "check",
    "check --format raw",
]
OTHERS = ["keygen --key new", "pubkey --key key", "demo", "--help", "--version"]


def without(*descriptors):
    return {"preexec_fn": lambda: [os.close(descriptor) for descriptor in descriptors]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    output("keygen", "--key", tmp_path / "key")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("command", READERS)
def test_a_closed_input_is_an_error(command):
    assert "standard input: it is closed" in refusal(*command.split(), **without(STDIN))


def test_a_closed_input_is_no_empty_file_under_another_name():
    assert "/dev/stdin" in refusal("decaps", "--key", "key", "/dev/stdin", **without(STDIN))


@pytest.mark.parametrize("command", READERS + OTHERS)
def test_a_closed_output_is_an_error_and_changes_no_file(command, folder):
    before = (folder / "key").read_bytes()
    assert "standard output: it is closed" in refusal(*command.split(), **without(STDOUT))
    assert gharial(*command.split(), **without(STDIN, STDOUT, STDERR)).returncode == 1
    assert [path.read_bytes() for path in folder.iterdir()] == [before]


@pytest.mark.parametrize("closed", [[STDIN], [STDERR], [STDIN, STDERR]], ids=str)
def test_a_stream_that_is_not_needed_may_be_closed(closed, folder):
    (folder / "public").write_text(output("keygen", "--key", "new", **without(*closed)))
    ct, secret = output("encaps", "--scheme", "squared", "public", **without(*closed)).split()
    (folder / "ct").write_text(ct)
    assert output("decaps", "--key", "new", "ct", **without(*closed)) == secret + "\n"


def test_a_failure_keeps_its_status_when_it_cannot_be_told():
    result = gharial("decaps", "--key", "key", text="zz", **without(STDERR))
    assert (result.returncode, result.stdout) == (1, "")
