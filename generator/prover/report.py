"""A table of the step that each kernel reached on each target."""

from collections.abc import Iterator, Sequence

from .proof import Proof
from .shipped import OWNERS


def summary(proofs: Sequence[Proof]) -> str:
    refused = sum(bool(proof.refusal) for proof in proofs)
    return f"{len(proofs) - refused} proved to step 3, {refused} refused"


def _cell(proof: Proof | None, target: str) -> str:
    if proof is None:
        return "not proved"
    step = f"**refused at {proof.step + 1}**" if proof.refusal else str(proof.step)
    return step if proof.target == target else f"({step})"


def _lines(pairs: list[tuple[str, str]], proofs: Sequence[Proof]) -> Iterator[str]:
    by_object = {(proof.kernel, proof.target): proof for proof in proofs}
    names, targets = (list(dict.fromkeys(column)) for column in zip(*pairs, strict=True))
    yield from ("# gharial proofs", "", f"Of the distinct objects: {summary(proofs)}.", "")
    yield "docs/proofs.md defines the steps. In brackets, a target uses another's object."
    yield from ("", f"| kernel | {' | '.join(targets)} | parts proved at step 3 |")
    yield "|---" * (len(targets) + 2) + "|"
    for name in names:
        own = {t: by_object.get((name, OWNERS[name, t])) for t in targets if (name, t) in pairs}
        cells = (_cell(own[t], t) if t in own else "" for t in targets)
        parts = sorted({part for proof in own.values() if proof for part in proof.parts})
        yield f"| {name} | {' | '.join(cells)} | {', '.join(parts)} |"
    yield from (f"\n- {proof.refusal}" for proof in proofs if proof.refusal)


def report(pairs: list[tuple[str, str]], proofs: Sequence[Proof]) -> str:
    return "\n".join(_lines(pairs, proofs)) + "\n"
