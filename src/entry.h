/* What the entry points in src/api/ are made of. Each picks the target, checks for NULL, has
 * its work run and wiped, and after an error zeroes the outputs. The work is to get a seed, and to
 * call the function's body. */
#ifndef GHARIAL_ENTRY_H
#define GHARIAL_ENTRY_H

#include "aliases.h"
#include "api/borrowed.h"
#include "api/stack_use.h"
#include "base/libc.h"
#include "base/wipe.h"
#include "dispatch.h"
#include "gharial.h"
#include "os/entropy.h"
#include "os/sanitizer.h"
#include "os/timing_mode.h"

#define DECLARE_WIPES(target, ...)                                                                 \
    register_wipe gharial_##target##_wipe_registers;                                               \
    block_wipe gharial_##target##_wipe_blocks;
FOR_EACH_TARGET(DECLARE_WIPES)

#define BODY_OF(target, name) gharial_##target##_##name##_body

/* `more` is what the work keeps on the stack beside the body's frames. */
#define WIPER_OF(target, name, more)                                                               \
    {gharial_##target##_wipe_registers, gharial_##target##_wipe_blocks,                            \
     STACK_USE_##target##_##name + (more)}

#endif
