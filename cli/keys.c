/* The commands of a key exchange. */
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "commands.h"
#include "gharial.h"
#include "keyfile.h"
#include "report.h"

void run_keygen(const options *given) {
    key k = {.scheme = chosen_scheme(given)};
    int status = k.scheme->keypair(k.pk, k.sk, given->seed);
    if (status != GHARIAL_OK) {
        fail(EXIT_FAILURE, "%s", gharial_strerror(status));
    }
    key_write(&k, given->key_file);
    forget(k.sk, sizeof k.sk);
    print_hex(k.pk, k.scheme->string_bytes, '\n');
}

static void load(key *k, const options *given) {
    key_read(k, given->key_file);
    if (given->scheme && given->scheme != k->scheme) {
        fail(EXIT_FAILURE, "%s holds a %s key, but --scheme says %s", given->key_file,
             k->scheme->name, given->scheme->name);
    }
}

void run_pubkey(const options *given) {
    key k;
    load(&k, given);
    forget(k.sk, sizeof k.sk);
    print_hex(k.pk, k.scheme->string_bytes, '\n');
}

void run_dh(const options *given) {
    key k;
    load(&k, given);
    const scheme *s = k.scheme;
    batch b;
    batch_open(&b, given->file, s->string_bytes, s->dh_many != NULL);
    while (next_batch(&b)) {
        if (s->dh_many) {
            (void)s->dh_many(b.answers, b.values, for_each_value(&b, k.sk), b.count, b.codes);
        } else {
            b.codes[0] = s->dh(b.answers, b.values, k.sk);
        }
        print_answers(&b, s->shared_bytes);
    }
    batch_close(&b);
    forget(k.sk, sizeof k.sk);
}

void run_decaps(const options *given) {
    key k;
    load(&k, given);
    const scheme *s = k.scheme;
    batch b;
    batch_open(&b, given->file, s->string_bytes, s->decaps_many != NULL);
    while (next_batch(&b)) {
        if (s->decaps_many) {
            s->decaps_many(b.answers, b.values, k.pk, k.sk, b.count);
        } else {
            s->decaps(b.answers, b.values, k.pk, k.sk);
        }
        print_answers(&b, SECRET_BYTES);
    }
    batch_close(&b);
    forget(k.sk, sizeof k.sk);
}

void run_encaps(const options *given) {
    const scheme *s = given->scheme;
    if (!s) {
        fail(EXIT_USAGE, "encaps needs --scheme, since a public key does not say which it is, and "
                         "nobody could open a ciphertext of the wrong one; choose " SCHEME_NAMES
                         " (keygen's default is squared)");
    }
    uint8_t ct[LARGEST_BATCH * LONGEST_STRING];
    batch b;
    batch_open(&b, given->file, s->string_bytes, s->encaps_many != NULL);
    while (next_batch(&b)) {
        if (s->encaps_many) {
            const uint8_t *seeds = for_each_value(&b, given->seed);
            (void)s->encaps_many(ct, b.answers, b.values, seeds, b.count, b.codes);
        } else {
            b.codes[0] = s->encaps(ct, b.answers, b.values, given->seed);
        }
        for (size_t i = 0; i < b.count; i++) {
            require_success(&b, i);
            print_hex(ct + s->string_bytes * i, s->string_bytes, ' ');
            print_hex(b.answers + SECRET_BYTES * i, SECRET_BYTES, '\n');
        }
    }
    batch_close(&b);
}
