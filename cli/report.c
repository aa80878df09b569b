#include "report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fflush(stdout);
    (void)fputs("gharial: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

void forget(void *memory, size_t length) {
    static void *(*const volatile set)(void *, int, size_t) = memset;
    set(memory, 0, length);
}

static _Noreturn void fail_to_write(void) {
    fail(EXIT_FAILURE, "cannot write to standard output: %s", strerror(errno));
}

void print_hex(const uint8_t *bytes, size_t length, char terminator) {
    enum { PIECE = 64 };
    char text[2 * PIECE + 1];
    for (size_t at = 0; at < length; at += PIECE) {
        format_hex(text, bytes + at, length - at < PIECE ? length - at : PIECE);
        (void)fputs(text, stdout);
    }
    forget(text, sizeof text);
    if (putchar(terminator) == EOF || ferror(stdout)) {
        fail_to_write();
    }
}

void flush_output(void) {
    if (fflush(stdout) == EOF || ferror(stdout)) {
        fail_to_write();
    }
}
