"""This also builds each binding with all its targets, which `make check` does not."""

from tests.support.driver import ROOT
from tests.support.programs import needs, run


@needs("cargo")
@needs("go")
def test_the_benchmark_of_the_bindings_has_a_row_for_each():
    rows = [line.split("|") for line in run("make", "bench-bindings", cwd=ROOT).splitlines()]
    times = {row[1].strip(): row[2] for row in rows if row[1:] and row[2].strip()[0].isdigit()}
    assert list(times) == ["C", "Rust", "Go", "Python"]
