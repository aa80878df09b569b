/* Prints what src/os/cpu_x86.c makes of a CPU whose answers are the arguments. */
#include <cpuid.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAKER, XCR0, LEAF_1_ECX, LEAF_7_EBX, LEAF_7_ECX, LEAF_7_2_EDX, LAST_LEAF, ANSWERS };
static unsigned answers[ANSWERS];
unsigned mock_xcr0;

static int answer(unsigned leaf, unsigned subleaf, unsigned *ebx, unsigned *ecx, unsigned *edx) {
    int is_7 = leaf == 7 && subleaf == 0;
    *ebx = is_7 ? answers[LEAF_7_EBX] : 0;
    *ecx = is_7 ? answers[LEAF_7_ECX] : leaf == 1 ? answers[LEAF_1_ECX] : 0;
    *edx = leaf == 7 && subleaf == 2 ? answers[LEAF_7_2_EDX] : 0;
    return leaf <= answers[LAST_LEAF];
}

/* NOLINTBEGIN(bugprone-*,cert-dcl*): these take the place of the names in cpuid.h. */
#define __get_cpuid(leaf, eax, ...) __get_cpuid_count(leaf, 0, eax, __VA_ARGS__)
#define __get_cpuid_count(leaf, subleaf, eax, ...) ((void)(eax), answer(leaf, subleaf, __VA_ARGS__))
#define __get_cpuid_max(leaf, maker) (*(maker) = (leaf) == 0 ? answers[MAKER] : 0)
__asm__(".macro xgetbv\n mov mock_xcr0(%rip), %eax\n test %ecx, %ecx\n cmovnz %ecx, %eax\n .endm");

#include "os/cpu_x86.c"
/* NOLINTEND(bugprone-*,cert-dcl*) */

#define ROW(name) {#name, CPU_##name}
static const struct {
    const char *name;
    unsigned bit;
} rows[] = {ROW(AVX),          ROW(PCLMULQDQ),   ROW(AVX2),        ROW(BMI2), ROW(ADX),
            ROW(AVX512),       ROW(AVX512_IFMA), ROW(AVX512_VBMI), ROW(GFNI), ROW(VPCLMULQDQ),
            ROW(SLOW_WARM_UP), ROW(TIMING_MODE), ROW(NEON),        ROW(PMULL)};

int main(int count, char **arguments) {
    for (int i = 1; i < count && i <= ANSWERS; i++) {
        answers[i - 1] = (unsigned)strtoul(arguments[i], NULL, 10);
    }
    mock_xcr0 = answers[XCR0];
    unsigned features = gharial_cpu_features();
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        (void)printf("%s ", features & rows[i].bit ? rows[i].name : "");
    }
    return 0;
}
