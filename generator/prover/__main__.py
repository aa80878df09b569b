"""Proves the kernels in kernels/, and writes a report."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from ..catalog import KERNELS
from ..targets import TARGETS
from .proof import Proof
from .report import report, summary
from .shipped import OWNERS, prove_kernel, sources


def _prove(name: str, targets: list[str], built: Path | None) -> list[Proof]:
    return prove_kernel(KERNELS[name], sources(name, targets), built)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m generator.prover", description=__doc__)
    parser.add_argument("--kernel", nargs="*", choices=KERNELS, metavar="NAME", help="default: all")
    parser.add_argument("--target", nargs="*", choices=TARGETS, help="default: all")
    parser.add_argument("--out", type=Path, default=Path("build/proofs.md"), help="the report")
    parser.add_argument("--built", type=Path, metavar="FOLDER", help="prove these objects too")
    options = parser.parse_args()
    names, targets = options.kernel or KERNELS, options.target or list(TARGETS)
    pairs = [(name, target) for name, target in OWNERS if name in names and target in targets]
    wanted = {name: None for name, _ in pairs if not KERNELS[name].vartime}
    if not wanted:
        parser.error("that names no constant-time kernel, and only those are proved")

    start, proofs = time.monotonic(), list[Proof]()
    with ProcessPoolExecutor() as pool:
        jobs = {pool.submit(_prove, name, targets, options.built): name for name in wanted}
        for count, done in enumerate(as_completed(jobs), 1):
            proofs += done.result()
            progress = f"[{count}/{len(jobs)}, {time.monotonic() - start:.0f} s]"
            print(f"{progress} {jobs[done]}: {summary(done.result())}", flush=True)

    options.out.parent.mkdir(parents=True, exist_ok=True)
    options.out.write_text(report(pairs, proofs))
    for refusal in (proof.refusal for proof in proofs if proof.refusal):
        print(f"REFUSED {refusal}")
    print(f"wrote {options.out}\n{summary(proofs)}")
    return int(any(proof.refusal for proof in proofs))


if __name__ == "__main__":
    sys.exit(main())
