#include "base/registers.h"
#include "os/cpu.h"

#ifdef GHARIAL_X86_CPU

#define CLEAR_UPPER_VECTOR(number) CLEAR(double, "v", "xmm" #number)
#define CLEAR_MASK(number) CLEAR(unsigned short, "k", "k" #number)

/* Writing a part of one of these registers zeroes the rest of it. */
__attribute__((target("avx512f,avx512vl,avx512dq"))) void gharial_wipe_avx512_registers(void) {
    FOUR(CLEAR_UPPER_VECTOR, 16, 17, 18, 19);
    FOUR(CLEAR_UPPER_VECTOR, 20, 21, 22, 23);
    FOUR(CLEAR_UPPER_VECTOR, 24, 25, 26, 27);
    FOUR(CLEAR_UPPER_VECTOR, 28, 29, 30, 31);
    FOUR(CLEAR_MASK, 0, 1, 2, 3);
    FOUR(CLEAR_MASK, 4, 5, 6, 7);
}

#endif
