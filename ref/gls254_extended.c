/* Pornin's complete formulas. docs/algorithms.md defines the coordinates. */
#include "gls254.h"

#define A_PLUS_1 ((element){{1, 0}, {1, 0}})

typedef struct {
    element x, s, z, t;
} binary_extended;

static binary_extended extended_load(const gls254_extended in) {
    return (binary_extended){f_load(in), f_load(in + 32), f_load(in + 64), f_load(in + 96)};
}

static binary_extended entry_load(const gls254_entry in) {
    return (binary_extended){f_load(in), f_load(in + 32), F_ONE, f_load(in)};
}

static void extended_store(gls254_extended out, binary_extended p) {
    f_store(out, p.x);
    f_store(out + 32, p.s);
    f_store(out + 64, p.z);
    f_store(out + 96, p.t);
}

static element times_b(element a) { return f_scale(a, CURVE_B); }

static element times_a_plus_1(element a) { return (element){k_add(a.x0, a.x1), a.x0}; }

static binary_extended extended_add(binary_extended p, binary_extended q) {
    element ss = f_mul(p.s, q.s);
    element d = f_mul(f_add(p.s, p.t), f_add(q.s, q.t));
    element e = times_a_plus_1(f_mul(p.t, q.t));
    element f = f_sqr(f_mul(p.x, q.x));
    element g = f_sqr(f_mul(p.z, q.z));
    element x = f_add(d, ss);
    element z = times_b(f_add(f, g));
    element s = times_b(f_add(f_mul(g, f_add(ss, e)), f_mul(f, f_add(d, e))));
    return (binary_extended){x, s, z, f_mul(x, z)};
}

void TARGET(gls254_extend)(gls254_extended r, const gls254_point p) {
    element x = f_sqr(f_sqr(f_load(p)));
    element lambda = f_sqr(f_sqr(f_load(p + 32)));
    uint64_t identity = f_is_zero(x);
    element s = f_select(identity, F_ONE, f_mul(x, f_add(lambda, A_PLUS_1)));
    extended_store(r, (binary_extended){f_if(identity ^ 1, f_of(CURVE_B)), times_b(s),
                                        f_select(identity, F_ONE, x), times_b(x)});
}

/* u^4 = u, so x0 and x1 do not mix. */
static element fourth_root(element a) {
    return (element){k_frobenius(a.x0, 125), k_frobenius(a.x1, 125)};
}

void TARGET(gls254_retract)(gls254_point r, const gls254_extended p, const gf254 t_inverse) {
    binary_extended q = extended_load(p);
    element x = f_mul(times_b(f_sqr(q.z)), f_load(t_inverse));
    element lambda = f_add(f_mul(q.s, f_load(t_inverse)), A_PLUS_1);
    point_store(r, (point){fourth_root(x), fourth_root(f_if(f_is_zero(q.t) ^ 1, lambda))});
}

void TARGET(gls254_extend_each)(gls254_extended r[], const gls254_point p[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_extend)(r[i], p[i]);
    }
}

void TARGET(gls254_retract_each)(gls254_point r[], const gls254_extended p[],
                                 const gf254 t_inverse[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_retract)(r[i], p[i], t_inverse[i]);
    }
}

void TARGET(gls254_z_product)(gf254 r[], const gls254_extended p[], const gls254_extended q[],
                              size_t count) {
    for (size_t i = 0; i < count; i++) {
        f_store(r[i], f_mul(extended_load(p[i]).z, extended_load(q[i]).z));
    }
}

void TARGET(gls254_normalize)(gls254_entry r[], const gls254_extended p[],
                              const gls254_extended q[], const gf254 inverse[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        element over_z = f_mul(extended_load(q[i]).z, f_load(inverse[i]));
        f_store(r[i], f_mul(extended_load(p[i]).x, over_z));
        f_store(r[i] + 32, f_mul(extended_load(p[i]).s, f_sqr(over_z)));
    }
}

void TARGET(gls254_sum)(gls254_extended r, const gls254_extended p, const gls254_extended q) {
    extended_store(r, extended_add(extended_load(p), extended_load(q)));
}

void TARGET(gls254_add_extended)(gls254_extended r[], const gls254_extended p[],
                                 const gls254_extended q[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_sum)(r[i], p[i], q[i]);
    }
}

void TARGET(gls254_add_pair)(gls254_extended r[], const gls254_pair pair[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        extended_store(r[i], extended_add(entry_load(pair[i]), entry_load(pair[i] + 64)));
    }
}

/* The addition is complete, so it doubles too. */
static binary_extended doubled(binary_extended p, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        p = extended_add(p, p);
    }
    return p;
}

void TARGET(gls254_double)(gls254_extended r[], const gls254_extended p[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        extended_store(r[i], doubled(extended_load(p[i]), 1));
    }
}

void TARGET(gls254_window)(gls254_extended r, const gls254_extended p, const gls254_extended q) {
    extended_store(r, extended_add(doubled(extended_load(p), 4), extended_load(q)));
}

void TARGET(gls254_fold)(gls254_extended r, const gls254_combs combs) {
    extended_store(r, extended_add(doubled(extended_load(combs + 128), 6), extended_load(combs)));
}

void TARGET(gls254_fold_each)(gls254_extended r[], const gls254_combs combs[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_fold)(r[i], combs[i]);
    }
}

static binary_extended multiple_from(const gls254_entry table[], size_t entries, uint64_t digit) {
    uint64_t negative = digit >> 63;
    uint64_t magnitude = (digit ^ mask_of(negative)) + negative;
    element x = {{0, 0}, {0, 0}};
    element s = f_of(CURVE_B);
    for (size_t i = 0; i < entries; i++) {
        uint64_t wanted = word_is_zero(magnitude ^ (i + 1));
        x = f_select(wanted, f_load(table[i]), x);
        s = f_select(wanted, f_load(table[i] + 32), s);
    }
    return (binary_extended){x, f_add(s, f_if(negative, x)), F_ONE, x};
}

static void scan_pair(gls254_pair r, const gls254_entry table[], size_t entries, uint64_t first,
                      uint64_t second) {
    binary_extended p = multiple_from(table, entries, first);
    binary_extended q = multiple_from(table, entries, second);
    f_store(r, p.x);
    f_store(r + 32, p.s);
    f_store(r + 64, f_conjugate(q.x)); /* psi */
    f_store(r + 96, f_add(f_conjugate(q.s), times_a_plus_1(f_conjugate(q.x))));
}

void TARGET(gls254_lookup)(gls254_pair r, const gls254_entry table[], uint64_t first,
                           uint64_t second) {
    scan_pair(r, table, 8, first, second);
}

/* The low bits of a word, as a signed integer. */
static uint64_t signed_digit(uint64_t word, unsigned bits) {
    uint64_t half = UINT64_C(1) << (bits - 1);
    return ((word + half) & (2 * half - 1)) - half;
}

void TARGET(gls254_lookup_comb)(gls254_pair r[], const gls254_slice table[], uint64_t digits) {
    gls254_entry entries[32];
    for (size_t i = 0; i < 32; i++) {
        for (size_t word = 0; word < 16; word++) {
            const uint8_t *slice = table[i / 4 * 4 + word % 4];
            store32(entries[i] + 4 * word, load32(slice + 16 * (word / 4) + 4 * (i % 4)));
        }
    }
    for (size_t i = 0; i < 2; i++, digits >>= 16) {
        scan_pair(r[i], entries, 32, signed_digit(digits, 8), signed_digit(digits >> 8, 8));
    }
}

static uint64_t digit_at(const uint8_t half[16], size_t window) {
    return (uint64_t)(half[window / 2] >> 4 * (window % 2) & 15) - 8;
}

void TARGET(gls254_walk)(gls254_extended r[], const gls254_multiples multiples[],
                         const gls254_halves halves[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t window = 32; window-- > 0;) {
            gls254_pair pair;
            scan_pair(pair, (const gls254_entry *)multiples[i], 8, digit_at(halves[i], window),
                      digit_at(halves[i] + 16, window));
            binary_extended term = extended_add(entry_load(pair), entry_load(pair + 64));
            extended_store(
                r[i], window == 31 ? term : extended_add(doubled(extended_load(r[i]), 4), term));
        }
    }
}
