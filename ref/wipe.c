#include "base/libc.h"
#include "base/registers.h"
#include "kernels.h"

#if defined(__x86_64__)

#define CLEAR_VECTOR(number) CLEAR(double, "x", "xmm" #number)
#define CLEAR_GENERAL(name) CLEAR(uint64_t, "r", #name)

void TARGET(wipe_registers)(void) {
    FOUR(CLEAR_VECTOR, 0, 1, 2, 3);
    FOUR(CLEAR_VECTOR, 4, 5, 6, 7);
    FOUR(CLEAR_VECTOR, 8, 9, 10, 11);
    FOUR(CLEAR_VECTOR, 12, 13, 14, 15);
    FOUR(CLEAR_GENERAL, rcx, rdx, rsi, rdi);
    FOUR(CLEAR_GENERAL, r8, r9, r10, r11);
    CLEAR_GENERAL(rax);
}

#elif defined(__aarch64__)

#define CLEAR_VECTOR(number) CLEAR(double, "w", "d" #number)
#define CLEAR_GENERAL(number) CLEAR(uint64_t, "r", "x" #number)

void TARGET(wipe_registers)(void) {
    FOUR(CLEAR_VECTOR, 0, 1, 2, 3);
    FOUR(CLEAR_VECTOR, 4, 5, 6, 7);
    FOUR(CLEAR_VECTOR, 16, 17, 18, 19);
    FOUR(CLEAR_VECTOR, 20, 21, 22, 23);
    FOUR(CLEAR_VECTOR, 24, 25, 26, 27);
    FOUR(CLEAR_VECTOR, 28, 29, 30, 31);
    FOUR(CLEAR_GENERAL, 0, 1, 2, 3);
    FOUR(CLEAR_GENERAL, 4, 5, 6, 7);
    FOUR(CLEAR_GENERAL, 8, 9, 10, 11);
    FOUR(CLEAR_GENERAL, 12, 13, 14, 15);
    CLEAR_GENERAL(16);
    CLEAR_GENERAL(17);
}

#else

#if __GNUC__ >= 11 || (defined(__clang__) && __clang_major__ >= 15)
__attribute__((zero_call_used_regs("all")))
#endif
void TARGET(wipe_registers)(void) {
}

#endif

void TARGET(wipe_blocks)(wipe_block r[], size_t count) { memset(r, 0, count * sizeof *r); }
