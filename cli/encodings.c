/* The commands that turn points, or X25519 keys of another library, into strings and back. */
#include "batch.h"
#include "commands.h"
#include "report.h"

enum { X25519_KEY_BYTES = 32 };

typedef int encoder(uint8_t *string, const uint8_t *value, const uint8_t *seed);

static void encode_each(const options *given, const scheme *s, encoder *encode, size_t value_bytes,
                        const char *advice) {
    batch b;
    batch_open(&b, given->file, value_bytes, false);
    b.advice = advice;
    while (next_batch(&b)) {
        b.codes[0] = encode(b.answers, b.values, given->seed);
        print_answers(&b, s->string_bytes);
    }
    batch_close(&b);
}

void run_encode(const options *given) {
    const scheme *s = chosen_scheme(given);
    if (!s->encode) {
        fail(EXIT_USAGE, "%s cannot encode a given point, since %s", s->name, s->encode_advice);
    }
    batch b;
    batch_open(&b, given->file, s->point_bytes, s->encode_many != NULL);
    b.advice = s->encode_advice;
    while (next_batch(&b)) {
        if (s->encode_many) {
            (void)s->encode_many(b.answers, b.values, for_each_value(&b, given->seed), b.count,
                                 b.codes);
        } else {
            b.codes[0] = s->encode(b.answers, b.values, given->seed);
        }
        print_answers(&b, s->string_bytes);
    }
    batch_close(&b);
}

void run_preimage(const options *given) {
    const scheme *s = given->scheme;
    if (!s || !s->preimage) {
        fail(EXIT_USAGE, "preimage needs --scheme curve25519 or --scheme curve1174");
    }
    encode_each(given, s, s->preimage, s->point_bytes, NULL);
}

void decode_batch(batch *b, const scheme *s) {
    if (s->decode_many) {
        s->decode_many(b->answers, b->values, b->count);
        return;
    }
    for (size_t i = 0; i < b->count; i++) {
        s->decode(b->answers + s->point_bytes * i, b->values + s->string_bytes * i);
    }
}

void run_decode(const options *given) {
    const scheme *s = chosen_scheme(given);
    batch b;
    batch_open(&b, given->file, s->string_bytes, s->decode_many != NULL);
    while (next_batch(&b)) {
        decode_batch(&b, s);
        print_answers(&b, s->point_bytes);
    }
    batch_close(&b);
}

void run_hide(const options *given) {
    const scheme *s = given->scheme ? given->scheme : scheme_named("curve25519-squared");
    if (!s->hide) {
        fail(EXIT_USAGE,
             "hide writes only curve25519-squared, in which every X25519 key has a string; "
             "for %s, draw a key with keygen",
             s->name);
    }
    encode_each(given, s, s->hide, X25519_KEY_BYTES,
                "hide takes only an ordinary X25519 public key, since no other would come back");
}

void run_reveal(const options *given) {
    const scheme *s = given->scheme;
    if (!s || !s->reveal) {
        fail(EXIT_USAGE, "reveal needs --scheme curve25519-squared, which hide writes, or "
                         "--scheme curve25519");
    }
    batch b;
    batch_open(&b, given->file, s->string_bytes, false);
    while (next_batch(&b)) {
        s->reveal(b.answers, b.values);
        print_answers(&b, X25519_KEY_BYTES);
    }
    batch_close(&b);
}
