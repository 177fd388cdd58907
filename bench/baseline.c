/* The spread scene as tutorials write it: an array of structs, libm, every shot against every
 * chaser, and one draw call a body. It is built with the same flags as the game, and takes its
 * numbers from the same file. It does less than the game: a hit is tested where a shot lands, and
 * not along its path.
 *
 *     baseline SCENE COUNT TICKS [draw] */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/timings.h"
#include "arena/reader.h"
#include "base/random.h"

static const float RADIANS = 3.14159265f / 180;
enum {
    SCREEN_WIDTH = 1920,
    SCREEN_HEIGHT = 1080
};

typedef struct {
    float x, y, heading, speed, turn;
    int life;
} Body;

typedef struct {
    const Arena *arena;
    const Kind *weapon, *kind;
    Random random;
    Body player;
    Body *chasers, *shots;
    int count;
    long long kills;
} Scene;

static Body new_chaser(Scene *scene)
{
    Body body = {0};
    body.x = random_in(&scene->random, scene->kind->x);
    body.y = random_in(&scene->random, scene->kind->y);
    body.heading = random_in(&scene->random, scene->kind->heading);
    body.speed = random_in(&scene->random, scene->kind->speed);
    body.turn = random_in(&scene->random, scene->kind->turn);
    return body;
}

static void advance(Body *body, float distance)
{
    body->x += sinf(body->heading * RADIANS) * distance;
    body->y -= cosf(body->heading * RADIANS) * distance;
}

static float between(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static void steer(const Scene *scene, Body *chaser)
{
    float arc = atan2f(scene->player.x - chaser->x, chaser->y - scene->player.y) / RADIANS -
                chaser->heading;
    arc += arc > 180 ? -360.0f : arc <= -180 ? 360.0f : 0;
    chaser->heading += between(arc, -chaser->turn, chaser->turn);
    chaser->heading += chaser->heading < 0 ? 360.0f : chaser->heading >= 360 ? -360.0f : 0;
    advance(chaser, chaser->speed);
    float radius = scene->kind->radius.high;
    chaser->x = between(chaser->x, radius, scene->arena->width - radius);
    chaser->y = between(chaser->y, radius, scene->arena->height - radius);
}

static void tick(Scene *scene)
{
    const Kind *weapon = scene->weapon;
    const int shots = weapon->pool;
    for (Body *shot = scene->shots; shot < scene->shots + shots; shot++) {
        if (shot->life-- <= 0) {
            *shot = (Body){scene->player.x, scene->player.y, random_between(&scene->random, 0, 360),
                           .life = weapon->life};
            advance(shot, weapon->muzzle);
        }
        advance(shot, weapon->speed.high);
    }
    const float reach = weapon->radius.high + scene->kind->radius.high;
    for (Body *chaser = scene->chasers; chaser < scene->chasers + scene->count; chaser++) {
        steer(scene, chaser);
        for (Body *shot = scene->shots; shot < scene->shots + shots; shot++) {
            float dx = shot->x - chaser->x;
            float dy = shot->y - chaser->y;
            if (dx * dx + dy * dy <= reach * reach && shot->life > 0) {
                shot->life = 0;
                scene->kills++;
                *chaser = new_chaser(scene);
                break;
            }
        }
    }
}

static void draw(const Scene *scene, SDL_Renderer *renderer)
{
    float scale = SCREEN_HEIGHT / scene->arena->height;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 2, 117, 250, 255);
    for (const Body *chaser = scene->chasers; chaser < scene->chasers + scene->count; chaser++) {
        Body tip = *chaser;
        advance(&tip, scene->kind->line);
        SDL_RenderDrawLineF(renderer, chaser->x * scale, chaser->y * scale, tip.x * scale,
                            tip.y * scale);
    }
    SDL_RenderPresent(renderer);
    SDL_PumpEvents();
}

static void measure(Scene *scene, long ticks, SDL_Renderer *renderer)
{
    Timings times = {0};
    for (int i = 0; i < scene->count; i++)
        scene->chasers[i] = new_chaser(scene);
    for (long i = 0; i < ticks; i++) {
        double start = clock_now();
        tick(scene);
        if (renderer)
            draw(scene, renderer);
        timings_add(&times, clock_now() - start);
    }
    printf("kills=%lld %s=%.4f\n", scene->kills, renderer ? "frame_ms" : "tick_ms",
           timings_percentile(&times, 0.5));
    timings_free(&times);
}

int main(int argc, char **argv)
{
    Problem problem = {.message = "usage: baseline SCENE COUNT TICKS [draw]"};
    Arena *arena = argc >= 4 ? arena_load(argv[1], (Overrides){0}, &problem) : NULL;
    if (!arena) {
        fprintf(stderr, "%s\n", problem.message);
        return STATUS_INPUT;
    }
    Scene scene = {arena, &arena->kinds[1], &arena->kinds[2],
                   .player = {arena->width / 2, arena->height / 2},
                   .count = (int)strtol(argv[2], NULL, 10)};
    scene.chasers = calloc((size_t)scene.count, sizeof(Body));
    scene.shots = calloc((size_t)scene.weapon->pool, sizeof(Body));
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    bool ready = scene.chasers && scene.shots &&
                 (argc == 4 || SDL_CreateWindowAndRenderer(SCREEN_WIDTH, SCREEN_HEIGHT, 0, &window,
                                                           &renderer) == 0);
    if (ready)
        measure(&scene, strtol(argv[3], NULL, 10), renderer);
    else
        fprintf(stderr, "baseline: no memory or no display\n");
    SDL_Quit();
    free(scene.chasers);
    free(scene.shots);
    free(arena);
    return ready ? STATUS_DONE : STATUS_MACHINE;
}
