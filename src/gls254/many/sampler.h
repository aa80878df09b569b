/* gls254/sampler.h for many points. They go in rounds, in which each point that is still waiting
 * tries its next candidates. Those lie side by side, so the lanes stay full as points finish. */
#include "many.h"

#ifndef GHARIAL_GLS254_MANY_SAMPLER_H
#define GHARIAL_GLS254_MANY_SAMPLER_H

/* Tries are worked on in runs of so many. */
enum { RUN = MANY };

typedef struct {
    const char *tag; /* of one letter */
    /* The outcome of each candidate for its own target. */
    void (*slots)(gls254_slot r[], const gls254_twins targets[], const chunk candidates[],
                  size_t count);
    unsigned (*root)(const gls254_point target, const gls254_chunk candidate);
} many_sampler;

/* A round costs an inversion or two, however few points are left. So those few get more blocks. */
enum { FEWEST_BLOCKS = 4, MOST_BLOCKS_EACH = 2 };

typedef struct {
    size_t count, waiting[MANY];
    chunk headers[MANY];
    gls254_twins targets[MANY];
    chunk winners[MANY];
    gls254_slot slots[MANY]; /* of the winners */
} search_state;

#endif

#ifndef GHARIAL_GLS254_MANY_SAMPLER_FOR_TARGET
#define GHARIAL_GLS254_MANY_SAMPLER_FOR_TARGET

/* Each point, or it plus T, as its header says. */
OWN_FRAME void TARGET(choose_targets)(gls254_twins targets[], const gls254_point points[],
                                      const chunk headers[], size_t count);

/* The encode of a many_scheme. */
OWN_FRAME void TARGET(sample_many)(const many_sampler *scheme, uint8_t *out,
                                   const gls254_point points[], const chunk seeds[], size_t count,
                                   int codes[]);

/* Encodes the valid points, and gives the others their codes. */
OWN_FRAME void TARGET(check_and_encode_many)(const many_scheme *scheme, uint8_t *out,
                                             const uint8_t *points, const uint8_t *seeds,
                                             size_t count, int codes[]);

#endif
