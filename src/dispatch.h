#ifndef GHARIAL_DISPATCH_H
#define GHARIAL_DISPATCH_H

#include "targets.h"

/* The position in FOR_EACH_TARGET of the target that runs. It never changes. */
unsigned gharial_target_index(void);

#endif
