#include "os/environment.h"

#include <stddef.h>

#if !__STDC_HOSTED__

const char *gharial_setting(const char *name) {
    (void)name;
    return NULL;
}

#else

#include <stdlib.h>

#if defined(_WIN32) || defined(__wasm__)
#define IS_PRIVILEGED() 0
#elif defined(__linux__)
#include <sys/auxv.h>
#define IS_PRIVILEGED() getauxval(AT_SECURE)
#else
#include <unistd.h>
#define IS_PRIVILEGED() issetugid()
#endif

const char *gharial_setting(const char *name) { return IS_PRIVILEGED() ? NULL : getenv(name); }

#endif
