#include "lines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gharial.h"
#include "hex.h"
#include "report.h"

enum { NOT_ASCII = 0x80 };

void lines_open(lines *in, const char *path) {
    *in = (lines){.name = "standard input", .descriptor = STDIN_FILENO};
    if (path && strcmp(path, "-") != 0) {
        in->name = path;
        in->descriptor = open(path, O_RDONLY);
        if (in->descriptor < 0) {
            fail(EXIT_FAILURE, "cannot open %s: %s", path, strerror(errno));
        }
    }
}

void lines_close(lines *in) {
    if (in->descriptor != STDIN_FILENO) {
        (void)close(in->descriptor);
    }
    explicit_bzero(in, sizeof *in);
}

void fail_at_line(const lines *in, const char *cause) {
    fail(EXIT_FAILURE, "%s, line %llu: %s", in->name, in->number, cause);
}

void require_success(const lines *in, int status) {
    if (status != GHARIAL_OK) {
        fail_at_line(in, gharial_strerror(status));
    }
}

static int next_byte(lines *in) {
    while (in->next == in->buffered && !in->ended) {
        /* Whoever feeds the input may be waiting for the answer to its last line. */
        flush_output();
        ssize_t got = read(in->descriptor, in->buffer, sizeof in->buffer);
        if (got < 0 && errno != EINTR) {
            fail(EXIT_FAILURE, "cannot read %s: %s", in->name, strerror(errno));
        }
        in->next = 0;
        in->buffered = got < 0 ? 0 : (size_t)got;
        in->ended = got == 0;
    }
    return in->ended ? EOF : in->buffer[in->next++];
}

static int next_character(lines *in) {
    int first = next_byte(in);
    if (first == EOF || in->encoding == ONE_BYTE) {
        return first;
    }
    int second = next_byte(in);
    if (second == EOF) {
        fail_at_line(in, "the input ends in the middle of a UTF-16 character");
    }
    int unit = in->encoding == UTF16_LITTLE ? first | second << 8 : second | first << 8;
    return unit < NOT_ASCII ? unit : NOT_ASCII;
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
            fail_at_line(in, "the line is too long: more than 16384 characters");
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
        fail_at_line(in, why.text);
    }
    return true;
}
