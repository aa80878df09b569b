/* Generated from generator/interface.py by `make generate`. Do not edit. */

static int run_gls254_squared_keypair(const arguments *a) {
    return gharial_gls254_squared_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_squared_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_keypair, 1, false, {
        {OUTPUT, 64, false, "public key"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_dh(const arguments *a) {
    return gharial_gls254_squared_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_squared_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_dh, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_encaps(const arguments *a) {
    return gharial_gls254_squared_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *gls254_squared_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_encaps, 2, false, {
        {OUTPUT, 64, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_decaps(const arguments *a) {
    gharial_gls254_squared_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_encode(const arguments *a) {
    return gharial_gls254_squared_encode(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_squared_encode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_encode, 2, false, {
        {OUTPUT, 64, false, "out"},
        {INPUT, 64, false, "point"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_decode(const arguments *a) {
    gharial_gls254_squared_decode(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_decode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_decode, 1, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 64, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_keypair_many(const arguments *a) {
    return gharial_gls254_squared_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *gls254_squared_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_keypair_many, 1, true, {
        {OUTPUT, 64, true, "public key"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_dh_many(const arguments *a) {
    (void)gharial_gls254_squared_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_dh_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 64, true, "public key"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_encaps_many(const arguments *a) {
    (void)gharial_gls254_squared_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_encaps_many, 2, true, {
        {OUTPUT, 64, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_decaps_many(const arguments *a) {
    gharial_gls254_squared_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_encode_many(const arguments *a) {
    (void)gharial_gls254_squared_encode_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_encode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_encode_many, 2, true, {
        {OUTPUT, 64, true, "out"},
        {INPUT, 64, true, "point"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_squared_decode_many(const arguments *a) {
    gharial_gls254_squared_decode_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_squared_decode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_squared_decode_many, 2, true, {
        {OUTPUT, 64, true, "point"},
        {INPUT, 64, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_keypair(const arguments *a) {
    return gharial_gls254_swift_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_swift_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_keypair, 1, false, {
        {OUTPUT, 64, false, "public key"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_dh(const arguments *a) {
    return gharial_gls254_swift_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_swift_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_dh, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_encaps(const arguments *a) {
    return gharial_gls254_swift_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *gls254_swift_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_encaps, 2, false, {
        {OUTPUT, 64, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_decaps(const arguments *a) {
    gharial_gls254_swift_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_encode(const arguments *a) {
    return gharial_gls254_swift_encode(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_swift_encode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_encode, 2, false, {
        {OUTPUT, 64, false, "out"},
        {INPUT, 64, false, "point"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_decode(const arguments *a) {
    gharial_gls254_swift_decode(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_decode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_decode, 1, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 64, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_keypair_many(const arguments *a) {
    return gharial_gls254_swift_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *gls254_swift_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_keypair_many, 1, true, {
        {OUTPUT, 64, true, "public key"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_dh_many(const arguments *a) {
    (void)gharial_gls254_swift_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_dh_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 64, true, "public key"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_encaps_many(const arguments *a) {
    (void)gharial_gls254_swift_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_encaps_many, 2, true, {
        {OUTPUT, 64, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_decaps_many(const arguments *a) {
    gharial_gls254_swift_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_encode_many(const arguments *a) {
    (void)gharial_gls254_swift_encode_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_encode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_encode_many, 2, true, {
        {OUTPUT, 64, true, "out"},
        {INPUT, 64, true, "point"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_swift_decode_many(const arguments *a) {
    gharial_gls254_swift_decode_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_swift_decode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_swift_decode_many, 2, true, {
        {OUTPUT, 64, true, "point"},
        {INPUT, 64, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_keypair(const arguments *a) {
    return gharial_gls254_compact_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_compact_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_keypair, 1, false, {
        {OUTPUT, 32, false, "public key"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_dh(const arguments *a) {
    return gharial_gls254_compact_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *gls254_compact_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_dh, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_encaps(const arguments *a) {
    return gharial_gls254_compact_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *gls254_compact_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_encaps, 2, false, {
        {OUTPUT, 32, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_decaps(const arguments *a) {
    gharial_gls254_compact_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_decode(const arguments *a) {
    gharial_gls254_compact_decode(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_decode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_decode, 1, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 32, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_keypair_many(const arguments *a) {
    return gharial_gls254_compact_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *gls254_compact_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_keypair_many, 1, true, {
        {OUTPUT, 32, true, "public key"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_dh_many(const arguments *a) {
    (void)gharial_gls254_compact_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_dh_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 32, true, "public key"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_encaps_many(const arguments *a) {
    (void)gharial_gls254_compact_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_encaps_many, 2, true, {
        {OUTPUT, 32, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_decaps_many(const arguments *a) {
    gharial_gls254_compact_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_gls254_compact_decode_many(const arguments *a) {
    gharial_gls254_compact_decode_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *gls254_compact_decode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_gls254_compact_decode_many, 2, true, {
        {OUTPUT, 64, true, "point"},
        {INPUT, 32, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_keypair(const arguments *a) {
    return gharial_curve25519_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_keypair, 1, false, {
        {OUTPUT, 32, false, "string"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_dh(const arguments *a) {
    return gharial_curve25519_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_dh, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 32, false, "string"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_encaps(const arguments *a) {
    return gharial_curve25519_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *curve25519_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_encaps, 2, false, {
        {OUTPUT, 32, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_decaps(const arguments *a) {
    gharial_curve25519_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve25519_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_map(const arguments *a) {
    gharial_curve25519_map(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_map(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_map, 1, false, {
        {OUTPUT, 32, false, "u coordinate"},
        {INPUT, 32, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_reveal(const arguments *a) {
    gharial_curve25519_reveal(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_reveal(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_reveal, 1, false, {
        {OUTPUT, 32, false, "u coordinate"},
        {INPUT, 32, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_keypair_many(const arguments *a) {
    return gharial_curve25519_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *curve25519_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_keypair_many, 1, true, {
        {OUTPUT, 32, true, "string"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_dh_many(const arguments *a) {
    (void)gharial_curve25519_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve25519_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_dh_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 32, true, "string"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_encaps_many(const arguments *a) {
    (void)gharial_curve25519_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *curve25519_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_encaps_many, 2, true, {
        {OUTPUT, 32, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_decaps_many(const arguments *a) {
    gharial_curve25519_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *curve25519_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_map_many(const arguments *a) {
    gharial_curve25519_map_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *curve25519_map_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_map_many, 2, true, {
        {OUTPUT, 32, true, "u coordinate"},
        {INPUT, 32, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_keypair(const arguments *a) {
    return gharial_curve25519_squared_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_squared_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_keypair, 1, false, {
        {OUTPUT, 64, false, "public key"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_dh(const arguments *a) {
    return gharial_curve25519_squared_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_squared_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_dh, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_encaps(const arguments *a) {
    return gharial_curve25519_squared_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *curve25519_squared_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_encaps, 2, false, {
        {OUTPUT, 64, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_decaps(const arguments *a) {
    gharial_curve25519_squared_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 64, false, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_encode(const arguments *a) {
    return gharial_curve25519_squared_encode(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_squared_encode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_encode, 2, false, {
        {OUTPUT, 64, false, "out"},
        {INPUT, 32, false, "point"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_decode(const arguments *a) {
    gharial_curve25519_squared_decode(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_decode(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_decode, 1, false, {
        {OUTPUT, 32, false, "point"},
        {INPUT, 64, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_hide(const arguments *a) {
    return gharial_curve25519_squared_hide(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve25519_squared_hide(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_hide, 2, false, {
        {OUTPUT, 64, false, "out"},
        {INPUT, 32, false, "u coordinate"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_reveal(const arguments *a) {
    gharial_curve25519_squared_reveal(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_reveal(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_reveal, 1, false, {
        {OUTPUT, 32, false, "u coordinate"},
        {INPUT, 64, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_keypair_many(const arguments *a) {
    return gharial_curve25519_squared_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *curve25519_squared_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_keypair_many, 1, true, {
        {OUTPUT, 64, true, "public key"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_dh_many(const arguments *a) {
    (void)gharial_curve25519_squared_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_dh_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 64, true, "public key"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_encaps_many(const arguments *a) {
    (void)gharial_curve25519_squared_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_encaps_many, 2, true, {
        {OUTPUT, 64, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_decaps_many(const arguments *a) {
    gharial_curve25519_squared_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 64, true, "ciphertext"},
        {INPUT, 64, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_encode_many(const arguments *a) {
    (void)gharial_curve25519_squared_encode_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_encode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_encode_many, 2, true, {
        {OUTPUT, 64, true, "out"},
        {INPUT, 32, true, "point"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_squared_decode_many(const arguments *a) {
    gharial_curve25519_squared_decode_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *curve25519_squared_decode_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_squared_decode_many, 2, true, {
        {OUTPUT, 32, true, "point"},
        {INPUT, 64, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_keypair(const arguments *a) {
    return gharial_curve1174_keypair(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve1174_keypair(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_keypair, 1, false, {
        {OUTPUT, 32, false, "string"},
        {SECRET_OUTPUT, 32, false, "secret key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_dh(const arguments *a) {
    return gharial_curve1174_dh(a->at[0], a->at[1], a->at[2]);
}

static PyObject *curve1174_dh(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_dh, 2, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 32, false, "string"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_encaps(const arguments *a) {
    return gharial_curve1174_encaps(a->at[0], a->at[1], a->at[2], a->at[3]);
}

static PyObject *curve1174_encaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_encaps, 2, false, {
        {OUTPUT, 32, false, "ciphertext"},
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "public key"},
        {SEED, 32, false, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_decaps(const arguments *a) {
    gharial_curve1174_decaps(a->at[0], a->at[1], a->at[2], a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve1174_decaps(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_decaps, 3, false, {
        {OUTPUT, 32, false, "ss"},
        {INPUT, 32, false, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_string_to_point(const arguments *a) {
    gharial_curve1174_string_to_point(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve1174_string_to_point(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_string_to_point, 1, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 32, false, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_keypair_many(const arguments *a) {
    return gharial_curve1174_keypair_many(a->at[0], a->at[1], a->at[2], a->count);
}

static PyObject *curve1174_keypair_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_keypair_many, 1, true, {
        {OUTPUT, 32, true, "string"},
        {SECRET_OUTPUT, 32, true, "secret key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_dh_many(const arguments *a) {
    (void)gharial_curve1174_dh_many(a->at[0], a->at[1], a->at[2], a->count, a->at[3]);
    return GHARIAL_OK;
}

static PyObject *curve1174_dh_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_dh_many, 3, true, {
        {OUTPUT, 64, true, "point"},
        {INPUT, 32, true, "string"},
        {INPUT, 32, true, "secret key"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_encaps_many(const arguments *a) {
    (void)gharial_curve1174_encaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count, a->at[4]);
    return GHARIAL_OK;
}

static PyObject *curve1174_encaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_encaps_many, 2, true, {
        {OUTPUT, 32, true, "ciphertext"},
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "public key"},
        {SYSTEM_SEEDS, 32, true, "seed"},
        {OUTPUT, sizeof(int), true, "code"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_decaps_many(const arguments *a) {
    gharial_curve1174_decaps_many(a->at[0], a->at[1], a->at[2], a->at[3], a->count);
    return GHARIAL_OK;
}

static PyObject *curve1174_decaps_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_decaps_many, 4, true, {
        {OUTPUT, 32, true, "ss"},
        {INPUT, 32, true, "ciphertext"},
        {INPUT, 32, false, "public key"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_string_to_point_many(const arguments *a) {
    gharial_curve1174_string_to_point_many(a->at[0], a->at[1], a->count);
    return GHARIAL_OK;
}

static PyObject *curve1174_string_to_point_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_string_to_point_many, 2, true, {
        {OUTPUT, 64, true, "point"},
        {INPUT, 32, true, "string"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_rev(const arguments *a) {
    return gharial_curve25519_rev(a->at[0], a->at[1], a->tweak);
}

static PyObject *curve25519_rev(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_rev, 2, false, {
        {OUTPUT, 32, false, "string"},
        {INPUT, 32, false, "u coordinate"},
        {BYTE, 0, false, "tweak"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_dirty_fast(const arguments *a) {
    gharial_curve25519_dirty_fast(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_dirty_fast(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_dirty_fast, 1, false, {
        {OUTPUT, 32, false, "u coordinate"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_public_key(const arguments *a) {
    gharial_curve25519_public_key(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve25519_public_key(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_public_key, 1, false, {
        {OUTPUT, 32, false, "u coordinate"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_x25519(const arguments *a) {
    gharial_curve25519_x25519(a->at[0], a->at[1], a->at[2]);
    return GHARIAL_OK;
}

static PyObject *curve25519_x25519(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_x25519, 2, false, {
        {OUTPUT, 32, false, "shared"},
        {INPUT, 32, false, "secret key"},
        {INPUT, 32, false, "u coordinate"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_point_to_string(const arguments *a) {
    return gharial_curve1174_point_to_string(a->at[0], a->at[1], a->tweak);
}

static PyObject *curve1174_point_to_string(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_point_to_string, 2, false, {
        {OUTPUT, 32, false, "string"},
        {INPUT, 64, false, "point"},
        {BYTE, 0, false, "tweak"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve1174_public_key(const arguments *a) {
    gharial_curve1174_public_key(a->at[0], a->at[1]);
    return GHARIAL_OK;
}

static PyObject *curve1174_public_key(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve1174_public_key, 1, false, {
        {OUTPUT, 64, false, "point"},
        {INPUT, 32, false, "secret key"},
    }};
    (void)module;
    return call(&f, given, number);
}

static int run_curve25519_x25519_many(const arguments *a) {
    gharial_curve25519_x25519_many(a->at[0], a->at[1], a->at[2], a->count);
    return GHARIAL_OK;
}

static PyObject *curve25519_x25519_many(PyObject *module, PyObject *const *given, Py_ssize_t number) {
    static const function f = {run_curve25519_x25519_many, 3, true, {
        {OUTPUT, 32, true, "shared"},
        {INPUT, 32, true, "secret key"},
        {INPUT, 32, true, "u coordinate"},
    }};
    (void)module;
    return call(&f, given, number);
}

#define FOR_EACH_FUNCTION(X) \
    X(gls254_squared_keypair) \
    X(gls254_squared_dh) \
    X(gls254_squared_encaps) \
    X(gls254_squared_decaps) \
    X(gls254_squared_encode) \
    X(gls254_squared_decode) \
    X(gls254_squared_keypair_many) \
    X(gls254_squared_dh_many) \
    X(gls254_squared_encaps_many) \
    X(gls254_squared_decaps_many) \
    X(gls254_squared_encode_many) \
    X(gls254_squared_decode_many) \
    X(gls254_swift_keypair) \
    X(gls254_swift_dh) \
    X(gls254_swift_encaps) \
    X(gls254_swift_decaps) \
    X(gls254_swift_encode) \
    X(gls254_swift_decode) \
    X(gls254_swift_keypair_many) \
    X(gls254_swift_dh_many) \
    X(gls254_swift_encaps_many) \
    X(gls254_swift_decaps_many) \
    X(gls254_swift_encode_many) \
    X(gls254_swift_decode_many) \
    X(gls254_compact_keypair) \
    X(gls254_compact_dh) \
    X(gls254_compact_encaps) \
    X(gls254_compact_decaps) \
    X(gls254_compact_decode) \
    X(gls254_compact_keypair_many) \
    X(gls254_compact_dh_many) \
    X(gls254_compact_encaps_many) \
    X(gls254_compact_decaps_many) \
    X(gls254_compact_decode_many) \
    X(curve25519_keypair) \
    X(curve25519_dh) \
    X(curve25519_encaps) \
    X(curve25519_decaps) \
    X(curve25519_map) \
    X(curve25519_reveal) \
    X(curve25519_keypair_many) \
    X(curve25519_dh_many) \
    X(curve25519_encaps_many) \
    X(curve25519_decaps_many) \
    X(curve25519_map_many) \
    X(curve25519_squared_keypair) \
    X(curve25519_squared_dh) \
    X(curve25519_squared_encaps) \
    X(curve25519_squared_decaps) \
    X(curve25519_squared_encode) \
    X(curve25519_squared_decode) \
    X(curve25519_squared_hide) \
    X(curve25519_squared_reveal) \
    X(curve25519_squared_keypair_many) \
    X(curve25519_squared_dh_many) \
    X(curve25519_squared_encaps_many) \
    X(curve25519_squared_decaps_many) \
    X(curve25519_squared_encode_many) \
    X(curve25519_squared_decode_many) \
    X(curve1174_keypair) \
    X(curve1174_dh) \
    X(curve1174_encaps) \
    X(curve1174_decaps) \
    X(curve1174_string_to_point) \
    X(curve1174_keypair_many) \
    X(curve1174_dh_many) \
    X(curve1174_encaps_many) \
    X(curve1174_decaps_many) \
    X(curve1174_string_to_point_many) \
    X(curve25519_rev) \
    X(curve25519_dirty_fast) \
    X(curve25519_public_key) \
    X(curve25519_x25519) \
    X(curve1174_point_to_string) \
    X(curve1174_public_key) \
    X(curve25519_x25519_many)
