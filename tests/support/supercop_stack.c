/* Runs each function of a SUPERCOP implementation on a stack of its own, with one secret and with
 * another, and names those that leave that stack different. The build includes
 * crypto_<operation>.h.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

static uint8_t secret[64], pk[128], sk[256], sent[256], shared[128];
static uint8_t stack[64 * 1024], first_stack[sizeof stack];

void crypto_declassify(const void *pointer, unsigned long long length) {
    (void)pointer, (void)length;
}

void randombytes(unsigned char *bytes, unsigned long long length) { memcpy(bytes, secret, length); }

#if defined(TRY_DH)
#define EACH_CALL(X) X(keypair, crypto_dh_keypair(pk, sk)) X(dh, crypto_dh(shared, pk, sk))
#elif defined(TRY_KEM)
#define EACH_CALL(X)                                                                               \
    X(keypair, crypto_kem_keypair(pk, sk))                                                         \
    X(enc, crypto_kem_enc(sent, shared, pk)) X(dec, crypto_kem_dec(shared, sent, sk))
#elif defined(TRY_SIGN)
static unsigned long long sent_bytes;
#define EACH_CALL(X)                                                                               \
    X(keypair, crypto_sign_keypair(pk, sk)) X(sign, crypto_sign(sent, &sent_bytes, shared, 32, sk))
#elif defined(TRY_SCALARMULT)
#define EACH_CALL(X)                                                                               \
    X(base, crypto_scalarmult_base(pk, secret)) X(scalarmult, crypto_scalarmult(shared, secret, pk))
#elif defined(TRY_ENCODE)
#define EACH_CALL(X) X(encode, crypto_encode(sent, secret))
#elif defined(TRY_DECODE)
#define EACH_CALL(X) X(decode, crypto_decode(shared, secret))
#endif

#define DEFINE(name, call)                                                                         \
    static void name(void) { call; }
EACH_CALL(DEFINE)

static void use_secret(unsigned number) {
    for (size_t i = 0; i < sizeof secret; i++) {
        secret[i] = (uint8_t)(number * (i * i + 1));
    }
#define PREPARE(name, call) name();
    EACH_CALL(PREPARE)
}

/* Every run starts with the same registers. */
static ucontext_t own, caller;

static void run_on_clean_stack(void (*function)(void)) {
    memset(stack, 0, sizeof stack);
    own.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    own.uc_link = &caller;
    makecontext(&own, function, 0);
    if (swapcontext(&caller, &own) != 0) {
        abort();
    }
}

static void check(const char *name, void (*function)(void)) {
    use_secret(3);
    run_on_clean_stack(function);
    memcpy(first_stack, stack, sizeof stack);
    use_secret(5);
    run_on_clean_stack(function);
    if (memcmp(first_stack, stack, sizeof stack) != 0) {
        puts(name);
    }
}

int main(void) {
    if (getcontext(&own) != 0) {
        abort();
    }
#define CHECK(name, call) check(#name, name);
    EACH_CALL(CHECK)
    return 0;
}
