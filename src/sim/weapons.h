/* Firing weapons. A weapon is a kind of shot, and firing it adds a volley of one or more shots to
 * that kind's pool. This module creates the shots, and decides when and where chasers and allies
 * fire. players.h decides when a ship fires, and shots.h moves the shots. */
#ifndef SIM_WEAPONS_H
#define SIM_WEAPONS_H

#include "sim/world.h"

/* Describes the shooter of a volley. */
typedef struct {
    sa_vec2 at;
    float speed; /* The shooter's speed, of which a shot gains the fraction `inherit`. */
    Team team;
    Player *owner;   /* The player whose count of shots goes up, or NULL for an enemy's gun. */
    bool is_ship;    /* Whether the owner's ship is firing, and not one of the owner's allies. */
    uint32_t source; /* The id of a body that the shots never hit, or DEAD_ID. */
} Gun;

Gun gun_of_ship(const World *world, Player *player);

/* Fires one volley along the heading `aim`. `weapon` is the index of a kind of shot, and `charge`
 * is from 0 to 1. Returns false if nothing was fired because the pool of shots is full. */
bool weapon_fire(World *world, int weapon, Gun gun, float aim, float charge);

/* Fires the weapon of each chaser and ally that has reloaded and has its target in range. */
void units_fire(World *world);

#endif
