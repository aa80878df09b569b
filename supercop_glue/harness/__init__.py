"""Builds an implementation as SUPERCOP would, makes the same demands, and gives its checksums."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_FLAGS = ("-O2", "-fwrapv", "-fPIC", "-fPIE", "-Wall", "-Wextra", "-Werror")
_QEMU = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")
_MAY_DRAW = ("dh", "kem", "scalarmult", "sign")
_SIZES = (
    *("BYTES", "PUBLICKEYBYTES", "SECRETKEYBYTES", "CIPHERTEXTBYTES", "SCALARBYTES"),
    *("STRBYTES", "ITEMBYTES", "ITEMS", "OUTPUTBYTES", "INPUTBYTES", "KEYBYTES", "CONSTBYTES"),
)
_FUNCTIONS = {
    "encode": {"": "void @(unsigned char *, const void *)"},
    "decode": {"": "void @(void *, const unsigned char *)"},
    "core": {"": "int @(OUT, IN, IN, IN)"},
    "scalarmult": {"": "int @(OUT, IN, IN)", "base": "int @(OUT, IN)"},
    "dh": {"": "int @(OUT, IN, IN)", "keypair": "int @(OUT, OUT)"},
    "sign": {
        "keypair": "int @(OUT, OUT)",
        "": "int @(OUT, unsigned long long *, IN, unsigned long long, IN)",
        "open": "int @(OUT, unsigned long long *, IN, unsigned long long, IN)",
    },
    "kem": {
        "keypair": "int @(OUT, OUT)",
        "enc": "int @(OUT, OUT, IN)",
        "dec": "int @(OUT, IN, IN)",
    },
}


class RejectedError(Exception):
    """SUPERCOP would drop this implementation, or complain of it."""


def _run(command: Sequence[str | Path], folder: Path) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode or result.stderr:
        raise RejectedError(result.stderr or f"{command[0]} ended with {result.returncode}")
    return result.stdout


def _prefix(folder: Path) -> str:
    goals = all((folder / goal).exists() for goal in ("goal-constbranch", "goal-constindex"))
    return "_".join([*folder.parts[-3:], "constbranchindex" if goals else "timingleaks"]).replace(
        "-", "_"
    )


def prepare(folder: Path, work: Path) -> list[str]:
    """Writes crypto_<operation>.h for the implementation, and returns the flags to compile it."""
    family, prefix = folder.parts[-3], _prefix(folder)
    operation = family.removeprefix("crypto_")
    lines = ['#include "api.h"', *(f"#define {family}_{name} CRYPTO_{name}" for name in _SIZES)]
    for name, prototype in _FUNCTIONS[operation].items():
        suffix = f"_{name}" if name else ""
        declaration = prototype.replace("OUT", "unsigned char *").replace(
            "IN", "const unsigned char *"
        )
        lines += [
            f"#define {family}{suffix} {prefix}{suffix}",
            declaration.replace("@", prefix + suffix) + ";",
        ]
    (work / f"{family}.h").write_text("\n".join(lines) + "\n")
    return [
        *(f"-I{path}" for path in (folder, work, _HERE / "include")),
        *(f"-DCRYPTO_{kind}NAMESPACE(name)={prefix}_##name" for kind in ("", "SHARED_")),
        f"-DTRY_{operation.upper()}",
    ]


def _check_symbols(folder: Path, objects: list[Path], work: Path) -> None:
    def names(which: str) -> list[str]:
        return _run(["nm", "--extern-only", "--just-symbols", which, *objects], work).split()

    if strays := [name for name in names("--defined-only") if not name.startswith(_prefix(folder))]:
        raise RejectedError(f"outside the namespace: {strays}")
    if "randombytes" in names("--undefined-only") and not folder.parts[-3].endswith(_MAY_DRAW):
        raise RejectedError("randombytes does not link in this operation")


def checksums(
    folder: Path,
    compiler: str,
    sizes: Sequence[str] = ("small", "big"),
    libraries: Sequence[str] = (),
) -> list[str]:
    """The small and the big checksum of crypto_<operation>/<primitive>/<implementation>."""
    is_cross, architectures = compiler.startswith("aarch64"), folder / "architectures"
    abi = "aarch64" if is_cross else "amd64"
    if architectures.exists() and abi not in architectures.read_text().split():
        raise RejectedError(f"architectures does not say {abi}")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        native, emulator = ((), _QEMU) if is_cross else (("-march=native",), ())
        command = [compiler, *native, *_FLAGS, *prepare(folder, work)]
        sources = [path for path in sorted(folder.iterdir()) if path.suffix in (".c", ".s", ".S")]
        _run([*command, "-c", *sources], work)
        objects = sorted(work.glob("*.o"))
        _check_symbols(folder, objects, work)
        command.append("-O1")  # the harness takes longer to optimise than to run
        _run([*command, *_HERE.glob("*.c"), *objects, "-pie", *libraries, "-o", "try"], work)
        return [_run([*emulator, work / "try", size], work).strip() for size in sizes]
