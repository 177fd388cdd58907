#include "view/scene/mesh.h"

#include <string.h>

#include "base/clamp.h"
#include "sim/collide/geometry.h"

/* In each tick, TENSION pulls a point toward its neighbours and REST_PULL toward its resting place.
 * The other two are the shares of its speed and its tint that remain. A ripple travels at the
 * square root of TENSION, in cells a tick. */
static const float TENSION = 0.17f, REST_PULL = 0.006f, SPEED_KEPT = 0.955f, TINT_KEPT = 0.955f;
static const float VISCOSITY = 0.03f; /* Damps ripples that are only a cell or two wide. */
static const float MAX_SPEED_OF_A_POINT = 0.6f;

/* Added so that fading values never become denormal numbers, which are very slow on some
 * processors. */
static const float NEARLY_NOTHING = 1e-9f;

void mesh_reset(Mesh *mesh, const Arena *arena)
{
    memset(mesh, 0, sizeof *mesh);
    mesh->cell = fmaxf(arena->width / (MESH_COLUMNS - 1), arena->height / (MESH_ROWS - 1));
    mesh->columns = (int)clamp(ceilf(arena->width / mesh->cell) + 1, 2, MESH_COLUMNS);
    mesh->rows = (int)clamp(ceilf(arena->height / mesh->cell) + 1, 2, MESH_ROWS);
}

static float pull_of_neighbours(const float *value)
{
    return value[-1] + value[1] + value[-MESH_COLUMNS] + value[MESH_COLUMNS] - 4 * value[0];
}

/* Moves the mesh's points along one axis by one tick. The points on the border stay fixed. */
static void spring(const Mesh *mesh, float *restrict offset, float *restrict velocity)
{
    float force[MESH_POINTS];
    for (int y = 1; y < mesh->rows - 1; y++)
        for (int i = y * MESH_COLUMNS + 1; i < y * MESH_COLUMNS + mesh->columns - 1; i++)
            force[i] = TENSION * pull_of_neighbours(offset + i) +
                       VISCOSITY * pull_of_neighbours(velocity + i) - REST_PULL * offset[i];
    for (int y = 1; y < mesh->rows - 1; y++) {
        for (int i = y * MESH_COLUMNS + 1; i < y * MESH_COLUMNS + mesh->columns - 1; i++) {
            velocity[i] = clamp((velocity[i] + force[i]) * SPEED_KEPT + NEARLY_NOTHING,
                                -MAX_SPEED_OF_A_POINT, MAX_SPEED_OF_A_POINT);
            offset[i] += velocity[i];
        }
    }
}

void mesh_tick(Mesh *mesh)
{
    for (int axis = 0; axis < 2; axis++)
        spring(mesh, mesh->offset[axis], mesh->velocity[axis]);
    for (int channel = 0; channel < 3; channel++)
        for (int i = 0; i < MESH_POINTS; i++)
            mesh->tint[channel][i] = mesh->tint[channel][i] * TINT_KEPT + NEARLY_NOTHING;
}

/* Returns the range of points between two corners, which are in cells. The border's points are left
 * out. */
static Clip inner_points(const Mesh *mesh, sa_vec2 low, sa_vec2 high)
{
    float right = (float)mesh->columns - 1;
    float bottom = (float)mesh->rows - 1;
    return (Clip){(int)clamp(low.x, 1, right), (int)clamp(low.y, 1, bottom),
                  (int)clamp(high.x + 1, 1, right), (int)clamp(high.y + 1, 1, bottom)};
}

static Clip points_near(const Mesh *mesh, sa_vec2 centre, float radius)
{
    return inner_points(mesh, sa_sub(centre, sa_vec(radius, radius)),
                        sa_add(centre, sa_vec(radius, radius)));
}

void mesh_push(Mesh *mesh, MeshPush push)
{
    /* The greatest value of d (1 - d²) for d from 0 to 1. Dividing by it makes the strongest part
     * of the push equal to the force given. */
    const float strongest = 0.385f;
    sa_vec2 centre = sa_scale(push.at, 1 / mesh->cell);
    Clip area = points_near(mesh, centre, push.radius);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            sa_vec2 out = sa_scale(sa_sub(sa_vec((float)x, (float)y), centre), 1 / push.radius);
            float share = clamp(1 - sa_dot(out, out), 0, 1) / strongest;
            mesh->velocity[0][y * MESH_COLUMNS + x] +=
                share * (push.outward * out.x - push.twist * out.y);
            mesh->velocity[1][y * MESH_COLUMNS + x] +=
                share * (push.outward * out.y + push.twist * out.x);
        }
    }
}

/* Tints one point. Each channel keeps the brighter value, so many tints together never turn the
 * floor white. */
static void tint_point(Mesh *mesh, int point, Rgb color, float share)
{
    for (int channel = 0; channel < 3; channel++) {
        float light = (float)(color >> (16 - 8 * channel) & 0xff) * share;
        float *tint = &mesh->tint[channel][point];
        *tint = light > *tint ? light : *tint;
    }
}

void mesh_tint(Mesh *mesh, sa_vec2 at, float radius, Rgb color)
{
    sa_vec2 centre = sa_scale(at, 1 / mesh->cell);
    Clip area = points_near(mesh, centre, radius);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            sa_vec2 out = sa_scale(sa_sub(sa_vec((float)x, (float)y), centre), 1 / radius);
            float share = clamp(1 - sa_dot(out, out), 0, 1);
            tint_point(mesh, y * MESH_COLUMNS + x, color, share * share);
        }
    }
}

void mesh_pull_into_loop(Mesh *mesh, const Polyline *loop, float pull, Rgb color)
{
    Enclosure inside;
    enclosure_make(&inside, loop, sa_vec(0, 0));
    Bounds bounds = inside.bounds;
    sa_vec2 middle = sa_scale(loop_middle(loop), 1 / mesh->cell);
    Clip area = inner_points(mesh, sa_scale(bounds.low, 1 / mesh->cell),
                             sa_scale(bounds.high, 1 / mesh->cell));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            if (!enclosure_holds(&inside, sa_scale(sa_vec((float)x, (float)y), mesh->cell)))
                continue;
            mesh->velocity[0][y * MESH_COLUMNS + x] += pull * (middle.x - (float)x);
            mesh->velocity[1][y * MESH_COLUMNS + x] += pull * (middle.y - (float)y);
            tint_point(mesh, y * MESH_COLUMNS + x, color, 1);
        }
    }
}

/* Interpolates between the values of four neighbouring points. `corner` is the top left one, and
 * `part` is the position between them, from 0 to 1. */
static inline float bilinear(const float *corner, sa_vec2 part)
{
    float top = corner[0] + (corner[1] - corner[0]) * part.x;
    float bottom =
        corner[MESH_COLUMNS] + (corner[MESH_COLUMNS + 1] - corner[MESH_COLUMNS]) * part.x;
    return top + (bottom - top) * part.y;
}

MeshSample mesh_sample(const Mesh *mesh, sa_vec2 place, float blend)
{
    float x = clamp(place.x / mesh->cell, 0, (float)mesh->columns - 1.001f);
    float y = clamp(place.y / mesh->cell, 0, (float)mesh->rows - 1.001f);
    int corner = (int)y * MESH_COLUMNS + (int)x;
    sa_vec2 part = sa_vec(x - (float)(int)x, y - (float)(int)y);
    sa_vec2 velocity = sa_vec(bilinear(mesh->velocity[0] + corner, part),
                              bilinear(mesh->velocity[1] + corner, part));
    sa_vec2 offset =
        sa_vec(bilinear(mesh->offset[0] + corner, part), bilinear(mesh->offset[1] + corner, part));
    offset = sa_sub(offset, sa_scale(velocity, 1 - blend));
    MeshSample sample = {sa_add(place, sa_scale(offset, mesh->cell)),
                         sqrtf(sa_dot(velocity, velocity)), 0};
    for (int channel = 0; channel < 3; channel++)
        sample.tint = sample.tint << 8 | (Rgb)bilinear(mesh->tint[channel] + corner, part);
    return sample;
}
