#include "problem.h"

numeral in_decimal(size_t number) {
    numeral result = {{0}};
    size_t length = 1;
    for (size_t rest = number; rest > 9; rest /= 10) {
        length++;
    }
    for (; length--; number /= 10) {
        result.digits[length] = (char)('0' + number % 10);
    }
    return result;
}

size_t join_texts(char *joined, size_t room, const char *const texts[]) {
    size_t length = 0;
    for (; *texts; texts++) {
        for (const char *next = *texts; *next && length + 1 < room; next++) {
            joined[length++] = *next;
        }
    }
    joined[length] = '\0';
    return length;
}
