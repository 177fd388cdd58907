#include "sim/rules/tuning.h"

#include "base/clamp.h"

/* A mistaken step must stay under a half turn, or the usual turn would take it the other way. */
static const float MAX_MISTAKEN_TURN = 179;

void tuning_apply(Pool *pool, int index)
{
    if (pool->tuning.speed >= 0)
        pool->speed[index] = pool->tuning.speed;
    if (pool->tuning.turn >= 0)
        pool->turn[index] = pool->tuning.turn;
}

void tuning_change(Pool *pool, Actions actions)
{
    if (actions_have(actions, ACTION_SPEED))
        pool->tuning.speed = actions.tuning.speed;
    if (actions_have(actions, ACTION_TURN))
        pool->tuning.turn = actions.tuning.turn;
    if (actions_have(actions, ACTION_MISTAKE))
        pool->tuning.mistake = actions.tuning.mistake;
    for (int i = 0; i < pool->count; i++)
        tuning_apply(pool, i);
}

float mistaken_want(Mistake mistake, float heading, float want, float turn)
{
    turn = fminf(turn, MAX_MISTAKEN_TURN);
    switch (mistake) {
    case MISTAKE_LONG_WAY: /* want - heading, with no thought for the seam at 360 */
        return sa_wrap(heading + clamp(want - heading, -turn, turn));
    case MISTAKE_ATAN: /* a ratio has lost the two signs, so behind looks like ahead */
        return want > 90 && want < 270 ? sa_wrap(want + 180) : want;
    default: /* always a whole step, however little is left */
        return sa_wrap(heading + (sa_arc(heading, want) < 0 ? -turn : turn));
    }
}

void mistake_make(Batch *batch)
{
    const Pool *pool = batch->pool;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++)
        batch->want[i] = mistaken_want(pool->tuning.mistake, pool->heading[body], batch->want[i],
                                       pool->turn[body]);
}
