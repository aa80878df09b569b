#ifndef GHARIAL_CLI_NEWFILE_H
#define GHARIAL_CLI_NEWFILE_H

#include <stddef.h>

/* Creates a file of mode 0600, whole or not at all, unless the name is taken. Returns 0 or an
 * errno value. */
int create_private_file(const char *path, const char *content, size_t length);

#endif
