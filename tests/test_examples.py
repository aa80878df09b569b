import subprocess

import pytest

from audit.driver import ROOT, Build


@pytest.mark.parametrize("product", ["libgharial.a", "libgharial.so"])
def test_the_client_and_the_server_agree(product, tmp_path):
    source, program = ROOT / "examples/handshake.c", tmp_path / "handshake"
    command = ["cc", f"-I{ROOT}/include", source, Build().make(product), "-o", program]
    subprocess.run(command, check=True)
    first, second = (subprocess.check_output([program], text=True).split() for _ in range(2))
    assert first[::2] == ["server", "client"]
    assert first[1] == first[3] != second[1] == second[3]
