# The shared library on Linux and FreeBSD.

# Without -fno-plt, the first call into libc would save every register, secrets and all, deep in the
# stack. A frame of more than a page has to touch each page, or it could step over the guard.
SYSTEM_FLAGS := -fPIC -fno-plt -fstack-clash-protection -fvisibility=hidden
TOOL_SYSTEM := posix

LINK_NAME := libgharial.so
SONAME := $(LINK_NAME).0
VERSIONED := $(LINK_NAME).$(VERSION)

# Only the one for installing has a soname, so a program linked to the other by its path finds it.
$(BUILD)/$(VERSIONED): NAMING := -Wl,-soname,$(SONAME)
$(BUILD)/$(LINK_NAME) $(BUILD)/$(VERSIONED): src/api/exports.map
SHARED_FLAGS = -shared -Wl,--version-script=src/api/exports.map,-Bsymbolic,-z,now $(NAMING)
