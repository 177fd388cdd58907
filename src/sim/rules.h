/* The phases of a tick, and what they share. Only src/sim includes this. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/world.h"

/* player.c */
void player_move(World *world, Actions actions);
void player_fire(World *world, Actions actions);
void player_give_lives(World *world, int lives);

/* orders.c */
void orders_give(World *world, Actions actions);
void orders_follow(const World *world, Batch *batch);
bool allies_are_lost(const World *world);

/* targets.c */
Body target_of(const World *world, const Pool *pool, int index);
sa_vec2 offset_to(const World *world, const Pool *pool, int index, Body target);
sa_vec2 velocity_of(Body body);
void targets_locate(const World *world, Batch *batch);

/* tuning.c */
void tuning_change(Pool *pool, Actions actions);
void tuning_apply(Pool *pool, int index);
void mistake_make(Batch *batch);

/* dodging.c */
void dodge_shots(const World *world, Batch *batch);

/* weapons.c. `charge` is from 0 to 1. Returns whether a shot was born. */
bool weapon_fire(World *world, int weapon, Body shooter, float aim, float charge);
void units_fire(World *world);

/* ballistics.c */
void shots_bend(const World *world, Pool *shots);
void shots_home(const World *world, Batch *batch);

/* scoring.c. `bonus` is the event that says why a kill is worth more, or EVENT_DIED for no reason.
 */
void score_kill(World *world, Body body, EventType bonus);
void overshoots_count(World *world);

/* marks.c */
bool spawn_warnings_add(World *world, Pool *pool, sa_vec2 at, float heading, int ticks);
void spawn_warnings_advance(World *world);

/* pickups.c */
void pickups_settle(World *world);
void pickups_drop(World *world, Body from);

/* steering.c */
void units_steer(World *world);
void batch_move(const World *world, Batch *batch);
void probe_record(const World *world, const Batch *batch);
sa_vec2 edges_seam(const Arena *arena, Edges edges);

/* shots.c */
void shots_fly(World *world);

/* harm.c */
void body_damage(World *world, Body body, int damage, float shot_heading);
void crashes_settle(World *world);
void lifetimes_expire(World *world);
void touches_settle(World *world);
void touches_find(const World *world, Pool *pool, Hits *hits);
void world_remove_dead(World *world);

/* spawns.c */
void spawns_begin(World *world);
void spawns_queue(Pool *pool, int count);
void spawns_arrive(World *world);
void spawns_split(World *world, const Squads *squads, sa_vec2 at);
bool world_is_cleared(const World *world);
bool spawn_has_room(const World *world, const Pool *pool);
int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading);

/* entry.c */
typedef struct {
    sa_vec2 at;
    float heading;
} Entry;

Entry entry_choose(World *world, Pool *pool);
float distance_to_player(const World *world, const Kind *kind, sa_vec2 at);

/* waves.c */
void waves_begin(World *world);
void waves_advance(World *world);
int world_wave_repeats(const World *world);

void world_emit(World *world, EventType type, const Pool *pool, int index, int value);

static inline bool action_begins(const World *world, Actions actions, Action action)
{
    return actions_have(actions, action) && !(world->state.player.held >> action & 1);
}

static inline Team team_of(const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER ? TEAM_ENEMY : TEAM_PLAYER;
}

#endif
