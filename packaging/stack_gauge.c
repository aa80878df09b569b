/* Stops the build if this compiler, with these flags, makes a call go deeper than its wipe.
 *
 * It is linked with the library's own objects, but takes the place of src/base/wipe.c. */
#include <stdio.h>
#include <string.h>

#include "base/wipe.h"
#include "gharial.h"

enum { PAINT = 0xa5, PAINTED_BYTES = 256 * 1024 };

static const char *running;
static size_t largest_excess;
static volatile uintptr_t bottom;

static OWN_FRAME void paint(void) {
    uint8_t stack[PAINTED_BYTES];
    bottom = (uintptr_t)memset(stack, PAINT, sizeof stack);
    /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): the dead frame is what is measured */
    __asm__ volatile("" : : : "memory");
}

int gharial_run_and_wipe(secret_work *work, const void *arguments, const wiper *w,
                         register_wipe *foreign) {
    (void)foreign;
    paint();
    volatile int status = work(arguments);
    uintptr_t deepest = bottom;
    while (*(const volatile uint8_t *)deepest == PAINT) { /* NOLINT(performance-no-int-to-ptr) */
        deepest++;
    }
    size_t used = (uintptr_t)&status - deepest;
    if (used > wiped_bytes(w)) {
        (void)fprintf(stderr, "%s on %s uses %zu bytes of stack, but wipes only %zu\n", running,
                      gharial_target(), used, wiped_bytes(w));
        size_t excess = used - wiped_bytes(w);
        largest_excess = excess > largest_excess ? excess : largest_excess;
    }
    return status;
}

typedef uint8_t buffer[1024];

static void repeat_first_item(buffer items, size_t item_bytes) {
    for (size_t i = item_bytes; i < sizeof(buffer); i++) {
        items[i] = items[i - item_bytes];
    }
}

/* A call that refuses its input has still been measured. */
#pragma GCC diagnostic ignored "-Wunused-result"
#define CALL(function, ...) (running = #function, function(__VA_ARGS__))
#include "api/every_call.h"

_Static_assert(sizeof(buffer) / ITEMS >= 64, "a buffer holds a batch of any item");

int main(void) {
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)(i * i / 7);
    }
    call_every_function();
    if (largest_excess) {
        (void)fprintf(stderr,
                      "This build would leave secrets on the stack. After a change to the C, run "
                      "`make frames generate`.\nFor another compiler or flags, give "
                      "CPPFLAGS=-DGHARIAL_STACK_MARGIN=%zu.\n",
                      GHARIAL_STACK_MARGIN + largest_excess);
    }
    return largest_excess != 0;
}
