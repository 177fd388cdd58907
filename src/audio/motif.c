#include "audio/motif.h"

#include <stdlib.h>

#include "base/problem.h"

enum {
    HALF_BAR = STEPS_A_BAR / 2,
    LOWEST = 0, /* the degrees between which a made-up tune stays */
    HIGHEST = 7,
    HIGHEST_RISE = 3,
    LONG_NOTE = 3,    /* in steps */
    CLOSING_NOTE = 6, /* likewise */
    FIFTH = 4         /* in degrees */
};

Motif motif_read(const char *line)
{
    Motif motif = {0};
    int start = 0;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (line[step] == '.')
            continue;
        if (line[step] != '-') {
            start = step;
            motif.degrees[start] = line[step] - '0';
        }
        motif.lengths[start]++;
    }
    return motif;
}

Motif motif_invent(const char *line, Random *random)
{
    static const int STARTS[] = {0, 2, 4, 4, 7};
    static const int STRIDES[] = {0, 1, 1, 1, 1, 2, 2, 3};
    const int strides_to_a_turn = 4;
    Motif motif = motif_read(line);
    int degree = STARTS[random_below(random, COUNT_OF(STARTS))];
    int way = degree < FIFTH ? 1 : -1;
    bool has_leapt = false;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        motif.degrees[step] = degree;
        int stride = has_leapt ? 1 : STRIDES[random_below(random, COUNT_OF(STRIDES))];
        if (has_leapt || random_below(random, strides_to_a_turn) == 0)
            way = -way;
        if (degree + way * stride < LOWEST || degree + way * stride > HIGHEST)
            way = -way;
        degree += way * stride;
        has_leapt = stride > 2;
    }
    return motif;
}

Motif motif_raised(Motif motif, Harmony harmony)
{
    int best_rise = 1;
    int best_fit = 0;
    for (int rise = 1; rise <= HIGHEST_RISE; rise++) {
        int fit = 0;
        for (int step = 0; step < STEPS_A_BAR; step++)
            if (harmony_has_in_chord(harmony, motif.degrees[step] + rise))
                fit += motif.lengths[step];
        if (fit > best_fit) {
            best_fit = fit;
            best_rise = rise;
        }
    }
    for (int step = 0; step < STEPS_A_BAR; step++)
        motif.degrees[step] += best_rise;
    return motif;
}

int motif_last(const Motif *motif)
{
    int last = STEPS_A_BAR - 1;
    while (last > 0 && motif->lengths[last] == 0)
        last--;
    assert(motif->lengths[last] > 0);
    return last;
}

Motif motif_inverted(Motif motif)
{
    int lowest = motif.degrees[motif_last(&motif)];
    int highest = lowest;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        lowest = motif.degrees[step] < lowest ? motif.degrees[step] : lowest;
        highest = motif.degrees[step] > highest ? motif.degrees[step] : highest;
    }
    for (int step = 0; step < STEPS_A_BAR; step++)
        motif.degrees[step] = lowest + highest - motif.degrees[step];
    return motif;
}

/* The step of the note that sounds at `step`, or sounded last before it; or else of the first. */
static int note_at(const Motif *motif, int step)
{
    while (step > 0 && motif->lengths[step] == 0)
        step--;
    while (step < STEPS_A_BAR - 1 && motif->lengths[step] == 0)
        step++;
    return step;
}

Motif motif_varied(Motif motif, Random *random)
{
    int step = note_at(&motif, random_below(random, STEPS_A_BAR));
    int way = random_below(random, 2) ? 1 : -1;
    int before = note_at(&motif, step > 0 ? step - 1 : 0);
    if (motif.lengths[step] >= LONG_NOTE) {
        int taken = motif.lengths[step] >= STEPS_A_BEAT ? 2 : 1;
        motif.lengths[step] -= taken;
        int passing = step + motif.lengths[step];
        motif.lengths[passing] = taken;
        motif.degrees[passing] = motif.degrees[step] + way;
    } else if (before < step - 1 && way > 0) {
        motif.lengths[before] -= before + motif.lengths[before] == step;
        motif.lengths[step - 1] = motif.lengths[step] + 1;
        motif.degrees[step - 1] = motif.degrees[step];
        motif.lengths[step] = 0;
    } else {
        int last = motif_last(&motif);
        int neighbour = motif.degrees[note_at(&motif, last > 0 ? last - 1 : 0)];
        motif.degrees[last] = neighbour + (neighbour + way == motif.degrees[last] ? -way : way);
    }
    return motif;
}

Motif motif_closed(Motif motif, Harmony harmony)
{
    for (int step = 0; step < STEPS_A_BAR; step++)
        if (step + motif.lengths[step] > HALF_BAR)
            motif.lengths[step] = step < HALF_BAR ? HALF_BAR - step : 0;
    int from = motif.degrees[motif_last(&motif)];
    int goal = harmony.chord;
    for (int root = harmony.chord - DEGREES; root <= harmony.chord + DEGREES; root += DEGREES)
        for (int degree = root; degree <= root + FIFTH; degree += FIFTH)
            goal = abs(degree - from) < abs(goal - from) ? degree : goal;
    motif.lengths[HALF_BAR] = CLOSING_NOTE;
    motif.degrees[HALF_BAR] = goal;
    return motif;
}

Motif motif_fitted(Motif motif, const Harmony halves[2])
{
    int previous = HIGHEST;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        Harmony harmony = halves[step / HALF_BAR];
        int degree = motif.degrees[step];
        bool stands_out = step % HALF_BAR == 0 || motif.lengths[step] >= LONG_NOTE;
        if (stands_out && !harmony_has_in_chord(harmony, degree)) {
            /* A tone of the chord is always next door. It keeps going the way that it was. */
            int way = degree > previous ? 1 : -1;
            degree += harmony_has_in_chord(harmony, degree + way) ? way : -way;
        }
        motif.degrees[step] = previous = degree;
    }
    return motif;
}
