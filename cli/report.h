/* Everything that the tool prints, and how it forgets what was secret. */
#ifndef GHARIAL_CLI_REPORT_H
#define GHARIAL_CLI_REPORT_H

#include <stddef.h>
#include <stdint.h>

#include "../keyfile/hex.h"

enum { EXIT_USAGE = 2 };

/* On Windows, GCC takes "printf" for the system's older dialect, which MinGW replaces. */
#if defined(_WIN32) && !defined(__clang__)
#define FORMAT_AT(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define FORMAT_AT(position) __attribute__((format(printf, position, (position) + 1)))
#endif

/* Prints "gharial: " and the message on standard error, after any pending output. */
FORMAT_AT(2) _Noreturn void fail(int status, const char *format, ...);

/* Zeroes a secret, even if nothing reads it again. */
void forget(void *memory, size_t length);

void print_hex(const uint8_t *bytes, size_t length, char terminator);

/* Fails if any write to standard output has failed. */
void flush_output(void);

#endif
