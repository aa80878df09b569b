#include "timing.h"

#include <stdlib.h>
#include <time.h>

enum { SLICE = 32, LONE_CALLS_A_ROUND = 8, OTHER_WORK_NANOSECONDS = 1000000, CACHE_LINE = 64 };

static uint64_t nanoseconds(void) {
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

#ifdef __x86_64__
#include <x86intrin.h>
static uint64_t now(void) {
    _mm_lfence();
    return __rdtsc();
}
#else
static uint64_t now(void) { return nanoseconds(); }
#endif

static uint64_t time_of(const row *timed, size_t first_input, size_t calls) {
    uint64_t start = now();
    timed->run(first_input, calls);
    return now() - start;
}

/* Keeping the best time of each slice drops interruptions, but not the inputs that take long. */
static void time_slices(record *measured, const row *timed, size_t slices, size_t slice_items) {
    timed->run(0, slice_items); /* into the caches */
    measured->count = slices;
    measured->items = slices * slice_items;
    for (size_t slice = 0; slice < slices; slice++) {
        uint64_t *best = &measured->times[slice];
        uint64_t taken = time_of(timed, slice * slice_items, slice_items);
        *best = *best == 0 || taken < *best ? taken : *best;
    }
}

static double mean_of_an_item(record *measured) {
    uint64_t total = 0;
    for (size_t slice = 0; slice < measured->count; slice++) {
        total += measured->times[slice];
    }
    return (double)total / (double)measured->items;
}

static void time_calls(record *measured, const row *timed, size_t inputs) {
    time_slices(measured, timed, inputs / SLICE, SLICE);
}

const method in_a_row = {"in a row", "The mean of a call, beside published cycles on other CPUs.",
                         time_calls, mean_of_an_item};

/* A slice holds whole batches. There are many sizes to time, so each gets fewer inputs. */
static void time_batches(record *measured, const row *timed, size_t inputs) {
    size_t size = batch_size ? batch_size : 1;
    size_t slice_items = (SLICE + size - 1) / size * size;
    size_t slices = inputs / (INPUTS / LARGEST_BATCH) / slice_items;
    time_slices(measured, timed, slices ? slices : 1, slice_items);
}

const method per_item = {"per item",
                         "The mean of an item by the size of its batch, beside the single call, "
                         "with GHARIAL_TARGET unset.",
                         time_batches, mean_of_an_item};

/* Gives the core time to turn off its wide units, and fills its first data cache. The data is
 * volatile so that no compiler uses a vector instruction here. */
static void do_other_work(void) {
    static volatile uint8_t data[1 << 16];
    for (uint64_t end = nanoseconds() + OTHER_WORK_NANOSECONDS; nanoseconds() < end;) {
        for (size_t i = 0; i < sizeof data; i += CACHE_LINE) {
            data[i]++;
        }
    }
}

static void time_single_calls(record *measured, const row *timed, size_t inputs,
                              void (*pause)(void)) {
    timed->run(0, 1); /* a new process meets its page faults here */
    for (size_t call = 0; call < LONE_CALLS_A_ROUND && measured->count < INPUTS; call++) {
        size_t index = measured->count++;
        pause();
        measured->times[index] = time_of(timed, index % inputs, 1);
    }
}

static void time_lone_calls(record *measured, const row *timed, size_t inputs) {
    time_single_calls(measured, timed, inputs, do_other_work);
}

static int compare(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* The best time would be that of a call for which a neighbour had kept the core warm. */
static double median(record *measured) {
    qsort(measured->times, measured->count, sizeof *measured->times, compare);
    size_t middle = measured->count / 2;
    return (double)measured->times[middle];
}

const method lone = {"lone",
                     "The median of one call after a millisecond of scalar work. Where a key pair "
                     "takes several tries,\nthat is the time of a typical number of them.",
                     time_lone_calls, median};

#ifdef CAN_FLUSH
#include <link.h>

/* The program comes first, and holds the library. Returning 1 stops there. */
static int flush_program(struct dl_phdr_info *program, size_t size, void *nothing) {
    (void)size, (void)nothing;
    for (size_t i = 0; i < program->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &program->dlpi_phdr[i];
        uintptr_t start = program->dlpi_addr + segment->p_vaddr;
        for (size_t at = 0; segment->p_type == PT_LOAD && at < segment->p_filesz;
             at += CACHE_LINE) {
            _mm_clflush((const void *)(start + at)); /* NOLINT(performance-no-int-to-ptr) */
        }
    }
    return 1;
}

static void flush_caches(void) {
    (void)dl_iterate_phdr(flush_program, NULL);
    _mm_mfence();
}

static void time_cold_calls(record *measured, const row *timed, size_t inputs) {
    time_single_calls(measured, timed, inputs, flush_caches);
}

const method cold = {"cold", "The median of one call whose code and tables are in no cache.",
                     time_cold_calls, median};
#endif
