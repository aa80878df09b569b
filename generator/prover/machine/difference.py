"""Finds where two terms part, so that a refusal can name an instruction."""

from collections.abc import Sequence

from ..terms import Term
from .state import Loop


def blame(found: Term, wanted: Term, makers: dict[Term, object], loops: Sequence[Loop]) -> object:
    """The first instruction whose result has a fault of its own, and not only an inherited one."""
    sources: dict[Term, tuple[Term, ...]] = {}
    for loop in loops:
        sources |= {v: (start, loop.following[v]) for v, start in loop.initial.items()}
        sources |= {v: (last, loop.count) for v, last in loop.finals.items()}

    def parts(term: Term) -> tuple[Term, ...]:
        return sources.get(term, term.args)

    right: set[Term] = set()
    pending = [wanted]
    while pending:
        if (term := pending.pop()) not in right:
            right.add(term)
            pending += parts(term)

    suspects, seen, pairs = set(), set(), [(found, wanted, found)]
    while pairs:
        a, b, user = pairs.pop()
        user = a if a in makers and a not in right else user
        if a is b or a in seen:
            continue
        is_alike = a.op == b.op and len(parts(a)) == len(parts(b)) > 0
        if a in right or not is_alike or (a not in sources and a.detail != b.detail):
            suspects.add(user)
            continue
        seen.add(a)
        ours = [x for x in parts(a) if x not in parts(b)]
        theirs = [y for y in parts(b) if y not in parts(a)]
        pairs += ((x, y, user) for x, y in zip(ours, theirs, strict=False))
        suspects |= set() if ours else {user}
    return makers.get(min(suspects, key=lambda term: term.number, default=found))
