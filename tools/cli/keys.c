/* The commands of a key exchange. */
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "gharial.h"
#include "keyfile.h"
#include "lines.h"
#include "report.h"

void run_keygen(const options *given) {
    key k = {.scheme = chosen_scheme(given)};
    int status = k.scheme->keypair(k.pk, k.sk, given->seed);
    if (status != GHARIAL_OK) {
        fail(EXIT_FAILURE, "%s", gharial_strerror(status));
    }
    key_write(&k, given->key_file);
    explicit_bzero(k.sk, sizeof k.sk);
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
    explicit_bzero(k.sk, sizeof k.sk);
    print_hex(k.pk, k.scheme->string_bytes, '\n');
}

static void require_kem(const scheme *s) {
    if (!s->encaps) {
        fail(EXIT_USAGE, "%s has no encaps or decaps; each side runs keygen, and then dh", s->name);
    }
}

static void derive_secrets(const options *given, bool decapsulate) {
    uint8_t string[LONGEST_STRING];
    uint8_t secret[LONGEST_POINT];
    key k;
    lines in;
    load(&k, given);
    if (decapsulate) {
        require_kem(k.scheme);
    }
    lines_open(&in, given->file);
    while (next_value(&in, string, k.scheme->string_bytes)) {
        if (decapsulate) {
            k.scheme->decaps(secret, string, k.pk, k.sk);
        } else {
            require_success(&in, k.scheme->dh(secret, string, k.sk));
        }
        print_hex(secret, k.scheme->shared_bytes, '\n');
    }
    lines_close(&in);
    explicit_bzero(secret, sizeof secret);
    explicit_bzero(k.sk, sizeof k.sk);
}

void run_dh(const options *given) { derive_secrets(given, false); }

void run_decaps(const options *given) { derive_secrets(given, true); }

void run_encaps(const options *given) {
    const scheme *s = chosen_scheme(given);
    require_kem(s);
    uint8_t pk[LONGEST_STRING];
    uint8_t ct[LONGEST_STRING];
    uint8_t secret[SECRET_BYTES];
    lines in;
    lines_open(&in, given->file);
    while (next_value(&in, pk, s->string_bytes)) {
        require_success(&in, s->encaps(ct, secret, pk, given->seed));
        print_hex(ct, s->string_bytes, ' ');
        print_hex(secret, sizeof secret, '\n');
    }
    lines_close(&in);
    explicit_bzero(secret, sizeof secret);
}
