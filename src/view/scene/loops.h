/* Draws the ship's wake and its loops: a preview of a loop that is nearly closed, and a flash when
 * it closes. It also draws the blast that clears the area round the ship after a lost life.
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

/* The flash of the latest loop, and the rings of the latest blast. Initialise it to zero. */
typedef struct {
    int flash;   /* The ticks that are left of the last loop's flash. */
    int kills;   /* The number of chasers that the last loop killed. */
    float light; /* How strongly its flash fills it, from 0 to 1. */
    int blast;   /* The ticks that are left of the rings that show the player's `blast`. */
    sa_vec2 blast_at;
} Loops;

/* The loop that the ship is about to close. */
typedef struct {
    /* How near it is to closing, from 0 to 1. At 0 there is none, and the other fields are unset.
     */
    float nearness;
    Polyline loop;
    Enclosure inside;
    bool holds_any; /* Some chaser is inside it. */
    int kills;      /* How many it would kill now. In a great crowd, this is an estimate. */
    bool is_judged; /* The wave's goal or a boss calls for a wide loop. */
    bool is_wide;
} OpenLoop;

/* Call this in every frame, before anything that takes the OpenLoop. */
void open_loop_find(OpenLoop *open, const World *world);

/* While a wide loop is called for, says that the open loop is too narrow, or how many it would
 * take. */
void open_loop_draw_label(const OpenLoop *open, const Ui *ui, Camera camera, const World *world,
                          WordRoom *room);

/* Whether the loop that struck in this tick is an old one, which a rule has made strike again. */
bool loop_is_echo(const World *world);

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world);
void loops_draw(const Loops *loops, const OpenLoop *open, Look look, const Ui *ui, Camera camera,
                const World *world);

/* Draws a thin copy of the wake, so that it can be followed through a flock that has covered it. */
void wake_draw_over_flocks(const Ui *ui, Camera camera, const World *world);

#endif
