/* Step 2 of docs/tutorial.md: a chaser. It takes a bearing, turns toward it, and moves.
 *
 *     cc 2-chaser.c -I../../include $(sdl2-config --cflags --libs) -lm -o chaser
 *
 * The arrows fly, 1 and 2 switch the AI on and off, and Esc quits. */
#include <SDL.h>
#include <shortarc/angle.h>
#include <stdio.h>
#include <string.h>

/* Lengths are in pixels, angles in degrees, and times in ticks. */
#define TICKS_PER_SECOND 60
#define WIDTH 640
#define HEIGHT 480
#define RADIUS 3
#define NOSE 20 /* the length of the line that shows a heading */
#define SHIP_SPEED 4

typedef struct {
    sa_vec2 at;
    float heading; /* 0 is up, 90 is right */
    float speed;   /* pixels a tick */
    float turn;    /* the most degrees that it can turn in a tick */
} Body;

typedef struct {
    Body ship;
    Body chaser;
    bool ai_on;
} Game;

/* ---- The rules ---- */

static Game new_game(void)
{
    Game game = {.ship = {.at = {320, 220}, .turn = 3}, .ai_on = true};
    game.chaser = (Body){.at = {200, 200}, .heading = 20, .speed = 2, .turn = 3};
    return game;
}

/* One step along the heading. The border stops a body, and lets it slide. */
static void move(Body *body)
{
    body->at = sa_add(body->at, sa_scale(sa_direction(body->heading), body->speed));
    body->at.x = SDL_clamp(body->at.x, RADIUS, WIDTH - RADIUS);
    body->at.y = SDL_clamp(body->at.y, RADIUS, HEIGHT - RADIUS);
}

static void fly(Body *ship, const Uint8 *keys)
{
    if (keys[SDL_SCANCODE_LEFT])
        ship->heading = sa_wrap(ship->heading - ship->turn);
    if (keys[SDL_SCANCODE_RIGHT])
        ship->heading = sa_wrap(ship->heading + ship->turn);
    ship->speed = keys[SDL_SCANCODE_UP] ? SHIP_SPEED : 0;
    move(ship);
}

static void chase(Body *chaser, sa_vec2 target)
{
    float bearing = sa_bearing(chaser->at, target);
    float arc = sa_arc(chaser->heading, bearing);
    chaser->heading = sa_wrap(chaser->heading + SDL_clamp(arc, -chaser->turn, chaser->turn));
    move(chaser);
}

static void tick(Game *game, const Uint8 *keys)
{
    if (keys[SDL_SCANCODE_1])
        game->ai_on = true;
    if (keys[SDL_SCANCODE_2])
        game->ai_on = false;

    fly(&game->ship, keys);
    if (game->ai_on)
        chase(&game->chaser, game->ship.at);
}

/* ---- The picture ---- */

static void draw_circle(SDL_Renderer *renderer, sa_vec2 at, float radius)
{
    for (int angle = 0; angle < 360; angle += 15) {
        sa_vec2 from = sa_add(at, sa_scale(sa_direction((float)angle), radius));
        sa_vec2 to = sa_add(at, sa_scale(sa_direction((float)angle + 15), radius));
        SDL_RenderDrawLineF(renderer, from.x, from.y, to.x, to.y);
    }
}

static void draw_body(SDL_Renderer *renderer, const Body *body)
{
    sa_vec2 tip = sa_add(body->at, sa_scale(sa_direction(body->heading), NOSE));
    SDL_RenderDrawLineF(renderer, body->at.x, body->at.y, tip.x, tip.y);
    draw_circle(renderer, body->at, RADIUS);
}

/* A capital or a digit is one stroke over the keys of a telephone: L runs from 1 to 7 to 9. */
static void draw_text(SDL_Renderer *renderer, float x, float y, float size, const char *text)
{
    static const char SIGNS[] = "0123456789.ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static const int STROKES[] = {
        13971, 28,      136479,  1365697, 14639,  314697,  317964, 138,    4139746, 641397,
        88,    7426964, 4697125, 3179,    126871, 3145479, 314547, 317965, 174639,  132879,
        3974,  174349,  179,     71539,   7193,   13971,   71364,  597139, 713649,  314697,
        1328,  1793,    183,     17593,   19537,  15358,   1379};
    for (; *text; text++, x += 3 * size) {
        const char *sign = strchr(SIGNS, *text);
        SDL_FPoint points[8];
        int count = 0;
        for (int stroke = sign ? STROKES[sign - SIGNS] : 0; stroke > 0; stroke /= 10) {
            int column = (stroke % 10 - 1) % 3, row = (stroke % 10 - 1) / 3;
            points[count++] = (SDL_FPoint){x + (float)column * size, y + (float)row * 2 * size};
        }
        SDL_RenderDrawLinesF(renderer, points, count);
    }
}

static void draw(SDL_Renderer *renderer, const Game *game)
{
    char text[64];
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 12, 18, 36, 255);
    SDL_RenderFillRect(renderer, NULL);

    SDL_SetRenderDrawColor(renderer, 70, 160, 255, 255);
    draw_body(renderer, &game->chaser);
    SDL_SetRenderDrawColor(renderer, 255, 90, 80, 255);
    draw_body(renderer, &game->ship);

    SDL_SetRenderDrawColor(renderer, 200, 210, 230, 255);
    snprintf(text, sizeof text, "HEADING %.0f", (double)game->ship.heading);
    draw_text(renderer, 12, 12, 3, text);
    draw_text(renderer, 140, 12, 3, game->ai_on ? "AI ON" : "AI OFF");
    SDL_RenderPresent(renderer);
}

/* ---- The window and the clock ---- */

/* Notes each key that has gone down, so that a tap between two ticks counts. False means quit. */
static bool read_events(Uint8 *keys)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type == SDL_KEYDOWN)
            keys[event.key.keysym.scancode] = 1;
    }
    return !keys[SDL_SCANCODE_ESCAPE];
}

static void play(SDL_Renderer *renderer)
{
    Game game = new_game();
    Uint8 keys[SDL_NUM_SCANCODES] = {0};
    double next_tick = 0; /* in seconds, like now */
    while (read_events(keys)) {
        double now = (double)SDL_GetTicks64() / 1000;
        if (now < next_tick) {
            SDL_Delay(1);
            continue;
        }
        if (now > next_tick + 0.25) /* after a stall, go on from here */
            next_tick = now;
        while (next_tick <= now) {
            tick(&game, keys);
            memcpy(keys, SDL_GetKeyboardState(NULL), sizeof keys); /* those still held */
            next_tick += 1.0 / TICKS_PER_SECOND;
        }
        draw(renderer, &game);
    }
}

int main(int argc, char **argv)
{
    (void)argc, (void)argv; /* SDL wants them declared */
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_FULLSCREEN_DESKTOP, &window,
                                    &renderer) != 0) {
        fprintf(stderr, "Can't open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT); /* SDL scales it to fit the screen */
    SDL_ShowCursor(SDL_DISABLE);
    play(renderer);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
