#ifndef GHARIAL_DISPATCH_H
#define GHARIAL_DISPATCH_H

#include "targets.h"

/* The position in FOR_EACH_TARGET of the target that runs. It never changes. */
unsigned gharial_target_index(void);

/* A compiler may turn any copy into a call to libc, which uses every register that the CPU has.
 * This clears those that the target's own wipe knows nothing of. */
void gharial_wipe_foreign_registers(void);

#endif
