#ifndef GHARIAL_CPU_H
#define GHARIAL_CPU_H

#include "targets.h"

enum cpu_feature {
    CPU_AVX = 1 << 0,
    CPU_PCLMULQDQ = 1 << 1,
    CPU_AVX2 = 1 << 2,
    CPU_AVX512 = 1 << 3, /* F, VL, BW and DQ */
    CPU_VPCLMULQDQ = 1 << 4,
    CPU_GFNI = 1 << 5,
    CPU_AVX512_VBMI = 1 << 6,
    CPU_BMI2 = 1 << 7,
    CPU_ADX = 1 << 8,
    CPU_AVX512_IFMA = 1 << 9,
    /* After a pause, it runs 256-bit code slowly for longer than a handshake takes. */
    CPU_SLOW_WARM_UP = 1 << 10,

    CPU_NEON = 1 << 11,
    CPU_PMULL = 1 << 12,

    /* It has Arm's DIT bit, or the time of its vector products depends on MXCSR. */
    CPU_TIMING_MODE = 1 << 13,
};

/* Even without the assembly it matters which registers the CPU has, since libc uses them. */
#ifdef __x86_64__
#define GHARIAL_X86_CPU
void gharial_wipe_avx512_registers(void);
#endif

/* The features that the CPU has and whose registers the operating system saves. */
#if defined(GHARIAL_X86_CPU) || defined(GHARIAL_AARCH64)
unsigned gharial_cpu_features(void);
#else
static inline unsigned gharial_cpu_features(void) { return 0; }
#endif

#endif
