/* The entry point of a fuzzer, after its `input`, `targets` and `run`. The first target is ref. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {0};
    uint8_t expected[128] = {0};
    memcpy(&in, data, size < sizeof in ? size : sizeof in);
    int status = run(expected, targets, &in);
    unsigned features = gharial_cpu_features();
    for (size_t i = 1; i < sizeof targets / sizeof *targets; i++) {
        uint8_t found[128] = {0};
        if ((targets[i].needs & ~features) == 0 && (run(found, &targets[i], &in) != status ||
                                                    memcmp(found, expected, sizeof found) != 0)) {
            abort();
        }
    }
    return 0;
}
