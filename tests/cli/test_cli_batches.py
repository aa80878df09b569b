"""Lines that arrive together are answered together, and nothing but the time shows it."""

import subprocess
from random import Random

import pytest

from generator.interface import BATCHES, SCHEMES
from tests.support.cli import gharial, output
from tests.support.driver import Build
from tests.support.frozen import IDENTITY_KEY
from tests.support.programs import attempt, built

SEED = bytes(range(32)).hex()
LINES = 70  # more than a read or a batch holds


def short(name):
    return name.removeprefix("gls254_").replace("_", "-")


BATCHED = {
    (command, short(scheme)): batch.symbol
    for batch in BATCHES.values()
    for scheme, command in [batch.single.name.rsplit("_", 1)]
    if command not in ("keypair", "x25519")
}
ONE_BY_ONE = [
    ("encaps", "curve1174"),
    ("decode", "compact"),
    ("dh", "curve1174"),
    ("encode", "curve25519-squared"),
]
STRING_BYTES = {short(name): scheme.string_bytes for name, scheme in SCHEMES.items()}


def job(command, scheme, folder):
    """A command line, and good lines for it."""
    arguments, random = [command, "--scheme", scheme], Random(0)
    lines = [random.randbytes(STRING_BYTES[scheme]).hex() for _ in range(LINES)]
    if command == "encode":
        lines = output("decode", "--scheme", scheme, text="\n".join(lines)).split()
    if command in ("encode", "encaps"):
        arguments += ["--seed", SEED]
    if command in ("dh", "decaps"):
        output("keygen", "--scheme", scheme, "--seed", SEED, "--key", folder / "key")
        arguments += ["--key", folder / "key"]
    return arguments, lines


@pytest.mark.parametrize(("command", "scheme"), [*BATCHED, *ONE_BY_ONE])
def test_many_lines_get_the_answers_that_each_gets_alone(command, scheme, tmp_path):
    arguments, lines = job(command, scheme, tmp_path)
    alone = "".join(output(*arguments, text=line) for line in lines)
    assert output(*arguments, text="\n".join(lines)) == alone


@pytest.mark.parametrize("good", [0, 1, 5, 31, 40])
@pytest.mark.parametrize(
    ("command", "scheme", "bad", "cause"),
    [
        ("decode", "swift", "zz", "'z' at column 1 is not a hex digit"),
        ("decaps", "compact", "00", "expected 32 bytes, found 1"),
        ("decode", "squared", "#" * 20000, "the line is too long"),
        ("encode", "swift", "01" * 64, "the point is not on the curve"),
        ("dh", "squared", IDENTITY_KEY, "no shared secret"),
        ("encaps", "squared", IDENTITY_KEY, "no shared secret"),
        ("dh", "curve25519", "00" * 32, "no shared secret"),
    ],
    ids=lambda value: value[:10],
)
def test_the_first_bad_line_is_named_after_the_answers_before_it(
    command, scheme, bad, cause, good, tmp_path
):
    arguments, lines = job(command, scheme, tmp_path)
    before = "".join(f"{line}\n# a comment\n" for line in lines[:good])
    text = f"{before}{bad}\n\n{lines[-1]}\n{bad}\nworse\n"
    result = gharial(*arguments, text=text, stderr=subprocess.STDOUT)
    *answers, error = result.stdout.splitlines()
    assert (result.returncode, answers) == (1, output(*arguments, text=before).splitlines())
    assert error.startswith(f"gharial: standard input, line {2 * good + 1}: {cause}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=ascii)
@pytest.mark.parametrize("ahead", [0, 1, 6, 65], ids="{} bytes ahead".format)
def test_a_peer_that_waits_gets_its_answer(encoding, ending, ahead, tmp_path):
    """It may have sent the start of its next line too."""
    arguments, lines = job("decode", "swift", tmp_path)
    answers = output(*arguments, text="\n".join(lines[:4])).split()
    # In UTF-16, the character in the comment has the bytes of a line break.
    pieces = [f"# \u0a0d{ending}{line}{ending}".encode(encoding) for line in lines[:4]]
    command = ["timeout", "20", Build().make("gharial"), *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, bufsize=0, **pipes) as tool:
        unsent = "\ufeff".encode(encoding) + pieces[0]
        for answer, following in zip(answers, [*pieces[1:], b""], strict=True):
            tool.stdin.write(unsent + following[:ahead])
            assert tool.stdout.readline().decode() == answer + "\n"
            unsent = following[ahead:]
    assert tool.returncode == 0


@pytest.fixture(scope="module")
def spied_tool(tmp_path_factory):
    """The tool, but each call of a _many function tells its name and count on standard error."""
    folder, build = tmp_path_factory.mktemp("spied"), Build()
    source, flags = "#include <stdint.h>\n#include <stdio.h>\n", []
    for batch in BATCHES.values():
        declarations = batch.declarations(batch.gives_codes)
        names = ", ".join(text.split()[-1].lstrip("*").split("[")[0] for text in declarations)
        signature = f"{batch.symbol}({', '.join(declarations)})"
        kind, forward = ("int", "return") if batch.single.can_fail else ("void", "")
        source += f"""
            {kind} __real_{signature};
            {kind} __wrap_{signature} {{
                fprintf(stderr, "{batch.symbol} %zu\\n", count);
                {forward} __real_{batch.symbol}({names});
            }}"""
        flags.append(f"-Wl,--wrap={batch.symbol}")
    build.make("gharial")
    objects = [*build.objects("cli/*"), *build.objects("keyfile/*")]
    inputs = [*objects, build.make("libgharial.a"), "-lm"]
    return built(folder / "gharial", *flags, *inputs, text=source)


@pytest.mark.parametrize(("command", "scheme"), [*BATCHED, ("check", "swift")])
def test_lines_that_have_arrived_go_into_one_call(spied_tool, command, scheme, tmp_path):
    arguments, lines = job(command, scheme, tmp_path)
    (tmp_path / "input").write_text("\r\n# a comment\n".join(lines[:20]) + "\n")
    result = attempt(spied_tool, *arguments, tmp_path / "input")
    symbol = BATCHED["decode" if command == "check" else command, scheme]
    assert result.stderr == f"{symbol} 20\n"
