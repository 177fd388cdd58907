#include "view/scene/spines.h"

#include "sim/edges.h"
#include "view/look.h"
#include "view/scene/bosses.h"
#include "view/scene/figure.h"

enum {
    MAX_BONES = 128,
    NO_BONE = -1
};

static const float TAIL_BONE_LENGTH = 1.05f;                /* in its boss's radii */
static const float GROWTH = 1.0f / 30;                      /* in a tick */
static const float LONGEST_RIB = 5.2f, SHORTEST_RIB = 1.3f; /* in radii */

typedef struct {
    Body body;
    int ahead;       /* the bone that it follows */
    int head, place; /* the first bone of its chain, and how far behind that it is */
    int length;      /* of the chain, if it is the first */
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

/* Each joint is dragged after the one before it. */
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
    const int period = 72; /* in ticks */
    return sa_sin(360 * (float)(world->state.tick % period) / (float)period - 40 * (float)place);
}

/* `girth` is from 1, behind the head, to 0 at the tip. */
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
