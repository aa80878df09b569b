#include "digits.h"

void TARGET(edwards_comb_digits)(odd_digits r, const integer_bytes k) {
    odd_digits digits = {odd_digit(16 | window_at(k, 0, 4), 5)};
    for (unsigned row = 1; row < 51; row++) {
        digits[row] = odd_digit(window_at(k, 5 * row - 1, 5), 5);
    }
    memcpy(r, digits, sizeof digits);
}
