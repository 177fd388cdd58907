#include "app/pacer.h"
#include "support/check.h"

/* Ten seconds of frames that each cost this much, on a display of this rate. */
static int ticks_in_ten_seconds(double cost, double rate, int *frames)
{
    double now = 100;
    Pacer pacer = pacer_start(now);
    int ticks = 0;
    for (*frames = 0; now < 110; ++*frames) {
        now += cost;
        now += pacer_rest(&pacer, now, rate);
        ticks += pacer_ticks_due(&pacer, now, 1);
        assert_near(pacer_blend(&pacer), 0.5, 0.5);
    }
    return ticks;
}

TEST(any_display_gets_600_ticks_in_ten_seconds)
{
    static const double RATES[] = {30, 59.94, 60, 144, 5000};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        int frames = 0;
        assert_near(ticks_in_ten_seconds(0.0001, RATES[i], &frames), 600, 2); /* without vsync */
        assert_near(frames, 10 * RATES[i], 2);
        assert_near(ticks_in_ten_seconds(1 / RATES[i], RATES[i] + 1, &frames), 600,
                    2); /* with it */
        assert_near(frames, 10 * RATES[i], 2);
    }
}

TEST(a_stall_does_not_fast_forward)
{
    Pacer pacer = pacer_start(0);
    assert_int_equal(pacer_ticks_due(&pacer, 5, 1), 1);
    assert_int_equal(pacer_ticks_due(&pacer, 5 + 1 / 60.0, 1), 1);
}

TEST(a_slow_machine_slows_evenly_and_runs_up_no_debt)
{
    Pacer pacer = pacer_start(0);
    for (int frame = 1; frame <= 50; frame++)
        assert_int_equal(pacer_ticks_due(&pacer, frame * 0.2, 1), 6);
    assert_int_equal(pacer_ticks_due(&pacer, 10 + 1 / 60.0, 1), 1);
}

RUN_TESTS(CASE(any_display_gets_600_ticks_in_ten_seconds), CASE(a_stall_does_not_fast_forward),
          CASE(a_slow_machine_slows_evenly_and_runs_up_no_debt))
