import subprocess

import pytest

from tests.support.driver import ROOT, Build

pytestmark = pytest.mark.slow


@pytest.fixture(params=["libgharial.a", "libgharial.so"])
def run_twice(request, tmp_path):
    """Builds an example against each library, and gives the words that two runs print."""

    def run(name):
        source, program = ROOT / f"examples/{name}.c", tmp_path / name
        command = ["cc", f"-I{ROOT}/include", source, Build().make(request.param), "-o", program]
        subprocess.run(command, check=True)
        return (subprocess.check_output([program], text=True).split() for _ in range(2))

    return run


def test_the_client_and_the_server_agree(run_twice):
    first, second = run_twice("handshake")
    assert first[::2] == ["server", "client"]
    assert first[1] == first[3] != second[1] == second[3]


def test_the_server_tells_its_clients_from_scanners(run_twice):
    first, second = run_twice("server")
    assert first[1::2] == second[1::2] == ["genuine", "noise", "noise"] * 4
    assert len({*first[::2], *second[::2]}) == 24


AGREED = {"honest": "keys agree", "invalid point": "refused"}
OUTCOMES = {
    "ecdh": AGREED,
    "ecdh_fs": AGREED | {"impostor": "keys differ"},
    "password": AGREED | {"wrong password": "keys differ"},
    "eddsa": {"honest": "accepted", "changed message": "refused", "invalid point": "refused"},
}


@pytest.mark.parametrize("compiler", ["cc -std=c99 -x c", "c++ -std=c++98 -x c++"])
@pytest.mark.parametrize("protocol", OUTCOMES)
def test_the_protocols_of_snowshoe(protocol, compiler, tmp_path):
    source, program = ROOT / f"examples/snowshoe/{protocol}.c", tmp_path / protocol
    command = [*compiler.split(), "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", source]
    libraries = ["-x", "none", Build().make("libgharial.a"), "-lsodium"]
    subprocess.run([*command, *libraries, "-o", program], check=True)
    lines = subprocess.check_output([program], text=True).splitlines()
    assert dict(line.split(": ") for line in lines) == OUTCOMES[protocol]
