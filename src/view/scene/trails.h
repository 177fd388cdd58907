/* Short fading trails, which show the curves that bodies fly. */
#ifndef VIEW_SCENE_TRAILS_H
#define VIEW_SCENE_TRAILS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

enum {
    MAX_TRAIL_PIECES = 8192
};

/* One body's step in one tick. */
typedef struct {
    sa_vec2 from, to;
    Rgb color;
    float radius;
    int born, life; /* in ticks */
} TrailPiece;

/* Starts as all zeros. */
typedef struct {
    int now;
    int world_tick; /* the last one seen */
    int count;
    TrailPiece pieces[MAX_TRAIL_PIECES];
} Trails;

void trails_tick(Trails *trails, Look look, const World *world);
void trails_draw(const Trails *trails, const Ui *ui, Camera camera);

#endif
