/* A bot that never looks. It holds thrust and fire, and taps out a rhythm:
 *
 *     blind RIGHT PAUSE LEFT PAUSE
 *
 * turns right for so many ticks, flies straight, turns left, and flies straight again. So
 * `blind 1 0 0 0` holds a turn, and `blind 0 1 0 0` never turns. */
#include "bot.h"

enum {
    BEATS = 4
};

static int rhythm[BEATS];

static Keys decide(const Sight *sight)
{
    static const int TURNS[BEATS] = {1, 0, -1, 0};
    int period = rhythm[0] + rhythm[1] + rhythm[2] + rhythm[3];
    int time = period > 0 ? sight->tick % period : 0;
    int beat = 0;
    while (beat < BEATS - 1 && time >= rhythm[beat])
        time -= rhythm[beat++];
    return (Keys){TURNS[beat], .thrust = true, .fire = true};
}

int main(int argc, char **argv)
{
    for (int i = 0; i < BEATS && i + 1 < argc; i++)
        rhythm[i] = (int)strtol(argv[i + 1], NULL, 10);
    return bot_run(decide);
}
