/* The commands that turn points into strings and back. */
#include "commands.h"
#include "lines.h"
#include "report.h"

void run_encode(const options *given) {
    const scheme *s = chosen_scheme(given);
    if (!s->encode) {
        fail(EXIT_USAGE,
             "%s cannot encode a given point, since many have no string that short; "
             "keygen and encaps draw points that do, and squared and swift take any",
             s->name);
    }
    uint8_t point[LONGEST_POINT];
    uint8_t string[LONGEST_STRING];
    lines in;
    lines_open(&in, given->file);
    while (next_value(&in, point, s->point_bytes)) {
        require_success(&in, s->encode(string, point, given->seed));
        print_hex(string, s->string_bytes, '\n');
    }
    lines_close(&in);
}

void run_decode(const options *given) {
    const scheme *s = chosen_scheme(given);
    uint8_t string[LONGEST_STRING];
    uint8_t point[LONGEST_POINT];
    lines in;
    lines_open(&in, given->file);
    while (next_value(&in, string, s->string_bytes)) {
        s->decode(point, string);
        print_hex(point, s->point_bytes, '\n');
    }
    lines_close(&in);
}
