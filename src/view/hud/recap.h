/* The loops of one game that caught anything, kept to be shown when it is over. */
#ifndef VIEW_HUD_RECAP_H
#define VIEW_HUD_RECAP_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    MAX_KEPT_LOOPS = 160,
    KEPT_CORNERS = 48,
    KEPT_VICTIMS = 400,
    CROWD_SAMPLE_SIZE = 2000
};

typedef struct {
    sa_vec2 at;
    float heading;
    int kind;
} Victim;

typedef struct {
    int tick, wave, kills;
    int corner_count, victim_count;
    sa_vec2 corners[KEPT_CORNERS];
    Victim victims[KEPT_VICTIMS];
} KeptLoop;

/* Starts as all zeros. When it is full, the smallest haul makes way. */
typedef struct {
    int count;
    KeptLoop loops[MAX_KEPT_LOOPS]; /* oldest first */

    /* A fair sample of a crowd, from a moment ago: the events tell of too few of a great haul. */
    int sample_count;
    Victim sample[CROWD_SAMPLE_SIZE];
} LoopGallery;

/* Call after every tick. What a rewind has undone is forgotten. */
void gallery_tick(LoopGallery *gallery, const World *world);

/* The first with the most kills, or NULL. */
const KeptLoop *gallery_best(const LoopGallery *gallery);

/* The one with the most kills after `better`, or NULL. */
const KeptLoop *gallery_next_best(const LoopGallery *gallery, const KeptLoop *better);

/* The loop and its haul, filling a dial. `share` goes from 0 to 1 as it is drawn. */
void kept_loop_draw(const KeptLoop *loop, const Ui *ui, const Arena *arena, sa_vec2 centre,
                    float radius, float share);

typedef struct {
    char cause[2 * TEXT_SIZE]; /* "Hit by a dart."; empty if no body took the last life */
    const char *more;          /* how to beat it, or the arena's ending; may be empty */
    const Kind *killer;        /* or NULL */
} Epilogue;

Epilogue epilogue_of(const World *world);

#endif
