"""Each item of a batch is the single call on that item, whatever the others are."""

import ctypes
import mmap
from functools import cache
from random import Random

import pytest

from generator.interface import BATCHES
from tests.audit.leftovers import leftovers
from tests.support import codes, spec
from tests.support.batches import Many, awkward_items
from tests.support.driver import Build, Driver
from tests.support.library import Library
from tests.support.samples import accepted_input, public_call
from tests.support.sampling import IS_THOROUGH

KIB = 1024
MOST_LANES = 8


@cache
def ordinary_items(name, count):
    rng, batch = Random(name), BATCHES[name]
    common = {p.name: accepted_input(p, rng) for p in batch.single.inputs if p.name in batch.common}
    return [
        tuple(common.get(p.name) or accepted_input(p, rng) for p in batch.single.inputs)
        for _ in range(count)
    ]


@cache
def expected(name, item):
    """Every target gives the same bytes, so the quickest will do."""
    return Many(default_library(), name).single(item)


@cache
def default_library():
    return Library(Build())


def assert_right(many, items, **options):
    wanted = [expected(many.name, item) for item in items]
    status, found = many(items, **options)
    assert [i for i, pair in enumerate(zip(found, wanted, strict=True)) if pair[0] != pair[1]] == []
    assert status == next((code for code, _ in wanted if code), 0)


@pytest.mark.parametrize("name", BATCHES)
def test_every_count_to_70(library, name):
    items = ordinary_items(name, 80)
    for count in range(71):
        assert_right(Many(library, name), items[count % 10 :][:count])


@pytest.mark.parametrize("name", BATCHES)
def test_ten_thousand(library, name):
    """The items repeat with a period that no slice or lane divides. ref would take a minute."""
    count = 10_000 if IS_THOROUGH or library.target != "ref" else 200
    assert_right(Many(library, name), (ordinary_items(name, 997) * 11)[:count])


@pytest.mark.parametrize("name", [name for name in BATCHES if "keypair" not in name])
def test_an_awkward_item_in_each_lane(library, name):
    items = ordinary_items(name, 80)[: MOST_LANES + 3]
    awkward = awkward_items(name, items[0])
    for item in awkward:
        for at in range(len(items)):
            assert_right(Many(library, name), [*items[:at], item, *items[at + 1 :]])
    assert_right(Many(library, name), awkward * 5)


NEVER_REFUSED = ("gls254_swift_encaps_many", "gls254_compact_encaps_many")
"""No string of theirs decodes to the identity, and no drawn scalar is 0."""
REFUSING = [name for name, b in BATCHES.items() if b.gives_codes and name not in NEVER_REFUSED]


@pytest.mark.parametrize("name", REFUSING)
def test_the_awkward_items_include_refused_ones(name):
    awkward = awkward_items(name, ordinary_items(name, 80)[0])
    refusals = {codes.NOT_CANONICAL, codes.IDENTITY, codes.NOT_ON_CURVE, codes.NOT_IN_GROUP}
    wanted = refusals if "encode" in name else {codes.NO_SHARED_SECRET}
    assert {expected(name, item)[0] for item in awkward} >= wanted


@pytest.mark.parametrize("scheme", ["squared", "swift"])
def test_an_encoder_with_bad_luck_leaves_the_others_alone(library, scheme):
    """Of a thousand items, the twenty that need the most candidates, together and apart."""
    name = f"gls254_{scheme}_encode_many"
    items = ordinary_items(name, 997)
    unlucky = sorted(items, key=lambda item: candidates_tried(scheme, item))[-20:]
    assert candidates_tried(scheme, unlucky[-1]) > 7
    assert_right(Many(library, name), unlucky)
    assert_right(Many(library, name), [*items[:5], unlucky[-1], *items[5:40]])


@cache
def candidates_tried(scheme, item):
    (point, seed), (_, (string,)) = item, expected(f"gls254_{scheme}_encode_many", item)
    nonce = bytes(4) + {"squared": b"Q", "swift": b"S"}[scheme] + point[32:43]
    stream = spec.key_stream(seed, nonce).update(bytes(32 * 64))
    return stream.index(string[:15]) // 32


@pytest.mark.parametrize("name", BATCHES)
def test_in_place_at_any_alignment_and_without_codes(library, name):
    batch, many = BATCHES[name], Many(library, name)
    items = ordinary_items(name, 80)[:37]
    items[33:35] = awkward_items(name, items[0])[:2] if "keypair" not in name else items[:2]
    assert_right(many, items, offset=1)
    if batch.gives_codes:
        assert many(items, with_codes=False)[0] == many(items)[0]
        assert bool(many(items)[0]) == (name in REFUSING)
    for output in batch.single.outputs:
        for given in batch.single.inputs:
            if given.size == output.size and given.name not in batch.common:
                assert_right(many, items, offset=7, same=(output.name, given.name))


def before_a_guard(content):
    """A copy whose next byte cannot be read or written."""
    pages = mmap.mmap(-1, (len(content) // mmap.PAGESIZE + 2) * mmap.PAGESIZE)
    guard = len(pages) - mmap.PAGESIZE
    copy = (ctypes.c_char * len(content)).from_buffer(pages, guard - len(content))
    copy.raw, end = content, ctypes.c_void_p(ctypes.addressof(copy) + len(content))
    assert ctypes.CDLL(None).mprotect(end, ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    return copy


@pytest.mark.parametrize("name", BATCHES)
def test_nothing_past_an_array_is_touched(library, name):
    batch = BATCHES[name]
    for count in (2, 5, 33):
        items = ordinary_items(name, 80)[:count]
        arrays = {p.name: bytes(p.size * count) for p in batch.single.outputs}
        for p, column in zip(batch.single.inputs, zip(*items, strict=True), strict=True):
            arrays[p.name] = column[0] if p.name in batch.common else b"".join(column)
        guarded = {p.name: before_a_guard(arrays[p.name]) for p in batch.single.parameters}
        statuses = before_a_guard(bytes(4 * count))
        library.c[batch.symbol](*guarded.values(), ctypes.c_size_t(count), statuses)
        wanted = zip(*(expected(name, item)[1] for item in items), strict=True)
        assert [guarded[p.name].raw for p in batch.single.outputs] == list(map(b"".join, wanted))


@pytest.mark.parametrize("name", [name for name, batch in BATCHES.items() if batch.gives_codes])
@pytest.mark.parametrize("count", [1, 2, 40])
def test_a_missing_array_refuses_every_item(best, name, count):
    single, code = BATCHES[name].single, codes.NULL_ARGUMENT
    zeros = tuple(bytes(p.size) for p in single.outputs)
    for missing in single.checked_for_null:
        found = Many(best, name)(ordinary_items(name, 80)[:count], null=missing.name)
        assert found == (code, [(code, zeros)] * count)


@pytest.mark.parametrize("name", BATCHES)
def test_a_count_of_0_touches_nothing(best, name):
    batch = BATCHES[name]
    nulls = [None] * len(batch.single.parameters)
    status = best.c[batch.symbol](*nulls, ctypes.c_size_t(0), None)
    assert status == 0 or not batch.single.can_fail


@pytest.mark.parametrize("name", [name for name, b in BATCHES.items() if b.single.is_seeded])
def test_without_seeds_every_item_gets_a_fresh_one(best, name):
    items = ordinary_items(name, 80)[:1] * 70
    scheme = name.rsplit("_", 2)[0]
    if "encaps" in name:
        _, (pk, sk) = expected(f"{scheme}_keypair_many", (bytes(32),))
        items = [(pk, bytes(32))] * 70
    runs = [Many(best, name)(items, null="seed") for _ in range(2)]
    outputs = [outputs for _, results in runs for _, outputs in results]
    assert [status for status, _ in runs] == [0, 0]
    assert len(set(outputs)) == 140
    if "encaps" in name:
        opened = [expected(f"{scheme}_decaps_many", (ct, pk, sk))[1] for ct, _ in outputs]
        assert opened == [(ss,) for _, ss in outputs]
    elif "encode" in name:
        decoded = {expected(f"{scheme}_decode_many", string)[1] for string in outputs}
        assert decoded == {items[0][:1]}
    else:
        for (pk, sk), (other_pk, other_sk) in zip(outputs[:70], outputs[70:], strict=True):
            ours, theirs = (
                expected(f"{scheme}_dh_many", i) for i in ((pk, other_sk), (other_pk, sk))
            )
            assert ours == theirs


@pytest.mark.parametrize("name", BATCHES)
def test_the_stack_does_not_grow_with_the_count(target, name):
    counts = (70, 200) if target == "ref" else (70, 1000)
    calls = [public_call(BATCHES[name].of_size(count), Random(0)) for count in counts]
    few, many = (len(left.stack) for left in leftovers(Driver(Build(), target), calls))
    assert 8 * KIB < few == many < 64 * KIB


def test_an_item_that_spoils_its_neighbour_is_caught(plant):
    fault = ("src/curve25519/many_dh.c", "choose(z, is_infinite, ONE, z);", "")
    many = Many(Library(plant(fault, product="libgharial.so")), "curve25519_dh_many")
    items = ordinary_items(many.name, 80)[:3]
    with pytest.raises(AssertionError):
        assert_right(many, [*items, *awkward_items(many.name, items[0])])
