#ifndef GHARIAL_CLI_COMMANDS_H
#define GHARIAL_CLI_COMMANDS_H

#include "batch.h"
#include "capture.h"
#include "schemes.h"

/* What the command line said. Whatever it left out is NULL or 0. */
typedef struct {
    const scheme *scheme;
    const uint8_t *seed;
    const char *key_file;
    const char *file;
    capture capture;
} options;

static inline const scheme *chosen_scheme(const options *given) {
    return given->scheme ? given->scheme : default_scheme();
}

/* The first step of both decode and check. */
void decode_batch(batch *b, const scheme *s);

void run_encode(const options *given);
void run_decode(const options *given);
void run_preimage(const options *given);
void run_hide(const options *given);
void run_reveal(const options *given);
void run_keygen(const options *given);
void run_pubkey(const options *given);
void run_dh(const options *given);
void run_encaps(const options *given);
void run_decaps(const options *given);
void run_check(const options *given);
void run_demo(const options *given);

#endif
