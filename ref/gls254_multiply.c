/* Scalar multiplication: by windows, by buckets and by the comb. */
#include "gls254_constants.h"
#include "gls254_extended.h"

static binary_extended identity(void) {
    return (binary_extended){{{0, 0}, {0, 0}}, f_of(CURVE_B), F_ONE, {{0, 0}, {0, 0}}};
}

static binary_extended psi(binary_extended p) {
    element t = f_conjugate(p.t);
    element s = f_add(f_conjugate(p.s), times_a_plus_1(t));
    return (binary_extended){f_conjugate(p.x), s, f_conjugate(p.z), t};
}

static binary_extended negative_if(uint64_t condition, binary_extended p) {
    return (binary_extended){p.x, f_add(p.s, f_if(condition, p.t)), p.z, p.t};
}

static binary_extended either(uint64_t condition, binary_extended yes, binary_extended no) {
    return (binary_extended){f_select(condition, yes.x, no.x), f_select(condition, yes.s, no.s),
                             f_select(condition, yes.z, no.z), f_select(condition, yes.t, no.t)};
}

/* The digit of a window times the point, from its first eight multiples. */
static binary_extended multiple_from(const gls254_multiples table, const uint8_t half[16],
                                     size_t window) {
    uint64_t digit = (uint64_t)(half[window / 2] >> 4 * (window % 2) & 15) - 8;
    uint64_t negative = digit >> 63;
    uint64_t size = (digit ^ mask_of(negative)) + negative;
    binary_extended found = identity();
    for (size_t i = 0; i < 8; i++) {
        found = either(word_is_zero(size ^ (i + 1)), entry_load(table + 64 * i), found);
    }
    return negative_if(negative, found);
}

void TARGET(gls254_walk)(gls254_extended r[], const gls254_multiples multiples[],
                         const gls254_halves halves[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        binary_extended total = identity();
        for (size_t window = 32; window-- > 0;) {
            total = doubled(total, 4);
            total = extended_add(total, multiple_from(multiples[i], halves[i], window));
            total = extended_add(total, psi(multiple_from(multiples[i], halves[i] + 16, window)));
        }
        extended_store(r[i], total);
    }
}

/* (p + q*psi) times a point, given (|p| + |q|*psi) times it or, if the signs differ, (|q| +
 * |p|*psi). */
static binary_extended with_signs(binary_extended sum, uint64_t p_is_plus, uint64_t q_is_plus) {
    return negative_if(q_is_plus ^ 1, either(p_is_plus ^ q_is_plus, psi(sum), sum));
}

void TARGET(gls254_buckets)(gls254_extended r[], const gls254_point p, const gls254_signs k) {
    enum { B11, B31, B13, B33, BUCKETS };
    binary_extended buckets[BUCKETS] = {identity(), identity(), identity(), identity()};
    TARGET(gls254_extend)(r[0], p);
    binary_extended power = extended_load(r[0]);
    for (size_t digit = 0; digit < 64; digit++, power = doubled(power, 2)) {
        uint64_t a = (uint64_t)k[digit / 4] >> 2 * (digit % 4);
        uint64_t b = (uint64_t)k[16 + digit / 4] >> 2 * (digit % 4);
        /* Unoptimised, GCC would turn (~x & 1) << 1 into a branch. */
        uint64_t sizes = (((a ^ a >> 1) & 1) | ((b ^ b >> 1) & 1) << 1) ^ 3;
        uint64_t index = sizes ^ (mask_of((a ^ b) >> 1 & (sizes ^ sizes >> 1) & 1) & 3);
        binary_extended total = buckets[0];
        for (size_t i = 1; i < BUCKETS; i++) {
            total = either(word_is_zero(index ^ i), buckets[i], total);
        }
        total = extended_add(total, with_signs(power, a >> 1 & 1, b >> 1 & 1));
        for (size_t i = 0; i < BUCKETS; i++) {
            buckets[i] = either(word_is_zero(index ^ i), total, buckets[i]);
        }
    }
    extended_store(r[0], buckets[B11]);
    extended_store(r[1], buckets[B13]);
    extended_store(r[2], psi(buckets[B13]));
    extended_store(r[3], buckets[B33]);
    extended_store(r[4], buckets[B31]);
    extended_store(r[5], negative_if(1, psi(buckets[B31])));
}

/* Bit t says whether tooth t of a column has another sign than the top one. */
static uint64_t lower_teeth(uint64_t column) {
    uint64_t differing = column ^ mask_of(column >> 12 & 1);
    return (differing & 1) | (differing >> 3 & 2) | (differing >> 6 & 4);
}

void TARGET(gls254_lookup_comb)(gls254_entry r[], const gls254_slice row[], uint64_t a,
                                uint64_t b) {
    for (size_t j = 0; j < 4; j++, a >>= 1, b >>= 1) {
        uint64_t swap = mask_of((a ^ b) >> 12 & 1) & (lower_teeth(a) ^ lower_teeth(b));
        uint64_t index = (lower_teeth(a) ^ swap) | (lower_teeth(b) ^ swap) << 3;
        uint32_t words[16] = {0};
        for (size_t i = 0; i < 64; i++) {
            uint32_t wanted = (uint32_t)mask_of(word_is_zero(index ^ i));
            for (size_t word = 0; word < 16; word++) {
                words[word] |=
                    wanted & load32(row[i / 4 * 4 + word % 4] + 16 * (word / 4) + 4 * (i % 4));
            }
        }
        for (size_t word = 0; word < 16; word++) {
            store32(r[j] + 4 * word, words[word]);
        }
        binary_extended found = with_signs(entry_load(r[j]), a >> 12 & 1, b >> 12 & 1);
        f_store(r[j], found.x);
        f_store(r[j] + 32, found.s);
    }
}

/* The sum of a column does not depend on how many teeth a row has. */
void TARGET(gls254_comb)(gls254_extended r[], const gls254_signs k) {
    for (size_t row = 0; row < BASE_ROWS; row++) {
        gls254_entry entries[4];
        uint64_t a = k[2 * row] | (uint64_t)k[2 * row + 1] << 8;
        uint64_t b = k[16 + 2 * row] | (uint64_t)k[17 + 2 * row] << 8;
        TARGET(gls254_lookup_comb)(entries, gharial_gls254_base_table[row], a, b);
        for (size_t j = 0; j < 4; j++) {
            binary_extended sum = row ? extended_load(r[j]) : identity();
            extended_store(r[j], extended_add(sum, entry_load(entries[j])));
        }
    }
}
