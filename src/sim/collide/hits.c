#include "sim/collide/hits.h"

static bool is_later(Hit a, Hit b)
{
    return a.time != b.time ? a.time > b.time : a.id > b.id;
}

static void replace_top(Hit *heap, int count, Hit hit)
{
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && is_later(heap[child + 1], heap[child]);
        if (!is_later(heap[child], hit))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = hit;
}

static void add(Hits *hits, Hit hit)
{
    int place = hits->count++;
    for (; place > 0 && is_later(hit, hits->list[(place - 1) / 2]); place = (place - 1) / 2)
        hits->list[place] = hits->list[(place - 1) / 2];
    hits->list[place] = hit;
}

void hits_try(Hits *hits, const Arena *arena, const Path *path, const Path *body, Pool *pool,
              int index)
{
    const Hit *to_beat = hits_to_beat(hits);
    Hit hit = {sweep(arena, path, body, to_beat ? to_beat->time : 1, &hits->work), pool->id[index],
               index, pool};
    if (hit.time == SWEEP_NEVER)
        return;
    if (!to_beat)
        add(hits, hit);
    else if (is_later(*to_beat, hit))
        replace_top(hits->list, hits->count, hit);
}

void hits_sort(Hits *hits)
{
    for (int end = hits->count - 1; end > 0; end--) {
        Hit latest = hits->list[0];
        replace_top(hits->list, end, hits->list[end]);
        hits->list[end] = latest;
    }
}
