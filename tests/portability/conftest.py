import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """Wine, with a home of its own and a server that outlasts each program.

    It needs its preloader. Without that, Linux now and then puts the heap where Windows has a page
    of its own, and Wine exits with 1.
    """
    prefix = str(tmp_path_factory.mktemp("wine"))
    os.environ.update(WINEPREFIX=prefix, WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)
    yield
    subprocess.run(["wineserver", "--kill"], check=False)
