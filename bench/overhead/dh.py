from timeit import repeat

from pygharial import SWIFT, PrivateKey

RUNS, CALLS = 2000, 20

key = PrivateKey.generate(SWIFT)
peer = key.public_key()
print(1e9 * min(repeat("key.exchange(peer)", repeat=RUNS, number=CALLS, globals=globals())) / CALLS)
