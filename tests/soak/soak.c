/* soak MINUTES EVENTS: the pilot plays arcade for so many minutes of game time, and then so many
 * random keys, clicks and resizes go through every screen. It is built with the sanitizers, and the
 * heap must stay flat. */
#include <sanitizer/allocator_interface.h>
#include <stdlib.h>

#include "support/stage.h"

enum {
    ROUNDS = 10,
    SLACK_BYTES = 256 * 1024
};

static long minutes, events;

/* The most that the heap held, each time at the same point, in the first half and in the second. */
typedef struct {
    size_t early, late;
} Heap;

static void measure(Heap *heap, bool early)
{
    size_t *most = early ? &heap->early : &heap->late;
    *most = SDL_max(*most, __sanitizer_get_current_allocated_bytes());
}

static void assert_flat(Heap heap)
{
    print_message("heap: %zu kB in the first half, %zu kB in the second\n", heap.early / 1024,
                  heap.late / 1024);
    assert_in_range(heap.late, 1, heap.early + SLACK_BYTES);
}

TEST(the_pilot_plays_game_after_game_in_flat_memory)
{
    Heap heap = {0};
    Game *game = stage_open("arcade", (RunSetup){.autopilot = true, .seeded = true});
    const long ticks = minutes * 60 * TICKS_PER_SECOND;
    game->session.is_batch = true;
    for (long tick = 1; tick <= ticks; tick++) {
        game_tick(game);
        if (tick % 29 == 0)
            frame_at(game, 640, 360);
        if (game->session.run->world->state.outcome != OUTCOME_PLAYING || tick % (ticks / 2) == 0) {
            game->session.run->setup.seed++;
            game_request(game, request_for(REQUEST_PLAY_AGAIN));
            game_tick(game);
            measure(&heap, tick <= ticks / 2);
        }
    }
    assert_flat(heap);
}

static int below(Random *random, int limit)
{
    return (int)(random_bits(random) % (uint64_t)limit);
}

static void press_any_key(Game *game, Random *random)
{
    static const SDL_Scancode USUAL[] = {
        KEY(UP),     KEY(DOWN), KEY(DOWN),  KEY(LEFT),   KEY(RIGHT), KEY(RETURN),   KEY(SPACE),
        KEY(ESCAPE), KEY(TAB),  KEY(COMMA), KEY(PERIOD), KEY(N),     KEY(BACKSPACE)};
    SDL_Scancode key = below(random, 3) ? USUAL[below(random, COUNT_OF(USUAL))]
                                        : (SDL_Scancode)below(random, KEY(APPLICATION));
    Uint16 modifier = below(random, 6) ? KMOD_NONE : below(random, 2) ? KMOD_LSHIFT : KMOD_LALT;
    game_event(game, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                         .repeat = below(random, 9) == 0,
                                         .keysym = {.scancode = key, .mod = modifier}}});
    wait_ticks(game, below(random, 3));
    if (below(random, 5))
        key_event(game, key, false);
}

static void do_anything(Game *game, Random *random, SDL_Point *size)
{
    static const char *const TEXTS[] = {"7", "0",  "-", ",",  ".",  "pi",
                                        "/", "e9", "é", "%s", "日", " "};
    sa_vec2 at =
        sa_vec((float)below(random, size->x + 20) - 10, (float)below(random, size->y + 20) - 10);
    switch (below(random, 20)) {
    case 0:
        *size = (SDL_Point){1 + below(random, 900), 1 + below(random, 600)};
        frame_at(game, size->x, size->y);
        break;
    case 1:
    case 2:
        frame_at(game, size->x, size->y);
        drag_between(game, at, below(random, 2) ? at : sa_vec(at.y, at.x));
        break;
    case 3:
        game_event(game, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = below(random, 7) - 3}});
        break;
    case 4:
        type_text(game, TEXTS[below(random, COUNT_OF(TEXTS))]);
        break;
    case 5:
        game_event(
            game,
            (SDL_Event){.cbutton = {.type = below(random, 2) ? SDL_CONTROLLERBUTTONDOWN
                                                             : SDL_CONTROLLERBUTTONUP,
                                    .button = (Uint8)below(random, SDL_CONTROLLER_BUTTON_MAX)}});
        break;
    case 6:
        window_says(game, below(random, 8) ? SDL_WINDOWEVENT_EXPOSED : SDL_WINDOWEVENT_FOCUS_LOST);
        game_idle(game, 0.3);
        break;
    case 7:
        wait_ticks(game, below(random, 60));
        break;
    default:
        press_any_key(game, random);
    }
}

static void lose_a_game(Game *game)
{
    game_request(game, request_play("arcade"));
    world_player(game->session.run->world)->score = 100;
    world_player(game->session.run->world)->lives = 0;
    wait_ticks(game, 120);
}

/* Random keys seldom get far from the title, so each burst starts somewhere else. */
static void start_anywhere(Game *game, Random *random)
{
    static const ScreenId SCREENS[] = {SCREEN_HANGAR,     SCREEN_TITLE,  SCREEN_LESSONS,
                                       SCREEN_OWN_ARENAS, SCREEN_SCORES, SCREEN_SETTINGS,
                                       SCREEN_REBINDING,  SCREEN_LAB,    SCREEN_LAB};
    static const char *const ARENAS[] = {"arcade", "swarm",     "tag",   "cruise",
                                         "charge", "asteroids", "squad", "zombies"};
    game->stack.quit = false;
    game_request(game, request_open(SCREEN_TITLE));
    wait_ticks(game, 1);
    game->session.base_setup.seed = random_bits(random);
    game->session.base_setup.seeded = below(random, 4) > 0;
    if (below(random, 15) == 0)
        lose_a_game(game);
    else if (below(random, 3))
        game_request(game, request_open(SCREENS[below(random, COUNT_OF(SCREENS))]));
    else
        game_request(game, request_play(ARENAS[below(random, COUNT_OF(ARENAS))]));
}

TEST(random_input_through_every_screen_leaves_memory_flat)
{
    Heap heap = {0};
    Random random = {1};
    SDL_Point size = {640, 480};
    fresh_home();
    Game *game = stage_launch();
    for (int round = 0; round < ROUNDS; round++) {
        game->profile.settings = settings_default();
        for (long left = events / ROUNDS; left > 0;) {
            start_anywhere(game, &random);
            for (int burst = 0; burst < 200 && !game_is_over(game); burst++, left--)
                do_anything(game, &random, &size);
            assert_int_equal(game->failure.status, STATUS_DONE);
        }
        game->stack.quit = game->session.inspecting = false;
        game_request(game, request_play("duel"));
        wait_ticks(game, 1);
        frame_at(game, 640, 480);
        drawn_drop_font();
        measure(&heap, round < ROUNDS / 2);
    }
    assert_flat(heap);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {CASE(the_pilot_plays_game_after_game_in_flat_memory),
                                       CASE(random_input_through_every_screen_leaves_memory_flat)};
    minutes = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    events = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (minutes > 0 && events >= ROUNDS)
        return cmocka_run_group_tests(tests, NULL, NULL);
    fputs("usage: soak MINUTES EVENTS\n", stderr);
    return 2;
}
