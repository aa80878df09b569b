#include "batch.h"

static void settle(const batch *whole, size_t item, int code) {
    only_code(whole->codes ? whole->codes + item : NULL, code);
    for (size_t i = 0; code != GHARIAL_OK && i < 2 && whole->outputs[i].items; i++) {
        size_t size = whole->outputs[i].item_bytes;
        memset(whole->outputs[i].items + size * item, 0, size);
    }
}

int gharial_refuse_batch(const batch *whole, int code) {
    for (size_t item = 0; item < whole->count; item++) {
        settle(whole, item, code);
    }
    return code;
}

bool gharial_next_slice(batch_slice *slice, const batch *whole) {
    for (size_t i = 0; i < slice->count; i++) {
        settle(whole, slice->first + i, slice->codes[i]);
        slice->status = slice->status ? slice->status : slice->codes[i];
        slice->codes[i] = GHARIAL_OK;
    }
    slice->first += slice->count;
    slice->count = smaller(whole->count - slice->first, MANY);

    if (whole->seeds) {
        slice->seeds = whole->seeds + sizeof *slice->fresh * slice->first;
    } else if (whole->is_seeded) {
        slice->seeds = *slice->fresh;
        if (!gharial_entropy(*slice->fresh, sizeof *slice->fresh * slice->count)) {
            slice->status = gharial_refuse_batch(whole, GHARIAL_ERROR_NO_RANDOMNESS);
            return false;
        }
    }
    return slice->count > 0;
}
