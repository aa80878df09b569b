# Builds the handshake against an installed gharial. Set PKG_CONFIG_PATH if its prefix is unusual.
handshake: ../handshake.c
	$(CC) $(CFLAGS) $< $(shell pkg-config --cflags --libs gharial) $(LDFLAGS) -o $@
