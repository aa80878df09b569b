/* libFuzzer on ref against every other target that this CPU can run. */
#include "differential.h"

#include <stdlib.h>
#include <string.h>

#include "os/cpu.h"
#include "targets.h"

#define DECLARE(target, ...) run_function gharial_##target##_run;
FOR_EACH_TARGET(DECLARE)

#define ROW(target, needs, ...) {needs, gharial_##target##_run},
static const struct {
    unsigned needs;
    run_function *run;
} targets[] = {FOR_EACH_TARGET(ROW)};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {0};
    uint8_t expected[128] = {0};
    memcpy(&in, data, size < sizeof in ? size : sizeof in);
    int status = gharial_ref_run(expected, &in);
    unsigned features = gharial_cpu_features();
    for (size_t i = 1; i < sizeof targets / sizeof *targets; i++) {
        uint8_t found[128] = {0};
        if ((targets[i].needs & ~features) == 0 &&
            (targets[i].run(found, &in) != status || memcmp(found, expected, sizeof found) != 0)) {
            abort();
        }
    }
    return 0;
}
