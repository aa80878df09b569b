/* libFuzzer on the CLI's parsers: hex lines, and key files. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "../../cli/keyfile.h"
#include "../../cli/lines.h"
#include "../../cli/report.h"

static jmp_buf refused;

/* The parsers end the program on bad input. The linker sends that here instead. */
/* NOLINTNEXTLINE: the linker chooses the name */
void __wrap_fail(int status, const char *format, ...) {
    (void)format;
    if (status != EXIT_FAILURE) {
        abort();
    }
    longjmp(refused, 1);
}

static void read_values(const char *path) {
    static lines in;
    uint8_t value[4];
    uint8_t again[sizeof value];
    char text[2 * sizeof value + 1];
    problem why;
    lines_open(&in, path);
    while (next_buffered_value(&in, value, sizeof value) || next_value(&in, value, sizeof value)) {
        format_hex(text, value, sizeof value);
        if (!parse_hex(again, sizeof again, text, strlen(text), &why) ||
            memcmp(value, again, sizeof value) != 0) {
            abort();
        }
    }
}

static void read_key(const char *path) {
    key k;
    key_read(&k, path);
}

static void try_parser(void (*parser)(const char *path), const char *path) {
    int next_descriptor = dup(STDOUT_FILENO);
    (void)close(next_descriptor);
    if (setjmp(refused) == 0) {
        parser(path);
    }
    (void)close(next_descriptor); /* a refusal leaves the file open */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char path[32];
    int file = memfd_create("input", 0);
    if (file < 0 || write(file, data, size) != (ssize_t)size) {
        abort();
    }
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    try_parser(read_values, path);
    try_parser(read_key, path);
    (void)close(file);
    return 0;
}
