/* The banner is a large text in the arena that says how a wave with a goal ended and what that
 * earned, or what a new set bonus does (see builds.h).
 *
 * Call banner_tick after every tick, and banner_draw in every frame. */
#ifndef VIEW_SCENE_BANNER_H
#define VIEW_SCENE_BANNER_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    /* The hints of the keys are at the bottom of the screen for this long, and then fade. */
    HINT_TICKS = 7 * TICKS_PER_SECOND
};

/* Initialise it to zero. */
typedef struct {
    char title[TEXT_SIZE], detail[TEXT_SIZE];
    const Upgrade *bonus; /* The set bonus that is announced, or NULL for the end of a wave. */
    bool is_bad_news;
    int ticks_left; /* It is 0 while no banner is shown. */

    /* What was so after the previous tick, from which the end of a wave is noticed. */
    const Wave *wave; /* The wave that was being played, or NULL. */
    int wave_number, lives;
} Banner;

void banner_tick(Banner *banner, const World *world);

/* Returns the part of the screen that a banner with one line of detail takes. While upgrades are on
 * offer, it is in the half of the arena that has no gates. */
Box banner_place(const Ui *ui, Camera camera, const World *world);

/* Returns the part of the screen that a new wave's name and goal may cover now, which is usually
 * empty. `ui` must have the player's size of text. */
Box announcement_place(const Ui *ui, Camera camera, const World *world);

/* Draws the banner, and returns the part of the screen that it covers, which may be empty. */
Box banner_draw(const Banner *banner, const Ui *ui, Camera camera, const World *world);

#endif
