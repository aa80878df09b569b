import subprocess
from random import Random

from tests.support.driver import Build

PRIME_SCHEMES = ("curve25519", "curve25519-squared", "curve1174")
SCHEMES = ("squared", "swift", "compact", *PRIME_SCHEMES)


def hex_lines(values):
    return "".join(f"{value.hex()}\n" for value in values)


def key_pairs(library, scheme, count):
    rng, keypair = Random(scheme), getattr(library, scheme.replace("-", "_") + "_keypair")
    return [keypair(rng.randbytes(32)) for _ in range(count)]


def gharial(*arguments, text="", **options):
    """Runs the tool. Its output comes back as text, whatever went in."""
    if "stdin" not in options:
        options["input"] = text if isinstance(text, bytes) else text.encode()
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60} | options
    result = subprocess.run([Build().make("gharial"), *arguments], check=False, **options)
    result.stdout, result.stderr = (result.stdout or b"").decode(), (result.stderr or b"").decode()
    return result


def output(*arguments, **options):
    result = gharial(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(*arguments, status=1, **options):
    result = gharial(*arguments, **options)
    assert result.returncode == status
    assert result.stderr.startswith("gharial: ")
    return result.stderr


def check(scheme, strings):
    """The exit status of `gharial check`, and the distinguishers that it says work."""
    result = gharial("check", "--scheme", scheme, text="\n".join(s.hex() for s in strings))
    assert result.stderr == ""
    lines = result.stdout.splitlines()
    return result.returncode, {line.split("FAILS")[0].strip() for line in lines if "FAILS" in line}
