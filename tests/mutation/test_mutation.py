"""The mutation tester tells a caught change from a missed one, and its excuses are current."""

from dataclasses import replace

import pytest

from tests.mutation.__main__ import reasons
from tests.mutation.changes import KINDS, changes_of, shuffled
from tests.mutation.workshop import Fate, Workshop
from tests.support.driver import ROOT
from tests.support.sampling import left_to_the_audit

SOURCE = "void f(char a[32]) { /* 1 < 2 */ if (!a[0] && n < 16) g(sizeof *a); }"


def test_each_kind_of_change_is_made_to_code_alone():
    made = {c.kind: [] for c in changes_of("f.c", SOURCE)}
    for change in changes_of("f.c", SOURCE):
        made[change.kind].append(change.applied(SOURCE).partition("*/ ")[2])
    assert made == {
        "operator": ["if (a[0] && n < 16) g(sizeof *a); }", "if (!a[0] || n < 16) g(sizeof *a); }"],
        "constant": [
            "if (!a[1] && n < 16) g(sizeof *a); }",
            "if (!a[0] && n < 17) g(sizeof *a); }",
        ],
        "comparison": ["if (!a[0] && n <= 16) g(sizeof *a); }"],
        "length": [
            "if (!a[0] && n < 8) g(sizeof *a); }",
            "if (!a[0] && n < 16) g((sizeof *a - 8)); }",
        ],
        "statement": ["if (!a[0] && n < 16) ; }"],
    }


def test_each_excuse_names_one_change_that_can_still_be_made():
    names = [change.name for kind in KINDS for change in shuffled(ROOT, kind, 0)]
    assert len(names) == len(set(names))
    assert set(reasons()) - set(names) == set()


@left_to_the_audit
@pytest.mark.slow
def test_a_wrong_a_harmless_and_a_void_change_meet_their_fates(tmp_path):
    workshop, path = Workshop(tmp_path / "tree"), "src/snowshoe/multiply.c"
    changes = list(changes_of(path, (ROOT / path).read_text()))
    wrong, harmless = (
        next(change for change in changes if part in change.line)
        for part in ("j [< -> <=] doublings", "i [< -> <=] count - 1")
    )
    fates = map(workshop.fate, (wrong, harmless, replace(wrong, new="<"), replace(wrong, new="(")))
    assert list(fates) == [Fate.CAUGHT, Fate.SURVIVED, Fate.VOID, Fate.VOID]
