/* Words that rise from the arena to say why a bonus came. */
#ifndef VIEW_SCENE_CAPTIONS_H
#define VIEW_SCENE_CAPTIONS_H

#include "gfx/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    MAX_CAPTIONS = 6
};

typedef struct {
    char text[96];
    sa_vec2 at;
    bool good_news; /* a pickup, not a bonus */
    int age;
} Caption;

/* Starts as all zeros. */
typedef struct {
    int count;
    Caption list[MAX_CAPTIONS]; /* newest first */
} Captions;

void captions_tick(Captions *captions, const World *world);
void captions_draw(const Captions *captions, const Ui *ui, Camera camera);

#endif
