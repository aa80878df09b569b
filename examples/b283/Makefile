# Needs `pip install ".[prove]"` of gharial, and OpenSSL's headers.
TARGET ?= haswell

check: check.c b283.py
	gharial-gen --formula b283.py --kernel b283_add b283_double --target $(TARGET) \
		--dialect gas --prefix mine_ --out mine --prove --force
	$(CC) -O2 check.c mine/b283_add.S mine/b283_double.S -lcrypto -o check
	./check
