/* On AArch64 only the operating system may read the CPU's features. */
#include "os/cpu.h"

#ifdef GHARIAL_AARCH64

#if !__STDC_HOSTED__

/* With no system to ask, the compiler's flags decide. */
static unsigned instruction_sets(void) {
#ifdef __ARM_FEATURE_AES
    return CPU_NEON | CPU_PMULL;
#else
    return CPU_NEON;
#endif
}

#elif defined(_WIN32)

__declspec(dllimport) int IsProcessorFeaturePresent(unsigned long feature);

/* Windows has no query for DIT. */
static unsigned instruction_sets(void) {
    enum { HAS_CRYPTOGRAPHY = 30 };
    return CPU_NEON | (IsProcessorFeaturePresent(HAS_CRYPTOGRAPHY) ? CPU_PMULL : 0);
}

#elif defined(__APPLE__)

#include <sys/sysctl.h>

/* Every 64-bit core of Apple's has PMULL. */
static unsigned instruction_sets(void) {
    int has_dit = 0;
    size_t size = sizeof has_dit;
    (void)sysctlbyname("hw.optional.arm.FEAT_DIT", &has_dit, &size, NULL, 0);
    return CPU_NEON | CPU_PMULL | (has_dit ? CPU_TIMING_MODE : 0);
}

#else

#include <sys/auxv.h>

static unsigned instruction_sets(void) {
    enum { HAS_NEON = 1 << 1, HAS_PMULL = 1 << 4, HAS_DIT = 1 << 24 };
#ifdef __linux__
    unsigned long bits = getauxval(AT_HWCAP);
#else
    unsigned long bits = 0;
    (void)elf_aux_info(AT_HWCAP, &bits, sizeof bits);
#endif
    return (bits & HAS_NEON ? CPU_NEON : 0) | (bits & HAS_PMULL ? CPU_PMULL : 0) |
           (bits & HAS_DIT ? CPU_TIMING_MODE : 0);
}

#endif

unsigned gharial_cpu_features(void) { return instruction_sets(); }

#endif
