#include "view/scene/bosses.h"

#include "sim/edges.h"
#include "view/look.h"

const Pool *boss_alive(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->boss && pool->count > 0)
            return pool;
    return NULL;
}

const Kind *boss_of_wave(const World *world)
{
    return world_wave(world) ? wave_boss(world->arena, world_wave(world)) : NULL;
}

int boss_later_phases(const Arena *arena, const Kind *boss)
{
    for (const Squad *squad = boss->split.list; squad < boss->split.list + boss->split.count;
         squad++)
        if (arena->kinds[squad->kind.index].boss)
            return 1 + boss_later_phases(arena, &arena->kinds[squad->kind.index]);
    return 0;
}

void boss_draw_warning(const Ui *ui, sa_vec2 at, Rgb color, float left)
{
    Pen pen = {color, 1 - 0.7f * left, 1.6f * ui->unit, 0, BLEND_LIGHTEN};
    for (int ring = 1; ring <= 3; ring++) {
        float radius = (float)ring * (20 + 70 * left * left) * ui->unit;
        float turned = (ring % 2 ? 200.0f : -200.0f) * left;
        for (int i = 0; i < 3; i++)
            canvas_arc(ui->canvas, at, radius, turned + 120 * (float)i, 118 - 90 * left, pen);
    }
}

/* Decorations: the shapes of the `mantle` key. Nothing can touch them, so they are drawn as faint
 * triangles with thin edges. Only the body in their middle looks solid. */

/* Each table holds the right half of a decoration, with x to the right and y forward. The left half
 * is its mirror image. */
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

static const DecorTriangle COMB[] = {
    {{{0, 1.55f}, {0.54f, 1.86f}, {0.54f, 2.48f}}},
    {{{0, 1.55f}, {0.54f, 2.48f}, {0, 2.79f}}},
    {{{0.98f, 1.7f}, {0.71f, 1.86f}, {0.71f, 2.48f}}},
    {{{0.98f, 1.7f}, {0.71f, 2.48f}, {1.25f, 2.79f}}},
    {{{0.98f, 1.7f}, {1.25f, 2.79f}, {1.52f, 2.63f}}},
    {{{0.62f, 2.63f}, {0.09f, 2.94f}, {0.09f, 3.56f}}, 1},
    {{{0.62f, 2.63f}, {0.09f, 3.56f}, {0.62f, 3.87f}}, 1},
    {{{0.62f, 2.63f}, {0.62f, 3.87f}, {1.16f, 3.56f}}, 1},
    {{{0.62f, 2.63f}, {1.16f, 3.56f}, {1.16f, 2.94f}}, 1},
    {{{1.61f, 2.78f}, {1.34f, 2.94f}, {1.34f, 3.56f}}, 2},
    {{{1.61f, 2.78f}, {1.34f, 3.56f}, {1.87f, 3.87f}}, 2},
    {{{1.61f, 2.78f}, {1.87f, 3.87f}, {2.14f, 3.71f}}, 2},
};

static const DecorTriangle SCYTHES[] = {
    {{{0, 4.6f}, {0.55f, 2.2f}, {0, 2.5f}}},
    {{{1, 1}, {3.3f, 1.5f}, {2, -0.2f}}},
    {{{2, -0.2f}, {3.3f, 1.5f}, {4.9f, -0.6f}}},
    {{{3.5f, -0.4f}, {4.9f, -0.6f}, {6.2f, -4.6f}}},
    {{{0.35f, -1.7f}, {1, -1.4f}, {1.9f, -6.4f}}},
    {{{2.1f, -0.6f}, {3.2f, -0.7f}, {4.2f, -4.2f}}, 1},
    {{{3.4f, 1.8f}, {4.4f, 4}, {4.3f, 0.6f}}, 1},
    {{{1.5f, -1.2f}, {2.2f, -1.1f}, {2.8f, -4.2f}}, 2},
    {{{4.7f, 0.2f}, {7.4f, -1.4f}, {5.3f, -0.9f}}, 2},
};

static const DecorTriangle CORONA[] = {
    {{{0, 1.5f}, {0.3f, 1.5f}, {0, 3.3f}}},
    {{{0.34f, 1.48f}, {0.52f, 1.43f}, {0.8f, 2.21f}}},
    {{{0, 3.5f}, {0.16f, 2.9f}, {0, 4.6f}}, 1},
    {{{0.86f, 2.35f}, {0.77f, 2.79f}, {1.3f, 3.57f}}, 2},
};

static const struct {
    const DecorTriangle *triangles;
    int count;
    int repeats; /* How many times the triangles are repeated round the body. */
    float flex;  /* How many degrees a corner flaps, for each radius of its distance to the side. */
    float dimming; /* The share of its light that a dense decoration lacks, so as not to look solid.
                    */
} MANTLES[] = {[MANTLE_PLOUGH] = {PLOUGH, COUNT_OF(PLOUGH), 1, 0.3f},
               [MANTLE_SPINE] = {HOOD, COUNT_OF(HOOD), 1, 1.6f},
               [MANTLE_WINGS] = {WINGS, COUNT_OF(WINGS), 1, 1.3f},
               [MANTLE_COMB] = {COMB, COUNT_OF(COMB), 6, 0, 0.44f},
               [MANTLE_SCYTHES] = {SCYTHES, COUNT_OF(SCYTHES), 1, 2},
               [MANTLE_CORONA] = {CORONA, COUNT_OF(CORONA), 9, 6, 0.42f}};

/* In a boss's last phase, its decoration is this many times larger. */
static const float LAST_SIZE = 1.25f;

/* A decoration folds and spreads in a cycle of 360 degrees, which advances by this many in each
 * tick. */
static const float FLAP_SPEED = 3;

int boss_decor_triangles(const Arena *arena, const Kind *kind, float facing, float flap,
                         DecorTriangle triangles[MAX_DECOR_TRIANGLES])
{
    if (kind->mantle == MANTLE_NONE || kind->behavior == BEHAVIOR_FOLLOW)
        return 0;
    int later = boss_later_phases(arena, kind);
    float size = later == 0 ? LAST_SIZE : 1;
    int count = 0;
    const int repeats = MANTLES[kind->mantle].repeats;
    for (int i = 0; i < repeats * MANTLES[kind->mantle].count; i++) {
        const DecorTriangle *plan = &MANTLES[kind->mantle].triangles[i / repeats];
        const float axis = facing + 360 * (float)(i % repeats) / (float)repeats;
        for (int side = -1; side <= 1 && plan->tier <= later; side += 2) {
            triangles[count].tier = plan->tier;
            for (int corner = 0; corner < 3; corner++) {
                sa_vec2 at = sa_scale(plan->corners[corner], size);
                float heading = axis + (float)side * flap * MANTLES[kind->mantle].flex * at.x;
                triangles[count].corners[corner] =
                    polar(sa_scale(sa_direction(heading), at.y), heading + 90, (float)side * at.x);
            }
            count++;
        }
    }
    return count;
}

/* The brightness of each triangle follows a wave that runs outward from the body. */
void boss_decor_draw(const Ui *ui, const Arena *arena, Figure figure)
{
    DecorTriangle triangles[MAX_DECOR_TRIANGLES];
    int count = boss_decor_triangles(arena, figure.kind, figure.facing,
                                     sa_sin(FLAP_SPEED * figure.time), triangles);
    const float light = 1 - MANTLES[figure.kind->mantle].dimming;
    for (int i = 0; i < count; i++) {
        sa_vec2 corners[3];
        for (int corner = 0; corner < 3; corner++)
            corners[corner] =
                sa_add(figure.at, sa_scale(triangles[i].corners[corner], figure.radius));
        float glint = 0.5f + 0.5f * sa_sin(FLAP_SPEED * figure.time -
                                           70 * sa_length(triangles[i].corners[1]));
        canvas_polygon(ui->canvas, corners, 3, figure.color, light * (0.08f + 0.16f * glint));
        canvas_thin_outline(ui->canvas, corners, 3,
                            (Pen){figure.color, light * (0.6f + 0.35f * glint),
                                  fmaxf(1, 1.2f * ui->unit), 0, BLEND_LIGHTEN});
    }
}

/* Tails. Bodies with `mantle = spine` that follow each other are joined by a backbone, with ribs
 * that get shorter toward the tip. */

enum {
    MAX_BONES = 128,
    NO_BONE = -1
};

/* The length of a bone of the decorative tail (see BossTail), in the boss's radii. */
static const float TAIL_BONE_LENGTH = 1.05f;

/* The share of its full length by which a BossTail grows or shrinks in a tick. */
static const float GROWTH = 1.0f / 30;

/* The lengths of ribs, in their body's radii. */
static const float LONGEST_RIB = 5.2f, SHORTEST_RIB = 1.3f;

/* One body in a chain of bodies that follow each other. */
typedef struct {
    Body body;
    int ahead; /* The index of the bone that this one follows, or NO_BONE. */
    /* The index of the chain's first bone, and how many places behind it this one is. */
    int head, place;
    int length; /* For the first bone of a chain: how many bones follow it. */
} Bone;

static int find_bones(const World *world, Bone *bones)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        for (int i = 0; pool->kind->mantle == MANTLE_SPINE && i < pool->count && count < MAX_BONES;
             i++)
            bones[count++] = (Bone){{pool, i}, NO_BONE};
    for (Bone *bone = bones; bone < bones + count; bone++)
        for (int i = 0; bone->body.pool->leader && i < count; i++)
            if (bones[i].body.pool->id[bones[i].body.index] ==
                bone->body.pool->leader[bone->body.index])
                bone->ahead = i;
    for (int i = 0; i < count; i++) {
        Bone *bone = &bones[i];
        for (bone->head = i; bones[bone->head].ahead != NO_BONE && bone->place < count;
             bone->place++)
            bone->head = bones[bone->head].ahead;
        if (bone->place > bones[bone->head].length)
            bones[bone->head].length = bone->place;
    }
    return count;
}

static bool is_followed(const World *world, uint32_t id)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; pool->leader && i < pool->count; i++)
            if (pool->leader[i] == id)
                return true;
    return false;
}

/* Each joint is pulled toward the one in front, and kept one bone's length from it. */
void boss_tail_tick(BossTail *tail, const World *world)
{
    const Pool *boss = boss_alive(world);
    if (!boss || boss->kind->mantle != MANTLE_SPINE || boss->kind->edges == EDGES_WRAP) {
        *tail = (BossTail){0};
        return;
    }
    float length = TAIL_BONE_LENGTH * pool_radius(boss, 0);
    sa_vec2 head = pool_position(boss, 0);
    if (tail->id != boss->id[0]) {
        *tail = (BossTail){boss->id[0]};
        for (int i = 0; i <= TAIL_BONES; i++)
            tail->joints[i] = polar(head, boss->heading[0], -length * (float)i);
    }
    tail->growth = clamp(tail->growth + (is_followed(world, tail->id) ? -GROWTH : GROWTH), 0, 1);
    for (int i = 0; i <= TAIL_BONES; i++) {
        tail->last_joints[i] = tail->joints[i];
        tail->joints[i] = i == 0 ? head
                                 : polar(tail->joints[i - 1],
                                         sa_bearing(tail->joints[i - 1], tail->joints[i]), length);
    }
}

static float wave_at(const World *world, int place)
{
    const int period = 72; /* The ticks that the ribs take to wave once. */
    return sa_sin(360 * (float)(world->state.tick % period) / (float)period - 40 * (float)place);
}

/* Draws one bone and its pair of ribs. `girth` sets their size, from 1 just behind the head to 0 at
 * the tip. */
static void draw_bone(const Ui *ui, Segment bone, float radius, float girth, float wave, Rgb color)
{
    float heading = sa_bearing(bone.from, bone.to);
    float rib = radius * (SHORTEST_RIB + (LONGEST_RIB - SHORTEST_RIB) * girth);
    for (int side = -1; side <= 1; side += 2) {
        sa_vec2 corners[] = {polar(bone.from, heading, 1.2f * radius),
                             polar(bone.from, heading + (float)side * (118 + 9 * wave), rib),
                             polar(bone.from, heading, -radius)};
        Pen pen = {color, 0.8f, fmaxf(1, ui->unit), 0, BLEND_LIGHTEN};
        canvas_polygon(ui->canvas, corners, COUNT_OF(corners), color, 0.14f + 0.08f * wave);
        canvas_thin_line(ui->canvas, corners[0], corners[1], pen);
        canvas_thin_line(ui->canvas, corners[1], corners[2], pen);
    }
    canvas_line(ui->canvas, bone.from, bone.to,
                (Pen){color, 0.6f, radius * (0.1f + 0.25f * girth), 0, BLEND_LIGHTEN});
}

static void draw_false_tail(const BossTail *tail, const Ui *ui, Camera camera, const World *world)
{
    const Pool *boss = boss_alive(world);
    if (!boss || boss->id[0] != tail->id)
        return;
    sa_vec2 ahead = {0};
    for (int i = 0; (float)i < tail->growth * (TAIL_BONES + 1); i++) {
        sa_vec2 at = camera_to_screen(
            camera, segment_at((Segment){tail->last_joints[i], tail->joints[i]}, ui->blend));
        if (i > 1)
            draw_bone(ui, (Segment){at, ahead}, 0.5f * pool_radius(boss, 0) * camera.scale,
                      1 - (float)i / TAIL_BONES, wave_at(world, i),
                      look_color_in(ui->theme, world->arena, boss->kind));
        ahead = at;
    }
}

void boss_tail_draw(const BossTail *tail, const Ui *ui, Camera camera, const World *world)
{
    draw_false_tail(tail, ui, camera, world);
    Bone bones[MAX_BONES];
    int count = find_bones(world, bones);
    for (const Bone *bone = bones; bone < bones + count; bone++) {
        const Pool *pool = bone->body.pool;
        if (pool->kind->behavior != BEHAVIOR_FOLLOW)
            continue;
        sa_vec2 at = body_between_ticks(pool, bone->body.index, ui->blend);
        sa_vec2 way = sa_direction(pool->heading[bone->body.index]);
        if (bone->ahead != NO_BONE) {
            Body ahead = bones[bone->ahead].body;
            way = edges_offset(world->arena, pool->kind->edges, at,
                               body_between_ticks(ahead.pool, ahead.index, ui->blend));
        }
        draw_bone(
            ui, (Segment){camera_to_screen(camera, at), camera_to_screen(camera, sa_add(at, way))},
            pool_radius(pool, bone->body.index) * camera.scale,
            1 - (float)bone->place / (float)(bones[bone->head].length + 1),
            wave_at(world, bone->place), look_color_in(ui->theme, world->arena, pool->kind));
    }
}
