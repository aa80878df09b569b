#include "key_text.h"

#include "../src/base/libc.h"

enum { VERSION_LINE, SCHEME_LINE, PUBLIC_LINE, SECRET_LINE, LINES };

static const char *const line_names[LINES] = {"gharial-secret-key", "scheme", "public", "secret"};

typedef struct {
    const char *text;
    size_t length;
} field;

static bool is_space(char c) { return c == ' ' || c == '\t'; }

/* Takes off the first word, and the blanks before it. */
static field take_word(field *rest) {
    size_t start = 0;
    while (start < rest->length && is_space(rest->text[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && !is_space(rest->text[end]) && rest->text[end] != '#') {
        end++;
    }
    field word = {rest->text + start, end - start};
    *rest = (field){rest->text + end, rest->length - end};
    return word;
}

/* In either case. */
static bool word_is(field word, const char *expected) {
    bool is_same = word.length == strlen(expected);
    for (size_t i = 0; is_same && i < word.length; i++) {
        char c = word.text[i];
        is_same = (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == expected[i];
    }
    return is_same;
}

static bool is_only(field rest, const char *expected) {
    return word_is(take_word(&rest), expected) && is_blank_line(rest.text, rest.length);
}

static bool damaged(problem *why, unsigned line, const char *cause) {
    return refuse(why,
                  TEXTS("is truncated or damaged: the '", line_names[line], "' line: ", cause));
}

static bool take_scheme(key_text *k, field rest, problem *why) {
    static const struct {
        const char *name;
        size_t string_bytes;
    } schemes[] = {{"squared", 64},
                   {"swift", 64},
                   {"compact", 32},
                   {"curve25519", 32},
                   {"curve25519-squared", 64},
                   {"curve1174", 32}};
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        if (is_only(rest, schemes[i].name)) {
            k->scheme = schemes[i].name;
            k->string_bytes = schemes[i].string_bytes;
            return true;
        }
    }
    return damaged(why, SCHEME_LINE, "it is not one of " SCHEME_NAMES);
}

bool key_text_take(key_text *k, const char *line, size_t length, problem *why) {
    unsigned number = k->lines_taken++;
    if (number >= LINES) {
        return !line || refuse(why, TEXTS("is damaged: more text follows the key"));
    }
    field rest = {line ? line : "", line ? length : 0};
    bool is_there =
        word_is(take_word(&rest), line_names[number]) && !is_blank_line(rest.text, rest.length);
    if (number == VERSION_LINE) {
        return is_there
                   ? is_only(rest, "1") ||
                         refuse(why, TEXTS("has a format version that this gharial cannot read"))
                   : refuse(why,
                            TEXTS("is not a secret-key file from gharial keygen, or is truncated"));
    }
    if (!is_there) {
        return damaged(why, number, "it is missing");
    }
    if (number == SCHEME_LINE) {
        return take_scheme(k, rest, why);
    }
    problem cause;
    uint8_t *value = number == PUBLIC_LINE ? k->pk : k->sk;
    size_t size = number == PUBLIC_LINE ? k->string_bytes : sizeof k->sk;
    return parse_hex(value, size, rest.text + 1, rest.length - 1, &cause) ||
           damaged(why, number, cause.text);
}

size_t key_text_write(char text[KEY_TEXT_ROOM], const char *scheme, const uint8_t *pk,
                      size_t string_bytes, const uint8_t sk[32]) {
    enum { SECRET_DIGITS = 64 };
    char digits[129];
    format_hex(digits, pk, string_bytes);
    size_t start = join_texts(
        text, KEY_TEXT_ROOM,
        TEXTS(line_names[VERSION_LINE], " 1\nscheme ", scheme, "\npublic ", digits, "\nsecret "));
    format_hex(text + start, sk, SECRET_DIGITS / 2);
    text[start + SECRET_DIGITS] = '\n';
    return start + SECRET_DIGITS + 1;
}
