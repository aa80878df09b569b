#include <stdio.h>
#include <string.h>

#include "report.h"

#ifdef __x86_64__
#include <cpuid.h>

static void print_brand(void) {
    unsigned words[3][4] = {{0}};
    for (unsigned i = 0; i < 3; i++) {
        (void)__get_cpuid(0x80000002 + i, &words[i][0], &words[i][1], &words[i][2], &words[i][3]);
    }
    char brand[sizeof words + 1] = {0};
    memcpy(brand, words, sizeof words);
    for (size_t end = strlen(brand); end > 0 && brand[end - 1] == ' '; end--) {
        brand[end - 1] = 0;
    }
    (void)printf("%s", brand + strspn(brand, " "));
}

void print_cpu_name(void) {
    unsigned words[4] = {0};
    (void)__get_cpuid(1, &words[0], &words[1], &words[2], &words[3]);
    unsigned signature = words[0];
    unsigned family = signature >> 8 & 15;
    unsigned model = signature >> 4 & 15;
    /* Each has more bits elsewhere, which count only in the later families. */
    model += family >= 6 ? (signature >> 16 & 15) << 4 : 0;
    family += family == 15 ? signature >> 20 & 255 : 0;
    print_brand();
    (void)printf(" (family %u, model %u, stepping %u)", family, model, signature & 15);
}

#else
#include <sys/utsname.h>

/* Linux names the core under another key on each architecture. */
static void print_first_value(FILE *cpuinfo, const char *key) {
    char line[256];
    rewind(cpuinfo);
    while (fgets(line, sizeof line, cpuinfo)) {
        const char *colon = strchr(line, ':');
        if (colon && strncmp(line, key, strlen(key)) == 0) {
            (void)printf(", %s%.*s", key, (int)strcspn(colon, "\n"), colon);
            return;
        }
    }
}

void print_cpu_name(void) {
    static const char *const keys[] = {"model name", "CPU implementer", "CPU part", "uarch"};
    struct utsname names;
    (void)printf("%s", uname(&names) == 0 ? names.machine : "unknown");
    FILE *cpuinfo = fopen("/proc/cpuinfo", "r");
    if (cpuinfo) {
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
            print_first_value(cpuinfo, keys[i]);
        }
        (void)fclose(cpuinfo);
    }
}

#endif
