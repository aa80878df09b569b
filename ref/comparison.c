#include "base/bytes.h"
#include "kernels.h"

void TARGET(integers_equal)(verdict r, const integer_bytes a, const integer_bytes b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < sizeof(integer_bytes); i += 8) {
        difference |= load64(a + i) ^ load64(b + i);
    }
    store64(r, word_is_zero(difference));
}
