/* Converts between the arena's coordinates and the screen's pixels. Drawing and pointing use the
 * same Camera, so a click lands where the player sees it.
 *
 * A camera may be turned, to show a wide arena on a tall screen. So a direction in the arena must
 * be converted too, with camera_heading or camera_vector. */
#ifndef RENDER_CAMERA_H
#define RENDER_CAMERA_H

#include "render/canvas.h"

typedef struct {
    Box box;     /* The part of the screen that the arena covers. */
    float scale; /* Screen pixels for each pixel of the arena. */
    /* The arena is turned a quarter turn anticlockwise, so its right is at the top of the screen.
     */
    bool is_turned;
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

/* Returns the size of the arena's picture, along the arena's own x and y. */
static inline sa_vec2 camera_extent(Camera camera)
{
    return camera.is_turned ? sa_vec(camera.box.height, camera.box.width)
                            : sa_vec(camera.box.width, camera.box.height);
}

/* Converts a heading in the arena to a heading on the screen. */
static inline float camera_heading(Camera camera, float heading)
{
    return camera.is_turned ? heading + 270 : heading;
}

/* Converts a direction in the arena to a direction on the screen, of the same length. */
static inline sa_vec2 camera_vector(Camera camera, sa_vec2 vector)
{
    return camera.is_turned ? sa_vec(vector.y, -vector.x) : vector;
}

/* Undoes camera_vector. */
static inline sa_vec2 camera_vector_to_arena(Camera camera, sa_vec2 vector)
{
    return camera.is_turned ? sa_vec(0 - vector.y, vector.x) : vector;
}

/* Returns where the arena's point (0, 0) is on the screen. */
static inline sa_vec2 camera_origin(Camera camera)
{
    return sa_vec(camera.box.x, camera.box.y + (camera.is_turned ? camera.box.height : 0));
}

static inline sa_vec2 camera_to_screen(Camera camera, sa_vec2 point)
{
    return sa_add(camera_origin(camera), camera_vector(camera, sa_scale(point, camera.scale)));
}

/* Converts a point on the screen to the arena's coordinates. A point outside the arena gives the
 * nearest point inside it. */
static inline sa_vec2 camera_to_arena(Camera camera, sa_vec2 point)
{
    const sa_vec2 along = camera_vector_to_arena(camera, sa_sub(point, camera_origin(camera)));
    const sa_vec2 extent = camera_extent(camera);
    return sa_vec(fminf(fmaxf(along.x, 0), extent.x) / camera.scale,
                  fminf(fmaxf(along.y, 0), extent.y) / camera.scale);
}

#endif
