/* SUPERCOP's functions wipe as the library's do. STACK_USE(name) is that of the library's function
 * of this name, in the primitive's scheme. */
#ifndef GHARIAL_SUPERCOP_WIPED_H
#define GHARIAL_SUPERCOP_WIPED_H

#include "api/stack_use.h"
#include "base/wipe.h"
#include "kernels.h"

/* Each operation takes those that it needs. */
typedef struct {
    uint8_t *out, *secret_out;
    const uint8_t *in, *sk;
    size_t length;
} operands;

static inline int run_and_wipe(secret_work *work, size_t stack_use, operands given) {
    const wiper w = {TARGET(wipe_registers), TARGET(wipe_blocks), stack_use};
    return gharial_run_and_wipe(work, &given, &w, NULL);
}

#endif
