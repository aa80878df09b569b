/* Some AArch64 systems own x18, so no kernel touches it. On the others a compiler may keep a secret
 * there, unless the build has told it not to. */
#ifndef GHARIAL_X18_H
#define GHARIAL_X18_H

#include "os/sanitizer.h"

#if defined(__aarch64__) && defined(__ELF__) && !defined(__ANDROID__) &&                           \
    !defined(GHARIAL_FIXED_X18) && !HAS_SANITIZER(shadow_call_stack)
#define WIPE_X18() __asm__ volatile("mov x18, xzr" : : : "x18")
#else
#define WIPE_X18() ((void)0)
#endif

#endif
