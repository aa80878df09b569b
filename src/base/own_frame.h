#ifndef GHARIAL_OWN_FRAME_H
#define GHARIAL_OWN_FRAME_H

/* A function that other files call keeps its frame to itself, with LTO and in one unit too. So the
 * depth of a call, which its wipe has to cover, does not depend on how the library is put together.
 */
#define OWN_FRAME __attribute__((noinline))

/* A function that is handed kernels or constants becomes a part of each caller, so that its calls
 * are direct and its constants are folded, however many callers the unit has. */
#define SPECIALISED static inline __attribute__((always_inline))

/* For the products in the headers of ref/. Some compilers give each inlined copy its own spills,
 * which makes a frame four times as large as others do. */
#define OUT_OF_LINE __attribute__((noinline, unused))

#endif
