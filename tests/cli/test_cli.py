import fcntl
import os
import subprocess
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import spec
from tests.support.cli import gharial, output, refusal
from tests.support.driver import Build

STRING = Random(0).randbytes(64)
HEX = STRING.hex()
POINT = spec.decode("squared", STRING).hex()
SEED = bytes(range(32))


@pytest.mark.parametrize("scheme", ["squared", "swift"])
def test_a_seed_gives_the_bytes_of_the_model(scheme):
    expected = spec.encode(scheme, bytes.fromhex(POINT), SEED).hex() + "\n"
    assert output("encode", "--scheme", scheme, "--seed", SEED.hex(), text=POINT) == expected
    assert output("decode", f"--scheme={scheme}", "-", text=expected) == POINT + "\n"


def test_without_a_seed_every_line_differs(tmp_path):
    (tmp_path / "points").write_text(f"{POINT}\n" * 500)
    strings = output("encode", tmp_path / "points")
    assert len(set(strings.split())) == 500
    assert output("decode", text=strings) == f"{POINT}\n" * 500


FORMS = {
    "upper case": HEX.upper(),
    "prefix": "0x" + HEX,
    "upper prefix": "0X" + HEX.upper(),
    "prefix on each byte": " ".join(f"0x{byte:02x}" for byte in STRING),
    "spaces": STRING.hex(" "),
    "colons": STRING.hex(":"),
    "groups": STRING.hex("\t", 4),
    "padded": f"  {HEX} \t\n",
    "CRLF": f"\r\n{HEX}\r\n\r\n",
    "CR": f"# old Mac\r{HEX}\r",
    "comments": f"# clé\n\n  # more\n{HEX} # trailing\n#",
    "UTF-8 mark": f"\ufeff{HEX}\n",
    "UTF-8 mark before a comment": f"\ufeff# one\n\ufeff{HEX}\n",
    "UTF-16 LE": f"\ufeff# clé\r\n{HEX}\r\n".encode("utf-16-le"),
    "UTF-16 BE": f"\ufeff{HEX}\n".encode("utf-16-be"),
}


@pytest.mark.parametrize("form", FORMS)
def test_hex_as_people_paste_and_save_it(form):
    assert output("decode", text=FORMS[form]) == POINT + "\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (HEX[:-2], "expected 64 bytes, found 63"),
        (HEX + "00", "expected 64 bytes, found 65"),
        (HEX[:-1], "odd number of hex digits"),
        (HEX[0] + " " + HEX[1:], "odd number of hex digits from column 1"),
        ("g" + HEX[1:], "'g' at column 1"),
        (HEX[:5] + "z" + HEX[6:], "'z' at column 6"),
        (STRING.hex(","), "',' at column 3"),
        (":" + HEX, "':' at column 1"),
        (HEX + ":", "missing at column 130"),
        (HEX[:2] + "::" + HEX[2:], "':' at column 4"),
        ("0x", "missing at column 3"),
        (HEX + "\0", "control character at column 129"),
        (HEX + "\u00a0", "non-ASCII character at column 129"),
        ("#" * 20000, "too long"),
    ],
    ids=lambda value: ascii(value[-12:]),
)
def test_a_bad_line_is_named_with_its_cause_and_earlier_lines_are_kept(line, cause):
    result = gharial("decode", text=f"{HEX}\r\n\r\n{line}\n{HEX}\n")
    assert (result.returncode, result.stdout) == (1, POINT + "\n")
    assert "line 3: " in result.stderr
    assert cause in result.stderr


@given(st.binary(max_size=200))
def test_junk_never_crashes_or_decodes(junk):
    result = gharial("decode", text=junk)
    assert (result.returncode, bool(result.stderr)) in ((0, False), (1, True))
    assert result.stdout == "" or len(junk) >= 128


def test_an_endless_line_is_refused():
    with Path("/dev/zero").open("rb") as endless:
        assert "line 1: the line is too long" in refusal("decode", stdin=endless)


def test_an_invalid_point_is_refused():
    assert "line 2: the point is not on the curve" in refusal(
        "encode", text=f"{POINT}\n{'01' * 64}"
    )


def test_each_answer_comes_before_the_next_line():
    command = ["timeout", "20", Build().make("gharial"), "decode"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as tool:
        for _ in range(3):
            tool.stdin.write(HEX.encode() + b"\n")
            assert tool.stdout.readline().decode() == POINT + "\n"


@pytest.mark.parametrize("arguments", [["decode"], ["demo"], ["--help"], ["--version"]])
def test_a_full_disk_is_reported(arguments):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in refusal(*arguments, text=HEX, stdout=full)


def test_a_closed_pipe_is_reported():
    reader, writer = os.pipe()
    os.close(reader)
    assert "Broken pipe" in refusal("decode", text=HEX, stdout=writer)
    os.close(writer)


def test_a_file_that_cannot_be_read_is_reported(tmp_path):
    assert "cannot open" in refusal("decode", tmp_path / "absent")
    assert "Is a directory" in refusal("decode", tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "a command is missing"),
        (["encrypt"], "no command 'encrypt'"),
        (["encode", "--fast"], "no option '--fast'"),
        (["encode", "--scheme"], "--scheme needs a value"),
        (["encode", "--scheme", "cubed"], "no scheme 'cubed'"),
        (["encode", "--seed", "00"], "expected 32 bytes, found 1"),
        (["encode", "--seed="], "missing"),
        (["decode", "--seed", SEED.hex()], "decode takes no --seed"),
        (["decode", "a", "b"], "only one file"),
    ],
)
def test_a_wrong_command_line_says_what_is_wrong(arguments, cause):
    assert cause in refusal(*arguments, status=2)


def test_help_and_version(best):
    assert output("--help") == output("encode", "-h")
    assert "--scheme" in output("--help")
    assert output("--version") == f"gharial 0.3.0 ({best.target})\n"


def test_the_demo_runs_on_the_chosen_target(target):
    assert f"target {target}" in output("demo", env=os.environ | {"GHARIAL_TARGET": target})


def test_it_waits_on_pipes_that_do_not_block():
    (source, feed), (drain, sink), line = os.pipe(), os.pipe(), "00" * 64 + "\n"
    os.set_blocking(source, False)
    os.set_blocking(sink, False)
    fcntl.fcntl(sink, fcntl.F_SETPIPE_SZ, 4096)
    with subprocess.Popen([Build().make("gharial"), "decode"], stdin=source, stdout=sink) as tool:
        os.close(sink)
        for step in (lambda: os.write(feed, line.encode() * 400), lambda: os.close(feed)):
            with pytest.raises(subprocess.TimeoutExpired):
                tool.wait(0.2)
            step()
        with os.fdopen(drain) as answers:
            assert answers.read() == output("decode", text=line) * 400
    assert tool.returncode == 0
