/* Two calls start from the frame of gharial_run_and_wipe, one after the other:
 *
 *     run_below_gap   | its frame, and the gap  | the frames of the work    | margin
 *     wipe_stack      | its frame | zeros ...........................................
 *
 * No compiler says just where the zeros begin, but it is within the gap, which holds no secret. */
#include "base/wipe.h"

#include "os/x18.h"

/* Beside the gap, the frame of run_below_gap holds only padding and a few saved registers. The gap
 * is aligned, so that the work costs the same wherever the caller's stack stands. */
enum { GAP_BYTES = 256, CACHE_LINE = 64, ABOVE_THE_WORK = GAP_BYTES + 4 * CACHE_LINE };
enum { MOST_BLOCKS_A_CALL = 64, HALF_A_PAGE = 2048 };

/* After this a compiler knows nothing of the pointer. It can neither merge the function behind it
 * with its caller, nor drop the memory or the stores to it. */
#define CONCEAL(pointer) __asm__ volatile("" : "+r"(pointer) : : "memory")

/* The registers go first, since any later call could save one on the stack. */
static OWN_FRAME int run_below_gap(secret_work *work, const void *arguments, const wiper *w,
                                   register_wipe *foreign) {
    _Alignas(CACHE_LINE) uint8_t gap[GAP_BYTES];
    uint8_t *kept = gap;
    register_wipe *registers = w->registers;
    CONCEAL(work);
    CONCEAL(registers);
    int status = work(arguments);
    WIPE_X18();
    registers();
    if (foreign) {
        foreign();
    }
    CONCEAL(kept);
    return status;
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wvla"
static OWN_FRAME void wipe_stack(const wiper *w) {
    size_t count = (ABOVE_THE_WORK + wiped_bytes(w) + WIPE_BLOCK_BYTES - 1) / WIPE_BLOCK_BYTES;
    _Alignas(32) uint8_t blocks[count][WIPE_BLOCK_BYTES];

    /* Touching each page from the top down cannot step over the stack's guard. */
    volatile uint8_t *bytes = (uint8_t *)blocks;
    for (size_t depth = 1; depth <= sizeof blocks; depth += HALF_A_PAGE) {
        bytes[sizeof blocks - depth] = 0;
    }
    CONCEAL(w);
    for (size_t done = 0; done < count; done += MOST_BLOCKS_A_CALL) {
        size_t left = count - done;
        w->blocks(blocks + done, left < MOST_BLOCKS_A_CALL ? left : MOST_BLOCKS_A_CALL);
    }
}
#pragma GCC diagnostic pop

int gharial_run_and_wipe(secret_work *work, const void *arguments, const wiper *w,
                         register_wipe *foreign) {
    int status = run_below_gap(work, arguments, w, foreign);
    wipe_stack(w);
    return status;
}
