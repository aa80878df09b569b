from collections.abc import Iterator
from contextlib import contextmanager


class RefusalError(Exception):
    """Something could not be proved. The message says what, and where."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise RefusalError(otherwise)


@contextmanager
def saying(place: str) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        raise RefusalError(f"{place}: {error}") from error
