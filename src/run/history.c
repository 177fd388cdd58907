#include "run/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "platform/memory.h"
#include "sim/snapshot.h"

/* The ticks from one keyframe to the next. */
enum {
    DENSE_TICKS = 30,  /* in the inspector, where going back must be quick */
    SPARSE_TICKS = 150 /* in play, so that under 1% of frames have to copy the World */
};

enum {
    /* A keyframe of at least this many bytes has its memory allocated and touched in advance, so
     * that taking it does not delay a frame. */
    LARGE_KEYFRAME = 1 << 20,
    PREPARING_TICKS = 20 /* that work is spread over this many ticks */
};

/* Removes a keyframe from the list, and returns it. The caller must free or reuse its snapshot. */
static Keyframe take_out(History *history, int index)
{
    Keyframe *keyframe = &history->keyframes[index];
    Keyframe taken = *keyframe;
    history->bytes -= keyframe->size;
    memmove(keyframe, keyframe + 1, (size_t)(--history->keyframe_count - index) * sizeof *keyframe);
    return taken;
}

static void drop_keyframe(History *history, int index)
{
    free(take_out(history, index).snapshot);
}

static bool is_full(const History *history, size_t more)
{
    return history->keyframe_count == MAX_KEYFRAMES ||
           (history->keyframe_count > 0 && history->bytes + more > KEYFRAME_BUDGET);
}

/* Prepares memory for the next keyframe. The first write to each new page causes a page fault, and
 * those cost more than the copy itself. So a part of the memory is touched in each of the ticks
 * before it is needed. */
static void prepare_next(History *history, size_t size, int ticks_left)
{
    Keyframe *next = &history->next;
    size_t with_room_to_grow = size + size / 4;
    if (!next->snapshot && size >= LARGE_KEYFRAME && !is_full(history, with_room_to_grow)) {
        *next = (Keyframe){.size = with_room_to_grow,
                           .snapshot = memory_for_sweeping(with_room_to_grow)};
        history->touched = 0;
    }
    if (!next->snapshot || size > next->size || size <= history->touched)
        return;
    size_t part = (size - history->touched) / (size_t)ticks_left;
    memory_touch((char *)next->snapshot + history->touched, part);
    history->touched += part;
}

/* Finds memory for a keyframe: the prepared memory if it is large enough, or else that of an old
 * keyframe that has to go, or else new memory. The snapshot is NULL if there is none. */
static Keyframe empty_keyframe(History *history, size_t size)
{
    Keyframe ready = history->next;
    history->next = (Keyframe){0};
    if (ready.snapshot && ready.size >= size)
        return ready;
    free(ready.snapshot);

    size_t with_room_to_grow = size + size / 16;
    while (is_full(history, with_room_to_grow)) {
        history->cramped = history->keyframe_count < MAX_KEYFRAMES;
        Keyframe oldest = take_out(history, 0);
        if (oldest.size >= size && oldest.size <= 2 * size)
            return oldest;
        free(oldest.snapshot);
    }
    return (Keyframe){.size = with_room_to_grow,
                      .snapshot = memory_for_sweeping(with_room_to_grow)};
}

void history_forget_keyframes(History *history)
{
    while (history->keyframe_count > 0)
        drop_keyframe(history, history->keyframe_count - 1);
}

void history_free(History *history)
{
    history_forget_keyframes(history);
    free(history->act.snapshot);
    free(history->next.snapshot);
    free(history->stretches);
    steer_log_free(&history->steers);
    *history = (History){0};
}

static void keep_act(History *history, const World *world, const Pilot *pilot)
{
    size_t size = snapshot_size(world);
    free(history->act.snapshot);
    history->act = (Keyframe){world->state.tick, *pilot, size, malloc(size)};
    if (history->act.snapshot)
        snapshot_take(world, history->act.snapshot);
}

void history_keep_world(History *history, const World *world, const Pilot *pilot)
{
    int tick = world->state.tick;
    int period = history->dense ? DENSE_TICKS : SPARSE_TICKS;
    int ticks_left = (period - tick % period) % period;
    if (tick == world->state.act_began && world_act(world))
        keep_act(history, world, pilot);
    /* Prepared memory has spare room in it. A dense history would rather spend that on keyframes.
     */
    if (ticks_left > 0 && ticks_left <= PREPARING_TICKS && !history->dense)
        prepare_next(history, snapshot_size(world), ticks_left);
    if (ticks_left > 0 || (history->keyframe_count > 0 &&
                           history->keyframes[history->keyframe_count - 1].tick == tick))
        return;

    Keyframe keyframe = empty_keyframe(history, snapshot_size(world));
    if (!keyframe.snapshot) {
        history->cramped = true;
        return;
    }
    snapshot_take(world, keyframe.snapshot);
    keyframe.tick = tick;
    keyframe.pilot = *pilot;
    history->keyframes[history->keyframe_count++] = keyframe;
    history->bytes += keyframe.size;
}

/* Returns the index of the stretch that a tick is in. */
static int stretch_at(const History *history, int tick)
{
    int index = history->count - 1;
    while (index > 0 && history->stretches[index].first > tick)
        index--;
    return index;
}

static bool make_room(History *history)
{
    Stretch *more =
        array_with_room(history->stretches, history->count, &history->room, sizeof *more);
    if (more)
        history->stretches = more;
    return more != NULL;
}

void history_keep_actions(History *history, int tick, Actions actions)
{
    history->incomplete |= !steer_log_add(&history->steers, tick, actions.steers);
    actions.steers = (Steers){0};
    if (!actions_have(actions, ACTION_POINTER))
        actions.pointer = sa_vec(0, 0);
    if (history->incomplete ||
        (history->count > 0 &&
         actions_equal(history->stretches[history->count - 1].actions, actions)))
        return;
    history->incomplete = !make_room(history);
    if (!history->incomplete)
        history->stretches[history->count++] = (Stretch){tick, actions};
}

int history_oldest(const History *history, int now)
{
    return history->keyframe_count > 0 && !history->incomplete ? history->keyframes[0].tick : now;
}

void history_forget_after(History *history, int tick)
{
    while (history->keyframe_count > 0 &&
           history->keyframes[history->keyframe_count - 1].tick > tick)
        drop_keyframe(history, history->keyframe_count - 1);
    while (history->count > 0 && history->stretches[history->count - 1].first > tick)
        history->count--;
    steer_log_forget_after(&history->steers, tick);
}

static void restore(const Keyframe *keyframe, World *world, Pilot *pilot)
{
    snapshot_restore(world, keyframe->snapshot);
    *pilot = keyframe->pilot;
}

void history_go_back(History *history, int tick, World *world, Pilot *pilot)
{
    assert(history->keyframe_count > 0 && history->keyframes[0].tick <= tick);
    history_forget_after(history, tick);
    restore(&history->keyframes[history->keyframe_count - 1], world, pilot);
}

bool history_go_back_to_act(History *history, World *world, Pilot *pilot)
{
    if (!history->act.snapshot || history->act.tick != world->state.act_began)
        return false;
    history_forget_after(history, history->act.tick);
    restore(&history->act, world, pilot);
    return true;
}

Actions history_actions(const History *history, int tick)
{
    assert(history->count > 0);
    Actions actions = history->stretches[stretch_at(history, tick)].actions;
    actions.steers = steer_log_at(&history->steers, tick);
    return actions;
}

History history_copy_actions(const History *history)
{
    size_t size = (size_t)history->count * sizeof(Stretch);
    History copy = {.stretches = size > 0 ? malloc(size) : NULL,
                    .steers = steer_log_copy(&history->steers)};
    if (copy.stretches && steer_log_is_whole(&copy.steers)) {
        memcpy(copy.stretches, history->stretches, size);
        copy.count = copy.room = history->count;
    }
    return copy;
}
