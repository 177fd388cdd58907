/* The phases of a tick, and what they share. Only src/sim includes this. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/world.h"

/* player.c */
void player_move(World *world, Actions actions);
void player_fire(World *world, Actions actions);
sa_vec2 player_velocity(const World *world);

/* steering.c */
void chasers_steer(World *world);
void batch_move(const World *world, Batch *batch);
sa_vec2 seam_for(const Arena *arena, Edges edges);

/* shots.c */
bool weapon_fire(World *world, int weapon, const Pool *shooter, int index, float heading);
void shots_fly(World *world);

/* harm.c */
void body_damage(World *world, Pool *pool, int index, int damage);
void touches_settle(World *world);
void dead_leave(World *world);

/* spawns.c */
void spawns_begin(World *world);
bool spawn_has_room(const World *world, const Pool *pool);
int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading);

void report(World *world, EventType type, const Pool *pool, int index, int value);

static inline Team team_of(const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER ? TEAM_ENEMY : TEAM_PLAYER;
}

#endif
