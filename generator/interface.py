"""The public functions and the schemes, as data.

From this come the entry points in kernels/api/, the prototypes of their bodies, the export list,
the bindings' declarations and the audit's calls. gharial.h says the same for people, and the entry
points do not compile unless the two agree. The audit takes every input for a secret.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto


class Role(Enum):
    INPUT = auto()
    OUTPUT = auto()
    IN_PLACE = auto()
    SEED = auto()  # if it is NULL, the entry point asks the operating system
    BYTE = auto()  # passed by value
    COUNT = auto()  # of the items of a batch, which is public


class Pace(Enum):
    """src/dispatch.h says which target each gets."""

    USUAL = auto()
    LONE = auto()
    LADDER = auto()
    WIDE = auto()


@dataclass(frozen=True)
class Parameter:
    name: str
    role: Role
    size: int = 0
    may_be_null: bool = False
    made_by: str = ""
    """For an input that must be valid, a function whose output is."""

    @property
    def is_input(self) -> bool:
        return self.role not in (Role.OUTPUT, Role.COUNT)

    @property
    def is_output(self) -> bool:
        return self.role in (Role.OUTPUT, Role.IN_PLACE)

    @property
    def declaration(self) -> str:
        if self.role is Role.BYTE:
            return f"uint8_t {self.name}"
        declarator = f"*{self.name}" if self.role is Role.SEED else f"{self.name}[{self.size}]"
        return f"{'' if self.is_output else 'const '}uint8_t {declarator}"


@dataclass(frozen=True)
class Function:
    name: str
    """Its symbol, less gharial_."""
    can_fail: bool
    wipe: str
    """The kernel wipe_<this> reaches as deep into the stack as the function does."""
    parameters: tuple[Parameter, ...]
    pace: Pace = Pace.USUAL
    hides_vartime: bool = False
    """It runs in variable time, but has a given name that does not say so."""

    @property
    def symbol(self) -> str:
        return f"gharial_{self.name}"

    @property
    def body(self) -> str:
        """The name that the C in src/ defines with BODY."""
        return self.name + "_vartime" * self.hides_vartime

    @property
    def curve(self) -> str:
        return self.name.split("_")[0]

    @property
    def inputs(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.is_input]

    @property
    def outputs(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.is_output]

    @property
    def is_seeded(self) -> bool:
        return any(parameter.role is Role.SEED for parameter in self.parameters)

    @property
    def checked_for_null(self) -> list[Parameter]:
        required = (p for p in self.parameters if p.role is Role.INPUT and not p.may_be_null)
        return list(required) if self.can_fail else []


@dataclass(frozen=True)
class Batch:
    """<name>_many: a function on `count` items, whose arguments lie end to end."""

    single: Function
    wipe: str
    common: tuple[str, ...] = ()
    """The arguments that all the items share."""

    @property
    def name(self) -> str:
        return f"{self.single.name}_many"

    @property
    def symbol(self) -> str:
        return f"gharial_{self.name}"

    @property
    def gives_codes(self) -> bool:
        """An item can be refused only for what is in it, which a seed alone never is."""
        return bool(self.single.checked_for_null)

    def name_of(self, parameter: Parameter) -> str:
        return parameter.name + "s" * (parameter.name in ("seed", "point"))

    def declarations(self, with_codes: bool) -> list[str]:
        pointers = (
            p.declaration
            if p.name in self.common
            else f"{'const ' * p.is_input}uint8_t *{self.name_of(p)}"
            for p in self.single.parameters
        )
        return [*pointers, "size_t count", *["int *codes"] * with_codes]

    def of_size(self, count: int) -> Function:
        """As a function of its own, for a caller that passes that count."""
        arrays = (
            p if p.name in self.common else replace(p, size=count * p.size)
            for p in self.single.parameters
        )
        codes = [optional(out("codes", 4 * count))] * self.gives_codes
        parameters = (*arrays, Parameter("count", Role.COUNT, count), *codes)
        return Function(self.name, self.single.can_fail, self.wipe, parameters)


@dataclass(frozen=True)
class Scheme:
    name: str
    string_bytes: int
    nonce_tags: dict[str, str]
    """For each use of a seed, how the nonce of its stream starts. No tag starts another, so no two
    uses share a stream. The tags are part of the format."""
    decoder: str = "decode"

    @property
    def short_name(self) -> str:
        """As the CLI and the key files spell it."""
        return self.name.removeprefix("gls254_").replace("_", "-")

    def function(self, operation: str) -> Function | None:
        return FUNCTIONS.get(f"{self.name}_{self.decoder if operation == 'decode' else operation}")


SCHEMES = {
    scheme.name: scheme
    for scheme in (
        Scheme("gls254_squared", 64, {"keypair": "Ksq", "encaps": "Esq", "encode": "Q"}),
        Scheme("gls254_swift", 64, {"keypair": "Ksw", "encaps": "Esw", "encode": "S"}),
        Scheme("gls254_compact", 32, {"keypair": "Kco", "encaps": "Eco"}),
        Scheme("curve25519", 32, {"keypair": "\0" * 8, "encaps": "Ee2"}, "map"),
        Scheme("curve25519_squared", 64, {"keypair": "K25", "encaps": "Ees", "encode": "E25"}),
        Scheme("curve1174", 32, {"keypair": "curv1174", "encaps": "Ee1"}, "string_to_point"),
    )
}

LONE, WIDE = Pace.LONE, Pace.WIDE
SEED = Parameter("seed", Role.SEED, 32, may_be_null=True)


def out(name: str, size: int) -> Parameter:
    return Parameter(name, Role.OUTPUT, size)


def given(name: str, size: int, made_by: str = "") -> Parameter:
    return Parameter(name, Role.INPUT, size, made_by=made_by)


def optional(parameter: Parameter) -> Parameter:
    return replace(parameter, may_be_null=True)


def byte(name: str) -> Parameter:
    return Parameter(name, Role.BYTE)


def fallible(name: str, wipe: str, *parameters: Parameter, pace: Pace = Pace.USUAL) -> Function:
    """It returns a code, and after an error its outputs are zeros."""
    return Function(name, True, wipe, parameters, pace)


def total(name: str, wipe: str, *parameters: Parameter, pace: Pace = Pace.USUAL) -> Function:
    """It has a result for every input, and returns nothing."""
    return Function(name, False, wipe, parameters, pace)


def _key_agreement(scheme: str, string: str = "pk", shared: str = "shared") -> Iterator[Function]:
    size, shared_size = SCHEMES[scheme].string_bytes, 64 if shared == "point" else 32
    pk, sk, secret = given(string, size), given("sk", 32), out(shared, shared_size)
    agreeing, depth = (Pace.LADDER, "deepest") if "25519" in scheme else (LONE, "deep")
    yield fallible(f"{scheme}_keypair", depth, out(string, size), out("sk", 32), SEED, pace=LONE)
    yield fallible(f"{scheme}_dh", "deep", secret, pk, sk, pace=agreeing)
    pk, ss = given("pk", size), out("ss", 32)
    yield fallible(f"{scheme}_encaps", "deepest", out("ct", size), ss, pk, SEED, pace=agreeing)
    yield total(f"{scheme}_decaps", "deepest", ss, given("ct", size), pk, sk, pace=agreeing)


def _gls254() -> Iterator[Function]:
    def point(name: str = "point") -> Parameter:
        return given(name, 64, "gls254_squared_decode")

    for scheme in ("gls254_squared", "gls254_swift", "gls254_compact"):
        size = SCHEMES[scheme].string_bytes
        yield from _key_agreement(scheme)
        yield total(f"{scheme}_decode", "shallow", out("point", 64), given("in", size))
    for encoder in ("squared_encode", "squared_encode_vartime", "swift_encode"):
        yield fallible(f"gls254_{encoder}", "medium", out("out", 64), point(), SEED)
    yield total("gls254_squared_decode_vartime", "shallow", out("point", 64), given("in", 64))
    yield total("gls254_map", "shallow", out("point", 64), given("w", 32))
    yield total("gls254_mul_base", "deep", out("point", 64), given("scalar", 32), pace=LONE)
    yield fallible("gls254_mul", "deep", out("out", 64), given("scalar", 32), point(), pace=LONE)
    yield fallible("gls254_add", "medium", out("out", 64), point("p"), point("q"))


def _curve25519() -> Iterator[Function]:
    curve, sk = given("curve", 32, "curve25519_map"), given("sk", 32)
    point = given("point", 32, "curve25519_squared_decode")
    yield from _key_agreement("curve25519", "hidden")
    yield total("curve25519_map", "medium", out("curve", 32), given("hidden", 32))
    yield fallible("curve25519_rev", "medium", out("hidden", 32), curve, byte("tweak"))
    yield total("curve25519_dirty_fast", "deepest", out("curve", 32), sk, pace=LONE)
    yield total("curve25519_public_key", "deepest", out("u", 32), sk, pace=LONE)
    yield total("curve25519_x25519", "deep", out("shared", 32), sk, curve, pace=Pace.LADDER)
    yield from _key_agreement("curve25519_squared")
    yield fallible("curve25519_squared_encode", "deep", out("out", 64), point, SEED)
    yield total("curve25519_squared_decode", "deep", out("point", 32), given("in", 64))


def _curve1174() -> Iterator[Function]:
    point = given("point", 64, "curve1174_string_to_point")
    yield from _key_agreement("curve1174", "string", "point")
    yield total("curve1174_string_to_point", "medium", out("point", 64), given("string", 32))
    yield fallible("curve1174_point_to_string", "medium", out("string", 32), point, byte("tweak"))
    yield total("curve1174_public_key", "deep", out("point", 64), given("sk", 32), pace=LONE)


def _snowshoe() -> Iterator[Function]:
    x, y, z = (given(name, 32) for name in "xyz")
    a, b, k, k1, k2 = (given(n, 32, "snowshoe_add_mod_q") for n in ("a", "b", "k", "k1", "k2"))
    p, q, c, v = (given(name, 64, "snowshoe_mul_gen") for name in "pqcv")
    e, r, scalar = given("e", 128, "snowshoe_elligator"), out("r", 64), out("r", 32)
    yield total("snowshoe_secret_gen", "medium", replace(k, role=Role.IN_PLACE))
    yield total("snowshoe_mul_mod_q", "medium", x, y, optional(z), scalar)
    yield total("snowshoe_add_mod_q", "medium", x, y, scalar)
    yield total("snowshoe_mod_q", "medium", given("x", 64), scalar)
    yield total("snowshoe_neg", "medium", p, r)
    yield fallible("snowshoe_valid", "deepest", p)
    yield fallible("snowshoe_mul_gen", "deepest", k, r, byte("mul4"), pace=LONE)
    yield fallible("snowshoe_mul", "deepest", k, p, r, pace=WIDE)
    yield fallible("snowshoe_simul", "deepest", a, p, b, q, r, pace=WIDE)
    simul_gen = fallible("snowshoe_simul_gen", "deepest", a, b, q, r, pace=WIDE)
    yield replace(simul_gen, hides_vartime=True)
    yield fallible("snowshoe_elligator", "deepest", given("key", 32), out("e", 128))
    yield fallible("snowshoe_elligator_encrypt", "deepest", k, e, out("c", 64), pace=LONE)
    secret = k1, c, e, optional(k2), optional(v), r
    yield fallible("snowshoe_elligator_secret", "deepest", *secret, pace=WIDE)


FUNCTIONS = {f.name: f for rows in (_gls254, _curve25519, _curve1174, _snowshoe) for f in rows()}


def _batches() -> Iterator[Batch]:
    for scheme in ("gls254_squared", "gls254_swift", "gls254_compact"):
        yield Batch(FUNCTIONS[f"{scheme}_keypair"], "large_batch")
        yield Batch(FUNCTIONS[f"{scheme}_dh"], "large_batch")
        yield Batch(FUNCTIONS[f"{scheme}_decaps"], "large_batch", common=("pk", "sk"))
    for scheme in ("gls254_squared", "gls254_swift"):
        yield Batch(FUNCTIONS[f"{scheme}_encode"], "large_batch")
        yield Batch(FUNCTIONS[f"{scheme}_decode"], "batch")
    yield Batch(FUNCTIONS["curve25519_keypair"], "batch")
    yield Batch(FUNCTIONS["curve25519_dh"], "batch")


BATCHES = {batch.name: batch for batch in _batches()}

EXPORTED_FUNCTIONS = [
    "gharial_strerror",
    "gharial_target",
    *(function.symbol for function in FUNCTIONS.values()),
    *(batch.symbol for batch in BATCHES.values()),
]
