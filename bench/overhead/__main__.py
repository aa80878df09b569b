"""`make bench-bindings`: what a swift shared secret costs from each language, beside C.

Each program prints the nanoseconds of a call in its fastest run of 20. They take turns, and each
counts at its best, so that a busy neighbour favours none.
"""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ROUNDS = 15


def programs(build: Path) -> dict[str, list[str | Path]]:
    folder = build / "overhead"
    folder.mkdir(exist_ok=True)
    c = [f"-I{ROOT}/include", HERE / "dh.c", build / "libgharial.a", "-o", folder / "c"]
    rust = ["--quiet", "--release", f"--manifest-path={HERE}/Cargo.toml", f"--target-dir={folder}"]
    python = ["--quiet", "--upgrade", f"--target={folder}/site", ROOT / "bindings/python"]
    subprocess.run([os.environ.get("CC", "cc"), "-O2", *map(str, c)], check=True)
    subprocess.run(["cargo", "build", *rust], check=True)
    subprocess.run(["go", "build", "-o", folder / "go", "."], cwd=HERE / "go", check=True)
    subprocess.run([sys.executable, "-m", "pip", "install", *map(str, python)], check=True)
    return {
        "C": [folder / "c"],
        "Rust": [folder / "release/dh"],
        "Go": [folder / "go"],
        "Python": ["env", f"PYTHONPATH={folder}/site", sys.executable, HERE / "dh.py"],
    }


def main(build: Path) -> None:
    commands = programs(build.resolve())
    times: dict[str, list[float]] = {language: [] for language in commands}
    for _ in range(ROUNDS):
        for language, command in commands.items():
            times[language].append(float(subprocess.check_output(command)))
    print("| from | nanoseconds | more than C | |\n|---|--:|--:|--:|")
    c = min(times["C"])
    for language, each in times.items():
        print(
            f"| {language} | {min(each):,.0f} | {min(each) - c:+,.0f} | {min(each) / c - 1:+.1%} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
