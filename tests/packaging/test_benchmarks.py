"""Both benchmarks, for one round. What they measure is never judged."""

import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from generator import __version__
from generator.interface import BATCHES
from tests.support.driver import ROOT, TARGETS, Build, Driver
from tests.support.programs import symbols
from tests.support.sampling import left_to_the_audit

pytestmark = pytest.mark.slow

ONE_ROUND = {"GHARIAL_BENCH_ROUNDS": "1"}
PUBLISHED = {"paper IVB", "paper HSW", "original"}
LONE, COLD = "Handshakes, lone", "Handshakes, cold"
BATCH = "Batches, per item"
SIZES = ["1", "2", "3", "4", "6", "8", "16", "32", "64", "256"]


@pytest.fixture(scope="module")
def report():
    """The variable is set to show that the report does not depend on it."""
    environment = os.environ | ONE_ROUND | {"GHARIAL_TARGET": "ref"}
    return subprocess.check_output([Build().make("bench")], env=environment, text=True)


@pytest.fixture(scope="module")
def tables(report):
    """`tables[title][operation][column]` is the text of a cell."""
    found = {}
    for section in report.split("\n### ")[1:]:
        title, *lines = section.splitlines()
        (_, *columns), _rule, *rows = (
            [cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line[:1] == "|"
        )
        found[title] = {label: dict(zip(columns, cells, strict=True)) for label, *cells in rows}
        assert len(found[title]) == len(rows)
    return found


@pytest.fixture(scope="module")
def heading(report):
    lines = report.split("\n\n")[0].splitlines()
    return dict(line.removeprefix("- ").split(": ", 1) for line in lines)


def test_the_report_begins_with_what_ran_where(heading, best):
    always = [key for key in heading if not key.startswith("Target of ")]
    assert always == ["Library", "CPU", "Compiler", "Target", "Unit"]
    assert heading["Library"] == f"gharial {__version__}"
    assert heading["Compiler"].split()[0] in ("gcc", "clang")
    assert heading["Target"].startswith(f"{best.target},")
    if os.uname().machine == "x86_64":
        first_core = Path("/proc/cpuinfo").read_text().split("\n\n")[0].splitlines()
        cpu = {
            key.strip(): value.strip() for key, _, value in (x.partition(":") for x in first_core)
        }
        expected = f"{cpu['model name']} (family {cpu['cpu family']}, model {cpu['model']},"
        assert heading["CPU"].startswith(expected)
        assert heading["Unit"] == "time-stamp ticks"


def test_the_report_names_the_calls_that_get_another_target(heading, picked):
    usual, *others = picked
    paces = ("lone calls", "a lone X25519", "Snowshoe's long calls")
    for calls, target in zip(paces, others, strict=True):
        assert heading.get(f"Target of {calls}") == (None if target == usual else target)


def test_every_row_has_a_figure_in_every_column_that_can_run(tables):
    expected = [*(target for target in TARGETS if Driver(Build(), target).can_run()), "default"]
    curves = ("GLS254", "Curve25519 and Curve1174", "Snowshoe")
    assert list(tables) == [*(f"{curve}, in a row" for curve in curves), LONE, COLD, BATCH]
    for title, file in zip(
        tables, ("gls254", "prime", "snowshoe", *["handshake"] * 2), strict=False
    ):
        (compiled,) = Build().objects(f"bench/timing/{file}.c")
        rows = {name.split(".")[0] for name in symbols(compiled) if name.startswith("run_")}
        assert len(tables[title]) == len(rows) > 0, title
        for label, cells in tables[title].items():
            assert [column for column in cells if column not in PUBLISHED] == expected
            assert all(cells[column].isdigit() for column in expected), (title, label)


@pytest.mark.parametrize(
    ("curve", "label", "figures"),
    [
        ("GLS254", "Constant-time Elligator Squared", ["52850", "51750"]),
        ("GLS254", "swift_dh", ["", ""]),
        ("Curve25519 and Curve1174", "EG with Elligator 2", ["394640", "340760"]),
        ("Snowshoe", "mul", ["130736"]),
    ],
)
def test_the_published_figures_stand_beside_ours(tables, curve, label, figures):
    cells = tables[f"{curve}, in a row"][label]
    assert [cell for column, cell in cells.items() if column in PUBLISHED] == figures


def test_the_lone_table_has_the_calls_of_a_handshake(tables):
    calls = {
        **dict.fromkeys(
            ("gls254_squared", "gls254_swift", "gls254_compact"),
            ("keypair", "dh", "encaps", "decaps"),
        ),
        "curve25519": ("keypair", "dh", "x25519", "dirty_fast"),
        "curve1174": ("keypair", "dh"),
        "snowshoe": ("mul_gen", "mul"),
    }
    assert set(tables[LONE]) >= {f"{scheme}_{call}" for scheme in calls for call in calls[scheme]}


def test_every_batch_function_is_timed_at_every_size(tables):
    assert set(tables[BATCH]) == set(BATCHES)
    for label, cells in tables[BATCH].items():
        assert list(cells) == ["single", *SIZES]
        assert all(cell.isdigit() for cell in cells.values()), label


@pytest.mark.parametrize("label", ["gls254_swift_dh_many", "curve25519_dh_many"])
def test_the_bars_show_the_figures_of_the_table(report, tables, label):
    lines = report.split(f"```\n{label}, per item\n")[1].split("```")[0].splitlines()
    bars = [(line[:6].strip(), int(line[6:16]), line.count("#")) for line in lines]
    assert {size: str(figure) for size, figure, _ in bars} == tables[BATCH][label]
    largest = max(figure for _, figure, _ in bars)
    assert all(abs(length - 60 * figure / largest) < 1 for _, figure, length in bars)


def test_the_batches_are_drawn(best):
    build = Build()
    build.make("bench")
    (build.directory / "batch.svg").unlink(missing_ok=True)
    command = ["make", "-C", ROOT, f"BUILD={build.directory.relative_to(ROOT)}", "bench-chart"]
    subprocess.run(command, env=os.environ | ONE_ROUND, check=True)
    drawn = set(ElementTree.parse(build.directory / "batch.svg").getroot().itertext())
    assert drawn >= set(SIZES)
    assert drawn & set(BATCHES) == {
        *(f"gls254_swift_{call}_many" for call in ("keypair", "dh", "decaps")),
        *(f"gls254_squared_{call}_many" for call in ("encode", "decode")),
        *(f"curve25519_{call}_many" for call in ("keypair", "dh")),
    }
    assert any(text.startswith(f"{best.target} on ") for text in drawn)


PEERS = {
    "encode": {"secp256k1"},
    "decode": {"secp256k1"},
    "key pair": {"crrl", "libsodium", "secp256k1"},
    "shared secret": {"crrl", "libsodium", "secp256k1"},
    **{
        f"{task}, {state}": {"crrl", "libsodium"}
        for task in ("key pair", "shared secret")
        for state in ("lone", "cold")
    },
    "prime curves, fixed base": {"s2n-bignum", "libsodium"},
    "prime curves, variable base": {"s2n-bignum", "libsodium"},
    "Elligator 2 map": {"Monocypher"},
    "Elligator 2 inverse map": {"Monocypher"},
    "Elligator 2 key pair": {"Monocypher"},
}


@pytest.mark.skipif(not shutil.which("cargo"), reason="the peers' benchmark needs cargo")
@left_to_the_audit
def test_every_peer_is_timed_and_drawn():
    build = Build()
    build.make("libgharial.a")
    command = ["make", "-C", ROOT, f"BUILD={build.directory.relative_to(ROOT)}", "bench-peers"]
    unoptimised = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "CARGO_PROFILE_RELEASE_LTO": "off"}
    subprocess.run(command, env=os.environ | ONE_ROUND | unoptimised, check=True)
    _, *lines = (build.directory / "peers.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines]

    assert {(task, name.split()[0]) for task, name, _ in rows} == {
        (task, library) for task, peers in PEERS.items() for library in ("gharial", *peers)
    }
    for curve in ("Curve25519", "Curve1174", "Snowshoe"):
        tasks = {task for task, name, _ in rows if name.startswith(f"gharial {curve}")}
        assert tasks >= {"prime curves, fixed base", "prime curves, variable base"}

    drawn = set(ElementTree.parse(build.directory / "peers.svg").getroot().itertext())
    assert all({task, name, f"{int(ticks):,}"} <= drawn for task, name, ticks in rows)
