/* The lines of the floor, drawn through its mesh. */
#ifndef VIEW_SCENE_WEAVE_H
#define VIEW_SCENE_WEAVE_H

#include "platform/workers.h"
#include "render/camera.h"
#include "ui/ui.h"
#include "view/scene/mesh.h"

typedef struct {
    Pattern pattern;
    Rgb color; /* of the strong lines, at rest */
    float alpha;
    bool sparse; /* the faint lines between are left out */
} FloorGridStyle;

enum {
    MAX_GRID_SEGMENTS = 12000
};

/* The straight pieces of the lines, on the screen. */
typedef struct {
    int count;
    struct {
        sa_vec2 from, to;
        Rgb color;
        float width;
    } list[MAX_GRID_SEGMENTS];
} FloorGrid;

void floor_grid_add(FloorGrid *grid, FloorGridStyle style, const Mesh *mesh, const Ui *ui,
                    Camera camera);

/* Paints a box in a colour, with the threads on it. */
void floor_grid_draw(const FloorGrid *grid, Canvas *canvas, Workers *workers, Box box, Rgb color);

#endif
