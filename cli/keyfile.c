#include "keyfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../keyfile/key_pair.h"
#include "lines.h"
#include "report.h"
#include "system.h"

void key_write(const key *k, const char *path) {
    char text[KEY_TEXT_ROOM];
    size_t length = key_text_write(text, k->scheme->name, k->pk, k->scheme->string_bytes, k->sk);
    int error = create_private_file(path, text, length);
    forget(text, sizeof text);
    if (error) {
        fail(EXIT_FAILURE, "cannot create %s: %s", path, strerror(error));
    }
    if (!is_private(path)) {
        (void)fprintf(stderr, "gharial: warning: this file system lets others read %s\n", path);
    }
}

void key_read(key *k, const char *path) {
    lines in;
    key_text found = {0};
    problem why;
    lines_open(&in, path);
    for (bool has_line = true; has_line;) {
        has_line = next_line(&in);
        if (!key_text_take(&found, has_line ? in.text : NULL, in.length, &why)) {
            fail(EXIT_FAILURE, "%s %s", path, why.text);
        }
    }
    lines_close(&in);
    k->scheme = scheme_named(found.scheme);
    memcpy(k->pk, found.pk, sizeof k->pk);
    memcpy(k->sk, found.sk, sizeof k->sk);
    forget(&found, sizeof found);
    if (!key_pair_matches(k->scheme->name, k->pk, k->sk)) {
        fail(EXIT_FAILURE, "%s is damaged: its secret and public keys do not belong together",
             path);
    }
}
