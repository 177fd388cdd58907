/* The governor, on machines that exist only as sums. */
#include "app/governor.h"
#include "support/check.h"

static const Monitor FULL_HD = {1920, 1080, 60}, FOUR_K = {3840, 2160, 60},
                     FAST = {1920, 1080, 144};

typedef struct {
    Monitor display;
    double slowness; /* 1 draws the full look at 1920 by 1080 in 9 ms */
    double bloom_ms; /* more than that, which the governor cannot foresee */
    Governor governor;
    double now;
    int frames, changes;
    Quality quality;
} Machine;

static void frame(Machine *machine, double stall)
{
    static const double MILLISECONDS[] = {
        [DETAIL_FULL] = 9, [DETAIL_NO_BLOOM] = 6, [DETAIL_PLAIN] = 4};
    Quality quality = governor_choose(&machine->governor, machine->display);
    double pixels = (double)machine->display.width * machine->display.height /
                    (quality.shrink * quality.shrink);
    double jitter = 1 + 0.1 * sin(machine->frames++);
    double work =
        MILLISECONDS[quality.detail] * machine->slowness * pixels / (1920 * 1080) * jitter;
    work = (work + (quality.detail == DETAIL_FULL ? machine->bloom_ms : 0)) / 1000 + stall;
    int rung = machine->governor.rung;
    machine->now += fmax(work, 1 / (quality.rate > 0 ? quality.rate : machine->display.rate));
    governor_note(&machine->governor, machine->now, work);
    machine->changes += machine->governor.rung != rung;
    machine->quality = quality;
}

/* Returns how often the quality changed. */
static int run_for(Machine *machine, double seconds)
{
    double end = machine->now + seconds;
    machine->changes = 0;
    while (machine->now < end)
        frame(machine, 0);
    return machine->changes;
}

static void assert_quality(Quality quality, int shrink, Detail detail, double rate)
{
    assert_int_equal(quality.shrink, shrink);
    assert_int_equal(quality.detail, detail);
    assert_exactly(quality.rate, rate);
}

static void assert_settles(Monitor display, double slowness, int shrink, Detail detail, double rate)
{
    Machine machine = {display, slowness};
    run_for(&machine, 20);
    assert_quality(machine.quality, shrink, detail, rate);
    assert_int_equal(run_for(&machine, 600), 0);
}

TEST(a_slow_machine_draws_plainer_and_then_smaller)
{
    assert_settles(FULL_HD, 1, 1, DETAIL_FULL, 0);
    assert_settles(FULL_HD, 2, 1, DETAIL_NO_BLOOM, 0);
    assert_settles(FULL_HD, 3, 1, DETAIL_PLAIN, 0);
    assert_settles(FULL_HD, 8, 2, DETAIL_PLAIN, 0);
    assert_settles(FULL_HD, 40, 3, DETAIL_PLAIN, 0);
    assert_settles((Monitor){640, 480, 60}, 100, 1, DETAIL_PLAIN, 0);
}

TEST(a_large_screen_draws_smaller_first)
{
    assert_settles(FOUR_K, 0.3, 1, DETAIL_FULL, 0);
    assert_settles(FOUR_K, 1, 2, DETAIL_FULL, 0);
    assert_settles(FOUR_K, 2, 2, DETAIL_NO_BLOOM, 0);
    assert_settles((Monitor){7680, 4320, 60}, 1, 4, DETAIL_FULL, 0);
}

TEST(a_fast_display_gets_fewer_frames_before_a_plainer_look)
{
    assert_settles(FAST, 0.5, 1, DETAIL_FULL, 0);
    assert_settles(FAST, 1, 1, DETAIL_FULL, 72);
    assert_settles(FAST, 1.8, 1, DETAIL_NO_BLOOM, 72);
    assert_settles((Monitor){1920, 1080, 119}, 1, 1, DETAIL_FULL, 60);
    assert_settles((Monitor){1920, 1080, 100}, 1.3, 1, DETAIL_FULL, 60);
    assert_settles((Monitor){1920, 1080, 240}, 1, 1, DETAIL_FULL, 80);
    assert_settles((Monitor){3840, 2160, 1000}, 10, 4, DETAIL_PLAIN, 60);
}

TEST(a_borderline_load_does_not_flap)
{
    for (int percent = 140; percent <= 190; percent += 2) {
        Machine machine = {FULL_HD, percent / 100.0};
        assert_in_range(run_for(&machine, 600), 0, 1);
    }
}

TEST(a_stall_changes_nothing)
{
    Machine machine = {FULL_HD, 1};
    for (int i = 0; i < 3000; i++)
        frame(&machine, i % 97 == 0 ? 2 : 0);
    assert_int_equal(machine.changes, 0);
}

TEST(it_recovers_when_the_load_has_gone)
{
    Machine machine = {FULL_HD, 8};
    run_for(&machine, 10);
    machine.slowness = 1;
    assert_int_equal(run_for(&machine, 3), 0);
    assert_int_equal(run_for(&machine, 15), 3);
    assert_quality(machine.quality, 1, DETAIL_FULL, 0);
}

/* Tries after 4, 16, 64, 256 and 1,024 seconds; each is a step up and a step down. */
TEST(each_failed_try_makes_the_next_wait_longer)
{
    Machine machine = {FULL_HD, 1, .bloom_ms = 20};
    assert_int_equal(run_for(&machine, 30), 5);
    assert_int_equal(run_for(&machine, 570), 4);
    assert_int_equal(run_for(&machine, 3000), 2);
}

TEST(another_window_starts_from_the_top)
{
    Machine machine = {FOUR_K, 1};
    run_for(&machine, 5);
    assert_quality(governor_choose(&machine.governor, FULL_HD), 1, DETAIL_FULL, 0);
}

RUN_TESTS(CASE(a_slow_machine_draws_plainer_and_then_smaller),
          CASE(a_large_screen_draws_smaller_first),
          CASE(a_fast_display_gets_fewer_frames_before_a_plainer_look),
          CASE(a_borderline_load_does_not_flap), CASE(a_stall_changes_nothing),
          CASE(it_recovers_when_the_load_has_gone),
          CASE(each_failed_try_makes_the_next_wait_longer),
          CASE(another_window_starts_from_the_top))
