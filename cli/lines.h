/* Reads text as editors save it: LF, CRLF or CR; plain, or UTF-8 or UTF-16 after a byte-order
 * mark. Memory is bounded, however long the input or a line. */
#ifndef GHARIAL_CLI_LINES_H
#define GHARIAL_CLI_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_LINE = 16384 };

typedef struct {
    const char *name;
    int descriptor;
    enum { ONE_BYTE, UTF16_LITTLE, UTF16_BIG } encoding;
    bool after_return, ended;
    uint8_t buffer[4096];
    size_t next, buffered;

    unsigned long long number;
    size_t length;
    char text[LONGEST_LINE];
    bool put_back; /* the current line is also the next */
} lines;

/* NULL or "-" is standard input. Fails if that is closed, or if the file cannot be opened. */
void lines_open(lines *in, const char *path);

/* Closes the file and erases what was read from it. */
void lines_close(lines *in);

/* For input that is not text. EOF at its end. */
int next_byte(lines *in);

/* Moves to the next line that is neither blank nor a comment. False at the end of the input. */
bool next_line(lines *in);

/* Reads the next line as exactly `size` bytes of hex, or fails. False at the end of the input. */
bool next_value(lines *in, uint8_t *value, size_t size);

/* The same, but it neither waits nor fails. False if no whole line has arrived, or if the line is
 * bad, which leaves it for next_value. */
bool next_buffered_value(lines *in, uint8_t *value, size_t size);

/* Fails with the name of the input, the number of a line and the cause. */
_Noreturn void fail_at_line(const lines *in, unsigned long long number, const char *cause);

#endif
