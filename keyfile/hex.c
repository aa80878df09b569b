#include "hex.h"

/* All ones if low <= c <= high, else zero. */
static unsigned within(unsigned c, unsigned low, unsigned high) {
    return 0 - ((((c - low) | (high - c)) >> 31) ^ 1);
}

/* The value of a digit, or 16 for any other character. */
static unsigned digit_value(char character) {
    unsigned c = (unsigned char)character;
    unsigned decimal = within(c, '0', '9');
    unsigned letter = within(c | 0x20, 'a', 'f');
    return (decimal & (c - '0')) | (letter & ((c | 0x20) - 'a' + 10)) | (~(decimal | letter) & 16);
}

static bool is_digit_at(const char *line, size_t length, size_t at) {
    return at < length && digit_value(line[at]) < 16;
}

static size_t skip_blanks(const char *line, size_t length, size_t at) {
    while (at < length && (line[at] == ' ' || line[at] == '\t')) {
        at++;
    }
    return at;
}

static bool ends_at(const char *line, size_t length, size_t at) {
    return at == length || line[at] == '#';
}

bool is_blank_line(const char *line, size_t length) {
    return ends_at(line, length, skip_blanks(line, length, 0));
}

static bool refuse_character(problem *why, const char *line, size_t length, size_t at) {
    if (ends_at(line, length, at)) {
        return refuse(why, TEXTS("hex digits are missing at column ", in_decimal(at + 1).digits));
    }
    unsigned char c = (unsigned char)line[at];
    if (c >= ' ' && c <= '~') {
        const char quoted[] = {'\'', (char)c, '\'', '\0'};
        return refuse(
            why, TEXTS(quoted, " at column ", in_decimal(at + 1).digits, " is not a hex digit"));
    }
    return refuse(why, TEXTS(c < 0x80 ? "a control" : "a non-ASCII", " character at column ",
                             in_decimal(at + 1).digits, " is not a hex digit"));
}

bool parse_any_hex(uint8_t *value, size_t size, size_t *found, const char *line, size_t length,
                   problem *why) {
    size_t bytes = 0;
    size_t at = skip_blanks(line, length, 0);
    for (;;) { /* one run of digits each time */
        if (at + 1 < length && (line[at + 1] | 0x20) == 'x' && line[at] == '0') {
            at += 2;
        }
        size_t start = at;
        for (; is_digit_at(line, length, at) && is_digit_at(line, length, at + 1);
             at += 2, bytes++) {
            if (bytes < size) {
                value[bytes] = (uint8_t)(digit_value(line[at]) << 4 | digit_value(line[at + 1]));
            }
        }
        bool odd = is_digit_at(line, length, at);
        size_t end = at + odd;
        at = skip_blanks(line, length, end);
        if (end == start || (at == end && !ends_at(line, length, at) && line[at] != ':')) {
            return refuse_character(why, line, length, end);
        }
        if (odd) {
            return refuse(why, TEXTS("an odd number of hex digits from column ",
                                     in_decimal(start + 1).digits, " on"));
        }
        if (ends_at(line, length, at)) {
            *found = bytes;
            return true;
        }
        at = line[at] == ':' ? skip_blanks(line, length, at + 1) : at;
    }
}

bool parse_hex(uint8_t *value, size_t size, const char *line, size_t length, problem *why) {
    size_t found = 0;
    return parse_any_hex(value, size, &found, line, length, why) &&
           (found == size || refuse(why, TEXTS("expected ", in_decimal(size).digits,
                                               " bytes, found ", in_decimal(found).digits)));
}

static char hex_digit(unsigned nibble) {
    unsigned is_letter = (9 - nibble) >> 8;
    return (char)('0' + nibble + (is_letter & ('a' - '0' - 10)));
}

void format_hex(char *text, const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        text[2 * i] = hex_digit(bytes[i] >> 4);
        text[2 * i + 1] = hex_digit(bytes[i] & 15U);
    }
    text[2 * length] = '\0';
}
