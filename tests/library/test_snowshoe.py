"""Snowshoe against the model, and against the whole kind of each fault of the original."""

from itertools import product
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from auditor.dynamic.calls import Call, Output
from generator.model.snowshoe import CURVE, LATTICE, Element, P, psi
from generator.model.snowshoe_isogeny import ISOGENOUS, isogeny
from tests.support import samples
from tests.support import snowshoe_spec as model
from tests.support.codes import (
    BAD_SCALAR,
    NO_POINT,
    NOT_CANONICAL,
    NOT_ON_CURVE,
    NULL_ARGUMENT,
    SMALL_ORDER,
)
from tests.support.driver import Build, Driver, called_name
from tests.support.functions import FUNCTIONS
from tests.support.library import Library
from tests.support.prime_kernel_cases import residue
from tests.support.prime_spec import pack
from tests.support.snowshoe_kernel_cases import part
from tests.support.snowshoe_spec import LAMBDA, G, Q, affine, elements, encode, with_torsion

IDENTITY = encode(0, 1)


def times_g(library, k):
    """By the comb, which shares nothing with the splitting of scalars."""
    return library.snowshoe_mul_gen(pack(k % Q), 0) if k % Q else IDENTITY


def projective(point, z=1):
    return encode(*(value * z for value in (*point, point[0] * point[1], 1)))


def test_scalar_arithmetic_on_awkward_values(library):
    rng = Random(0)
    for x, y, z in ([residue(rng, Q) for _ in "xyz"] for _ in range(1500)):
        assert library.snowshoe_mul_mod_q(pack(x), pack(y), pack(z)) == pack((x * y + z) % Q)
        assert library.snowshoe_mul_mod_q(pack(x), pack(y), None) == pack(x * y % Q)
        assert library.snowshoe_add_mod_q(pack(x), pack(y)) == pack((x + y) % Q)
        assert library.snowshoe_mod_q(pack(x, y)) == pack((x + (y << 256)) % Q)


def test_the_comb_agrees_with_the_model(library):
    rng = Random(1)
    for k in (1, 2, Q - 1, *(residue(rng, Q) % Q or 3 for _ in range(6))):
        assert times_g(library, k) == encode(*CURVE.multiply(k, G))
        assert library.snowshoe_mul_gen(pack(k), rng.randrange(1, 256)) == times_g(library, 4 * k)


def test_psi_is_the_endomorphism_of_the_spec_up_to_its_sign():
    assert psi(G) == CURVE.multiply(Q - LAMBDA, G)


@given(st.binary(min_size=32, max_size=32))
@example(pack(1))
@example(pack(2**128))
@example(b"\xff" * 16 + b"\x01" + bytes(15))
def test_elligator_agrees_with_the_model(library, key):
    status, (e,) = library.call("snowshoe_elligator", key)
    expected = model.elligator(key)
    assert affine(e) == expected if expected else (status, e) == (NO_POINT, bytes(128))


def extreme_scalars(rng):
    """Those whose halves are at the corners and edges of their range, for either parity."""
    e, f = LATTICE.e, LATTICE.f
    for c, d, k0, k1 in product((-1, 0, 1), (-1, 0, 1), (-1, 0, 1, 2), (-1, 0, 1, 2)):
        yield ((c * e + d * f) // 2 + k0 - ((c * f - d * e) // 2 + k1) * LAMBDA) % Q
    for bits in range(127):
        for m in (2**bits, 2**bits - 1, rng.getrandbits(bits + 1)):
            yield from (m, Q - m, m * LAMBDA % Q, -m * LAMBDA % Q)


def test_extreme_scalars_have_halves_in_range(target):
    scalars = [k for k in extreme_scalars(Random(2)) if 0 < k < Q]
    split = called_name(target, "snowshoe_scalar_halves")
    results = Driver(Build(), target).run([Call(split, [Output(32), pack(k)]) for k in scalars])
    for k, result in zip(scalars, results, strict=True):
        s1, s0 = divmod(int.from_bytes(result.outputs[0], "little"), 2**128)
        assert max(s0, s1) < 2**127
        assert (2 * s0 + 1 - 2**127 - (2 * s1 + 1 - 2**127) * LAMBDA) % Q == k


def wrong_products(library, stride=1):
    """Fault 1: every size and sign of scalar with a zero half, in each place that takes one."""
    s, t, other = 5, 7, pack(11)
    p, q, e = times_g(library, s), times_g(library, t), projective(G)
    for k in [k for k in extreme_scalars(Random(3)) if 0 < k < Q][::stride]:
        for name, inputs, expected in (
            ("mul", (pack(k), p), k * s),
            ("simul", (pack(k), p, other, q), k * s + 11 * t),
            ("simul", (other, p, pack(k), q), 11 * s + k * t),
            ("simul_gen", (pack(k), other, q), k + 11 * t),
            ("simul_gen", (other, pack(k), q), 11 + k * t),
            ("elligator_secret", (pack(k), p, e, None, None), k * (s - 1)),
            ("elligator_secret", (other, p, e, pack(k), q), 11 * (s - 1) + k * t),
        ):
            if library.call(f"snowshoe_{name}", *inputs) != (0, [times_g(library, 4 * expected)]):
                yield name, k


def test_scalars_with_a_zero_half(library):
    assert list(wrong_products(library, 7 if library.target == "ref" else 1)) == []


def test_a_half_that_stays_even_is_caught(plant):
    broken = Library(plant(("ref/snowshoe_scalars.c", "~h[1].word[0]", "0"), on=["ref"]), "ref")
    wrong = {name for name, _ in wrong_products(broken, 50)}
    assert wrong == {"mul", "simul", "simul_gen", "elligator_secret"}


def wrong_with_torsion(library):
    """Fault 2: each point of order 2 on each input, with the inputs related in every way."""
    rng = Random(4)
    s = rng.randrange(Q)
    point = elements(times_g(library, s))
    for factor in (1, -1, LAMBDA, -LAMBDA, 1 + LAMBDA, 2, rng.randrange(Q)):
        t = s * factor
        other = elements(times_g(library, t))
        for p, q in product((point, *with_torsion(point)), (other, *with_torsion(other))):
            a, b = rng.choice([(1, 1), (1, Q - 1), (rng.randrange(1, Q), rng.randrange(1, Q))])
            for name, inputs, expected in (
                ("mul", (pack(b), encode(*q)), b * t),
                ("simul", (pack(a), encode(*p), pack(b), encode(*q)), a * s + b * t),
                ("simul_gen", (pack(a), pack(b), encode(*q)), a + b * t),
                ("elligator_secret", (pack(a), encode(*q), projective(p), None, None), a * (t - s)),
            ):
                wanted = times_g(library, 4 * expected)
                if library.call(f"snowshoe_{name}", *inputs) != (0, [wanted]):
                    yield name


def test_points_of_order_2q(library):
    assert list(wrong_with_torsion(library)) == []


def test_a_lost_sign_on_the_way_to_the_other_curve_is_caught(plant):
    edit = "src/snowshoe/isogeny.c", "sub(t, sff, hh);", "sub(t, sff, hh); negate_if(t, t[0] & 1);"
    found = set(wrong_with_torsion(Library(plant(edit))))
    assert found == {"mul", "simul", "simul_gen", "elligator_secret"}


def test_the_isogeny_leads_to_a_curve_with_a_complete_addition_law():
    assert not ISOGENOUS.a + 1
    assert not model.is_square(ISOGENOUS.d.norm())
    p = CURVE.multiply(2**200, G)
    assert isogeny(CURVE.add(p, G)) == ISOGENOUS.add(isogeny(p), isogeny(G))
    assert all(ISOGENOUS.contains(isogeny(q)) for q in (p, *with_torsion(p)))


def test_a_mask_of_small_order_changes_nothing(library):
    for y in (1, -1):
        e = projective((Element(0), Element(y)), Element(3, 4))
        found = library.snowshoe_elligator_secret(pack(3), times_g(library, 5), e, None, None)
        assert found == times_g(library, 4 * 3 * 5)


def with_part(data, index, value):
    return data[: 16 * index] + value.to_bytes(16, "little") + data[16 * index + 16 :]


def out_of_range(data):
    for index in range(len(data) // 16):
        value = int.from_bytes(data[16 * index : 16 * index + 16], "little")
        yield from (with_part(data, index, v) for v in (value + 2**127, 2**128 - 1 - value, 2**127))


BAD_SCALARS = [(pack(k), BAD_SCALAR) for k in (0, Q, Q + 1, 2**252, 2**255 + 1, 2**256 - 1)]
BAD_POINTS = [
    *((data, NOT_CANONICAL) for data in out_of_range(encode(*G))),
    (with_part(encode(*G), 1, P), NOT_CANONICAL),
    (with_part(encode(*G), 0, 15 + P), NOT_CANONICAL),
    *((data, NOT_ON_CURVE) for data in (bytes(64), encode(16, G[1]), encode(*G[::-1]))),
    *((encode(0, y), SMALL_ORDER) for y in (1, -1)),
]
BAD_MASKS = [
    *((data, NOT_CANONICAL) for data in out_of_range(projective(G))),
    *((with_part(projective(G), index, 2), NOT_ON_CURVE) for index in range(8)),
    (bytes(128), NOT_ON_CURVE),
    (encode(*G, -G[0] * G[1], 1), NOT_ON_CURVE),
    (encode(Element(-109).root(), 0, 1, 0), NOT_ON_CURVE),  # at infinity
]
CHECKING = [
    "valid",
    "mul_gen",
    "mul",
    "simul_gen",
    "simul",
    "elligator_encrypt",
    "elligator_secret",
]


@pytest.mark.parametrize("name", [f"snowshoe_{name}" for name in CHECKING])
def test_every_argument_is_checked(library, name):
    """Faults 3 and 4."""
    function = FUNCTIONS[name]
    good = [samples.accepted_input(p, Random(p.name)) for p in function.inputs]
    assert library.call(name, *good)[0] == 0
    for index, parameter in enumerate(function.inputs):
        bad = {0: [], 32: BAD_SCALARS, 64: BAD_POINTS, 128: BAD_MASKS}[parameter.size]
        null = [(None, NULL_ARGUMENT)] if bad and parameter.name != "k2" else []
        for value, code in (*bad, *null):
            assert library.refusal(name, *good[:index], value, *good[index + 1 :]) == code


def test_without_k2_v_is_ignored(library):
    inputs = pack(3), times_g(library, 5), projective(G), None
    results = {library.snowshoe_elligator_secret(*inputs, v) for v in (None, bytes(64))}
    assert results == {times_g(library, 4 * 3 * 4)}


def test_any_scaling_of_e_is_the_same_point(library):
    rng = Random(5)
    scalings = [projective(G, Element(part(rng) % P or 1, part(rng))) for _ in range(20)]
    for e in (*scalings, with_part(projective(G), 7, P)):
        assert library.snowshoe_elligator_encrypt(pack(2), e) == times_g(library, 3)
        assert library.snowshoe_elligator_encrypt(pack(Q - 1), e) == IDENTITY


def test_neg_never_makes_a_point_valid(library):
    """Fault 5."""
    assert library.snowshoe_neg(encode(*G)) == times_g(library, -1)
    for data, code in BAD_POINTS:
        negative = library.snowshoe_neg(data)
        assert library.call("snowshoe_valid", negative)[0] == code
        assert library.snowshoe_neg(negative) == data


def test_every_alignment_of_every_argument(library):
    """Fault 6. test_encodings.py adds outputs on top of inputs."""
    for name, function in ((n, f) for n, f in FUNCTIONS.items() if f.curve == "snowshoe"):
        inputs = [samples.accepted_input(p, Random(6)) for p in function.inputs]
        expected = library.call(name, *inputs)
        for offset in range(64):
            assert library.call(name, *inputs, offset=offset) == expected
