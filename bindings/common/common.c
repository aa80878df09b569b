/* One unit, which takes in the parts that the bindings share with the command-line tool. */
#include "common.h"

#include "../../src/base/secret.h"

/* These names end up in other people's programs. */
#define format_hex gharial_format_hex
#define in_decimal gharial_in_decimal
#define is_blank_line gharial_is_blank_line
#define join_texts gharial_join_texts
#define key_pair_matches gharial_key_pair_matches
#define key_text_take gharial_key_text_take
#define key_text_write gharial_key_text_write
#define parse_any_hex gharial_parse_any_hex
#define parse_hex gharial_parse_hex

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../../keyfile/hex.c"
#include "../../keyfile/key_pair.c"
#include "../../keyfile/key_text.c"
#include "../../keyfile/problem.c"
#include "loops.c"
/* NOLINTEND(bugprone-suspicious-include) */

_Static_assert((int)GHARIAL_KEY_FILE_ROOM == (int)KEY_TEXT_ROOM, "a key file has to fit");
_Static_assert(GHARIAL_PROBLEM_ROOM == sizeof(problem), "a problem has to fit");

/* memcpy would leave the whole secret in vector registers. */
static void copy_secret(uint8_t to[32], const volatile uint8_t from[32]) {
    for (size_t i = 0; i < 32; i++) {
        to[i] = from[i];
    }
}

static bool starts_with(const char *text, size_t length, const char *mark) {
    size_t same = 0;
    while (same < length && mark[same] && text[same] == mark[same]) {
        same++;
    }
    return !mark[same];
}

static bool take_lines(key_text *key, const char *text, size_t length, problem *why) {
    if (starts_with(text, length, "\xff\xfe") || starts_with(text, length, "\xfe\xff")) {
        return refuse(why, TEXTS("is in UTF-16, and has to be UTF-8"));
    }
    size_t start = starts_with(text, length, "\xef\xbb\xbf") ? 3 : 0;
    for (size_t end = start; start < length; start = ++end) {
        while (end < length && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        if (!is_blank_line(text + start, end - start) &&
            !key_text_take(key, text + start, end - start, why)) {
            return false;
        }
    }
    return key_text_take(key, NULL, 0, why);
}

const char *gharial_read_key_file(uint8_t pk[64], uint8_t sk[32], char why[GHARIAL_PROBLEM_ROOM],
                                  const char *text, size_t length) {
    key_text key = {0};
    problem cause = {0};
    if (!take_lines(&key, text, length, &cause)) {
        erase(&key, sizeof key);
    }
    memcpy(pk, key.pk, sizeof key.pk);
    copy_secret(sk, key.sk);
    memcpy(why, cause.text, sizeof cause.text);
    const char *scheme = key.scheme;
    erase(&key, sizeof key);
    return scheme;
}

size_t gharial_write_key_file(char text[GHARIAL_KEY_FILE_ROOM], const char *scheme,
                              const uint8_t *pk, size_t pk_length, const uint8_t sk[32]) {
    return key_text_write(text, scheme, pk, pk_length, sk);
}
