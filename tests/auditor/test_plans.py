"""A library in one command: the table, accepted findings and SARIF."""

import json
import re

import pytest

from auditor.verdict import Status

CLEAN, LEAK, WRONG, UNDECIDED = Status
TWO_FUNCTIONS = """stubs = ["complain -> never"]

[[function]]
name = "checked"
args = "secret:1, public"

[[function]]
name = "by_both"
args = "secret:8"
"""


def accepting(within, finding="an address"):
    return (
        f'[[function.accept]]\nin = "{within}"\nfinding = "{finding}"\nreason = "It is hashed."\n'
    )


@pytest.fixture
def planned(gharial_audit, sample_library, tmp_path):
    def status_and_text(text, *options, encoding="utf-8"):
        (tmp_path / "plan.toml").write_text(f'file = "{sample_library}"\n{text}', encoding)
        return gharial_audit("--plan", tmp_path / "plan.toml", *options)

    return status_and_text


def test_one_table_has_every_verdict(planned):
    status, text = planned(TWO_FUNCTIONS.replace("\n", "\r\n"), encoding="utf-8-sig")
    rows = re.findall(r"^(\w+) +(constant-time|leak) ", text, re.M)
    assert (status, rows) == (LEAK, [("checked", "constant-time"), ("by_both", "leak")])
    assert planned(TWO_FUNCTIONS, "--function=checked")[0] == CLEAN
    assert [x["verdict"] for x in json.loads(planned(TWO_FUNCTIONS, "--json")[1])] == [
        "constant-time",
        "leak",
    ]


@pytest.mark.parametrize(
    ("acceptance", "wanted"),
    [
        (accepting("look_up"), CLEAN),
        (accepting("by_*"), CLEAN),
        (accepting("library.c:10"), CLEAN),
        (accepting("by_middle"), LEAK),  # by_both calls look_up directly too.
        (accepting("look_up", "a branch"), LEAK),
    ],
)
def test_an_acceptance_covers_only_what_it_names(planned, acceptance, wanted):
    assert planned(TWO_FUNCTIONS + acceptance)[0] == wanted


def test_nothing_is_cleared_beyond_an_accepted_write_to_a_secret_place(planned):
    entry = '[[function]]\nname = "scatter"\nargs = "out:256,secret"\n'
    assert planned(entry + accepting("scatter", "an address depends"))[0] == UNDECIDED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "function"),
        ("function = []", "length >= 1"),
        ("[[function", "cannot read"),
        (TWO_FUNCTIONS + "stub = []", "unknown field `stub`"),
        (TWO_FUNCTIONS + accepting("f").replace("It is hashed.", " "), "reason"),
        (TWO_FUNCTIONS.replace("secret:8", "secret:"), "for by_both"),
        (TWO_FUNCTIONS.replace("by_both", "by_bath"), "it has by_both"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_plan_names_its_cause(planned, text, cause):
    status, said = planned(text)
    assert (status, cause in said) == (WRONG, True), said


def test_sarif_has_each_finding_with_its_line_and_its_reason(planned, tmp_path):
    def results(plan):
        planned(plan, "--sarif", tmp_path / "out.sarif")
        (run,) = json.loads((tmp_path / "out.sarif").read_text())["runs"]
        return run["results"]

    (leak,) = results(TWO_FUNCTIONS)
    place = leak["locations"][0]["physicalLocation"]
    assert (leak["ruleId"], "suppressions" in leak) == ("leak", False)
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("library.c", 10)
    (accepted,) = results(TWO_FUNCTIONS + accepting("look_up"))
    assert accepted["suppressions"][0]["justification"] == "It is hashed."


def test_sarif_replaces_no_other_file(planned, tmp_path):
    assert planned(TWO_FUNCTIONS, "--sarif", tmp_path / "plan.toml")[0] == WRONG
    assert TWO_FUNCTIONS in (tmp_path / "plan.toml").read_text()
