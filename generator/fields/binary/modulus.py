"""The modulus of a binary field, as people write it."""

import re

from ...ir.program import GenerationError
from ...model.binary_field import BaseField

DEGREES = range(64, 572)
_TERM = re.compile(r"1|([zx])(?:(?:\^|\*\*)([0-9]+))?", re.IGNORECASE)


def written(modulus: int) -> str:
    powers = (power for power in reversed(range(modulus.bit_length())) if modulus >> power & 1)
    return " + ".join({0: "1", 1: "z"}.get(power, f"z^{power}") for power in powers)


def parsed(text: str) -> int:
    """An irreducible polynomial, with bit i for z^i."""
    modulus, letters = 0, set()
    for term in text.split("+"):
        bare = re.sub(r"\s*(\^|\*\*)\s*", r"\1", term.strip())
        if not (match := _TERM.fullmatch(bare)):
            raise GenerationError(
                f"the modulus has the term {bare[:40]!r}; write it like 'z^233 + z^74 + 1'"
            )
        digits = match[2] or ("1" if match[1] else "0")
        if len(digits) > 9 or int(digits) >= DEGREES.stop:
            raise _beyond_the_limits(digits[:40])
        if modulus >> int(digits) & 1:
            raise GenerationError(f"the modulus has the term {bare} twice")
        modulus |= 1 << int(digits)
        letters |= {match[1].lower()} if match[1] else set()
    if len(letters) > 1:
        raise GenerationError("the modulus is in both z and x; choose one")
    if (field := BaseField(modulus)).degree not in DEGREES:
        raise _beyond_the_limits(field.degree)
    if not field.is_a_field():
        raise GenerationError(f"{written(modulus)} is reducible, so it gives no field")
    return modulus


def _beyond_the_limits(degree: object) -> GenerationError:
    return GenerationError(
        f"the modulus has degree {degree}, and the limits are {DEGREES[0]} and {DEGREES[-1]}"
    )
