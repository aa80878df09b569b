/* The little of <string.h> that the library uses, for systems without a libc too. */
#ifndef GHARIAL_LIBC_H
#define GHARIAL_LIBC_H

#if __STDC_HOSTED__

#include <string.h>

#else

#include <stddef.h>

/* A compiler wants these three of every environment. For WebAssembly they are instructions. */
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset

static inline size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) {
        length++;
    }
    return length;
}

static inline int strcmp(const char *a, const char *b) {
    for (; *a && *a == *b; a++, b++) {
    }
    return (unsigned char)*a - (unsigned char)*b;
}

#endif

#endif
