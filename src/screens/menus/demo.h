/* The game that the built-in pilot plays behind the title screen. If its arena cannot be loaded,
 * the background is a plain colour. */
#ifndef SCREENS_MENUS_DEMO_H
#define SCREENS_MENUS_DEMO_H

#include "run/run.h"
#include "view/scene/scene.h"

typedef struct {
    Run *run; /* NULL if the arena could not be loaded */
    Scene *scene;
    sa_vec2 focus, last_focus; /* the point that the camera follows, now and one tick ago */
} Demo;

Demo demo_open(const char *arena, Look look);
void demo_close(Demo *demo);

/* Plays one tick of the demo. The demo restarts when its first wave is over, or when it is lost. */
void demo_tick(Demo *demo, Look look);

/* Draws the demo over the whole screen, and darkens the left side, where the menu will be. */
void demo_draw(Demo *demo, const Ui *frame);

#endif
