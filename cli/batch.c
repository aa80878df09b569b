#include "batch.h"

#include <stdio.h>
#include <string.h>

#include "gharial.h"
#include "report.h"

void batch_open(batch *b, const char *path, size_t value_bytes, bool many) {
    *b = (batch){.value_bytes = value_bytes, .room = many ? LARGEST_BATCH : 1};
    lines_open(&b->in, path);
}

void batch_close(batch *b) {
    lines_close(&b->in);
    forget(b, sizeof *b);
}

bool next_batch(batch *b) {
    size_t size = b->value_bytes;
    b->count = 0;
    if (!next_value(&b->in, b->values, size)) {
        return false;
    }
    do {
        b->line_numbers[b->count++] = b->in.number;
    } while (b->count < b->room && next_buffered_value(&b->in, b->values + size * b->count, size));
    return true;
}

const uint8_t *for_each_value(batch *b, const uint8_t secret[SECRET_BYTES]) {
    if (!secret) {
        return NULL;
    }
    for (size_t i = 0; i < b->count; i++) {
        memcpy(b->copies + SECRET_BYTES * i, secret, SECRET_BYTES);
    }
    return b->copies;
}

void require_success(const batch *b, size_t index) {
    int code = b->codes[index];
    if (code == GHARIAL_OK) {
        return;
    }
    char cause[256];
    bool has_advice = b->advice && code != GHARIAL_ERROR_NO_RANDOMNESS;
    (void)snprintf(cause, sizeof cause, "%s%s%s", gharial_strerror(code), has_advice ? "; " : "",
                   has_advice ? b->advice : "");
    fail_at_line(&b->in, b->line_numbers[index], cause);
}

void print_answers(const batch *b, size_t answer_bytes) {
    for (size_t i = 0; i < b->count; i++) {
        require_success(b, i);
        print_hex(b->answers + answer_bytes * i, answer_bytes, '\n');
    }
}
