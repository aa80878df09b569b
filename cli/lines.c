#include "lines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report.h"
#include "system.h"

enum { NOT_ASCII = 0x80 };

void lines_open(lines *in, const char *path) {
    *in = (lines){.name = "standard input", .descriptor = STDIN_FILENO};
    if (path && strcmp(path, "-") != 0) {
        in->name = path;
        in->descriptor = open(path, O_RDONLY);
        if (in->descriptor < 0) {
            fail(EXIT_FAILURE, "cannot open %s: %s", path, strerror(errno));
        }
    } else if (was_closed(STDIN_FILENO)) {
        fail(EXIT_FAILURE, "cannot read standard input: it is closed");
    }
}

void lines_close(lines *in) {
    if (in->descriptor != STDIN_FILENO) {
        (void)close(in->descriptor);
    }
    forget(in, sizeof *in);
}

void fail_at_line(const lines *in, unsigned long long number, const char *cause) {
    fail(EXIT_FAILURE, "%s, line %llu: %s", in->name, number, cause);
}

int next_byte(lines *in) {
    while (in->next == in->buffered && !in->ended) {
        /* Whoever feeds the input may be waiting for the answer to its last line. */
        flush_output();
        ssize_t got = read(in->descriptor, in->buffer, sizeof in->buffer);
        if (got < 0 && errno == EAGAIN) {
            wait_for_input(in->descriptor);
        } else if (got < 0 && errno != EINTR) {
            fail(EXIT_FAILURE, "cannot read %s: %s", in->name, strerror(errno));
        }
        in->next = 0;
        in->buffered = got < 0 ? 0 : (size_t)got;
        in->ended = got == 0;
    }
    return in->ended ? EOF : in->buffer[in->next++];
}

static int utf16_character(const lines *in, int first, int second) {
    int unit = in->encoding == UTF16_LITTLE ? first | second << 8 : second | first << 8;
    return unit < NOT_ASCII ? unit : NOT_ASCII;
}

static int next_character(lines *in) {
    int first = next_byte(in);
    if (first == EOF || in->encoding == ONE_BYTE) {
        return first;
    }
    int second = next_byte(in);
    if (second == EOF) {
        fail_at_line(in, in->number, "the input ends in the middle of a UTF-16 character");
    }
    return utf16_character(in, first, second);
}

static bool line_is(const lines *in, const char *bytes) {
    return in->length == strlen(bytes) && memcmp(in->text, bytes, in->length) == 0;
}

/* Joining files leaves UTF-8 marks at the start of later lines too. */
static void drop_byte_order_mark(lines *in) {
    if (in->number == 1 && (line_is(in, "\xff\xfe") || line_is(in, "\xfe\xff"))) {
        in->encoding = in->text[0] == '\xff' ? UTF16_LITTLE : UTF16_BIG;
        in->length = 0;
    } else if (line_is(in, "\xef\xbb\xbf")) {
        in->length = 0;
    }
}

static bool read_line(lines *in) {
    if (in->put_back) {
        in->put_back = false;
        return true;
    }
    in->number++;
    in->length = 0;
    for (size_t taken = 0;; taken++) {
        int c = next_character(in);
        bool completes_crlf = in->after_return && c == '\n';
        in->after_return = c == '\r';
        if (completes_crlf) {
            continue;
        }
        if (c == EOF || c == '\n' || c == '\r') {
            return c != EOF || in->length > 0;
        }
        if (taken >= LONGEST_LINE) {
            fail_at_line(in, in->number, "the line is too long: more than 16384 characters");
        }
        in->text[in->length++] = (char)c;
        if (c >= NOT_ASCII) {
            drop_byte_order_mark(in);
        }
    }
}

bool next_line(lines *in) {
    while (read_line(in)) {
        if (!is_blank_line(in->text, in->length)) {
            return true;
        }
    }
    return false;
}

bool next_value(lines *in, uint8_t *value, size_t size) {
    problem why;
    if (!next_line(in)) {
        return false;
    }
    if (!parse_hex(value, size, in->text, in->length, &why)) {
        fail_at_line(in, in->number, why.text);
    }
    return true;
}

/* If so, read_line cannot wait. Nor can it fail, since the buffer is shorter than a line may be. */
static bool whole_line_is_buffered(const lines *in) {
    size_t width = in->encoding == ONE_BYTE ? 1 : 2;
    for (size_t at = in->next; at + width <= in->buffered; at += width) {
        int c =
            width == 1 ? in->buffer[at] : utf16_character(in, in->buffer[at], in->buffer[at + 1]);
        bool completes_crlf = in->after_return && at == in->next;
        if (c == '\r' || (c == '\n' && !completes_crlf)) {
            return true;
        }
    }
    return false;
}

bool next_buffered_value(lines *in, uint8_t *value, size_t size) {
    problem why;
    while (whole_line_is_buffered(in) && read_line(in)) {
        if (!is_blank_line(in->text, in->length)) {
            in->put_back = !parse_hex(value, size, in->text, in->length, &why);
            return !in->put_back;
        }
    }
    return false;
}
