"""A range never loses a value that the CPU could have."""

import operator

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.static import arithmetic, conditions
from auditor.static.merging import Merger, Widening
from auditor.static.narrowing import narrowed
from auditor.static.values import cut, ones, options, sign_extended, spanning, whole, zero_extended

pytestmark = pytest.mark.slow

many = settings(max_examples=1500)


def signed(x, size):
    return x - (x >> 8 * size - 1 << 8 * size)


@st.composite
def ranges(draw, size):
    """A range, and one of its values."""
    edge = draw(st.sampled_from([0, 0, 0, 128, 1 << 8 * size - 1, 1 << 8 * size]))
    low, step = edge + draw(st.integers(-9, 9)), draw(st.sampled_from([1, 1, 2, 3, 8]))
    count = draw(st.sampled_from([0, 1, 5, 40, 300]))
    value = low + step * draw(st.integers(0, count))
    return spanning(0, low, low + step * count, step, size), value & ones(size)


pairs = st.sampled_from([1, 4, 8]).flatmap(lambda n: st.tuples(st.just(n), ranges(n), ranges(n)))


def holds(value, x, size):
    (span,) = options(whole(value, size), size)
    return span.low + (x - span.low & ones(size)) in span.offsets


def test_a_value_outside_a_range_is_noticed():
    span = spanning(0, -2, 4, 3, 1)
    assert [x for x in (254, 1, 2, 7) if holds(span, x, 1)] == [254, 1]


OPERATIONS = {
    arithmetic.add: operator.add,
    arithmetic.subtract: operator.sub,
    arithmetic.multiply: operator.mul,
    arithmetic.divide: lambda x, y: x // y if y else 0,
    arithmetic.bitwise_and: operator.and_,
    arithmetic.bitwise_or: operator.or_,
    arithmetic.bitwise_xor: operator.xor,
}


@many
@given(pairs, st.integers(0, 7))
def test_arithmetic(case, by):
    size, (a, x), (b, y) = case
    for on_ranges, exact in OPERATIONS.items():
        assert holds(on_ranges(a, b, size), exact(x, y), size), on_ranges
    assert holds(arithmetic.high_product(a, b, size), x * y >> 8 * size, size)
    assert holds(arithmetic.shift_right(a, by, size), x >> by, size)
    assert holds(arithmetic.shift_signed(a, by, size), signed(x, size) >> by, size)
    assert holds(cut(a, by % size, 1, size), x >> 8 * (by % size), 1)
    assert holds(zero_extended(a, size, 8), x, 8)
    assert holds(sign_extended(a, size, 8), signed(x, size), 8)
    for merge in (Merger(), Widening({y})):
        assert all(holds(merge(a, b, size), value, size) for value in (x, y))


@many
@given(pairs, st.integers(0, 15))
def test_a_branch_narrows_to_what_can_take_it(case, mask):
    size, (source, v), (b, y) = case
    a, x = (arithmetic.bitwise_and(source, mask, size), v & mask) if mask % 2 else (source, v)
    sibling = arithmetic.multiply(source, mask - 7 & ones(size), size)
    result, flags = conditions.summed(a, b, 0, True, size)
    sx, sy = signed(x, size), signed(y, size)
    truths = {"e": x == y, "b": x < y, "a": x > y, "l": sx < sy, "g": sx > sy}
    for condition, truth in (truths | {"s": signed(x - y & ones(size), size) < 0}).items():
        narrowing = conditions.test(condition, (flags, flags, flags))[truth]
        for old, value in (source, v), (a, x), (b, y), (result, x - y), (sibling, v * (mask - 7)):
            new = narrowed(old, narrowing)
            assert holds(new & ones(size) if isinstance(new, int) else new, value, size)


@many
@given(pairs)
def test_the_carry_of_a_sum_narrows_to_what_can_give_it(case):
    size, (a, x), (_, y) = case
    result, flags = conditions.summed(a, y, 0, False, size)
    narrowing = conditions.test("b", (flags, flags, flags))[x + y > ones(size)]
    for old, value in (a, x), (result, x + y):
        new = narrowed(old, narrowing)
        assert holds(new & ones(size) if isinstance(new, int) else new, value, size)


steps = st.tuples(
    st.sampled_from(["e", "b", "l", *list(OPERATIONS)[:3]]), st.integers(0, 9), st.integers(-9, 9)
)


@many
@given(pairs, st.lists(steps, min_size=4, max_size=12))
def test_ranges_with_one_root_are_narrowed_together(case, program):
    """Each step is an operation or a branch, on an earlier value and on another or a constant."""
    size, first, _ = case
    known = [first]
    for step, i, j in program:
        (a, x), number = known[i % len(known)], j // 2 & ones(size)
        b, y = known[j % len(known)] if j % 2 else (number, number)
        if step in OPERATIONS:
            known.append((step(a, b, size), OPERATIONS[step](x, y) & ones(size)))
        else:
            truth = {"e": x == y, "b": x < y, "l": signed(x, size) < signed(y, size)}[step]
            flags = conditions.summed(a, b, 0, True, size)[1]
            narrowing = conditions.test(step, (flags, flags, flags))[truth]
            news = ((narrowed(old, narrowing), value) for old, value in known)
            known = [(n & ones(size) if isinstance(n, int) else n, value) for n, value in news]
        assert all(holds(new, value, size) for new, value in known)
