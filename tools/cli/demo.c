#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "gharial.h"
#include "report.h"

static void show(const char *label, const uint8_t *bytes, size_t length) {
    (void)printf("%s\n", label);
    for (size_t at = 0; at < length; at += 32) {
        (void)printf("    ");
        print_hex(bytes + at, 32, '\n');
    }
}

void run_demo(const options *given) {
    const scheme *s = chosen_scheme(given);
    uint8_t string[LONGEST_STRING] = "Any string at all decodes to a point of the group.";
    uint8_t point[POINT_BYTES];
    uint8_t decoded[POINT_BYTES];
    (void)printf("gharial %s, scheme %s, target %s\n\n", GHARIAL_VERSION, s->name,
                 gharial_target());
    s->decode(point, string);
    show("A point", point, sizeof point);
    int status = s->encode(string, point, given->seed);
    if (status != GHARIAL_OK) {
        fail(EXIT_FAILURE, "%s", gharial_strerror(status));
    }
    show("hidden", string, s->string_bytes);
    s->decode(decoded, string);
    show("and found again", decoded, sizeof decoded);
    if (memcmp(point, decoded, sizeof point) != 0) {
        fail(EXIT_FAILURE, "the points differ");
    }
}
