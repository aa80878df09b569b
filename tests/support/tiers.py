"""The two tiers of tests, as a plug-in, and the line that counts their results.

A test is slow if it is marked so, plants a fault in a copy of the tree, or has another compiler or
architecture in its name. The others need only a C compiler, NASM, Valgrind and the venv.
"""

import re
from collections import Counter

import pytest

from tests.support.sampling import some

_OTHER_TOOLS = re.compile(r"armv8|aarch64|clang(?!-format)")
_TALLY = "gharial/tally"
_earlier = Counter()


def pytest_addoption(parser):
    parser.addoption("--add-up", action="store_true", help="count the last run's results too")
    parser.addoption("--one-in", type=int, default=1, help="run a seeded sample of the tests")


def pytest_sessionstart(session):
    """Some tests run pytest themselves, which replaces the stored tally."""
    if session.config.getoption("--add-up"):
        _earlier.update(session.config.cache.get(_TALLY, {}))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    items[:] = some(items, config.getoption("--one-in"))
    for item in items:
        if "plant" in item.fixturenames:
            item.add_marker("planted")
        if "plant" in item.fixturenames or _OTHER_TOOLS.search(item.name):
            item.add_marker("slow")


def pytest_unconfigure(config):
    if hasattr(config, "workerinput"):
        return
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    for report in stats.get("passed", []):
        for _, notice in report.user_properties:
            print(notice)
    tally = _earlier + Counter({kind: len(reports) for kind, reports in stats.items()})
    if hasattr(config, "cache"):
        config.cache.set(_TALLY, tally)
    if tally["skipped"]:
        print(f"{tally['skipped']} skipped")
    print(f"{tally['passed']} passed, {tally['failed'] + tally['error']} failed")
