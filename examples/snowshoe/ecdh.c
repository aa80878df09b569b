/* EC-DH: both sides reach 4ab*G, and hash it with both public keys. */
#include "common.h"

static int derive(char key[64], const char secret[32], const char peer[64], const char both[128]) {
    char shared[64];
    int status = snowshoe_mul(secret, peer, shared);
    hash(key, shared, sizeof shared, both, 128);
    return status;
}

int main(void) {
    start();
    key_pair alice = make_keys();
    key_pair bob = make_keys();
    char transcript[128], alices_key[64], bobs_key[64];
    memcpy(transcript, alice.point, 64);
    memcpy(transcript + 64, bob.point, 64);

    require(derive(alices_key, alice.secret, bob.point, transcript));
    report("honest", derive(bobs_key, bob.secret, alice.point, transcript), alices_key, bobs_key);

    alice.point[0] ^= 1;
    report("invalid point", derive(bobs_key, bob.secret, alice.point, transcript), alices_key,
           bobs_key);
    return 0;
}
