/* EC-DH-FS: the client knows the server's static key, and an ephemeral one gives forward secrecy.
 */
#include "common.h"

typedef struct {
    char server_static[64], server_ephemeral[64], client[64], nonces[64];
} transcript;

/* Both sides use the first 32 bytes of h. */
static int server(char key[64], const char static_secret[32], const char ephemeral_secret[32],
                  const transcript *t) {
    char h[64], d[32], shared[64];
    hash(h, t, sizeof *t, "", 0);
    snowshoe_mul_mod_q(h, static_secret, ephemeral_secret, d);
    int status = snowshoe_mul(d, t->client, shared);
    hash(key, shared, sizeof shared, t, sizeof *t);
    return status;
}

static int client(char key[64], const char secret[32], const transcript *t) {
    char h[64], d[32], shared[64];
    hash(h, t, sizeof *t, "", 0);
    snowshoe_mul_mod_q(h, secret, NULL, d);
    int status = snowshoe_simul(secret, t->server_ephemeral, d, t->server_static, shared);
    hash(key, shared, sizeof shared, t, sizeof *t);
    return status;
}

int main(void) {
    start();
    key_pair fixed = make_keys();
    key_pair ephemeral = make_keys();
    key_pair visitor = make_keys();
    transcript t;
    memcpy(t.server_static, fixed.point, 64);
    memcpy(t.server_ephemeral, ephemeral.point, 64);
    memcpy(t.client, visitor.point, 64);
    randombytes_buf(t.nonces, sizeof t.nonces);

    char ours[64], theirs[64];
    require(client(ours, visitor.secret, &t));
    report("honest", server(theirs, fixed.secret, ephemeral.secret, &t), ours, theirs);

    make_secret(fixed.secret);
    report("impostor", server(theirs, fixed.secret, ephemeral.secret, &t), ours, theirs);

    t.server_ephemeral[0] ^= 1;
    report("invalid point", client(ours, visitor.secret, &t), ours, theirs);
    return 0;
}
