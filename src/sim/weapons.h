/* Firing: how a shot is born, and when chasers and allies pull the trigger. */
#ifndef SIM_RULES_WEAPONS_H
#define SIM_RULES_WEAPONS_H

#include "sim/world.h"

/* Where a volley comes from. */
typedef struct {
    sa_vec2 at;
    float speed; /* of the shooter */
    Team team;
    Player *owner; /* whose tally of shots it adds to, or NULL for an enemy */
    bool is_ship;  /* then the player's perks apply */
} Gun;

Gun gun_of_ship(const World *world, Player *player);

/* Fires one volley along `aim`. `weapon` is a kind, and `charge` is from 0 to 1. Returns whether a
 * shot was born: a full pool holds fire. */
bool weapon_fire(World *world, int weapon, Gun gun, float aim, float charge);

/* Fires, from a place, the weapon of each upgrade that has this trigger and has reloaded. */
void weapons_trigger(World *world, Player *player, Trigger trigger, sa_vec2 at);

/* Each chaser and ally that has reloaded fires, if its target is in range. */
void units_fire(World *world);

#endif
