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
    PREPARING_TICKS = 120 /* that work is spread over this many ticks */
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
 * before it is needed. It has ordinary pages, since the fault of one huge page can take 3 ms. */
static void prepare_next(History *history, size_t size, int ticks_left)
{
    Keyframe *next = &history->next;
    size_t with_room_to_grow = size + size / 4;
    if (size > next->size && size >= LARGE_KEYFRAME && !is_full(history, with_room_to_grow)) {
        /* The pages that are already touched are kept, since the World may grow at the last moment.
         */
        void *grown = realloc(next->snapshot, with_room_to_grow);
        if (!next->size)
            history->touched = 0;
        if (grown)
            *next = (Keyframe){.size = with_room_to_grow, .snapshot = grown};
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
    for (int i = 0; i < MAX_PLAYERS; i++)
        free(history->tracks[i].stretches);
    steer_log_free(&history->steers);
    *history = (History){0};
}

static size_t pilots_size(const World *world)
{
    return (size_t)world->state.player_count * sizeof(Pilot);
}

static size_t keyframe_size(const World *world)
{
    return pilots_size(world) + snapshot_size(world);
}

static void fill(Keyframe *keyframe, const World *world, const Pilot *pilots)
{
    keyframe->tick = world->state.tick;
    memcpy(keyframe->snapshot, pilots, pilots_size(world));
    snapshot_take(world, (char *)keyframe->snapshot + pilots_size(world));
}

static void keep_act(History *history, const World *world, const Pilot *pilots)
{
    size_t size = keyframe_size(world);
    free(history->act.snapshot);
    history->act = (Keyframe){.size = size, .snapshot = malloc(size)};
    if (history->act.snapshot)
        fill(&history->act, world, pilots);
}

void history_keep_world(History *history, const World *world, const Pilot *pilots)
{
    int tick = world->state.tick;
    int period = history->dense ? DENSE_TICKS : SPARSE_TICKS;
    int ticks_left = (period - tick % period) % period;
    if (tick == world->state.act_began && world_act(world))
        keep_act(history, world, pilots);
    /* Prepared memory has spare room in it. A dense history would rather spend that on keyframes.
     */
    if (ticks_left > 0 && ticks_left <= PREPARING_TICKS && !history->dense)
        prepare_next(history, keyframe_size(world), ticks_left);
    if (ticks_left > 0 || (history->keyframe_count > 0 &&
                           history->keyframes[history->keyframe_count - 1].tick == tick))
        return;

    Keyframe keyframe = empty_keyframe(history, keyframe_size(world));
    if (!keyframe.snapshot) {
        history->cramped = true;
        return;
    }
    fill(&keyframe, world, pilots);
    history->keyframes[history->keyframe_count++] = keyframe;
    history->bytes += keyframe.size;
}

/* Adds one ship's actions in a tick. Returns false if there is not enough memory. */
static bool track_add(Track *track, int tick, Actions actions)
{
    actions.steers = (Steers){0};
    if (!actions_have(actions, ACTION_POINTER))
        actions.pointer = sa_vec(0, 0);
    if (track->count > 0 && actions_equal(track->stretches[track->count - 1].actions, actions))
        return true;
    Stretch *more = array_with_room(track->stretches, track->count, &track->room, sizeof *more);
    if (!more)
        return false;
    track->stretches = more;
    track->stretches[track->count++] = (Stretch){tick, actions};
    return true;
}

void history_keep_actions(History *history, int tick, const TickActions *actions)
{
    history->incomplete |= !steer_log_add(&history->steers, tick, actions->ships[0].steers);
    for (int i = 0; i < MAX_PLAYERS && !history->incomplete; i++)
        history->incomplete = !track_add(&history->tracks[i], tick, actions->ships[i]);
}

int history_oldest(const History *history, int now)
{
    return history->keyframe_count > 0 && !history->incomplete ? history->keyframes[0].tick : now;
}

void history_replace_pilots(History *history, const Pilot *pilots, int players)
{
    const size_t size = (size_t)players * sizeof(Pilot);
    for (int i = 0; i < history->keyframe_count; i++)
        memcpy(history->keyframes[i].snapshot, pilots, size);
    if (history->act.snapshot)
        memcpy(history->act.snapshot, pilots, size);
}

void history_forget_after(History *history, int tick)
{
    while (history->keyframe_count > 0 &&
           history->keyframes[history->keyframe_count - 1].tick > tick)
        drop_keyframe(history, history->keyframe_count - 1);
    for (Track *track = history->tracks; track < history->tracks + MAX_PLAYERS; track++)
        while (track->count > 0 && track->stretches[track->count - 1].first > tick)
            track->count--;
    steer_log_forget_after(&history->steers, tick);
}

static void restore(const Keyframe *keyframe, World *world, Pilot *pilots)
{
    memcpy(pilots, keyframe->snapshot, pilots_size(world));
    snapshot_restore(world, (const char *)keyframe->snapshot + pilots_size(world));
}

void history_go_back(History *history, int tick, World *world, Pilot *pilots)
{
    assert(history->keyframe_count > 0 && history->keyframes[0].tick <= tick);
    history_forget_after(history, tick);
    restore(&history->keyframes[history->keyframe_count - 1], world, pilots);
}

void history_look_back(const History *history, int tick, World *world)
{
    assert(history->keyframe_count > 0 && history->keyframes[0].tick <= tick);
    const Keyframe *keyframe = &history->keyframes[history->keyframe_count - 1];
    while (keyframe->tick > tick)
        keyframe--;
    snapshot_restore(world, (const char *)keyframe->snapshot + pilots_size(world));
}

bool history_go_back_to_act(History *history, World *world, Pilot *pilots)
{
    if (!history->act.snapshot || history->act.tick != world->state.act_began)
        return false;
    history_forget_after(history, history->act.tick);
    restore(&history->act, world, pilots);
    return true;
}

static Actions track_actions(const Track *track, int tick)
{
    assert(track->count > 0);
    int index = track->count - 1;
    while (index > 0 && track->stretches[index].first > tick)
        index--;
    return track->stretches[index].actions;
}

TickActions history_actions(const History *history, int tick)
{
    TickActions actions;
    for (int i = 0; i < MAX_PLAYERS; i++)
        actions.ships[i] = track_actions(&history->tracks[i], tick);
    actions.ships[0].steers = steer_log_at(&history->steers, tick);
    return actions;
}

/* Returns a separate copy, which is empty if there is not enough memory. */
static Track track_copy(const Track *track)
{
    size_t size = (size_t)track->count * sizeof(Stretch);
    Stretch *stretches = size > 0 ? malloc(size) : NULL;
    return stretches
               ? (Track){track->count, track->count, memcpy(stretches, track->stretches, size)}
               : (Track){0};
}

History history_copy_actions(const History *history)
{
    History copy = {.steers = steer_log_copy(&history->steers)};
    bool is_whole = steer_log_is_whole(&copy.steers);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        copy.tracks[i] = track_copy(&history->tracks[i]);
        is_whole &= copy.tracks[i].count > 0;
    }
    if (!is_whole)
        history_free(&copy);
    return copy;
}
