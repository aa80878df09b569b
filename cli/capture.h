/* The strings that `gharial check` reads, out of messages in hex, base64 or raw bytes. */
#ifndef GHARIAL_CLI_CAPTURE_H
#define GHARIAL_CLI_CAPTURE_H

#include "lines.h"

enum { LONGEST_MESSAGE = LONGEST_LINE / 2 };

typedef struct {
    enum { HEX, BASE64, RAW } format;
    bool has_offset;
    size_t offset;
    size_t length; /* of every message, or 0 if that was not given */
} capture;

/* False at the end of the input. Fails on a bad message. */
bool next_string(lines *in, const capture *layout, uint8_t *string, size_t size);

#endif
