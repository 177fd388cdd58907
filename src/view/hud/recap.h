/* What the result screens say about a finished game: its best loops, and how it ended.
 *
 * A LoopGallery collects every loop that killed something while the game is played. An Epilogue is
 * made from the World afterwards. */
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

/* A body that a loop killed, as it was at that moment. */
typedef struct {
    sa_vec2 at;
    float heading;
    int kind;
} Victim;

/* A loop, reduced to at most KEPT_CORNERS points, with up to KEPT_VICTIMS of its kills. */
typedef struct {
    int tick, wave, kills;
    int corner_count, victim_count;
    sa_vec2 corners[KEPT_CORNERS];
    Victim victims[KEPT_VICTIMS];
} KeptLoop;

/* Start with all zeros. When the gallery is full, the loop with the fewest kills is dropped. */
typedef struct {
    int count;
    KeptLoop loops[MAX_KEPT_LOOPS]; /* The oldest loop is first. */

    /* An even sample of a crowd, taken every few ticks. A tick reports only a limited number of
     * deaths, so the victims of a very large loop are taken from here. */
    int sample_count;
    Victim sample[CROWD_SAMPLE_SIZE];
} LoopGallery;

/* Call this after every tick. It stores any new loop, and forgets those that a rewind has
 * undone. */
void gallery_tick(LoopGallery *gallery, const World *world);

/* Returns the loop with the most kills, the earliest if there is a tie, or NULL if there are no
 * loops. */
const KeptLoop *gallery_best(const LoopGallery *gallery);

/* Returns the loop that ranks next after `better`, or NULL if there is none. */
const KeptLoop *gallery_next_best(const LoopGallery *gallery, const KeptLoop *better);

/* Draws a loop and its victims inside a dial of `radius` pixels. Raise `share` from 0 to 1 to
 * animate the drawing of its outline. */
void kept_loop_draw(const KeptLoop *loop, const Ui *ui, const Arena *arena, sa_vec2 centre,
                    float radius, float share);

typedef struct {
    /* What took the last life, such as "Hit by a dart.", or the title of the rule that lost the
     * game. It may be empty. */
    char cause[2 * TEXT_SIZE];
    /* Advice on beating the killer or, after a win, the arena's ending. It may be empty. */
    const char *more;
    const Kind *killer; /* The kind that took the last life, or NULL. */
} Epilogue;

Epilogue epilogue_of(const World *world);

#endif
