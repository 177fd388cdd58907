/* A check for each answer of docs/tutorial.md. test_tutorial_answers.sh adds this file to the end
 * of a step's program, after making the answer's changes. ANSWER is 42 for answer 2 of step 4. */
#include <assert.h>

static Uint8 held[SDL_NUM_SCANCODES];

static void run(Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++)
        tick(game, held);
}

#if ANSWER == 23 || ANSWER == 31
/* Measures the circle that a chaser flies when its target is always on its right. */
static float radius_of(float speed, float turn)
{
    Body chaser = {.at = {200, 240}, .speed = speed, .turn = turn};
    float least = INFINITY, most = 0;
    for (int i = 0; i < 360; i++) {
        chase(&chaser, sa_add(chaser.at, sa_direction(chaser.heading + 90)));
        least = fminf(least, chaser.at.x);
        most = fmaxf(most, chaser.at.x);
    }
    return (most - least) / 2;
}
#endif

int main(void)
{
    Game game = new_game();
    run(&game, 0); /* Some checks only measure, and would leave `run` unused. */
#if ANSWER == 11
    int ticks = 0;
    held[SDL_SCANCODE_RIGHT] = 1;
    for (; ticks == 0 || game.ship.heading != 0; ticks++)
        run(&game, 1);
    printf("is %d ticks\n", ticks);
#elif ANSWER == 12
    held[SDL_SCANCODE_DOWN] = 1;
    run(&game, 10);
    assert(game.ship.at.y == 220 + 20);
#elif ANSWER == 13
    held[SDL_SCANCODE_UP] = 1;
    for (int heading = 0; heading < 360; heading += 90) {
        game.ship.heading = (float)heading;
        run(&game, heading % 180 ? WIDTH / 4 : HEIGHT / 4); /* once across, at 4 a tick */
        assert(sa_distance(game.ship.at, sa_vec(320, 220)) < 0.01f);
    }
#elif ANSWER == 21
    game.chaser = (Body){.at = {318, 400}, .heading = 359, .speed = 2, .turn = 3};
    run(&game, 10); /* The ship is just to the right of straight up, but the chaser turns left. */
    assert(game.chaser.heading == 359 - 30);
#elif ANSWER == 22
    run(&game, 90);
    assert(sa_distance(game.chaser.at, game.ship.at) > 250);
#elif ANSWER == 23
    printf("to %.1f\n", radius_of(4, 3));
    assert(fabsf(radius_of(4, 6) - radius_of(2, 3)) < 0.1f);
#elif ANSWER == 31
    printf("Speed 1 and turn 3 give a radius of %.1f\n", radius_of(1, 3));
    printf("Speed 3 and turn 2 give %.1f\n", radius_of(3, 2));
#elif ANSWER == 32
    for (int i = 0; i < MAX_CHASERS; i++) /* in a column, going up, with the ship to their right */
        game.chasers[i].at = sa_vec(50, 220 + 10 * (float)i), game.chasers[i].heading = 0;
    run(&game, 1);
    assert(game.chasers[0].heading >= 2 && fabsf(sa_arc(0, game.chasers[9].heading)) < 0.1f);
    for (int i = 0; i < MAX_CHASERS; i++)
        assert(game.chasers[i].speed == game.chasers[0].speed);
#elif ANSWER == 33
    run(&game, 60);
    printf("a tick is %d bearings\n", game.chaser_count);
#elif ANSWER == 41
    int most = 0;
    game.chaser_count = 0;
    held[SDL_SCANCODE_SPACE] = 1;
    for (int i = 0; i < 200; i++) {
        run(&game, 1);
        most = SDL_max(most, game.shot_count);
    }
    printf("it would be %d, but the pool holds %d\n", SHOT_LIFE / RELOAD, most);
#elif ANSWER == 42
    for (int gap = RADIUS; gap < 60; gap++) {
        for (int right = 0; right < 2; right++) {
            game = (Game){.ship = {.at = {(float)(right ? WIDTH - gap : gap), 200},
                                   .heading = right ? 90 : 270}};
            fire(&game);
            run(&game, 40);
            assert(game.shot_count == 1 && fabsf(game.shots[0].at.x - WIDTH / 2) < 200);
        }
    }
#elif ANSWER == 43
    for (int i = 0; i < 200; i++) {
        game.chaser_count = 1;
        game.chasers[0] = (Body){.at = {320, 228}, .speed = 3};
        run(&game, 1);
        run(&game, 1); /* The new game is not lost at once. */
        assert(game.chaser_count == MAX_CHASERS && game.ticks == 1);
    }
#elif ANSWER == 44
    /* The ship crosses at 4 and the chaser flies at 5, so it must lead by asin(4 / 5), or 53.13°.
     */
    game.chaser_count = 1;
    game.chasers[0] = (Body){.at = {324, 400}, .speed = 5, .turn = 90};
    game.ship.heading = 90;
    held[SDL_SCANCODE_UP] = 1;
    run(&game, 1);
    assert(fabsf(game.chasers[0].heading - 53.13f) < 0.01f);
#else
#error "This answer has no check."
#endif
    return 0;
}
