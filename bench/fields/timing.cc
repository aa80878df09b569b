// Times a product and an inverse beside the peers'. fields.h lists the fields, as FIELD(n, powers).
#include <NTL/GF2E.h>
#include <NTL/GF2X.h>
#include <openssl/bn.h>
#include <x86intrin.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

using Product = void(void *r, const void *a, const void *b);
using Inverse = void(void *r, const void *a);

extern "C" {
Product p3_mul;
Inverse p3_inv;
#define FIELD(n, ...)                                                                              \
    Product ours_gf##n##_mul;                                                                      \
    Inverse ours_gf##n##_inv;
#include "fields.h"
#undef FIELD
}

namespace {

constexpr int ROUNDS = 300;
constexpr int PRODUCTS = 256;
constexpr int INVERSES = 16;
constexpr int BYTES = 72;

struct alignas(64) Element : std::array<uint8_t, BYTES> {};

// Each call needs the result of the one before: x = x*b, or x = 1/x + b.
struct Contender {
    std::function<void()> products, inverses;
    std::function<Element()> value;
};

Contender of_kernels(Product *mul, Inverse *inv, int degree, Element &x, const Element &b) {
    auto add = [&x, &b, degree] {
        for (int at = 0; at < (degree + 127) / 128 * 16 && at + 16 <= BYTES; at += 16) {
            auto *to = reinterpret_cast<__m128i *>(&x[at]);
            *to = _mm_xor_si128(*to, *reinterpret_cast<const __m128i *>(&b[at]));
        }
    };
    auto products = [&x, &b, mul] {
        for (int i = 0; i < PRODUCTS; i++) {
            mul(&x, &x, &b);
        }
    };
    auto inverses = [&x, inv, add] {
        for (int i = 0; i < INVERSES; i++) {
            inv(&x, &x);
            add();
        }
    };
    return {products, inverses, [&x] { return x; }};
}

Contender of_openssl(const std::vector<int> &powers, const Element &start) {
    BIGNUM *x = BN_lebin2bn(start.data(), BYTES, nullptr), *b = BN_dup(x), *modulus = BN_new();
    BN_CTX *context = BN_CTX_new();
    BN_GF2m_arr2poly(powers.data(), modulus);
    auto products = [=] {
        for (int i = 0; i < PRODUCTS; i++) {
            BN_GF2m_mod_mul_arr(x, x, b, powers.data(), context);
        }
    };
    auto inverses = [=] {
        for (int i = 0; i < INVERSES; i++) {
            BN_GF2m_mod_inv(x, x, modulus, context);
            BN_GF2m_add(x, x, b);
        }
    };
    auto value = [=] {
        Element bytes{};
        BN_bn2lebinpad(x, bytes.data(), BYTES);
        return bytes;
    };
    return {products, inverses, value};
}

Contender of_ntl(NTL::GF2E &x, const NTL::GF2E &b) {
    auto products = [&] {
        for (int i = 0; i < PRODUCTS; i++) {
            x *= b;
        }
    };
    auto inverses = [&] {
        for (int i = 0; i < INVERSES; i++) {
            inv(x, x);
            x += b;
        }
    };
    auto value = [&] {
        Element bytes{};
        BytesFromGF2X(bytes.data(), rep(x), BYTES);
        return bytes;
    };
    return {products, inverses, value};
}

// The contenders take turns, and each counts at its best round. All must come to the same element.
void print_row(int degree, const char *name, const std::vector<Contender> &all,
               std::function<void()> Contender::*task, int calls) {
    std::vector<double> best(all.size(), 1e18);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < all.size(); i++) {
            _mm_lfence();
            uint64_t start = __rdtsc();
            (all[i].*task)();
            _mm_lfence();
            best[i] = std::min(best[i], static_cast<double>(__rdtsc() - start) / calls);
        }
    }
    printf("| %d | %s |", degree, name);
    for (size_t i = 0; i < all.size(); i++) {
        if (all[i].value() != all[0].value()) {
            (void)fprintf(stderr, "\nthe results differ\n");
            exit(EXIT_FAILURE);
        }
        printf(i ? " %.0f (%.2f) |" : " %.0f |", best[i], best[i] / best[0]);
    }
    puts(all.size() < 4 ? " |" : "");
}

void compare(Product *mul, Inverse *inv, std::vector<int> powers) {
    const int degree = powers[0];
    NTL::GF2X modulus;
    for (int power : powers) {
        SetCoeff(modulus, power);
    }
    NTL::GF2E::init(modulus);
    powers.push_back(-1);

    Element b{};
    for (int at = 0; at < std::min(degree / 8, BYTES - 8); at++) {
        b[at] = static_cast<uint8_t>(167 * at * at + 59);
    }
    Element ours = b, of_p3 = b;
    const auto ntl_b = NTL::conv<NTL::GF2E>(NTL::GF2XFromBytes(b.data(), BYTES));
    NTL::GF2E ntl_x = ntl_b;
    std::vector<Contender> all = {of_kernels(mul, inv, degree, ours, b), of_openssl(powers, b),
                                  of_ntl(ntl_x, ntl_b)};
    if (degree == 128) {
        all.push_back(of_kernels(p3_mul, p3_inv, degree, of_p3, b));
    }
    print_row(degree, "product", all, &Contender::products, PRODUCTS);
    print_row(degree, "inverse", all, &Contender::inverses, INVERSES);
}

} // namespace

int main() {
    puts("| degree | | gharial | OpenSSL | NTL | p3-binary-field |\n|--:|---|--:|--:|--:|--:|");
#define FIELD(n, ...) compare(ours_gf##n##_mul, ours_gf##n##_inv, {n, __VA_ARGS__});
#include "fields.h"
}
