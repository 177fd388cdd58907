/* Converts between the arena's coordinates and the screen's pixels. Drawing and pointing use the
 * same Camera, so a click lands where the player sees it. */
#ifndef RENDER_CAMERA_H
#define RENDER_CAMERA_H

#include "render/canvas.h"

typedef struct {
    Box box;     /* The part of the screen that the arena covers. */
    float scale; /* Screen pixels for each pixel of the arena. */
} Camera;

/* Returns a camera that shows the whole arena, as large as fits, in the middle of `space`. */
static inline Camera camera_fit(sa_vec2 arena_size, Box space)
{
    float scale = fmaxf(1e-6f, fminf(space.width / arena_size.x, space.height / arena_size.y));
    sa_vec2 size = sa_scale(arena_size, scale);
    sa_vec2 corner = sa_sub(box_centre(space), sa_scale(size, 0.5f));
    return (Camera){{corner.x, corner.y, size.x, size.y}, scale};
}

/* Returns a camera whose picture is `zoom` times as large, and has moved so that what was at the
 * screen's point `from` is at `to`. */
static inline Camera camera_zoomed(Camera camera, float zoom, sa_vec2 from, sa_vec2 to)
{
    const Box box = camera.box;
    camera.box = (Box){to.x + (box.x - from.x) * zoom, to.y + (box.y - from.y) * zoom,
                       box.width * zoom, box.height * zoom};
    camera.scale *= zoom;
    return camera;
}

static inline sa_vec2 camera_to_screen(Camera camera, sa_vec2 point)
{
    return sa_add(sa_vec(camera.box.x, camera.box.y), sa_scale(point, camera.scale));
}

/* Converts a point on the screen to the arena's coordinates. A point outside the arena gives the
 * nearest point inside it. */
static inline sa_vec2 camera_to_arena(Camera camera, sa_vec2 point)
{
    return sa_vec(fminf(fmaxf(point.x - camera.box.x, 0), camera.box.width) / camera.scale,
                  fminf(fmaxf(point.y - camera.box.y, 0), camera.box.height) / camera.scale);
}

#endif
