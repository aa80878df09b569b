"""Keys that are partly secret, contexts, globals, stubs and requests to Valgrind."""

import json
import os
import pty
import sys
import termios

import pytest

from auditor.verdict import Status
from tests.support.driver import ROOT
from tests.support.programs import run

CLEAN, LEAK, WRONG, UNDECIDED = Status
CONTEXT = "[public={}]+out:16+[secret:1]+[@{}]"
MALLOC = "--stub=malloc(size) -> out:size"


@pytest.mark.parametrize(
    ("function", "arguments", "options", "wanted", "said"),
    [
        ("by_middle", "secret:4+public:1+secret:3", [], CLEAN, ""),
        ("by_middle", "public:4 + SECRET:1 + public:3", [], LEAK, "argument 1"),
        ("if_tagged", "hex:A701+secret:1", [], LEAK, ""),
        ("if_tagged", "hex:01a7+secret:1", [], CLEAN, ""),
        ("if_tagged", "public:2=0..0x1a6+secret:1", [], CLEAN, ""),
        ("if_tagged", "public:2=0..0x1a7+secret:1", [], LEAK, ""),
        ("absorb", CONTEXT.format("0..15", "invert"), [], CLEAN, ""),
        ("absorb", CONTEXT.format("0..15", "look_up"), [], LEAK, "what argument 1 points to"),
        ("absorb", CONTEXT.format("0..99", "invert"), [], UNDECIDED, "the 40 bytes"),
        ("absorb", "secret:40", [], LEAK, ""),
        ("absorb", "c", ["--setup=start(c=out:40, secret:1)"], CLEAN, ""),
        ("absorb", "c", ["--setup=create(secret:1) -> c", MALLOC], CLEAN, "malloc is taken"),
        ("absorb", "c", ["--setup=create(secret:1) -> c"], UNDECIDED, "see --stub"),
        ("invert", "secret", ["--setup=look_up(secret)"], LEAK, "argument 1 of look_up"),
        ("by_master", "", [], CLEAN, ""),
        ("by_master", "", ["--global=master=secret:16"], LEAK, "depends on master"),
        ("by_master", "", ["--global=master=public:4+secret:12"], CLEAN, ""),
        ("by_noise", "public=8", ["--stub=fill(public:n, n)"], CLEAN, ""),
        ("by_noise", "public=8", ["--stub=fill(secret:n, n)"], LEAK, "what fill writes"),
        ("by_noise", "secret", ["--stub=fill(public:8, public)"], LEAK, "an argument of fill"),
        ("by_noise", "public=8", ["--stub=fill"], UNDECIDED, "nothing has written"),
        ("checked", "secret:1,public", ["--stub=complain -> never"], CLEAN, ""),
        ("checked", "secret:1,public", ["--stub=complain"], LEAK, ""),
        ("checked", "secret:1,public=1", ["--stub=complain -> never"], UNDECIDED, "never returns"),
        ("by_middle", "secret:8", ["--stub=look_up(secret) -> secret"], CLEAN, ""),
        ("declassified", "secret:2", [], CLEAN, ""),
        ("half_declassified", "secret:2", [], LEAK, ""),
        ("classified", "public:1", [], LEAK, "marked for Valgrind"),
        ("other_request", "public:1", [], UNDECIDED, "request to Valgrind"),
        ("endless", "public=3", ["--timeout=60"], CLEAN, ""),
        ("endless", "public=0", ["--timeout=0.01"], UNDECIDED, ""),
        ("_RNvC5tools4poke", "secret", [], LEAK, "at   tools::peek(unsigned char)+"),
        ("_RNvC5tools4poke", "secret", [], LEAK, "in   tools::poke+"),
        ("absorb", "c", [], WRONG, "'c' is no argument"),
        ("absorb", "secret:4+", [], WRONG, "column"),
        ("absorb", "hex:abc", [], WRONG, "column"),
        ("absorb", "public:1=256", [], WRONG, "no integer of 1 bytes"),
        ("absorb", "secret:65536+out:1", [], WRONG, "from 1 to 65536"),
        ("absorb", "[" * 999, [], WRONG, "too long"),
        ("absorb", "@absent", [], WRONG, "no symbols named absent"),
        ("by_master", "", ["--global=master=secret:8"], WRONG, "has 16 bytes"),
        ("by_noise", "public=8", ["--stub=fill(public=3)"], WRONG, "the stub of fill"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_it_gets_its_verdict(
    gharial_audit, sample_library, function, arguments, options, wanted, said
):
    status, text = gharial_audit(
        sample_library, "--function", function, "--args", arguments, *options
    )
    assert (status, said in text) == (wanted, True), text


def test_a_leak_comes_with_its_call_stack(gharial_audit, sample_library):
    _, text = gharial_audit(
        sample_library, "--function=by_both", "--args=public:4+secret:1", "--json"
    )
    (leak,) = json.loads(text)["leaks"]
    places = [place["where"].split("+")[0] for place in (leak["place"], *leak["callers"])]
    assert places == ["look_up", "by_middle", "by_both"]


def test_progress_is_shown_on_a_terminal_alone(gharial_audit, sample_library):
    words = sample_library, "--function=invert", "--args=secret"
    assert gharial_audit(*words) == (CLEAN, "invert: constant-time\n")
    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    run(sys.executable, "-m", "auditor", *words, stderr=terminal, cwd=ROOT)
    assert b"[1/1] invert" in os.read(reader, 4096)
