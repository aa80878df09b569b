"""Each binding compiles the library with flags of its own, and that build leaves no secret."""

import pytest

from tests.audit.findings import Grade
from tests.audit.products import building
from tests.audit.products.product import check

pytestmark = pytest.mark.slow


@pytest.fixture
def crate(rust_programs, cargo_target):
    return building.in_crate(cargo_target)


@pytest.fixture
def pygharial(python_site):
    return building.in_pygharial(python_site)


@pytest.fixture
def go_package(go_programs, environment, tmp_path):
    return building.in_go_package(tmp_path / "objects", go_programs.parent, environment)


@pytest.mark.parametrize("binding", ["crate", "pygharial", "go_package"])
def test_its_build_leaves_no_secret(binding, request, best, tmp_path):
    findings, _ = check(request.getfixturevalue(binding), tmp_path / "linked", [best.target])
    assert {(f.grade, f.reason) for f in findings} == {(Grade.PASSED, "")}
