"""The public functions and the schemes, as data.

From this come the entry points in src/api/, the prototypes of their bodies, the export list,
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
    parameters: tuple[Parameter, ...]
    pace: Pace = Pace.USUAL
    hides_vartime: bool = False
    """It runs in variable time, but has a given name that does not say so."""

    @property
    def symbol(self) -> str:
        return f"gharial_{self.name}"

    @property
    def inner_symbol(self) -> str:
        """For its batch to call. No loader can bind a hidden name lazily."""
        return f"gharial_inner_{self.name}"

    @property
    def body(self) -> str:
        """The name that the C in src/ defines with BODY."""
        return f"{self.name}_vartime" if self.hides_vartime else self.name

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
        return f"{parameter.name}s" if parameter.name in ("seed", "point") else parameter.name

    def declarations(self, with_codes: bool) -> list[str]:
        pointers = (
            p.declaration
            if p.name in self.common
            else f"{'const ' if p.is_input else ''}uint8_t *{self.name_of(p)}"
            for p in self.single.parameters
        )
        codes = ["int *codes"] if with_codes else []
        return [*pointers, "size_t count", *codes]

    def of_size(self, count: int) -> Function:
        """As a function of its own, for a caller that passes that count."""
        arrays = (
            p if p.name in self.common else replace(p, size=count * p.size)
            for p in self.single.parameters
        )
        codes = [optional(out("codes", 4 * count))] if self.gives_codes else []
        parameters = (*arrays, Parameter("count", Role.COUNT, count), *codes)
        return Function(self.name, self.single.can_fail, parameters)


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
        Scheme(
            "curve25519_squared",
            64,
            {"keypair": "K25", "encaps": "Ees", "encode": "E25", "hide": "H25"},
        ),
        Scheme("curve1174", 32, {"keypair": "curv1174", "encaps": "Ee1"}, "string_to_point"),
    )
}

LONE, LADDER, WIDE = Pace.LONE, Pace.LADDER, Pace.WIDE
SEED = Parameter("seed", Role.SEED, 32, may_be_null=True)


def out(name: str, size: int) -> Parameter:
    return Parameter(name, Role.OUTPUT, size)


def given(name: str, size: int, made_by: str = "") -> Parameter:
    return Parameter(name, Role.INPUT, size, made_by=made_by)


def optional(parameter: Parameter) -> Parameter:
    return replace(parameter, may_be_null=True)


def byte(name: str) -> Parameter:
    return Parameter(name, Role.BYTE)


def fallible(name: str, *parameters: Parameter, pace: Pace = Pace.USUAL) -> Function:
    """It returns a code, and after an error its outputs are zeros."""
    return Function(name, True, parameters, pace)


def total(name: str, *parameters: Parameter, pace: Pace = Pace.USUAL) -> Function:
    """It has a result for every input, and returns nothing."""
    return Function(name, False, parameters, pace)


_SHARED = out("shared", 32)


def _key_agreement(
    scheme: str, agreeing: Pace, string: str = "pk", secret: Parameter = _SHARED
) -> Iterator[Function]:
    size = SCHEMES[scheme].string_bytes
    pk, sk = given(string, size), given("sk", 32)
    yield fallible(f"{scheme}_keypair", out(string, size), out("sk", 32), SEED, pace=LONE)
    yield fallible(f"{scheme}_dh", secret, pk, sk, pace=agreeing)
    pk, ss = given("pk", size), out("ss", 32)
    yield fallible(f"{scheme}_encaps", out("ct", size), ss, pk, SEED, pace=agreeing)
    yield total(f"{scheme}_decaps", ss, given("ct", size), pk, sk, pace=agreeing)


def _gls254() -> Iterator[Function]:
    def point(name: str = "point") -> Parameter:
        return given(name, 64, "gls254_squared_decode")

    for scheme in ("gls254_squared", "gls254_swift", "gls254_compact"):
        size = SCHEMES[scheme].string_bytes
        yield from _key_agreement(scheme, LONE)
        yield total(f"{scheme}_decode", out("point", 64), given("in", size))
    for encoder in ("squared_encode", "squared_encode_vartime", "swift_encode"):
        yield fallible(f"gls254_{encoder}", out("out", 64), point(), SEED)
    yield total("gls254_squared_decode_vartime", out("point", 64), given("in", 64))
    yield total("gls254_map", out("point", 64), given("w", 32))
    yield total("gls254_mul_base", out("point", 64), given("scalar", 32), pace=LONE)
    yield fallible("gls254_mul", out("out", 64), given("scalar", 32), point(), pace=LONE)
    yield fallible("gls254_add", out("out", 64), point("p"), point("q"))


def _curve25519() -> Iterator[Function]:
    curve, sk = given("curve", 32, "curve25519_map"), given("sk", 32)
    point = given("point", 32, "curve25519_squared_decode")
    yield from _key_agreement("curve25519", LADDER, "hidden")
    yield total("curve25519_map", out("curve", 32), given("hidden", 32))
    yield fallible("curve25519_rev", out("hidden", 32), curve, byte("tweak"))
    yield total("curve25519_dirty_fast", out("curve", 32), sk, pace=LONE)
    yield total("curve25519_public_key", out("u", 32), sk, pace=LONE)
    yield total("curve25519_x25519", out("shared", 32), sk, curve, pace=LADDER)
    yield from _key_agreement("curve25519_squared", LADDER)
    yield fallible("curve25519_squared_encode", out("out", 64), point, SEED)
    yield total("curve25519_squared_decode", out("point", 32), given("in", 64))
    ordinary, revealed = given("u", 32, "curve25519_public_key"), out("u", 32)
    yield fallible("curve25519_squared_hide", out("out", 64), ordinary, SEED, pace=LADDER)
    yield total("curve25519_squared_reveal", revealed, given("in", 64), pace=LADDER)
    yield total("curve25519_reveal", revealed, given("hidden", 32), pace=LADDER)


def _curve1174() -> Iterator[Function]:
    point = given("point", 64, "curve1174_string_to_point")
    yield from _key_agreement("curve1174", LONE, "string", out("point", 64))
    yield total("curve1174_string_to_point", out("point", 64), given("string", 32))
    yield fallible("curve1174_point_to_string", out("string", 32), point, byte("tweak"))
    yield total("curve1174_public_key", out("point", 64), given("sk", 32), pace=LONE)


def _snowshoe() -> Iterator[Function]:
    x, y, z = (given(name, 32) for name in "xyz")
    a, b, k, k1, k2 = (given(n, 32, "snowshoe_add_mod_q") for n in ("a", "b", "k", "k1", "k2"))
    p, q, c, v = (given(name, 64, "snowshoe_mul_gen") for name in "pqcv")
    e, r, scalar = given("e", 128, "snowshoe_elligator"), out("r", 64), out("r", 32)
    yield total("snowshoe_secret_gen", replace(k, role=Role.IN_PLACE))
    yield total("snowshoe_mul_mod_q", x, y, optional(z), scalar)
    yield total("snowshoe_add_mod_q", x, y, scalar)
    yield total("snowshoe_mod_q", given("x", 64), scalar)
    yield total("snowshoe_neg", p, r)
    yield fallible("snowshoe_valid", p)
    yield fallible("snowshoe_mul_gen", k, r, byte("mul4"), pace=LONE)
    yield fallible("snowshoe_mul", k, p, r, pace=WIDE)
    yield fallible("snowshoe_simul", a, p, b, q, r, pace=WIDE)
    simul_gen = fallible("snowshoe_simul_gen", a, b, q, r, pace=WIDE)
    yield replace(simul_gen, hides_vartime=True)
    yield fallible("snowshoe_elligator", given("key", 32), out("e", 128))
    yield fallible("snowshoe_elligator_encrypt", k, e, out("c", 64), pace=LONE)
    secret = k1, c, e, optional(k2), optional(v), r
    yield fallible("snowshoe_elligator_secret", *secret, pace=WIDE)


FUNCTIONS = {f.name: f for rows in (_gls254, _curve25519, _curve1174, _snowshoe) for f in rows()}
CURVES = tuple(dict.fromkeys(function.curve for function in FUNCTIONS.values()))


def _batches() -> Iterator[Batch]:
    for scheme in ("gls254_squared", "gls254_swift", "gls254_compact", "curve25519"):
        yield Batch(FUNCTIONS[f"{scheme}_keypair"])
        yield Batch(FUNCTIONS[f"{scheme}_dh"])
        yield Batch(FUNCTIONS[f"{scheme}_encaps"])
        yield Batch(FUNCTIONS[f"{scheme}_decaps"], common=("pk", "sk"))
    for scheme in ("gls254_squared", "gls254_swift"):
        yield Batch(FUNCTIONS[f"{scheme}_encode"])
        yield Batch(FUNCTIONS[f"{scheme}_decode"])
    yield Batch(FUNCTIONS["curve25519_x25519"])


BATCHES = {batch.name: batch for batch in _batches()}

EXPORTED_FUNCTIONS = [
    "gharial_strerror",
    "gharial_target",
    *(function.symbol for function in FUNCTIONS.values()),
    *(batch.symbol for batch in BATCHES.values()),
]
