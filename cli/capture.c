#include "capture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

/* In either alphabet of RFC 4648, with or without its padding. */
static bool parse_base64(uint8_t *message, size_t *found, const lines *in, problem *why) {
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_";
    size_t bits = 0;
    unsigned pending = 0;
    bool is_padded = false;
    for (size_t at = 0; at < in->length && in->text[at] != '#'; at++) {
        const char *digit = memchr(DIGITS, in->text[at], sizeof DIGITS - 1);
        is_padded |= in->text[at] == '=';
        if (in->text[at] == ' ' || in->text[at] == '\t' || in->text[at] == '=') {
            continue;
        }
        if (!digit || is_padded) {
            return refuse(why, TEXTS("the character at column ", in_decimal(at + 1).digits,
                                     " is not base64"));
        }
        unsigned value = (unsigned)(digit - DIGITS);
        pending = pending << 6 | (value < 64 ? value : value - 2);
        bits += 6;
        if (bits % 8 < 6 && bits / 8 <= LONGEST_MESSAGE) {
            message[bits / 8 - 1] = (uint8_t)(pending >> bits % 8);
        }
    }
    *found = bits / 8;
    return bits % 8 != 6 || refuse(why, TEXTS("the base64 ends in the middle of a byte"));
}

static bool next_raw(lines *in, uint8_t *message, size_t length) {
    for (size_t at = 0; at < length; at++) {
        int byte = next_byte(in);
        if (byte == EOF && at > 0) {
            fail(EXIT_FAILURE, "%s ends after %zu of a message's %zu bytes; see --length", in->name,
                 at, length);
        }
        if (byte == EOF) {
            return false;
        }
        message[at] = (uint8_t)byte;
    }
    return true;
}

static _Noreturn void fail_with_hint(const lines *in, const problem *why, const char *hint) {
    fail(EXIT_FAILURE, "%s, line %llu: %s; %s", in->name, in->number, why->text, hint);
}

static bool next_text(lines *in, const capture *layout, uint8_t *message, size_t least) {
    problem why;
    size_t found = 0;
    if (!next_line(in)) {
        return false;
    }
    if (layout->format == HEX ? !parse_any_hex(message, least, &found, in->text, in->length, &why)
                              : !parse_base64(message, &found, in, &why)) {
        fail_with_hint(in, &why, "--format takes hex, base64 or raw");
    }
    bool may_be_longer = layout->has_offset && !layout->length;
    if (found < least || (found > least && !may_be_longer)) {
        (void)refuse(&why, TEXTS("expected ", in_decimal(least).digits,
                                 may_be_longer ? " bytes or more" : " bytes", ", found ",
                                 in_decimal(found).digits));
        fail_with_hint(in, &why,
                       found < least ? "see --scheme, and keep each message on one line"
                                     : "see --scheme, or --offset for a key within a message");
    }
    return true;
}

bool next_string(lines *in, const capture *layout, uint8_t *string, size_t size) {
    static uint8_t message[LONGEST_MESSAGE];
    size_t length = layout->length ? layout->length : layout->offset + size;
    if (layout->offset + size > length || length > LONGEST_MESSAGE) {
        fail(EXIT_USAGE, "%zu bytes at --offset %zu do not fit in a message of %zu", size,
             layout->offset, layout->length ? length : LONGEST_MESSAGE);
    }
    if (layout->format == RAW ? !next_raw(in, message, length)
                              : !next_text(in, layout, message, length)) {
        return false;
    }
    memcpy(string, message + layout->offset, size);
    return true;
}
