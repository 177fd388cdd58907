#include "view/scene/mantles.h"

#include "view/scene/bosses.h"

/* Each is the right half, with x to the right and y forward. */
static const DecorTriangle PLOUGH[] = {
    {{{0, 3.9f}, {1.4f, 2.8f}, {0, 2}}},
    {{{0, 2}, {1.4f, 2.8f}, {1.3f, 1.3f}}},
    {{{1.4f, 2.8f}, {2.8f, 1.6f}, {1.3f, 1.3f}}},
    {{{1.3f, 1.3f}, {2.8f, 1.6f}, {2.5f, 0.2f}}},
    {{{2.8f, 1.6f}, {4.2f, 0.2f}, {2.5f, 0.2f}}},
    {{{2.5f, 0.2f}, {4.2f, 0.2f}, {4.3f, -1.7f}}},
    {{{1.6f, 0.3f}, {1.7f, -2.4f}, {1, -1.3f}}},
    {{{1, -1.3f}, {1.7f, -2.4f}, {0.5f, -2.2f}}},
    {{{4.4f, 0.2f}, {5.2f, -1}, {4.5f, -1.7f}}, 1},
    {{{4.5f, -1.7f}, {5.2f, -1}, {5.1f, -3.2f}}, 1},
    {{{2.6f, 2}, {3.5f, 3.3f}, {3.3f, 1.3f}}, 1},
    {{{1.1f, 3.3f}, {1.8f, 4.4f}, {1.9f, 2.6f}}, 2},
    {{{3.9f, 0.8f}, {5.1f, 1.9f}, {4.7f, 0}}, 2},
    {{{2.4f, -0.1f}, {3.9f, -1.7f}, {3, -2.6f}}, 2},
};

static const DecorTriangle HOOD[] = {
    {{{0.25f, 1.5f}, {0.5f, 4.9f}, {1.2f, 2.9f}}}, {{{0.25f, 1.5f}, {1.2f, 2.9f}, {1.7f, 0.7f}}},
    {{{0.45f, 4.4f}, {0.1f, 3.6f}, {0.4f, 3.6f}}}, {{{1.2f, 2.9f}, {2.4f, 0.9f}, {1.7f, 0.7f}}},
    {{{1.7f, 0.7f}, {2.4f, 0.9f}, {3.9f, -2.6f}}}, {{{1.7f, 0.5f}, {2.2f, -1.3f}, {1, -1.3f}}},
    {{{1, -1.3f}, {2.2f, -1.3f}, {2.1f, -3.6f}}},  {{{2.5f, 0.9f}, {3.7f, 0.2f}, {5.3f, -2.8f}}, 1},
    {{{1.8f, 2.3f}, {3.6f, 1.8f}, {6.2f, -1}}, 2},
};

static const DecorTriangle WINGS[] = {
    {{{0, 1.6f}, {0, 4}, {0.9f, 1.4f}}},
    {{{1.2f, 1.2f}, {3.2f, 2.6f}, {1.7f, 0}}},
    {{{1.7f, 0}, {3.2f, 2.6f}, {4, 0.5f}}},
    {{{3.2f, 2.6f}, {6, 2.2f}, {4, 0.5f}}},
    {{{1.7f, -0.2f}, {3.9f, 0.3f}, {3.4f, -1.6f}}},
    {{{3.9f, 0.3f}, {5.6f, -1}, {3.4f, -1.6f}}},
    {{{1.5f, -0.6f}, {3.1f, -1.7f}, {1.1f, -1.4f}}},
    {{{1.1f, -1.4f}, {3.1f, -1.7f}, {3, -4.2f}}},
    {{{0.8f, -1.6f}, {1, -4.6f}, {0, -1.8f}}},
    {{{3.4f, 2.9f}, {7.2f, 4.2f}, {6.1f, 2.5f}}, 1},
    {{{4.3f, 0.4f}, {6.2f, 2}, {7.2f, 0.4f}}, 1},
    {{{3.4f, -1.9f}, {5, -1.5f}, {5.3f, -3.8f}}, 1},
    {{{6.4f, 2.2f}, {8.6f, 2.6f}, {7.3f, 0.8f}}, 2},
    {{{4.8f, 0.1f}, {7.1f, 0.1f}, {7.7f, -2.2f}}, 2},
    {{{1.3f, -2.1f}, {2.7f, -4.2f}, {2.2f, -6.2f}}, 2},
};

static const struct {
    const DecorTriangle *triangles;
    int count;
    float flex; /* the degrees that a corner beats, for each radius that it is out to the side */
} MANTLES[] = {[MANTLE_PLOUGH] = {PLOUGH, COUNT_OF(PLOUGH), 0.3f},
               [MANTLE_SPINE] = {HOOD, COUNT_OF(HOOD), 1.6f},
               [MANTLE_WINGS] = {WINGS, COUNT_OF(WINGS), 1.3f}};

static const float LAST_SIZE = 1.25f; /* what is left for the last phase spreads out */
static const float FLAP_SPEED = 3;    /* degrees of its cycle in a tick */

int boss_decor_triangles(const Arena *arena, const Kind *kind, float facing, float flap,
                         DecorTriangle triangles[MAX_DECOR_TRIANGLES])
{
    if (kind->mantle == MANTLE_NONE || kind->behavior == BEHAVIOR_FOLLOW)
        return 0;
    int later = boss_later_phases(arena, kind);
    float size = later == 0 ? LAST_SIZE : 1;
    int count = 0;
    for (int i = 0; i < MANTLES[kind->mantle].count; i++) {
        const DecorTriangle *plan = &MANTLES[kind->mantle].triangles[i];
        for (int side = -1; side <= 1 && plan->tier <= later; side += 2) {
            triangles[count].tier = plan->tier;
            for (int corner = 0; corner < 3; corner++) {
                sa_vec2 at = sa_scale(plan->corners[corner], size);
                float heading = facing + (float)side * flap * MANTLES[kind->mantle].flex * at.x;
                triangles[count].corners[corner] =
                    polar(sa_scale(sa_direction(heading), at.y), heading + 90, (float)side * at.x);
            }
            count++;
        }
    }
    return count;
}

/* A glint runs over the panes, from the middle out. */
void boss_decor_draw(const Ui *ui, const Arena *arena, Figure figure)
{
    DecorTriangle triangles[MAX_DECOR_TRIANGLES];
    int count = boss_decor_triangles(arena, figure.kind, figure.facing,
                                     sa_sin(FLAP_SPEED * figure.time), triangles);
    for (int i = 0; i < count; i++) {
        sa_vec2 corners[3];
        for (int corner = 0; corner < 3; corner++)
            corners[corner] =
                sa_add(figure.at, sa_scale(triangles[i].corners[corner], figure.radius));
        float glint = 0.5f + 0.5f * sa_sin(FLAP_SPEED * figure.time -
                                           70 * sa_length(triangles[i].corners[1]));
        canvas_polygon(ui->canvas, corners, 3, figure.color, 0.08f + 0.16f * glint);
        for (int corner = 0; corner < 3; corner++)
            canvas_thin_line(ui->canvas, corners[corner], corners[(corner + 1) % 3],
                             (Pen){figure.color, 0.6f + 0.35f * glint, fmaxf(1, 1.2f * ui->unit), 0,
                                   BLEND_LIGHTEN});
    }
}
