/* Reads the command line and starts a command. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "gharial.h"
#include "report.h"
#include "system.h"

static const char HELP[] =
    "Usage: gharial COMMAND [OPTION]... [FILE]\n"
    "Hides elliptic-curve public keys as strings that look random.\n"
    "\n"
    "Commands:\n"
    "  keygen --key KEY            write a new secret key to KEY and print the public key\n"
    "  pubkey --key KEY            print that public key again\n"
    "  encaps --scheme S [FILE]    public keys in; a ciphertext, a space and its secret out\n"
    "  decaps --key KEY [FILE]     ciphertexts in, secrets out\n"
    "  dh --key KEY [FILE]         public keys in, shared secrets out, not yet hashed\n"
    "  hide [FILE]                 X25519 public keys in, strings of curve25519-squared out\n"
    "  reveal --scheme S [FILE]    strings of either curve25519 scheme in, X25519 keys out\n"
    "  encode [FILE]               points in, strings out, for squared, swift and\n"
    "                              curve25519-squared; not for X25519 keys, which go to hide\n"
    "  decode [FILE]               strings in, points out\n"
    "  preimage --scheme S [FILE]  the bare inverse map of curve25519 or curve1174: points in,\n"
    "                              strings out, with no promise that they look random\n"
    "  check [FILE]                captured strings in; says which known distinguishers work\n"
    "  demo                        show and time a whole handshake\n"
    "\n"
    "Options:\n"
    "  --scheme S      " SCHEME_NAMES ";\n"
    "                  where it may be left out, the default is the key's, or squared\n"
    "  --seed HEX      32 bytes, for repeatable output in tests; a known seed hides nothing\n"
    "  --format NAME   for check: hex or base64, with a message a line, or raw\n"
    "  --offset N      for check: the string starts so many bytes into each message\n"
    "  --length N      for check: each message has so many bytes\n"
    "  --help          print this text\n"
    "  --version       print the version and the target in use\n"
    "\n"
    "Input is one hex value a line, from FILE or standard input. Either case, 0x, spaces or\n"
    "colons between bytes, blank lines and # comments are fine. The first bad line stops the\n"
    "command. GHARIAL_TARGET in the environment picks the code that runs.\n"
    "Exit status: 0 for success, 1 for bad input or a failure, 2 for a wrong command line;\n"
    "3 if check has too few strings to tell.\n";

enum { SCHEME = 1, SEED = 2, FILE_NAME = 4, KEY = 8, FORMAT = 16, OFFSET = 32, LENGTH = 64 };

typedef struct {
    const char *name;
    void (*run)(const options *given);
    unsigned takes;
} command;

static const command commands[] = {
    {"keygen", run_keygen, SCHEME | SEED | KEY},
    {"pubkey", run_pubkey, SCHEME | KEY},
    {"encaps", run_encaps, SCHEME | SEED | FILE_NAME},
    {"decaps", run_decaps, SCHEME | KEY | FILE_NAME},
    {"dh", run_dh, SCHEME | KEY | FILE_NAME},
    {"hide", run_hide, SCHEME | SEED | FILE_NAME},
    {"reveal", run_reveal, SCHEME | FILE_NAME},
    {"encode", run_encode, SCHEME | SEED | FILE_NAME},
    {"decode", run_decode, SCHEME | FILE_NAME},
    {"preimage", run_preimage, SCHEME | SEED | FILE_NAME},
    {"check", run_check, SCHEME | FILE_NAME | FORMAT | OFFSET | LENGTH},
    {"demo", run_demo, SCHEME | SEED},
};

#define USAGE_ERROR(format, ...) fail(EXIT_USAGE, format "; see gharial --help", __VA_ARGS__)

static const command *command_named(const char *name) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    USAGE_ERROR("there is no command '%s'", name);
}

typedef struct {
    const command *command;
    char **rest;
    unsigned seen;
} parser;

static void admit(parser *p, unsigned what, const char *name) {
    if (!(p->command->takes & what)) {
        bool meant_key = what == FILE_NAME && p->command->takes & KEY;
        USAGE_ERROR("%s takes no %s", p->command->name, meant_key ? "file but --key KEY" : name);
    }
    if (p->seen & what) {
        USAGE_ERROR("%s takes only one %s", p->command->name, name);
    }
    p->seen |= what;
}

/* The value of "NAME VALUE" or "NAME=VALUE" if that comes next, else NULL. */
static const char *take_option(parser *p, unsigned what, const char *name) {
    const char *word = *p->rest;
    size_t length = strlen(name);
    if (strncmp(word, name, length) != 0 || (word[length] != '\0' && word[length] != '=')) {
        return NULL;
    }
    admit(p, what, name);
    const char *value = word[length] == '=' ? word + length + 1 : *++p->rest;
    if (!value) {
        USAGE_ERROR("%s needs a value", name);
    }
    return value;
}

static bool take_size(parser *p, unsigned what, const char *name, size_t least, size_t *size) {
    const char *value = take_option(p, what, name);
    if (value) {
        char *end = NULL;
        *size = strtoul(value, &end, 10);
        if (end == value || *end || *size < least || *size > LONGEST_MESSAGE) {
            fail(EXIT_USAGE, "%s takes a number from %zu to %d", name, least, LONGEST_MESSAGE);
        }
    }
    return value != NULL;
}

static bool parse_capture_option(parser *p, capture *layout) {
    static const char *const formats[] = {[HEX] = "hex", [BASE64] = "base64", [RAW] = "raw"};
    const char *value = take_option(p, FORMAT, "--format");
    if (value) {
        for (layout->format = HEX; strcmp(value, formats[layout->format]) != 0; layout->format++) {
            if (layout->format == RAW) {
                fail(EXIT_USAGE, "there is no format '%s'; choose hex, base64 or raw", value);
            }
        }
        return true;
    }
    if (take_size(p, OFFSET, "--offset", 0, &layout->offset)) {
        layout->has_offset = true;
        return true;
    }
    return take_size(p, LENGTH, "--length", 1, &layout->length);
}

static void parse_option(parser *p, options *given, uint8_t seed[SEED_BYTES]) {
    const char *value = take_option(p, SCHEME, "--scheme");
    if (value) {
        given->scheme = scheme_named(value);
        if (!given->scheme) {
            fail(EXIT_USAGE, "there is no scheme '%s'; choose " SCHEME_NAMES, value);
        }
        return;
    }
    value = take_option(p, SEED, "--seed");
    if (value) {
        problem why;
        if (!parse_hex(seed, SEED_BYTES, value, strlen(value), &why)) {
            fail(EXIT_USAGE, "--seed: %s", why.text);
        }
        given->seed = seed;
        return;
    }
    value = take_option(p, KEY, "--key");
    if (value) {
        if (*value == '\0' || strcmp(value, "-") == 0) {
            USAGE_ERROR("%s", "--key needs the name of a file");
        }
        given->key_file = value;
        return;
    }
    if (!parse_capture_option(p, &given->capture)) {
        USAGE_ERROR("there is no option '%s'", *p->rest);
    }
}

static void run(char **words) {
    if (!*words) {
        USAGE_ERROR("%s", "a command is missing");
    }
    uint8_t seed[SEED_BYTES];
    options given = {0};
    bool options_ended = false;
    parser p = {command_named(*words), words + 1, 0};
    for (; *p.rest; p.rest++) {
        if (options_ended || (*p.rest)[0] != '-' || strcmp(*p.rest, "-") == 0) {
            admit(&p, FILE_NAME, "file");
            given.file = *p.rest;
        } else if (strcmp(*p.rest, "--") == 0) {
            options_ended = true;
        } else {
            parse_option(&p, &given, seed);
        }
    }
    if (p.command->takes & KEY & ~p.seen) {
        USAGE_ERROR("%s needs --key and the name of a key file", p.command->name);
    }
    p.command->run(&given);
}

static bool has_flag(char **words, const char *flag) {
    while (*words && strcmp(*words, "--") != 0 && strcmp(*words, flag) != 0) {
        words++;
    }
    return *words && strcmp(*words, flag) == 0;
}

int main(int argc, char **argv) {
    if (!prepare_streams()) {
        fail(EXIT_FAILURE, "standard input, output or error is closed");
    }
    /* Every command prints, and keygen should not first make a key that nobody hears of. */
    if (was_closed(STDOUT_FILENO)) {
        fail(EXIT_FAILURE, "cannot write to standard output: it is closed");
    }
    char **words = argv + (argc > 0);
    if (has_flag(words, "--help") || has_flag(words, "-h")) {
        (void)fputs(HELP, stdout);
    } else if (has_flag(words, "--version")) {
        (void)printf("gharial %s (%s)\n", GHARIAL_VERSION, gharial_target());
    } else {
        run(words);
    }
    flush_output();
    return EXIT_SUCCESS;
}
