#include "view/scene/effects.h"

#include "view/livery.h"
#include "view/scene/bosses.h"
#include "view/scene/bursts.h"
#include "view/scene/flocks.h"

enum {
    /* Once a game has had more chasers than this outside its flocks, a death is only a few sparks,
     * and enemies do not light the floor. */
    MAX_CHASERS_FOR_EXPLOSIONS = 500,
    /* A wreck continues a chain if it comes within this many ticks of the last one. */
    CHAIN_TICKS = 50,
    /* The least number of ticks between two big flashes, so that they never strobe. */
    BIG_FLASH_COOLDOWN = 45,
    /* In an arena with a crowd, only one spin-out is shown in this many ticks. */
    TICKS_BETWEEN_SPINS = 6,
    /* Bodies that have spun out throw sparks only if their kind has at most this many. */
    MAX_SPINNING = 16,
    /* A loop with this many kills ends in a burst, and one with the second number stops the picture
     * for longer. */
    LEAST_OF_A_GREAT_LOOP = 20,
    LEAST_OF_A_VAST_LOOP = 250
};

static const float SHAKE_KEPT = 0.88f; /* The share of the shake that is left after each tick. */

/* The shake in UI units is this number times the square of the ticks for which a big hit freezes
 * the game. */
static const float SHAKE_OF_A_HIT_STOP = 0.45f;
static const float BOSS_WEIGHT = 0.04f; /* How strongly a boss pulls the floor toward itself. */
static const Rgb EXHAUST = 0x4f9dff, HOT = 0xffd9a0;

static Rgb color_of_player(Burst burst, const World *world, int player, Rgb plain)
{
    return livery_color_or(look_theme(burst.look), world, player, plain);
}

static float size_of(const World *world, Event event)
{
    return fminf(5, 0.9f + 18 * world->arena->kinds[event.kind].radius.high / world->arena->height);
}

/* Whether an event's body belongs to a flock of such small bodies that they die by the hundred. */
static bool is_tiny(const World *world, Event event)
{
    const float largest_radius = 6;
    const Kind *kind = &world->arena->kinds[event.kind];
    return kind->radius.high <= largest_radius && kind_is_flock(world->arena, kind);
}

/* Returns whether a big flash is allowed now. If so, it starts the wait for the next one. */
static bool try_big_flash(Effects *effects)
{
    if (effects->flash_cooldown > 0)
        return false;
    effects->flash_cooldown = BIG_FLASH_COOLDOWN;
    return true;
}

/* Adds a wreck to the chain, or starts a new chain. Returns the chain as it was before this
 * wreck. */
static Chain add_to_chain(Chain *chain, const World *world, Event event)
{
    bool continues = chain->length > 0 && world->state.tick - chain->last_tick <= CHAIN_TICKS;
    Chain last = continues ? *chain : (Chain){.last_place = event.at};
    *chain = (Chain){last.length + 1, last.points + event.value, world->state.tick, event.at,
                     last.unreported};
    return last;
}

/* Shows one wreck. In a chain, each is larger than the last, and a line joins them. */
static void show_wreck(Effects *effects, Burst burst, const World *world, Event event)
{
    Chain last = add_to_chain(&effects->chain, world, event);
    bool continues = last.length > 0;
    if (is_tiny(world, event)) {
        burst.color = HOT;
        burst_sparks(burst, (Spray){3, 50, 0, 180});
        return;
    }
    if (effects->most_chasers > MAX_CHASERS_FOR_EXPLOSIONS &&
        burst.particles->count > MAX_PARTICLES / 4)
        return;
    float size = 1 + 0.25f * fminf((float)last.length, 6);
    bool is_hunter = world->arena->kinds[event.kind].spin_out > 0;
    burst.color = rgb_mix(burst.color, HOT, 0.6f);
    if (continues)
        burst_link(burst, last.last_place);
    burst_shape(burst, PARTICLE_DIAL, (is_hunter ? 80.0f : 34.0f) * size, 36);
    burst_sparks(burst, (Spray){is_hunter ? 70 : 14, (is_hunter ? 210.0f : 110.0f) * size, 0, 180});
    burst_ripple(burst, 60 * size, is_hunter ? 0.45f : 0.1f, 0);
}

/* Shows this tick's wrecks in an arena with a crowd. There can be hundreds, so all are counted but
 * only the first throws sparks. */
static void show_wrecks_in_crowd(Effects *effects, Burst burst, const World *world)
{
    int reported = 0;
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type != EVENT_WRECKED)
            continue;
        add_to_chain(&effects->chain, world, *event);
        if (reported++ == 0 && burst.particles->count < MAX_PARTICLES / 2) {
            burst.at = event->at;
            burst.color = HOT;
            burst_sparks(burst, (Spray){10, 90, 0, 180});
            burst_ripple(burst, 60, 0.03f, 0);
        }
    }
    int64_t unreported = world_totals(world).wreck_kills - effects->wrecks_seen - reported;
    if (reported > 0 && unreported > 0 && world->state.tick == effects->seen_tick + 1) {
        effects->chain.length += (int)unreported;
        effects->chain.unreported = true;
    }
    effects->wrecks_seen = world_totals(world).wreck_kills;
    effects->seen_tick = world->state.tick;
}

/* Shows a loop that closed on a crowd. With more kills, its sparks fly further and more specks
 * spiral into its middle. */
static void show_crowd_loop(Burst burst, const World *world, const Polyline *loop, int kills)
{
    const int fountains = 90;
    float size = log2f(1 + (float)arena_haul_rank(world->arena, kills));
    const Rgb color = burst.color;
    sa_vec2 middle = burst.at;
    burst_ripple(burst, 40 * size, 0.08f * size, 0);
    for (int i = 0; i < fountains; i++) {
        burst.at = loop->points[i * loop->count / fountains];
        burst.color = color;
        burst_sparks(burst, (Spray){(int)size, 30 * size, sa_bearing(middle, burst.at), 25, 40});
        burst.color = HOT;
        burst_vortex(burst, middle, (int)(3 * size), UI_HEIGHT / world->arena->height);
    }
}

/* Adds the burst in the middle of a great loop, at the moment when its glints meet there. Each time
 * that the kills double, it grows and gains a ring. */
static void show_great_loop(Burst burst, int kills)
{
    const float size = 1 + fminf(7, log2f((float)kills / LEAST_OF_A_GREAT_LOOP));
    burst_ripple(burst, 60 + 25 * size, -0.05f * size, 0.05f * size);
    burst.delay = GLINT_TICKS * 7 / 8;
    burst_shape(burst, PARTICLE_FLASH, 20 + 12 * size, 24);
    burst_sparks(burst, (Spray){(int)(16 * size), 70 + 55 * size, 0, 180, 60});
    for (int ring = 0; (float)ring < size; ring++, burst.delay += 3)
        burst_shape(burst, ring % 2 ? PARTICLE_DIAL : PARTICLE_RING, 50 + 50 * (size - (float)ring),
                    30 + (int)(4 * size));
}

/* Adds what a shared loop has beyond any other: sparks that leap from the whole of it, and rings in
 * the colours of its two makers. */
static void show_shared_loop(Burst burst, const World *world, Event event)
{
    const int fountains = 40, rings = 4;
    const Polyline *loop = &world->state.players[event.value].loop;
    const Rgb colors[] = {livery_color(look_theme(burst.look), event.player),
                          livery_color(look_theme(burst.look), event.value)};
    burst_ripple(burst, 220, 0.3f, 0.25f);
    for (int i = 0; i < fountains; i++) {
        Burst fountain = burst;
        fountain.at = loop->points[i * loop->count / fountains];
        fountain.color = colors[2 * i >= fountains];
        burst_sparks(fountain, (Spray){5, 110, sa_bearing(event.at, fountain.at), 25});
    }
    for (int ring = 0; ring < rings; ring++, burst.delay += 6) {
        burst.color = colors[ring % 2];
        burst_shape(burst, ring < 2 ? PARTICLE_RING : PARTICLE_DIAL, 340 - 50 * (float)ring, 54);
    }
}

/* Shows a ship coming back. Rings close in on it, and a rescue adds a line from the rescuer and
 * sparks of both colours. */
static void show_return(Burst burst, const World *world, Event event)
{
    burst_shape(burst, PARTICLE_RING, -110, 26);
    burst_shape(burst, PARTICLE_DIAL, -170, 40);
    burst_tint(burst, 200, 0.7f);
    if (event.type != EVENT_RESCUED)
        return;
    burst_sparks(burst, (Spray){50, 170, 0, 180, 90});
    burst.color = livery_color(look_theme(burst.look), event.value);
    burst_sparks(burst, (Spray){50, 170, 0, 180, -90});
    burst_link(burst, ship_position(world, &world->state.players[event.value]));
    burst_ripple(burst, 120, 0.4f, 0);
}

/* Rings a ship that was hit in versus with the colour of the culprit. A line goes back to a ship
 * that shot it. */
static void show_culprit(Burst burst, const World *world, const Player *victim)
{
    const int culprit = victim->harmed_by_player;
    burst.color = color_of_player(burst, world, culprit, look_theme(burst.look)->warning);
    if (culprit != NO_PLAYER && victim->harm == HARM_SHOT)
        burst_link(burst, ship_position(world, &world->state.players[culprit]));
    for (; burst.delay <= (victim->lives > 0 ? 0 : 16); burst.delay += 8)
        burst_shape(burst, PARTICLE_RING, 80 + 5 * (float)burst.delay, 46);
}

static void show_spin_out(Burst burst)
{
    burst_shape(burst, PARTICLE_RING, 60, 24);
    burst_sparks(burst, (Spray){36, 85, 0, 180, 130});
    burst_ripple(burst, 75, 0, 0.4f);
    burst_tint(burst, 140, 0.8f);
}

static void show_hurt(Effects *effects, Burst burst, const World *world, Event event)
{
    burst.color = color_of_player(burst, world, event.player, 0x5cb8f0);
    if (!try_big_flash(effects)) {
        burst_shape(burst, PARTICLE_RING, 60, 20);
        return;
    }
    const float radius = 2 * world->arena->kinds[event.kind].radius.high;
    if (arena_is_versus(world->arena)) { /* More would hide what did it. */
        burst_explosion(burst, radius, world->state.players[event.player].lives > 0 ? 1.2f : 2.6f);
        return;
    }
    burst_explosion(burst, radius, 4);
    if (ship_kind(world, world_player(world))->blast == 0)
        burst_shape(burst, PARTICLE_RING, 380, 60);
    /* This ring closes in on the ship, to help the player find it again. */
    burst_shape(burst, PARTICLE_DIAL, -150, 50);
    burst_ripple(burst, 140, 0.6f, 0);
}

/* Whether a player has closed a loop in this tick that killed something. */
static bool loop_killed(const World *world, int player)
{
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++)
        if (event->type == EVENT_LOOP_PAID && event->player == player)
            return true;
    return false;
}

/* Returns the colour of the body that an event happened to. */
static Rgb color_of_event(Burst burst, const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    const bool is_liveried = kind->role == ROLE_PLAYER || kind->role == ROLE_SHOT ||
                             (event.type == EVENT_SPUN && arena_is_versus(world->arena));
    return color_of_player(burst, world, is_liveried ? event.player : NO_PLAYER,
                           look_color(burst.look, world->arena, kind));
}

/* Shows the events that happen only with several ships. */
static void show_event_of_several(Burst burst, const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    switch (event.type) {
    case EVENT_LOOP_SHARED:
        if (loop_killed(world, event.value))
            show_shared_loop(burst, world, event);
        break;
    case EVENT_KNOCKED_OUT:
        burst_shards(burst, 2 * kind->radius.high, 7, 120);
        burst_embers(burst, 40, 170);
        break;
    case EVENT_CAPTURED:
        burst_shape(burst, PARTICLE_DIAL, 130, 36);
        burst_sparks(burst, (Spray){40, 130, 0, 180, 110});
        break;
    case EVENT_RESCUED:
    case EVENT_RETURNED:
        show_return(burst, world, event);
        break;
    default:
        break;
    }
}

static void show_event(Effects *effects, Burst burst, const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    switch (event.type) {
    case EVENT_FIRED:
        burst_shape(burst, PARTICLE_FLASH, 10, 4);
        break;
    case EVENT_HIT:
        burst_sparks(burst, (Spray){kind->boss ? 24 : 7, kind->boss ? 110 : 40, 0, 180});
        burst_tint(burst, 60, 0.5f);
        break;
    case EVENT_DIED:
        if (effects->most_chasers > MAX_CHASERS_FOR_EXPLOSIONS || is_tiny(world, event))
            burst_sparks(burst, (Spray){2, 26, 0, 180});
        else
            burst_explosion(burst, kind->radius.high, size_of(world, event));
        break;
    case EVENT_PICKED_UP:
    case EVENT_ORDERED:
        burst_shape(burst, PARTICLE_RING, event.type == EVENT_ORDERED ? 18 : 60, 24);
        break;
    case EVENT_CHECKPOINT:
        burst.color = look_theme(burst.look)->good;
        burst_sparks(burst, (Spray){26, 110, event.heading, 50});
        burst_shape(burst, PARTICLE_RING, 54, 20);
        burst_ripple(burst, 70, 0.3f, 0);
        burst_tint(burst, 150, 0.4f);
        break;
    case EVENT_GRAZED:
    case EVENT_BLOCKED:
        burst_sparks(burst,
                     (Spray){event.type == EVENT_BLOCKED ? 5 : 3, 30, event.heading + 180, 80});
        break;
    case EVENT_WRECKED:
        show_wreck(effects, burst, world, event);
        break;
    case EVENT_LOOPED:
        burst.color = color_of_player(burst, world, event.player, look_theme(burst.look)->across);
        if (arena_has_crowd(world->arena) && event.value > 0)
            show_crowd_loop(burst, world, &world->state.players[event.player].loop, event.value);
        else if (event.value >= LEAST_OF_A_GREAT_LOOP)
            show_great_loop(burst, event.value);
        break;
    case EVENT_WAKE_CUT:
        burst_sparks(burst, (Spray){16, 60, 0, 180});
        break;
    case EVENT_BLAST:
        burst_shape(burst, PARTICLE_RING, (float)event.value * UI_HEIGHT / world->arena->height,
                    22);
        /* Small blasts come in chains, and would tear the floor if each pushed it fully. */
        burst_ripple(burst, 90, 0.4f * fminf(1, powf((float)event.value / 90, 3)), 0);
        break;
    case EVENT_UPGRADED:
        burst.color =
            burst.look.color_blind ? burst.color : world->arena->upgrades[event.value].color;
        burst_sparks(burst, (Spray){90, 220, 0, 180, 80});
        /* fall through */
    case EVENT_GUARDED:
    case EVENT_WAVE_CLEARED:
        burst_shape(burst, PARTICLE_DIAL, 150, 44);
        burst_ripple(burst, 110, 0.4f, 0);
        burst_tint(burst, 260, 0.5f);
        break;
    case EVENT_SPUN:
        show_spin_out(burst);
        break;
    case EVENT_OVERSHOOT:
    case EVENT_VANISHED:
        burst_shape(burst, PARTICLE_RING, is_tiny(world, event) ? 7 : 36, 20);
        break;
    case EVENT_BOSS_DIED:
        burst_boss_debris(burst, world->arena, kind, event.heading);
        if (try_big_flash(effects))
            burst_boss_death(burst, kind->radius.high, boss_later_phases(world->arena, kind) == 0);
        else
            burst_shape(burst, PARTICLE_RING, 60, 20);
        break;
    case EVENT_PLAYER_HURT:
        show_hurt(effects, burst, world, event);
        if (arena_is_versus(world->arena))
            show_culprit(burst, world, &world->state.players[event.player]);
        break;
    default:
        show_event_of_several(burst, world, event);
        break;
    }
}

int effects_hit_stop(const World *world)
{
    static const int TICKS[EVENT_TYPE_COUNT] = {[EVENT_CRASHED] = 2,
                                                [EVENT_LOOP_PAID] = 2,
                                                [EVENT_GUARDED] = 3,
                                                [EVENT_PLAYER_HURT] = 4,
                                                [EVENT_BOSS_DIED] = 4};
    int ticks = 0;
    if (!world->arena->impact)
        return 0;
    /* In a crowd, crashes go on for many ticks, so they do not stop the picture. */
    bool in_crowd = arena_has_crowd(world->arena);
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (TICKS[event->type] > ticks && !(in_crowd && event->type == EVENT_CRASHED))
            ticks = TICKS[event->type];
        if (event->type == EVENT_LOOPED && !in_crowd && event->value >= LEAST_OF_A_VAST_LOOP)
            ticks = TICKS[EVENT_BOSS_DIED];
        if (event->type == EVENT_LOOP_SHARED && !in_crowd && loop_killed(world, event->value))
            ticks = ticks > TICKS[EVENT_GUARDED] ? ticks : TICKS[EVENT_GUARDED];
    }
    return ticks;
}

/* Effects that last for as long as their cause, and need no event. */

/* Lights the floor round the ship, and throws sparks from its tail while it thrusts. */
static void follow_ship(Burst burst, const World *world, const Player *player)
{
    const Pool *ship = world_ship(world);
    if (player->is_out || !arena_has_ship(world->arena) ||
        world->state.outcome != OUTCOME_PLAYING || !world->arena->impact)
        return;
    burst.at = pool_position(ship, player->body);
    burst.color = color_of_player(burst, world, player->body, EXHAUST);
    burst_tint(burst, 85, 0.55f);
    if (ship->kind->control != CONTROL_ROTATE || ship->kind->outline.count == 0 ||
        !(player->held >> ACTION_THRUST & 1))
        return;
    burst_ripple(burst, 30, 0.022f, 0);
    burst.at = polar(pool_start(ship, player->body), ship->heading[player->body],
                     -pool_radius(ship, player->body));
    burst_sparks(burst, (Spray){2, 26, ship->heading[player->body] + 180, 28});
}

/* Throws a spiral of sparks from each body that has spun out. */
static void follow_spun(Burst burst, const World *world, const Pool *pool)
{
    const Rgb plain = burst.color;
    for (int i = 0; i < pool->count; i++) {
        if (!pool_is_spun(pool, i))
            continue;
        burst.at = pool_position(pool, i);
        burst.color = color_of_player(burst, world, livery_of_body(world, pool, i), plain);
        burst_sparks(burst, (Spray){3, 52, -37.0f * (float)pool->spun[i], 12, -70});
        burst_ripple(burst, 40, 0.03f, 0.03f);
        burst_tint(burst, 80, 0.8f);
    }
}

/* Lights the floor under each enemy, or under a sample of a large flock. A boss also pulls the
 * floor in toward itself. */
static void follow_enemies(Burst burst, const World *world, const Pool *pool)
{
    const int most_of_a_flock = 100;
    const Rgb plain = burst.color;
    bool is_boss = pool->kind->boss;
    int stride = kind_is_flock(world->arena, pool->kind) ? 1 + pool->count / most_of_a_flock : 1;
    for (int i = 0; i < pool->count; i += stride) {
        burst.at = pool_position(pool, i);
        burst.color = color_of_player(burst, world, livery_of_body(world, pool, i), plain);
        burst_tint(burst, is_boss ? 190 : 58, is_boss ? 0.55f : 0.42f);
        if (is_boss)
            burst_ripple(burst, 120, -BOSS_WEIGHT, 0);
    }
}

/* Pulls the floor toward the place where a boss is about to appear, and adds a burst when it
 * does. */
static void follow_bosses(Effects *effects, Burst burst, const World *world)
{
    for (int i = 0; i < world->state.spawn_warning_count; i++) {
        const SpawnWarning *warning = &world->state.spawn_warnings[i];
        const Kind *kind = &world->arena->kinds[warning->kind];
        if (!kind->boss || world->state.ai_off)
            continue;
        burst.at = warning->at;
        burst.color = look_color(burst.look, world->arena, kind);
        burst_ripple(burst, 260, -0.012f, 0.008f);
        burst_tint(burst, 330, 0.8f - 0.6f * (float)warning->ticks_left / (float)kind->warning);
        burst_shape(burst, PARTICLE_RAY, -330, 30);
    }
    const Pool *boss = boss_alive(world);
    if (boss && !effects->has_boss && try_big_flash(effects)) {
        burst.at = pool_position(boss, 0);
        burst.color = look_color(burst.look, world->arena, boss->kind);
        burst_boss_arrival(burst);
    }
    effects->has_boss = boss != NULL;
}

static int count_deaths(const Events *events)
{
    int deaths = 0;
    for (int i = 0; i < events->count; i++)
        deaths += events->list[i].type == EVENT_DIED;
    return deaths;
}

void effects_tick(Effects *effects, Mesh *mesh, Look look, const World *world)
{
    particles_tick(&effects->particles);
    const int chasers = count_outside_flocks(world, ROLE_CHASER);
    effects->most_chasers = chasers > effects->most_chasers ? chasers : effects->most_chasers;
    effects->flash_cooldown -= effects->flash_cooldown > 0;
    float hit_stop = (float)effects_hit_stop(world);
    effects->shake_strength =
        fmaxf(effects->shake_strength * SHAKE_KEPT, SHAKE_OF_A_HIT_STOP * hit_stop * hit_stop);
    effects->shake =
        sa_scale(sa_direction(random_between(&effects->random, 0, 360)), effects->shake_strength);

    Burst burst = {&effects->particles, mesh, &effects->random, look, 1};
    FOR_EACH_PLAYER (player, world)
        follow_ship(burst, world, player);
    follow_bosses(effects, burst, world);
    bool is_lit = world->arena->impact && effects->most_chasers <= MAX_CHASERS_FOR_EXPLOSIONS &&
                  world->state.outcome == OUTCOME_PLAYING;
    FOR_EACH_POOL (pool, world) {
        burst.color = look_color(look, world->arena, pool->kind);
        if (is_lit && pool->kind->role == ROLE_CHASER)
            follow_enemies(burst, world, pool);
        if (pool->spun && pool->count <= MAX_SPINNING && !kind_pours(pool->kind) &&
            world->state.outcome == OUTCOME_PLAYING && !world->state.ai_off)
            follow_spun(burst, world, pool);
    }

    bool in_crowd = arena_has_crowd(world->arena);
    bool spin_shown = false;
    if (in_crowd)
        show_wrecks_in_crowd(effects, burst, world);
    float share_of_a_death = clamp(2 / sqrtf((float)count_deaths(&world->events) + 1), 0.3f, 1);
    /* Common events are skipped when many particles are alive, to leave room for rare and important
     * ones. */
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (in_crowd && (event->type == EVENT_WRECKED ||
                         (event->type == EVENT_SPUN &&
                          (spin_shown || world->state.tick % TICKS_BETWEEN_SPINS > 0))))
            continue;
        spin_shown |= event->type == EVENT_SPUN;
        burst.at = event->at;
        burst.share = event->type == EVENT_DIED ? share_of_a_death : 1;
        burst.color = color_of_event(burst, world, *event);
        if (!event_is_common(event->type) || event->type == EVENT_WRECKED ||
            effects->particles.count < MAX_PARTICLES * 3 / 5)
            show_event(effects, burst, world, *event);
    }
}
