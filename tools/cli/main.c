/* Reads the command line and starts a command. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "gharial.h"
#include "hex.h"
#include "report.h"

static const char HELP[] =
    "Usage: gharial COMMAND [OPTION]... [FILE]\n"
    "Hides elliptic-curve points as strings that look random.\n"
    "\n"
    "Commands:\n"
    "  encode [FILE]   points in, strings out\n"
    "  decode [FILE]   strings in, points out\n"
    "  demo            hide a point and find it again\n"
    "\n"
    "Options:\n"
    "  --scheme NAME   " SCHEME_NAMES "; the default is squared\n"
    "  --seed HEX      32 bytes, for repeatable output in tests; a known seed hides nothing\n"
    "  --help          print this text\n"
    "  --version       print the version and the target in use\n"
    "\n"
    "Input is one hex value a line, from FILE or standard input. Either case, 0x, spaces or\n"
    "colons between bytes, blank lines and # comments are fine. The first bad line stops the\n"
    "command. GHARIAL_TARGET in the environment picks the code that runs.\n"
    "Exit status: 0 for success, 1 for bad input or a failure, 2 for a wrong command line.\n";

enum { SCHEME = 1, SEED = 2, FILE_NAME = 4 };

typedef struct {
    const char *name;
    void (*run)(const options *given);
    unsigned takes;
} command;

static const command commands[] = {
    {"encode", run_encode, SCHEME | SEED | FILE_NAME},
    {"decode", run_decode, SCHEME | FILE_NAME},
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
        USAGE_ERROR("%s takes no %s", p->command->name, name);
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

static void parse_option(parser *p, options *given, uint8_t seed[SEED_BYTES]) {
    const char *value = take_option(p, SCHEME, "--scheme");
    if (value) {
        given->scheme = scheme_named(value, strlen(value));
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
    USAGE_ERROR("there is no option '%s'", *p->rest);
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
    p.command->run(&given);
}

static bool has_flag(char **words, const char *flag) {
    while (*words && strcmp(*words, "--") != 0 && strcmp(*words, flag) != 0) {
        words++;
    }
    return *words && strcmp(*words, flag) == 0;
}

int main(int argc, char **argv) {
    /* A closed pipe or a size limit is a failed write like any other, and gets its message. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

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
