import fcntl
import os
import shutil
import sys
from dataclasses import replace
from unittest import mock

import pytest
from hypothesis import settings

import generator
from generator.interface import Pace
from tests.support.driver import ROOT, TARGETS, Build, Driver
from tests.support.library import Library, internal

sys.modules["gharial"] = generator  # as it is installed, for files of formulas
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", params=TARGETS)
def target(request):
    if not Driver(Build(), request.param).can_run():
        pytest.skip(f"this CPU cannot run {request.param}")
    return request.param


@pytest.fixture(scope="session")
def library(target):
    return Library(Build(), target)


@pytest.fixture(scope="session")
def best():
    """The library on whichever target it picks."""
    return Library(Build())


@pytest.fixture(scope="session")
def picked():
    """The targets of all the paces on this CPU."""
    with mock.patch.dict(os.environ, GHARIAL_TARGET=""):
        return [TARGETS[internal("gharial_target_index")(pace)] for pace in range(len(Pace))]


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Fills a folder by a slow function, once for all the workers, and returns the folder."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def filled(fill):
        folder = shared / fill.__name__
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (done := folder.with_suffix(".done")).exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return filled


@pytest.fixture
def plant(tmp_path, picked):
    """Makes a copy of the project with a fault in it, and returns that copy's Build.

    To save time, a fault in the C of the curves reaches only the targets that `on` names.
    """

    def planted(*edits, like=None, product="driver", on=picked):
        like = like or Build()
        like.make(product)
        build = replace(like, root=tmp_path / "planted")
        for folder in (
            "cli",
            "keyfile",
            "tests/audit",
            "auditor",
            "docs",
            "include",
            "kernels",
            "packaging",
            "ref",
            "src",
            "bench",
        ):
            shutil.copytree(ROOT / folder, build.root / folder, copy_function=os.symlink)
        for name in ("Makefile", "develop.mk"):
            shutil.copy2(ROOT / name, build.root)
        shutil.copytree(like.directory / "objects", build.directory / "objects")
        for path, old, new in edits:
            text = (build.root / path).read_text()
            assert old in text, f"{path} no longer holds {old!r}"
            (build.root / path).unlink()  # it is a link to the real one
            (build.root / path).write_text(text.replace(old, new, 1))
        reached = {path.name for target in on for path in like.curve_objects(target).values()}
        for target in set(TARGETS) - set(on):
            for path in build.directory.glob(f"objects/{target}-src-*.o"):
                if path.name not in reached:
                    path.touch()
        return build

    return planted
