/* What the command-line tool needs of the operating system. None of it is in the library. */
#ifndef GHARIAL_CLI_SYSTEM_H
#define GHARIAL_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

/* From here on, files and pipes carry bytes unchanged, and a failed write is only an error code.
 * No file can take the number of a closed standard descriptor; false if that cannot be ensured. */
bool prepare_streams(void);

/* Whether the program was started without that standard descriptor. */
bool was_closed(int descriptor);

/* For a descriptor that another program has made non-blocking. */
void wait_for_input(int descriptor);

/* Since some fixed moment. */
double microseconds(void);

/* Makes a file that only its owner can read. It appears whole or not at all, and never replaces
 * another. Returns 0, or a value for strerror. */
int create_private_file(const char *path, const char *content, size_t length);

/* Some file systems, such as FAT, let everyone read a file whatever is asked. */
bool is_private(const char *path);

#endif
