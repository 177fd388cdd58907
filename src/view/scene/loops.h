/* Draws the ships' wakes and their loops: a preview of a loop that is nearly closed, and a flash
 * when it closes. It also draws the blast that clears the area round the ship after a lost life.
 *
 * Call loops_tick after every tick, and loops_draw in every frame. */
#ifndef VIEW_SCENE_LOOPS_H
#define VIEW_SCENE_LOOPS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"
#include "view/scene/word_room.h"

/* The flash of one ship's latest loop, and the rings of its latest blast. */
typedef struct {
    int flash;   /* The ticks that are left of the last loop's flash. */
    int kills;   /* The number of chasers that the last loop killed. */
    float light; /* How strongly its flash fills it, from 0 to 1. */
    bool is_shared;
    int partner; /* If the last loop `is_shared`, the index of the other wake's player. */
    int blast;   /* The ticks that are left of the rings that show the player's `blast`. */
    sa_vec2 blast_at;
} ShipLoops;

/* Initialise it to zero. */
typedef struct {
    ShipLoops ships[MAX_PLAYERS];
} Loops;

/* The loop that a ship is about to close. */
typedef struct {
    /* How near it is to closing, from 0 to 1. At 0 there is none, and the other fields are unset.
     */
    float nearness;
    int partner; /* For a shared loop, the index of the other wake's player. Otherwise NO_PLAYER. */
    Polyline loop;
    Enclosure inside;
    bool holds_any; /* Some chaser is inside it. */
    int kills;      /* How many it would kill now. In a great crowd, this is an estimate. */
    bool is_judged; /* The wave's goal or a boss calls for a wide loop. */
    bool is_wide;
} OpenLoop;

/* Call this for each player in every frame, before anything that takes an OpenLoop. Of the ship's
 * own loop and those that it can share, it finds the one that is nearest to closing. */
void open_loop_find(OpenLoop *open, const World *world, const Player *player);

/* Returns the loop that is nearest to closing, from a list with one for each player. */
const OpenLoop *open_loop_nearest(const OpenLoop *open_loops, const World *world);

/* While a wide loop is called for, says that the open loop is too narrow, or how many it would
 * take. */
void open_loop_draw_label(const OpenLoop *open, const Ui *ui, Camera camera, const World *world,
                          WordRoom *room);

/* Returns the player whose loop an EVENT_LOOPED or an EVENT_LOOP_PAID is about. */
static inline const Player *loop_maker(const World *world, Event event)
{
    return &world->state.players[event.player];
}

/* Whether the loop of such an event is an old one, which a rule has made strike again. */
static inline bool loop_is_echo(const World *world, Event event)
{
    return loop_maker(world, event)->loop_closed_at != world->state.tick;
}

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world);
void loops_draw(const Loops *loops, const OpenLoop *open_loops, Look look, const Ui *ui,
                Camera camera, const World *world);

/* Draws a thin copy of each wake, so that it can be followed through a flock that has covered it.
 */
void wake_draw_over_flocks(const Ui *ui, Camera camera, const World *world);

#endif
