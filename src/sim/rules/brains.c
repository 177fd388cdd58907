#include "sim/rules/brains.h"

static const Steer *steer_for(Steers steers, uint32_t id)
{
    for (int i = 0; i < steers.count; i++)
        if (steers.list[i].id == id)
            return &steers.list[i];
    return NULL;
}

void brains_steer(World *world, Batch *batch)
{
    Questions *questions = &world->questions;
    Pool *pool = batch->pool;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        const Steer *steer = steer_for(questions->steers, pool->id[body]);
        if (questions->count == MAX_STEERS)
            return;
        if (pool_is_spun(pool, body) || (!steer && questions->asked != pool))
            continue;
        Question *question = &questions->list[questions->count++];
        *question = (Question){pool->id[body],
                               pool_position(pool, body),
                               sa_vec(batch->dx[i], batch->dy[i]),
                               sa_vec(batch->vx[i], batch->vy[i]),
                               pool->heading[body],
                               world_turn_of(world, (Body){pool, body}),
                               pool->speed[body]};
        if (!steer)
            continue;
        question->answer = steer->degrees;
        batch->want[i] = sa_wrap(question->heading + question_hold(question, steer->degrees));
        world->state.brain_wrong += question_was_answered_wrongly(question);
    }
}
