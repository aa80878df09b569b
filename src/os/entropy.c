#include "os/entropy.h"

/* Each system's ask_system() fills some of the bytes. It returns how many, or -1 if it has failed.
 */
#if defined(__wasi__)

/* WASI's own call, which needs no libc. */
__attribute__((import_module("wasi_snapshot_preview1"), import_name("random_get"))) int
gharial_random_get(uint8_t *bytes, size_t length);

static long ask_system(uint8_t *bytes, size_t length) {
    return gharial_random_get(bytes, length) == 0 ? (long)length : -1;
}

#elif !__STDC_HOSTED__

/* There is no system, so the caller has to give a seed. */
static long ask_system(const uint8_t *bytes, size_t length) {
    (void)bytes, (void)length;
    return -1;
}

#elif defined(_WIN32)

/* RtlGenRandom, under the name that it is exported by. Every toolchain links its library. */
__declspec(dllimport) unsigned char __stdcall SystemFunction036(void *bytes, unsigned long length);
#ifdef _MSC_VER
#pragma comment(lib, "advapi32")
#endif

static long ask_system(uint8_t *bytes, size_t length) {
    return SystemFunction036(bytes, (unsigned long)length) ? (long)length : -1;
}

#elif defined(__ANDROID__)

#include <stdlib.h>

/* Bionic has getrandom only from API 28 on, and this on every level. */
static long ask_system(uint8_t *bytes, size_t length) {
    arc4random_buf(bytes, length);
    return (long)length;
}

#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)

#include <sys/random.h>

static long ask_system(uint8_t *bytes, size_t length) {
    enum { MOST_AT_ONCE = 256 };
    length = length < MOST_AT_ONCE ? length : MOST_AT_ONCE;
    return getentropy(bytes, length) == 0 ? (long)length : -1;
}

#elif defined(__APPLE__)

/* On Apple's other systems getentropy is private. This is in libSystem, and gives 0 for success. */
int32_t CCRandomGenerateBytes(void *bytes, size_t count);

static long ask_system(uint8_t *bytes, size_t length) {
    return CCRandomGenerateBytes(bytes, length) == 0 ? (long)length : -1;
}

#else

#include <errno.h>

#if __has_include(<sys/random.h>) && !(defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 25)
#include <sys/random.h>
#else
/* Before 2.25 glibc has no wrapper, and its headers may be older than the call. */
#include <sys/syscall.h>
#if !defined(SYS_getrandom) && defined(__x86_64__) && defined(__LP64__)
#define SYS_getrandom 318
#elif !defined(SYS_getrandom) && defined(__aarch64__)
#define SYS_getrandom 278
#endif
long syscall(long number, ...);
#define getrandom(bytes, length, flags) syscall(SYS_getrandom, bytes, length, (long)(flags))
#endif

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
