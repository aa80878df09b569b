/* The sizes in which batches go. */
#ifndef GHARIAL_LANES_H
#define GHARIAL_LANES_H

#include <stddef.h>

#ifndef GHARIAL_LANES
#define GHARIAL_LANES 1
#endif
#ifndef GHARIAL_RESIDUE_LANES
#define GHARIAL_RESIDUE_LANES 1
#endif

/* The most items that the body of a _many function gets at a time. */
enum { MANY = 32 };

/* How many items a target's kernels handle for the price of one. The build defines them. */
#define GLS254_LANES GHARIAL_LANES
#define RESIDUE_LANES GHARIAL_RESIDUE_LANES

static inline size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

#endif
