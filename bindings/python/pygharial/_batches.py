"""Between lists of items and the arrays that the C takes."""

from collections.abc import Iterable

from ._errors import RefusedError, error_of

Bytes = bytes | bytearray | memoryview


def join(description: str, items: Iterable[Bytes], size: int) -> tuple[bytearray, int]:
    """The items end to end, where they can be wiped, and their count."""
    views = [memoryview(item) for item in items]
    for index, view in enumerate(views):
        if view.nbytes != size:
            raise ValueError(
                f"a {description} has {size} bytes, but item {index} has {view.nbytes}"
            )
    return bytearray().join(views), len(views)


def split(joined: bytes, size: int) -> list[bytes]:
    return [joined[at : at + size] for at in range(0, len(joined), size)]


def with_refusals(joined: bytes, codes: bytes, size: int) -> list[bytes | RefusedError]:
    pairs = zip(split(joined, size), memoryview(codes).cast("i"), strict=True)
    return [error_of(code) if code else item for item, code in pairs]
