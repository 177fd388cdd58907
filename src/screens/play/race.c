#include "screens/play/race.h"

#include <limits.h>

#include "base/strings.h"
#include "replay/playback.h"
#include "sim/edges.h"
#include "store/replay_folder.h"
#include "text/number.h"
#include "ui/calculation.h"

enum {
    TRAIL_TICKS = 40,
    /* The time in each frame that is spent simulating the ghost's game ahead of the player's. */
    MILLISECONDS_AHEAD = 2
};

/* Goes down the run's table of scores until it finds a replay that still opens. */
static Race race_the_best(const Session *session)
{
    const Run *run = session->run;
    Score score = session_blank_score(session);
    Table table = scores_table(&session->profile->scores, &score);
    bool seed_is_shared = run->setup.daily || run->arena->has_seed;
    if (!seed_is_shared || !session->profile->settings.values[SETTING_GHOST] || run->practice)
        return (Race){0};
    for (int i = 0; i < table.count; i++) {
        char path[PATH_SIZE];
        Problem ignored; /* The replay may have been deleted to make room for newer ones. */
        Replay *replay =
            replays_path(session->profile->folder, REPLAY_OF_SCORE, table.first[i].id, path)
                ? replay_load(path, &ignored)
                : NULL;
        Ghost *ghost = replay ? ghost_open(replay, run->setup.workers, &ignored) : NULL;
        if (ghost)
            return (Race){replay, ghost, i + 1};
        replay_free(replay);
    }
    return (Race){.is_missing = table.count > 0};
}

/* Plays the ghost ahead for a time. When it ends, a notice tells the player if its result differs
 * from the recorded one. Returns whether that notice was shown. */
static bool check_ghost(Race *race, Session *session, unsigned milliseconds)
{
    Problem problem;
    if (!race->ghost || race->is_checked ||
        !ghost_play_ahead(race->ghost, session->run->world, milliseconds))
        return false;
    race->is_checked = true;
    if (playback_agrees(race->ghost->replay, race->ghost->run, &problem))
        return false;
    notices_add(session->notices, problem.message);
    return true;
}

Race race_find(Session *session)
{
    const Run *run = session->run;
    Problem problem;
    if (!run->setup.ghost)
        return race_the_best(session);
    Race race = {.ghost = ghost_open(run->setup.ghost, run->setup.workers, &problem)};
    if (!race.ghost)
        notices_add(session->notices, problem.message);
    if (session->is_batch) /* There may be no frames to spread the work over. */
        check_ghost(&race, session, UINT_MAX);
    return race;
}

bool race_idle(Race *race, Session *session)
{
    bool was_behind = race->ghost && ghost_is_behind(race->ghost, session->run->world);
    return check_ghost(race, session, MILLISECONDS_AHEAD) ||
           (was_behind && !ghost_is_behind(race->ghost, session->run->world));
}

void race_free(Race *race)
{
    ghost_close(race->ghost);
    replay_free(race->best);
}

void race_tick(Race *race, const World *world)
{
    if (race->ghost)
        ghost_follow(race->ghost, world);
}

/* Draws one of the ghost's ships as a hollow ship with a dotted trail, so that it is never taken
 * for the ship or for anything that hurts. */
static void draw_ghost(const Ghost *ghost, const Ui *ui, Camera camera, const World *world,
                       int ship)
{
    const GhostTick *now = ghost_at(ghost, world->state.tick);
    if (!now || world->state.tick == 0 || !arena_has_ship(world->arena))
        return;
    const sa_pose from = now[-1].ships[ship], to = now->ships[ship];
    sa_vec2 step = edges_offset(world->arena, world_ship(world)->kind->edges, from.at, to.at);
    sa_vec2 at = camera_to_screen(camera, sa_sub(to.at, sa_scale(step, 1 - ui->blend)));
    float heading = camera_heading(camera, sa_lerp_angle(from.heading, to.heading, ui->blend));
    float size =
        fmaxf(11 * ui->plain_unit, 1.6f * pool_radius(world_ship(world), 0) * camera.scale);
    Pen pen = {rgb_mix(ui->theme->dim, ui->theme->text, 0.4f), 0.75f,
               fmaxf(1, 1.1f * ui->plain_unit)};
    sa_vec2 corners[] = {polar(at, heading, size), polar(at, heading + 140, 0.85f * size),
                         polar(at, heading + 180, 0.3f * size),
                         polar(at, heading - 140, 0.85f * size)};
    for (int i = 0; i < COUNT_OF(corners); i++)
        canvas_line(ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], pen);
    for (int tick = world->state.tick / 3 * 3 - 3;
         tick > 0 && tick > world->state.tick - TRAIL_TICKS; tick -= 3) {
        pen.alpha = 0.6f * (1 - (float)(world->state.tick - tick) / TRAIL_TICKS);
        canvas_disc(ui->canvas, camera_to_screen(camera, ghost_at(ghost, tick)->ships[ship].at),
                    1.1f * ui->plain_unit, pen);
    }
}

static void draw_in_corner(const Ui *ui, Box arena, Rgb color, const char *text)
{
    ui_text(ui, sa_vec(arena.x + 16 * ui->unit, arena.y + 20 * ui->unit),
            (Style){TEXT_SMALL, color, .room = arena.width * 0.45f}, text);
}

static void draw_lead(const Race *race, const Ui *ui, Box arena, const World *world)
{
    const Ghost *ghost = race->ghost;
    int64_t lead = ghost_lead(ghost, world);
    int64_t size = lead < 0 ? -lead : lead;
    char name[TEXT_SIZE] = "";
    if (race->place > 1)
        str_append(name, sizeof name, "your number %d", race->place);
    else
        str_copy(name, sizeof name, ghost->replay->name[0] ? ghost->replay->name : "the ghost");
    char text[2 * TEXT_SIZE] = "";
    if (lead == 0)
        str_append(text, sizeof text, "level with %s", name);
    else if (world->arena->ranking == RANKING_TIME)
        str_append(text, sizeof text, "%s s %s %s", FIXED((double)size / TICKS_PER_SECOND, 2),
                   lead > 0 ? "ahead of" : "behind", name);
    else
        str_append(text, sizeof text, "%s %s %s", number_grouped(size).text,
                   lead > 0 ? "ahead of" : "behind", name);
    Rgb color = lead > 0 ? ui->theme->good : ui->theme->warning;
    draw_in_corner(ui, arena, lead == 0 ? ui->theme->dim : color, text);
}

void race_draw(const Race *race, const Ui *ui, Camera camera, const World *world)
{
    if (race->is_missing)
        draw_in_corner(ui, camera.box, ui->theme->dim, "no ghost: its replay is gone");
    if (!race->ghost || ghost_is_behind(race->ghost, world))
        return;
    canvas_clip(ui->canvas, camera.box);
    for (int ship = 0; ship < world->state.player_count; ship++)
        draw_ghost(race->ghost, ui, camera, world, ship);
    canvas_unclip(ui->canvas);
    draw_lead(race, ui, camera.box, world);
}
