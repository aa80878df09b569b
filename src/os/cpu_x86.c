#include "os/cpu.h"

#ifdef GHARIAL_X86_CPU

#include <cpuid.h>

/* Valgrind runs ADX but does not report it. */
#ifdef GHARIAL_CTGRIND
#include <valgrind/valgrind.h>
#define UNREPORTED_ADX RUNNING_ON_VALGRIND
#else
#define UNREPORTED_ADX 0
#endif

enum { XCR0_XMM_AND_YMM = 0x06, XCR0_MASKS_AND_ZMM = 0xe0 };

static unsigned saved_registers(void) {
    unsigned low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
}

static int has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

#ifdef __APPLE__

#include <sys/sysctl.h>

/* macOS turns these registers on at a thread's first use of them, and until then XCR0 denies it. */
static int saves_avx512_registers(void) {
    int saves = 0;
    size_t size = sizeof saves;
    (void)sysctlbyname("hw.optional.avx512f", &saves, &size, NULL, 0);
    return saves;
}

#else

static int saves_avx512_registers(void) { return has_all(saved_registers(), XCR0_MASKS_AND_ZMM); }

#endif

static int is_from_intel(void) {
    unsigned maker = 0;
    (void)__get_cpuid_max(0, &maker);
    return maker == signature_INTEL_ebx;
}

static int timing_depends_on_mxcsr(void) {
    enum { MCDT_NO = 1 << 5 };
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    return is_from_intel() && !(__get_cpuid_count(7, 2, &eax, &ebx, &ecx, &edx) && edx & MCDT_NO);
}

/* Intel's cores throttle wide instructions until their voltage has risen. Those that have
 * VPCLMULQDQ without AVX-512 are left out: their narrow target would be ivybridge, which gives up
 * half of the multiplier. It is known of Skylake-SP and Ice Lake, and assumed of the others. */
static int warms_up_slowly(unsigned features) {
    return is_from_intel() && (features & CPU_AVX512 || !(features & CPU_VPCLMULQDQ));
}

static unsigned instruction_sets(void) {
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
        int avx512 = has_all(ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ) &&
                     saves_avx512_registers();
        features |= ebx & bit_AVX2 ? CPU_AVX2 : 0;
        features |= ebx & bit_BMI2 ? CPU_BMI2 : 0;
        features |= ebx & bit_ADX ? CPU_ADX : 0;
        features |= avx512 ? CPU_AVX512 : 0;
        features |= ebx & bit_AVX512IFMA ? CPU_AVX512_IFMA : 0;
        features |= ecx & bit_AVX512VBMI ? CPU_AVX512_VBMI : 0;
        features |= ecx & bit_VPCLMULQDQ ? CPU_VPCLMULQDQ : 0;
        features |= ecx & bit_GFNI ? CPU_GFNI : 0;
    }
    return features;
}

unsigned gharial_cpu_features(void) {
    unsigned features = instruction_sets() | (UNREPORTED_ADX ? CPU_ADX : 0);
    return features | (warms_up_slowly(features) ? CPU_SLOW_WARM_UP : 0) |
           (timing_depends_on_mxcsr() ? CPU_TIMING_MODE : 0);
}

#endif
