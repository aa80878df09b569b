/* One loop of each operation's test. TRY_<OPERATION> picks which is compiled. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "harness.h"

#define ENTRY(name, outputs, inputs, promise, call)                                                \
    static int name##_function(uint8_t *a[]) { return (call); }                                    \
    static const entry_point name = {#name, name##_function, outputs, inputs, promise};

static int is_big;

#define VALUE(name, size) value name = {size, {0}}

/* An honest call: it must succeed, and its outputs go into the checksum. */
#define CHECK(entry, ...) check(&(entry), (value *[]){__VA_ARGS__})
static void check(const entry_point *entry, value *values[]) {
    require(try_call(entry, values) == 0, entry->name, "returns nonzero");
    for (size_t i = 0; i < entry->outputs; i++) {
        absorb(values[i]);
    }
}

#define REQUIRE_AGREEMENT(a, b)                                                                    \
    require(memcmp((a).bytes, (b).bytes, (a).size) == 0, "the two sides", "disagree")

#if defined(TRY_ENCODE)
#include "crypto_encode.h"
enum { SMALL = 1024, BIG = 4096 };
ENTRY(encode, 1, 1, REPEATABLE, (crypto_encode(a[0], a[1]), 0))

static void loop(void) {
    VALUE(string, crypto_encode_STRBYTES);
    VALUE(items, crypto_encode_ITEMS * crypto_encode_ITEMBYTES);
    draw(&items);
    CHECK(encode, &string, &items);
}

#elif defined(TRY_DECODE)
#include "crypto_decode.h"
enum { SMALL = 1024, BIG = 4096 };
ENTRY(decode, 1, 1, REPEATABLE, (crypto_decode(a[0], a[1]), 0))

static void loop(void) {
    VALUE(string, crypto_decode_STRBYTES);
    VALUE(items, crypto_decode_ITEMS * crypto_decode_ITEMBYTES);
    draw(&string);
    CHECK(decode, &items, &string);
}

#elif defined(TRY_CORE)
#include "crypto_core.h"
enum { SMALL = 512, BIG = 4096 };
ENTRY(core, 1, 3, OVERLAPPING, crypto_core(a[0], a[1], a[2], a[3]))

static void loop(void) {
    VALUE(out, crypto_core_OUTPUTBYTES);
    VALUE(in, crypto_core_INPUTBYTES);
    VALUE(key, crypto_core_KEYBYTES);
    VALUE(constant, crypto_core_CONSTBYTES);
    draw(&in);
    draw(&key);
    draw(&constant);
    CHECK(core, &out, &in, &key, &constant);
}

#elif defined(TRY_SCALARMULT)
#include "crypto_scalarmult.h"
enum { SMALL = 64, BIG = 512 };
ENTRY(base, 1, 1, OVERLAPPING, crypto_scalarmult_base(a[0], a[1]))
ENTRY(mult, 1, 2, OVERLAPPING, crypto_scalarmult(a[0], a[1], a[2]))

static void loop(void) {
    value scalars[2];
    value points[2];
    value shared[2];
    for (size_t i = 0; i < 2; i++) {
        scalars[i].size = crypto_scalarmult_SCALARBYTES;
        points[i].size = shared[i].size = crypto_scalarmult_BYTES;
        draw(&scalars[i]);
        CHECK(base, &points[i], &scalars[i]);
    }
    CHECK(mult, &shared[0], &scalars[0], &points[1]);
    CHECK(mult, &shared[1], &scalars[1], &points[0]);
    REQUIRE_AGREEMENT(shared[0], shared[1]);
}

#elif defined(TRY_DH)
#include "crypto_dh.h"
enum { SMALL = 64, BIG = 512 };
ENTRY(keypair, 2, 0, RANDOMISED, crypto_dh_keypair(a[0], a[1]))
ENTRY(dh, 1, 2, OVERLAPPING, crypto_dh(a[0], a[1], a[2]))

static void loop(void) {
    value pk[2];
    value sk[2];
    value shared[2];
    for (size_t i = 0; i < 2; i++) {
        pk[i].size = crypto_dh_PUBLICKEYBYTES;
        sk[i].size = crypto_dh_SECRETKEYBYTES;
        shared[i].size = crypto_dh_BYTES;
        CHECK(keypair, &pk[i], &sk[i]);
    }
    CHECK(dh, &shared[0], &pk[1], &sk[0]);
    CHECK(dh, &shared[1], &pk[0], &sk[1]);
    REQUIRE_AGREEMENT(shared[0], shared[1]);
}

#elif defined(TRY_KEM)
#include "crypto_kem.h"
enum { SMALL = 8, BIG = 64 };
ENTRY(keypair, 2, 0, RANDOMISED, crypto_kem_keypair(a[0], a[1]))
ENTRY(enc, 2, 1, RANDOMISED, crypto_kem_enc(a[0], a[1], a[2]))
ENTRY(dec, 1, 2, OVERLAPPING, crypto_kem_dec(a[0], a[1], a[2]))

static void loop(void) {
    VALUE(pk, crypto_kem_PUBLICKEYBYTES);
    VALUE(sk, crypto_kem_SECRETKEYBYTES);
    VALUE(ct, crypto_kem_CIPHERTEXTBYTES);
    VALUE(sent, crypto_kem_BYTES);
    VALUE(received, crypto_kem_BYTES);
    CHECK(keypair, &pk, &sk);
    CHECK(enc, &ct, &sent, &pk);
    CHECK(dec, &received, &ct, &sk);
    REQUIRE_AGREEMENT(sent, received);
    for (size_t i = 0; i < 3; i++) {
        damage(&ct);
        absorb(try_call(&dec, (value *[]){&received, &ct, &sk}) == 0 ? &received : &ct);
    }
}

#elif defined(TRY_SIGN)
#include "crypto_sign.h"
enum { SMALL = 8, BIG = 64 };
static unsigned long long length, returned;
ENTRY(keypair, 2, 0, RANDOMISED, crypto_sign_keypair(a[0], a[1]))
ENTRY(sign, 1, 2, OVERLAPPING, crypto_sign(a[0], &returned, a[1], length, a[2]))
ENTRY(verify, 1, 2, OVERLAPPING,
      crypto_sign_open(a[0], &returned, a[1], length + crypto_sign_BYTES, a[2]))

static void loop(void) {
    length = number() % (is_big ? 4097 : 129);
    VALUE(pk, crypto_sign_PUBLICKEYBYTES);
    VALUE(sk, crypto_sign_SECRETKEYBYTES);
    VALUE(message, length);
    VALUE(opened, length);
    VALUE(sealed, length + crypto_sign_BYTES);
    CHECK(keypair, &pk, &sk);
    draw(&message);
    CHECK(sign, &sealed, &message, &sk);
    require(returned == sealed.size, "sign", "gives the wrong length");
    CHECK(verify, &opened, &sealed, &pk);
    require(returned == length, "verify", "gives the wrong length");
    REQUIRE_AGREEMENT(message, opened);
    for (size_t i = 0; i < 3; i++) {
        damage(&sealed);
        require(try_call(&verify, (value *[]){&opened, &sealed, &pk}), "verify", "takes a forgery");
    }
}
#endif

int main(int argc, char **argv) {
    const struct rlimit none = {0, 0};
    require(!setrlimit(RLIMIT_NOFILE, &none) && !setrlimit(RLIMIT_NPROC, &none), "setrlimit",
            "fails");
    is_big = argc > 1 && strcmp(argv[1], "big") == 0;
    for (int left = is_big ? BIG : SMALL; left > 0; left--) {
        loop();
    }
    print_checksum();
    return EXIT_SUCCESS;
}
