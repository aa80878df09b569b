/* Everything that the tool prints. */
#ifndef GHARIAL_CLI_REPORT_H
#define GHARIAL_CLI_REPORT_H

#include <stddef.h>
#include <stdint.h>

enum { EXIT_USAGE = 2 };

/* Prints "gharial: " and the message on standard error, after any pending output. */
__attribute__((format(printf, 2, 3))) _Noreturn void fail(int status, const char *format, ...);

/* Lower-case hex and a terminating zero. The time does not depend on the bytes. */
void format_hex(char *text, const uint8_t *bytes, size_t length);

void print_hex(const uint8_t *bytes, size_t length, char terminator);

/* Fails if any write to standard output has failed. */
void flush_output(void);

#endif
