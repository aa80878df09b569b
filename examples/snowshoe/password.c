/* Each side masks its public key with the password's point. The keys agree only if the passwords
 * do. A real protocol hashes the password slowly, with a salt, and then has both sides confirm the
 * key. */
#include "common.h"

typedef struct {
    char secret[32], mask[128];
} side;

static void offer(side *s, char message[64], const char *password) {
    char digest[64];
    hash(digest, "password", 8, password, strlen(password));
    require(snowshoe_elligator(digest, s->mask));
    make_secret(s->secret);
    require(snowshoe_elligator_encrypt(s->secret, s->mask, message));
}

static int derive(char key[64], const side *s, const char peer[64], const char transcript[128]) {
    char shared[64];
    int status = snowshoe_elligator_secret(s->secret, peer, s->mask, NULL, NULL, shared);
    hash(key, shared, sizeof shared, transcript, 128);
    return status;
}

static void run(const char *what, const char *guess, int damaged) {
    side client, server;
    char wire[128], clients_key[64], servers_key[64];
    offer(&client, wire, guess);
    offer(&server, wire + 64, "correct horse");
    wire[0] = (char)(wire[0] ^ damaged);
    require(derive(clients_key, &client, wire + 64, wire));
    report(what, derive(servers_key, &server, wire, wire), clients_key, servers_key);
}

int main(void) {
    start();
    run("honest", "correct horse", 0);
    run("wrong password", "battery staple", 0);
    run("invalid point", "correct horse", 1);
    return 0;
}
