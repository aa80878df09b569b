/* Calls KERNEL once, and prints its result in hex. The first argument is the size of that result.
 * Each other is an operand in hex, or an integer after a #. A guard page follows every buffer. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifndef KERNEL
#define KERNEL kernel
#endif
void KERNEL(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t);

enum { ROOM = 1 << 16 };

static uint8_t *guarded(size_t size) {
    uint8_t *start =
        mmap(NULL, (size_t)2 * ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || mprotect(start + ROOM, ROOM, PROT_NONE) != 0) {
        abort();
    }
    return start + ROOM - size;
}

static uintptr_t operand(const char *text) {
    if (text[0] == '#') {
        return strtoull(text + 1, NULL, 10);
    }
    size_t size = strlen(text) / 2;
    uint8_t *bytes = guarded(size);
    for (size_t i = 0; i < size; i++) {
        const char digits[] = {text[2 * i], text[2 * i + 1], 0};
        bytes[i] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return (uintptr_t)bytes;
}

int main(int argc, char **argv) {
    size_t size = strtoul(argv[1], NULL, 10);
    uint8_t *result = guarded(size);
    uintptr_t others[5] = {0};
    for (int i = 2; i < argc; i++) {
        others[i - 2] = operand(argv[i]);
    }
    KERNEL((uintptr_t)result, others[0], others[1], others[2], others[3], others[4]);
    for (size_t i = 0; i < size; i++) {
        printf("%02x", result[i]);
    }
    return 0;
}
