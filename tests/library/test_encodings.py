from itertools import product
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from auditor.dynamic.calls import Call, Output
from tests.support import samples, spec
from tests.support.codes import IDENTITY, NO_CANDIDATE, NO_POINT
from tests.support.driver import Driver
from tests.support.functions import FUNCTIONS
from tests.support.inputs import flip, invalid_points, scheme_of
from tests.support.kernel_cases import string_with_twin_halves
from tests.support.spec import CURVE

GLS254 = [name for name, function in FUNCTIONS.items() if function.curve == "gls254"]
ENCODERS = [name for name in GLS254 if "_encode" in name]
DECODERS = [name for name in GLS254 if "_decode" in name]


@pytest.mark.parametrize("name", ENCODERS)
def test_encoding_agrees_with_the_model(library, name):
    rng = Random(1)
    for _ in range(60):
        point, seed = spec.random_point(rng), rng.randbytes(32)
        assert library.call(name, point, seed) == (0, [spec.encode(scheme_of(name), point, seed)])


@pytest.mark.parametrize("name", ENCODERS)
def test_decoding_undoes_encoding(library, name):
    rng = Random(2)
    for _ in range(300 if library.target == "ref" else 5000):
        point = library.squared_decode(rng.randbytes(64))
        string = getattr(library, name)(point, rng.randbytes(32))
        assert getattr(library, name.replace("encode", "decode"))(string) == point


@pytest.mark.parametrize("name", DECODERS)
@given(string=st.binary(min_size=64, max_size=64))
@example(string=bytes(64))
@example(string=b"\xff" * 64)
def test_every_string_decodes_into_the_group(library, name, string):
    string = string[: FUNCTIONS[name].inputs[0].size]
    point = getattr(library, name)(string)
    assert point == spec.decode(scheme_of(name), string)
    assert not any(point) or (CURVE.contains(p := spec.to_point(point)) and p.x.trace())


def test_halves_that_double_or_cancel_decode(library):
    rng, points = Random(3), []
    for _ in range(16):
        v1, v2 = string_with_twin_halves(rng)
        for string in (v1 + v2, v1 + v1, v1 + flip(v1, 0)):
            points.append(spec.decode("squared", string))
            assert library.squared_decode(string) == points[-1]
            assert library.squared_decode_vartime(string) == points[-1]
    assert 0 < points.count(bytes(64)) < 16


@pytest.mark.parametrize("name", [*DECODERS, "map"])
def test_spare_bits_never_change_the_point(library, name):
    string = Random(4).randbytes(FUNCTIONS[name].inputs[0].size)
    flipped = [flip(string, bit) for bit in range(127, 8 * len(string), 128)]
    assert len({getattr(library, name)(s) for s in (string, *flipped)}) == 1


@given(w=st.binary(min_size=32, max_size=32))
def test_the_map_agrees_with_the_model(library, w):
    assert library.map(w) == spec.map_to_curve(w)


@pytest.mark.parametrize("name", ENCODERS)
def test_invalid_points_are_refused_with_zeroed_output(library, name):
    for point, code in [(bytes(64), IDENTITY), *invalid_points()]:
        assert library.refusal(name, point, bytes(32)) == code


def test_each_code_has_its_own_message(best):
    messages = [best.c.gharial_strerror(code) for code in range(1, NO_POINT - 1, -1)]
    assert len(set(messages)) == len(messages)
    assert all(messages)


def test_any_output_may_be_any_input_at_any_alignment(library):
    for name, function in FUNCTIONS.items():
        if name.endswith("secret_gen"):  # it has no other way
            continue
        rng = Random(6)
        inputs = [samples.accepted_input(p, rng) for p in function.inputs]
        expected = library.call(name, *inputs)
        buffers = [(i, p) for i, p in enumerate(function.parameters) if p.size]
        pairs = [(o, i) for o, out in buffers for i, p in buffers if p.is_input > out.is_input]
        for offset, pair in product(range(17), pairs):
            assert library.call(name, *inputs, offset=offset, same=pair) == expected, (name, pair)


@pytest.mark.parametrize(("first_success", "status"), [(512, 0), (513, NO_CANDIDATE)])
def test_an_encoder_gives_up_after_exactly_512_candidates(plant, first_success, status):
    accept = "static unsigned tried; tried += (i == count - 1) * count;"
    accept += f"unsigned accepted = tried - (count - 1 - i) == {first_success};"
    build = plant(
        ("src/gls254/sampler.h", "unsigned accepted = slots[i][0] & 1U;", "(void)slots; " + accept),
        on=["ref"],
    )
    call = Call(
        "gharial_gls254_squared_encode", [Output(64), spec.random_point(Random(7)), bytes(32)]
    )
    (result,) = Driver(build, "ref").run([call])
    assert (result.status, any(result.outputs[0])) == (status, status == 0)
