#include "os/entropy.h"

#include <errno.h>

/* Each system's ask_system() fills some of the bytes. It returns how many, or -1 if it has failed.
 */
#if defined(_WIN32)

/* RtlGenRandom, under the name that it is exported by. Every toolchain links its library. */
__declspec(dllimport) unsigned char __stdcall SystemFunction036(void *bytes, unsigned long length);
#ifdef _MSC_VER
#pragma comment(lib, "advapi32")
#endif

static long ask_system(uint8_t *bytes, size_t length) {
    return SystemFunction036(bytes, (unsigned long)length) ? (long)length : -1;
}

#elif defined(__APPLE__)

#include <sys/random.h>

static long ask_system(uint8_t *bytes, size_t length) {
    enum { MOST_AT_ONCE = 256 };
    length = length < MOST_AT_ONCE ? length : MOST_AT_ONCE;
    return getentropy(bytes, length) == 0 ? (long)length : -1;
}

#else

#include <sys/random.h>

static long ask_system(uint8_t *bytes, size_t length) {
    long got = getrandom(bytes, length, 0);
    return got < 0 && errno == EINTR ? 0 : got;
}

#endif

enum { MOST_EMPTY_CALLS = 128 };

bool gharial_entropy(uint8_t *bytes, size_t length) {
    size_t filled = 0;
    for (unsigned empty_calls = 0; filled < length && empty_calls < MOST_EMPTY_CALLS;) {
        long got = ask_system(bytes + filled, length - filled);
        if (got < 0) {
            return false;
        }
        empty_calls += got == 0;
        filled += (size_t)got;
    }
    return filled == length;
}

const uint8_t *gharial_seed(uint8_t fresh[32], const uint8_t *given) {
    if (given) {
        return given;
    }
    return gharial_entropy(fresh, 32) ? fresh : NULL;
}
