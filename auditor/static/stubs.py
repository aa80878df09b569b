"""Models that the user writes as calls: what is stored through each pointer, and the result."""

from functools import partial

from .. import arguments as given
from ..errors import UsageError
from .libc import Invocation, Model
from .placing import Placer
from .values import UNSET, Value, secret_in

_MOST_ARGUMENTS = 6
_ANY_NUMBERS = given.Integer(is_secret=False), given.Integer(is_secret=True)


def _run(stub: given.Call, call: Invocation) -> Value | None:
    state, placer, name = call.state, Placer({}), stub.function
    state.world.findings.notes.add(f"{name} is taken to do what its stub says")
    pairs = list(zip(stub.arguments, call.arguments, strict=False))
    for argument, value in pairs:
        if isinstance(argument, given.Reference):
            placer.names[argument.name] = value
        if argument != given.Integer(is_secret=True) and (secret := secret_in(value)):
            state.world.leak(f"an argument of {name}", secret, is_followed=False)
    if stub.result == given.NEVER:
        return None
    for argument, value in pairs:
        if isinstance(argument, given.Buffer):
            placer.fill(state, value, argument, f"what {name} writes")
    return placer.value(state, stub.result, f"the result of {name}") if stub.result else UNSET


def model_of(stub: given.Call) -> Model:
    is_plain = (
        isinstance(x, given.Buffer | given.Reference) or x in _ANY_NUMBERS for x in stub.arguments
    )
    if len(stub.arguments) > _MOST_ARGUMENTS or not all(is_plain):
        raise UsageError(
            f"the stub of {stub.function} may have up to {_MOST_ARGUMENTS} arguments, "
            "and each is secret, public, a name, or the buffer that it writes"
        )
    return partial(_run, stub)
