/* A whole handshake, with both sides in one process. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "gharial.h"
#include "report.h"
#include "system.h"

enum { HANDSHAKES = 100 };

typedef struct {
    uint8_t pk[LONGEST_STRING], ct[LONGEST_STRING], sk[SECRET_BYTES];
    uint8_t client_secret[SECRET_BYTES], server_secret[SECRET_BYTES];
} handshake;

static void require(int status) {
    if (status != GHARIAL_OK) {
        fail(EXIT_FAILURE, "%s", gharial_strerror(status));
    }
}

static void shake_hands(handshake *h, const scheme *s, const uint8_t *seed) {
    require(s->keypair(h->pk, h->sk, seed));
    require(s->encaps(h->ct, h->server_secret, h->pk, seed));
    s->decaps(h->client_secret, h->ct, h->pk, h->sk);
    if (memcmp(h->client_secret, h->server_secret, SECRET_BYTES) != 0) {
        fail(EXIT_FAILURE, "the two sides hold different secrets");
    }
}

static void show(const char *label, const uint8_t *bytes, size_t length) {
    for (size_t at = 0; at < length; at += 32) {
        (void)printf("  %-18s", at == 0 ? label : "");
        print_hex(bytes + at, 32, '\n');
    }
}

void run_demo(const options *given) {
    const scheme *s = chosen_scheme(given);
    handshake h;
    shake_hands(&h, s, given->seed);
    (void)printf("gharial %s, scheme %s, target %s\n\n", GHARIAL_VERSION, s->name,
                 gharial_target());
    (void)printf("On the wire, and nothing else:\n");
    show("client to server", h.pk, s->string_bytes);
    show("server to client", h.ct, s->string_bytes);
    (void)printf("\nThe secrets are equal:\n");
    show("client", h.client_secret, SECRET_BYTES);
    show("server", h.server_secret, SECRET_BYTES);

    double start = microseconds();
    for (unsigned i = 0; i < HANDSHAKES; i++) {
        shake_hands(&h, s, NULL);
    }
    (void)printf("\nBoth sides together take %.1f microseconds (mean of %d handshakes).\n",
                 (microseconds() - start) / (double)HANDSHAKES, HANDSHAKES);
}
