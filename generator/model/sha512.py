"""The constants of SHA-512 (FIPS 180-4)."""

from itertools import count, islice


def _fractions(degree: int, how_many: int) -> list[int]:
    """The first 64 fractional bits of that root of each of the first primes."""

    def root(n: int) -> int:
        result = 0
        for bit in reversed(range(70)):
            if (result + 2**bit) ** degree <= n * 2 ** (64 * degree):
                result += 2**bit
        return result

    primes = (n for n in count(2) if all(n % d for d in range(2, n)))
    return [root(prime) % 2**64 for prime in islice(primes, how_many)]


INITIAL_STATE = _fractions(2, 8)
ROUND_CONSTANTS = _fractions(3, 80)
