/* Runs work on secrets, and then erases what it left in the registers and on the stack. */
#ifndef GHARIAL_WIPE_H
#define GHARIAL_WIPE_H

#include <stddef.h>
#include <stdint.h>

#include "base/own_frame.h"

/* Frames vary with the compiler and its flags. docs/constant-time.md says by how much. */
#ifndef GHARIAL_STACK_MARGIN
#define GHARIAL_STACK_MARGIN 512
#endif

enum { WIPE_BLOCK_BYTES = 256 };

typedef void register_wipe(void);
typedef void block_wipe(uint8_t r[][WIPE_BLOCK_BYTES], size_t count);

/* A target's two kernels, and how deep to go with them. */
typedef struct {
    register_wipe *registers;
    block_wipe *blocks;
    size_t measured_bytes; /* of the work's frames, its kernels included */
} wiper;

/* So much is erased below the point at which the work starts. */
static inline size_t wiped_bytes(const wiper *w) {
    return w->measured_bytes + w->measured_bytes / 8 + GHARIAL_STACK_MARGIN;
}

/* It must be declared OWN_FRAME. */
typedef int secret_work(const void *arguments);

/* Returns what the work does. `foreign` is NULL, or clears registers that the target lacks. */
OWN_FRAME int gharial_run_and_wipe(secret_work *work, const void *arguments, const wiper *w,
                                   register_wipe *foreign);

#endif
