"""Keys and ciphertexts cross between the languages and the CLI, and to HPKE and obfs4proxy."""

import re
import socket
import subprocess
from itertools import product

import pytest

from generator.interface import SCHEMES
from tests.support.cli import check, output
from tests.support.driver import ROOT
from tests.support.programs import needed, run

pytestmark = pytest.mark.slow

OBFS4_CLIENT = ROOT / "examples/obfs4_client.py"


@pytest.fixture
def speakers(python, rust_programs, go_programs, tmp_path):
    def cli(command, scheme, *inputs):
        key = tmp_path / "key"
        key.unlink(missing_ok=True)
        if command == "keygen":
            output("keygen", "--scheme", scheme, "--key", key)
            return key.read_text()
        if command == "encaps":
            return output("encaps", "--scheme", scheme, text=inputs[0])
        key.write_text(inputs[0])
        return output("decaps", "--key", key, text=inputs[1])

    script = ROOT / "tests/bindings/peers/peer.py"
    programs = [*python, script], [rust_programs / "peer"], [go_programs / "peer"]
    return [cli, *(lambda *words, start=start: run(*start, *words) for start in programs)]


@pytest.mark.parametrize("scheme", [scheme.short_name for scheme in SCHEMES.values()])
def test_what_one_makes_opens_in_all(speakers, scheme):
    for maker, sender in zip(speakers, [*speakers[1:], speakers[0]], strict=True):
        key_file = maker("keygen", scheme)
        ciphertext, secret = sender("encaps", scheme, key_file.split()[5]).split()
        for opener, (text, opens) in product(
            speakers, [(ciphertext, True), (ciphertext[::-1], False)]
        ):
            assert (opener("decaps", scheme, key_file, text) == f"{secret}\n") == opens


def test_hpke_messages_open_after_their_keys_were_hidden(go, go_programs):
    if "go1.26" not in go("list", "-f={{context.ReleaseTags}}", "errors", cwd=ROOT):
        pytest.skip("crypto/hpke needs Go 1.26")
    result = subprocess.run(go_programs / "hpke", capture_output=True, text=True, check=True)
    strings = [bytes.fromhex(line) for line in result.stdout.split()]
    assert (result.stderr, len(set(strings))) == ("all 400 messages opened\n", 400)
    assert check("curve25519-squared", strings) == (0, set())


@pytest.fixture
def obfs4_server(tmp_path):
    """Its host, port and certificate. It forwards to a socket that never answers."""
    needed("obfs4proxy")
    with socket.create_server(("127.0.0.1", 0), backlog=128) as relay:
        settings = {
            "TOR_PT_MANAGED_TRANSPORT_VER": "1",
            "TOR_PT_STATE_LOCATION": str(tmp_path),
            "TOR_PT_SERVER_TRANSPORTS": "obfs4",
            "TOR_PT_SERVER_BINDADDR": "obfs4-127.0.0.1:0",
            "TOR_PT_ORPORT": f"127.0.0.1:{relay.getsockname()[1]}",
        }
        with subprocess.Popen(
            "obfs4proxy", env=settings, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                line = next(line for line in server.stdout if line.startswith("SMETHOD"))
                yield re.search(r"(127.0.0.1):(\d+) ARGS:cert=([^,]+)", line).groups()
            finally:
                server.kill()


def verified(python, client, server, tries):
    results = (
        subprocess.run([*python, client, *server], capture_output=True, check=False)
        for _ in range(tries)
    )
    outcomes = [result.stdout or result.stderr for result in results]
    assert set(outcomes) <= {
        b"the server is verified\n",
        b"no handshake: the server's proof is wrong\n",
    }
    return outcomes.count(b"the server is verified\n")


def test_the_obfs4_example_verifies_debians_server(python, obfs4_server):
    assert verified(python, OBFS4_CLIENT, obfs4_server, 24) == 24


def test_hashing_the_ordinary_public_key_mostly_fails(python, obfs4_server, tmp_path):
    """One in eight succeeds, so 16 of 24 have a chance below 10^-8."""
    trapped = tmp_path / "client.py"
    trapped.write_text(
        OBFS4_CLIENT.read_text().replace(
            "elligator2.map(self.hidden)", "elligator2.public_key(secret)"
        )
    )
    assert verified(python, trapped, obfs4_server, 24) < 16
