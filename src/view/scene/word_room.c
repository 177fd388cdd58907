#include "view/scene/word_room.h"

#include "base/clamp.h"

void word_room_reserve(WordRoom *room, Box box)
{
    if (box.width > 0 && box.height > 0 && room->count < MAX_WORD_PLACES)
        room->taken[room->count++] = box;
}

static Box moved_inside(Box bounds, Box box, sa_vec2 corner)
{
    box.x = clamp(corner.x, bounds.x, bounds.x + fmaxf(0, bounds.width - box.width));
    box.y = clamp(corner.y, bounds.y, bounds.y + fmaxf(0, bounds.height - box.height));
    return box;
}

static bool is_free(const WordRoom *room, Box box)
{
    for (int i = 0; i < room->count; i++)
        if (box_overlaps(box, room->taken[i]))
            return false;
    return true;
}

/* The places that are tried are those just above, below and beside each box that is taken. */
bool word_room_claim(WordRoom *room, Box *box)
{
    const Box wanted = moved_inside(room->bounds, *box, sa_vec(box->x, box->y));
    float least = is_free(room, wanted) ? 0 : INFINITY;
    *box = wanted;
    for (const Box *other = room->taken; least > 0 && other < room->taken + room->count; other++) {
        const sa_vec2 corners[] = {{wanted.x, other->y - wanted.height - 1},
                                   {wanted.x, other->y + other->height + 1},
                                   {other->x - wanted.width - 1, wanted.y},
                                   {other->x + other->width + 1, wanted.y}};
        for (int side = 0; side < 4; side++) {
            const Box tried = moved_inside(room->bounds, wanted, corners[side]);
            const float distance = sa_distance(box_centre(tried), box_centre(wanted));
            if (distance < least && is_free(room, tried)) {
                least = distance;
                *box = tried;
            }
        }
    }
    if (least < INFINITY)
        word_room_reserve(room, *box);
    return least < INFINITY;
}
