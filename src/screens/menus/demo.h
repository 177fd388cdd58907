/* The pilot's game behind the title. If it cannot be loaded, there is only the bare ground. */
#ifndef SCREENS_MENUS_DEMO_H
#define SCREENS_MENUS_DEMO_H

#include "run/run.h"
#include "view/scene/scene.h"

typedef struct {
    Run *run; /* or NULL */
    Scene *scene;
    sa_vec2 focus, last_focus; /* the place that is being watched */
} Demo;

Demo demo_open(const char *arena, Look look);
void demo_close(Demo *demo);

/* It begins again when its first wave is over. */
void demo_tick(Demo *demo, Look look);

/* Fills the screen, and leaves its left side dark for the words. */
void demo_draw(Demo *demo, const Ui *ui);

#endif
