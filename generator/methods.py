"""The choices that a target's row makes, where the result is the same and only speed differs."""

from enum import Enum, auto


class Method(Enum):
    FEWEST_CARRYLESS_PRODUCTS = auto()
    """In K, multiply by Karatsuba's method and square by shuffles. Each saves a multiplication."""

    SPREAD_BY_PRODUCTS = auto()
    """Spread the bits of a square by multiplying, where that costs no more than a shuffle."""

    LIKE_HALVES = auto()
    """Arrange a product in F for a multiplier that takes two low words or two high ones."""

    DOUBLINGS_IN_A_LOOP = auto()
    """Unrolled, a scalar multiplication would not fit a cache of 1,536 micro-ops."""

    LONE_PRODUCT_IN_LANES = auto()
    """Give the three products in K of one product in F a lane each. It takes four lanes."""

    SCAN_BY_SELECTION = auto()
    """Scan a table by a tree of selections, in place of comparing the index with each entry's."""

    SCAN_BY_INSERTION = auto()
    """Compare the index with each entry's, and keep the entry by a selection of one instruction."""

    SELECT_BY_BLEND = auto()
    """Choose between elements of F by a blend of bytes, where that is as cheap as logic."""

    MASKS_FOR_SHORT_RUNS = auto()
    """In _vartime code, only the longest run of squarings takes lookups. The other tables would
    push each other out of the first cache."""

    MASKS_FOR_ALL_MAPS = auto()
    """In _vartime code, no linear map takes lookups, since masks are faster."""

    ROTATE_BY_SHIFTS = auto()
    """On ChaCha20's critical path, rotate by two shifts. Zen 4 takes two cycles to rotate."""

    RESIDUES_IN_LANES = auto()
    """Work on four residues modulo 2^255 - 19 at once, by 52-bit products."""
