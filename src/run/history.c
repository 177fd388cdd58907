#include "run/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sim/snapshot.h"

/* Ticks between keyframes. */
enum {
    DENSE_TICKS = 30,  /* while inspecting, so that going back is quick */
    SPARSE_TICKS = 150 /* in play, so that fewer than one frame in a hundred pays for one */
};

static void drop_keyframe(History *history, int index)
{
    Keyframe *keyframe = &history->keyframes[index];
    history->bytes -= keyframe->size;
    free(keyframe->snapshot);
    memmove(keyframe, keyframe + 1, (size_t)(--history->keyframe_count - index) * sizeof *keyframe);
}

void history_free(History *history)
{
    while (history->keyframe_count > 0)
        drop_keyframe(history, history->keyframe_count - 1);
    free(history->stretches);
    *history = (History){0};
}

void history_keep_world(History *history, const World *world, const Pilot *pilot)
{
    int tick = world->state.tick;
    if (tick % (history->dense ? DENSE_TICKS : SPARSE_TICKS) != 0 ||
        (history->keyframe_count > 0 &&
         history->keyframes[history->keyframe_count - 1].tick == tick))
        return;

    size_t size = snapshot_size(world);
    while (history->keyframe_count == MAX_KEYFRAMES ||
           (history->keyframe_count > 0 && history->bytes + size > KEYFRAME_BUDGET)) {
        history->cramped = history->keyframe_count < MAX_KEYFRAMES;
        drop_keyframe(history, 0);
    }
    void *snapshot = malloc(size);
    if (!snapshot) {
        history->cramped = true;
        return;
    }
    snapshot_take(world, snapshot);
    history->keyframes[history->keyframe_count++] = (Keyframe){tick, *pilot, size, snapshot};
    history->bytes += size;
}

/* The stretch that holds a tick. */
static int stretch_at(const History *history, int tick)
{
    int index = history->count - 1;
    while (index > 0 && history->stretches[index].first > tick)
        index--;
    return index;
}

static bool make_room(History *history, int tick)
{
    int unneeded = history->keeps_all ? 0 : stretch_at(history, history_oldest(history, tick));
    if (unneeded > history->count / 4) {
        history->count -= unneeded;
        memmove(history->stretches, history->stretches + unneeded,
                (size_t)history->count * sizeof(Stretch));
        return true;
    }
    Stretch *more =
        history->room < INT32_MAX / 4
            ? realloc(history->stretches, (size_t)(2 * history->room + 256) * sizeof *more)
            : NULL;
    if (more) {
        history->stretches = more;
        history->room = 2 * history->room + 256;
    }
    return more != NULL;
}

void history_keep_actions(History *history, int tick, Actions actions)
{
    if (!actions_have(actions, ACTION_POINTER))
        actions.pointer = sa_vec(0, 0);
    if (history->incomplete ||
        (history->count > 0 &&
         actions_equal(history->stretches[history->count - 1].actions, actions)))
        return;
    history->incomplete = history->count == history->room && !make_room(history, tick);
    if (!history->incomplete)
        history->stretches[history->count++] = (Stretch){tick, actions};
}

int history_oldest(const History *history, int now)
{
    return history->keyframe_count > 0 && !history->incomplete ? history->keyframes[0].tick : now;
}

void history_go_back(History *history, int tick, World *world, Pilot *pilot)
{
    assert(history->keyframe_count > 0 && history->keyframes[0].tick <= tick);
    while (history->keyframes[history->keyframe_count - 1].tick > tick)
        drop_keyframe(history, history->keyframe_count - 1);
    while (history->count > 0 && history->stretches[history->count - 1].first > tick)
        history->count--;
    const Keyframe *keyframe = &history->keyframes[history->keyframe_count - 1];
    snapshot_restore(world, keyframe->snapshot);
    *pilot = keyframe->pilot;
}

Actions history_actions(const History *history, int tick)
{
    assert(history->count > 0);
    return history->stretches[stretch_at(history, tick)].actions;
}

History history_copy_actions(const History *history)
{
    size_t size = (size_t)history->count * sizeof(Stretch);
    History copy = {.stretches = size > 0 ? malloc(size) : NULL};
    if (copy.stretches) {
        memcpy(copy.stretches, history->stretches, size);
        copy.count = copy.room = history->count;
    }
    return copy;
}
