#include <stdio.h>
#include <time.h>

#include "gharial.h"

enum { RUNS = 2000, CALLS = 20 };

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

int main(void) {
    uint8_t pk[64], sk[32], shared[32];
    int status = gharial_gls254_swift_keypair(pk, sk, NULL);
    double best = 1e18;
    for (int run = 0; run < RUNS; run++) {
        double start = nanoseconds();
        for (int call = 0; call < CALLS; call++) {
            status |= gharial_gls254_swift_dh(shared, pk, sk);
        }
        double taken = nanoseconds() - start;
        best = taken < best ? taken : best;
    }
    printf("%.1f\n", best / (double)CALLS);
    return status != GHARIAL_OK;
}
