"""`make bench-fields`: generates kernels for the library's target here, and times them."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from generator.cli import main as generate

HERE = Path(__file__).parent
MODULI = ((128, 7, 2, 1, 0), (233, 74, 0), (283, 12, 7, 5, 0), (571, 10, 5, 2, 0))


def target_here(build: Path) -> str:
    name = ctypes.CDLL(str(build / "libgharial.so")).gharial_target
    name.restype = ctypes.c_char_p
    return str(name().decode())


def main(build: Path) -> None:
    folder, target = build / "fields", target_here(build)
    for powers in MODULI:
        field = ["--field", " + ".join(f"z^{power}" for power in powers), "--kernel", "mul", "inv"]
        options = ["--target", target, "--dialect=gas", "--prefix=ours_", "--force"]
        generate([*field, *options, f"--out={folder}"])
    (folder / "fields.h").write_text("".join(f"FIELD{powers}\n" for powers in MODULI))

    cargo = ["cargo", "build", "--quiet", "--release", f"--target-dir={folder}"]
    native = os.environ | {"RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run([*cargo, f"--manifest-path={HERE}/p3/Cargo.toml"], check=True, env=native)
    sources = [HERE / "timing.cc", *folder.glob("*.S"), folder / "release/libgharial_p3.a"]
    compiler = ["c++", "-O2", "-Wall", "-Wextra", "-Werror", f"-I{folder}"]
    subprocess.run([*compiler, *sources, "-lntl", "-lcrypto", "-o", folder / "timing"], check=True)
    print(f"Ticks a call on {target}, and in brackets how many times ours that is.\n", flush=True)
    subprocess.run([folder / "timing"], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
