/* An output may be an input too, so an item's is written only when the item is done. */
#include "gls254/keys.h"

#include "base/kem_hashes.h"
#include "many.h"

static void TARGET(draw_scalars)(draws *d, const chunk seeds[], const size_t items[], size_t count,
                                 const stream_names *of, size_t number) {
    streams coins;
    coins.count = 0;
    for (size_t i = 0; i < count; i++) {
        streams_ask(&coins, seeds[items[i]],
                    nonce_of(of->tag, TAG_BYTES, of->contexts + of->stride * items[i]), number);
    }
    TARGET(streams_read)(&coins);
    for (size_t i = 0; i < count; i++) {
        bool is_usable = TARGET(scalar_draw)(d->scalars[i], coins.chunks[2 * i]);
        d->codes[i] = is_usable ? GHARIAL_OK : GHARIAL_ERROR_NO_CANDIDATE;
        memcpy(d->seeds[i], coins.chunks[2 * i + 1], CHUNK_BYTES);
    }
}

/* An item that fails has no output written. */
static OWN_FRAME void TARGET(draw_hidden_keys)(const many_scheme *scheme, uint8_t *pk, uint8_t *sk,
                                               const uint8_t *seeds, const stream_names *of,
                                               size_t count, int codes[]) {
    size_t size = scheme->single->format.string_bytes;
    size_t waiting[MANY];
    for (size_t i = 0; i < count; i++) {
        waiting[i] = i;
    }
    for (size_t number = 0; number < MOST_DRAWS && count; number++) {
        draws d;
        gls254_point points[MANY];
        uint8_t *strings = *points;
        TARGET(draw_scalars)(&d, (const chunk *)seeds, waiting, count, of, number);
        TARGET(mul_base_many)(points, d.scalars, count);
        scheme->encode(strings, points, d.seeds, count, d.codes);

        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            size_t item = waiting[i];
            codes[item] = d.codes[i];
            if (codes[item] == GHARIAL_OK) {
                memcpy(pk + size * item, strings + size * i, size);
                memcpy(sk + 32 * item, d.scalars[i], 32);
            } else {
                waiting[left++] = item;
            }
        }
        count = left;
    }
}

void TARGET(keypair_many)(const many_scheme *scheme, uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
                          size_t count, int codes[]) {
    const stream_names of = {scheme->single->keypair_tag, NO_CONTEXT, 0};
    TARGET(draw_hidden_keys)(scheme, pk, sk, seeds, &of, count, codes);
}

void TARGET(dh_many)(const many_scheme *scheme, uint8_t *shared, const uint8_t *pk,
                     const uint8_t *sk, size_t count, int codes[]) {
    gls254_point points[MANY];
    scheme->decode(*points, pk, count);
    TARGET(mul_many)(points, sk, 32, count);
    for (size_t i = 0; i < count; i++) {
        memcpy(shared + 32 * i, points[i], 32);
        codes[i] = TARGET(shared_status)(points[i]);
    }
}

void TARGET(encaps_many)(const many_scheme *scheme, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                         const uint8_t *seeds, size_t count, int codes[]) {
    const kem_format *format = &scheme->single->format;
    size_t size = format->string_bytes;
    uint8_t strings[MANY * LONGEST_STRING] = {0};
    chunk scalars[MANY] = {{0}};
    gls254_point points[MANY];
    const stream_names of = {format->encaps_tag, pk, size};
    TARGET(draw_hidden_keys)(scheme, strings, *scalars, seeds, &of, count, codes);
    scheme->decode(*points, pk, count);
    TARGET(mul_many)(points, *scalars, sizeof *scalars, count);
    TARGET(hash_secrets)(format, ss, (kem_transcripts){*points, strings, pk, sizeof *points, size},
                         count);
    for (size_t i = 0; i < count; i++) {
        put_string(ct + size * i, strings + size * i, size);
        codes[i] = codes[i] ? codes[i] : TARGET(shared_status)(points[i]);
    }
}

void TARGET(decaps_many)(const many_scheme *scheme, uint8_t *ss, const uint8_t *ct,
                         const uint8_t *pk, const uint8_t sk[32], size_t count) {
    gls254_point points[MANY];
    scheme->decode(*points, ct, count);
    TARGET(mul_many)(points, sk, 0, count);
    TARGET(hash_secrets)(&scheme->single->format, ss,
                         (kem_transcripts){*points, ct, pk, sizeof *points, 0}, count);
}
