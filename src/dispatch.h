#ifndef GHARIAL_DISPATCH_H
#define GHARIAL_DISPATCH_H

#include <stdbool.h>

#include "base/wipe.h"
#include "targets.h"

/* What a function asks of a core. On most CPUs every pace gets the same target. */
typedef enum {
    PACE_USUAL,  /* the last target that the CPU can run */
    PACE_LONE,   /* part of a handshake, which is over before the wide units have warmed up */
    PACE_LADDER, /* the same, but it gains less from narrow vectors than from mulx and adx */
    PACE_WIDE,   /* long, and half as fast on narrow vectors */
    PACES
} pace;

/* The position in FOR_EACH_TARGET of the target that runs. It never changes. */
unsigned gharial_target_index(pace kind);

/* The same for GLS254, which gets ref if the target lacks its carry-less multiplier. */
unsigned gharial_carry_less_target_index(pace kind);

bool gharial_has_timing_mode(void);

/* A compiler may turn any copy into a call to libc, which uses every register that the CPU has.
 * This gives what clears those that the target's own wipe knows nothing of, or NULL for none. */
register_wipe *gharial_foreign_wipe(pace kind);

#endif
