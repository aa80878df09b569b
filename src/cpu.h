#ifndef GHARIAL_CPU_H
#define GHARIAL_CPU_H

enum cpu_feature {
    CPU_AVX = 1 << 0,
    CPU_PCLMULQDQ = 1 << 1,
    CPU_AVX2 = 1 << 2,
};

/* The features that the CPU has and whose registers the operating system saves. */
unsigned gharial_cpu_features(void);

#endif
