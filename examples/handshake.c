/* A client and a server agree on a secret, over a socket that carries only random-looking bytes.
 *
 *     cc -Iinclude examples/handshake.c build/libgharial.a -o handshake && ./handshake
 *
 * Neither side is authenticated. A real protocol adds that, and never prints its secret.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gharial.h"

enum { STRING_BYTES = 64 };

static void require(int condition, const char *otherwise) {
    if (!condition) {
        (void)fprintf(stderr, "handshake: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static void send_string(int socket, const uint8_t string[STRING_BYTES]) {
    require(send(socket, string, STRING_BYTES, MSG_NOSIGNAL) == STRING_BYTES, "cannot send");
}

static void receive_string(int socket, uint8_t string[STRING_BYTES]) {
    require(recv(socket, string, STRING_BYTES, MSG_WAITALL) == STRING_BYTES, "cannot receive");
}

static void client(int socket, uint8_t secret[32]) {
    uint8_t pk[STRING_BYTES];
    uint8_t ct[STRING_BYTES];
    uint8_t sk[32];
    int status = gharial_gls254_squared_keypair(pk, sk, NULL); /* a new pair for each connection */
    require(status == 0, gharial_strerror(status));
    send_string(socket, pk);
    receive_string(socket, ct);
    gharial_gls254_squared_decaps(secret, ct, pk, sk);
}

static void server(int socket, uint8_t secret[32]) {
    uint8_t pk[STRING_BYTES];
    uint8_t ct[STRING_BYTES];
    receive_string(socket, pk);
    int status = gharial_gls254_squared_encaps(ct, secret, pk, NULL);
    if (status == GHARIAL_ERROR_NO_SHARED_SECRET) {
        /* Only a probe sends such a key, and a refusal would give the server away. So answer
         * with any fresh string, under a secret that nobody else knows. */
        status = gharial_gls254_squared_keypair(ct, secret, NULL);
    }
    require(status == 0, gharial_strerror(status));
    send_string(socket, ct);
}

int main(void) {
    int sockets[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0, "cannot make a socket pair");
    pid_t child = fork();
    require(child >= 0, "cannot fork");

    uint8_t secret[32];
    int is_server = child == 0;
    (void)close(sockets[!is_server]);
    (is_server ? server : client)(sockets[is_server], secret);

    int child_status = 0;
    require(is_server || (wait(&child_status) == child && child_status == 0), "the server failed");
    (void)printf("%s ", is_server ? "server" : "client");
    for (size_t i = 0; i < sizeof secret; i++) {
        (void)printf("%02x", secret[i]);
    }
    (void)printf("\n");
    return EXIT_SUCCESS;
}
