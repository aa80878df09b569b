#include "cpu.h"

#ifdef GHARIAL_REF_ONLY

unsigned gharial_cpu_features(void) { return 0; }

#else

#include <cpuid.h>
#include <immintrin.h>

enum { XCR0_XMM_AND_YMM = 0x06 };

__attribute__((target("xsave"))) static unsigned saved_registers(void) {
    return (unsigned)_xgetbv(0);
}

static int has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

unsigned gharial_cpu_features(void) {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_OSXSAVE | bit_AVX) ||
        !has_all(saved_registers(), XCR0_XMM_AND_YMM)) {
        return 0;
    }
    unsigned features = CPU_AVX | (ecx & bit_PCLMUL ? CPU_PCLMULQDQ : 0);
    if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
        features |= ebx & bit_AVX2 ? CPU_AVX2 : 0;
    }
    return features;
}

#endif
