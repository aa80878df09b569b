"""Where an x86-64 CPU reports each extension. The checks in each language come from this."""

from typing import NamedTuple


class Report(NamedTuple):
    word: str
    """A register, and the leaf of CPUID that fills it."""
    bit: int
    saved: int = 0
    """The bits of XCR0 by which the system says that it saves the extension's registers."""


_YMM, _ZMM = 0x06, 0xE6

REPORTS = {
    "PCLMULQDQ": Report("ecx1", 1),
    "AVX": Report("ecx1", 28, _YMM),
    "AVX2": Report("ebx7", 5, _YMM),
    "BMI2": Report("ebx7", 8),
    "ADX": Report("ebx7", 19),
    "AVX512F": Report("ebx7", 16, _ZMM),
    "AVX512DQ": Report("ebx7", 17, _ZMM),
    "AVX512_IFMA": Report("ebx7", 21, _ZMM),
    "AVX512BW": Report("ebx7", 30, _ZMM),
    "AVX512VL": Report("ebx7", 31, _ZMM),
    "AVX512_VBMI": Report("ecx7", 1, _ZMM),
    "GFNI": Report("ecx7", 8),
    "VPCLMULQDQ": Report("ecx7", 10, _YMM),
}
