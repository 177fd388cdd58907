/* Predicts what one body will do next, for the inspector. The prediction runs the real simulation
 * on a copy of the World, so the numbers that the inspector shows cannot disagree with the game. */
#ifndef SIM_PREVIEW_H
#define SIM_PREVIEW_H

#include "sim/world.h"

enum {
    BODY_PREVIEW_TICKS = 120
};

typedef struct {
    /* The body as it is now. */
    uint32_t id;
    const Kind *kind; /* NULL if no living body has the id that was asked for. */
    sa_vec2 at;
    float heading, radius;
    int spun; /* The number of ticks left in the body's spin-out. */
    int wake; /* For a ship, the length of its wake in ticks. */

    /* What happens to the body in the next tick. */
    Tuning tuning; /* The speed, turn rate and steering mistake that it uses. */
    bool ai_off;   /* The AI is switched off. A chaser then neither turns nor moves. */
    bool has_target;
    bool meets_wall;
    bool survives;  /* If this is false, `new_heading` and `step` are not set. */
    sa_vec2 offset; /* From the body to its target. */
    float want;     /* The heading that the body's behaviour asks for. */
    float new_heading;
    sa_vec2 step;

    /* The body's position at the end of each coming tick, until it dies or the game ends. */
    int path_count;
    sa_vec2 path[BODY_PREVIEW_TICKS];
} BodyPreview;

/* Predicts the future of the body with this id, assuming that `actions` stay held. `scratch` must
 * be another World of the same arena, and is overwritten. The first tick is exact. After it, the
 * other members of any large crowd are removed to keep the prediction fast. */
BodyPreview preview_body(World *scratch, const World *world, uint32_t id,
                         const TickActions *actions);

#endif
