#include "screens/play/race.h"

#include "base/strings.h"
#include "sim/edges.h"
#include "store/replay_folder.h"
#include "text/number.h"
#include "ui/calculation.h"

enum {
    TRAIL_TICKS = 40
};

static Replay *best_replay(const Session *session)
{
    const Run *run = session->run;
    char path[PATH_SIZE];
    Problem ignored; /* it may have made way for newer ones */
    Score score = session_blank_score(session);
    Table table = scores_table(&session->profile->scores, &score);
    bool seed_is_shared = run->setup.daily || run->arena->has_seed;
    if (!seed_is_shared || table.count == 0 || !session->profile->settings.values[SETTING_GHOST] ||
        run->practice ||
        !replays_path(session->profile->folder, REPLAY_OF_SCORE, table.first->id, path))
        return NULL;
    return replay_load(path, &ignored);
}

Race race_find(Session *session)
{
    const Run *run = session->run;
    Problem problem;
    Race race = {run->setup.ghost ? NULL : best_replay(session)};
    const Replay *replay = race.best ? race.best : run->setup.ghost;
    if (!replay || run->world->state.tick > 0)
        return race;
    race.ghost = ghost_open(replay, run->setup.workers, &problem);
    if (!race.ghost)
        notices_add(session->notices, problem.message);
    return race;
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

static sa_vec2 step_of(const Arena *arena, const GhostTick *from, const GhostTick *to)
{
    return edges_offset(arena, arena->kinds[PLAYER_KIND].edges, from->at, to->at);
}

/* Hollow and dotted, so that it is never taken for the ship or for anything that hurts. */
static void draw_ghost(const Ghost *ghost, const Ui *ui, Camera camera, const World *world)
{
    const GhostTick *now = ghost_at(ghost, world->state.tick);
    if (!now || world->state.tick == 0 || !arena_has_ship(world->arena))
        return;
    sa_vec2 at = camera_to_screen(
        camera, sa_sub(now->at, sa_scale(step_of(world->arena, now - 1, now), 1 - ui->blend)));
    float heading = sa_lerp_angle(now[-1].heading, now->heading, ui->blend);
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
        canvas_disc(ui->canvas, camera_to_screen(camera, ghost_at(ghost, tick)->at),
                    1.1f * ui->plain_unit, pen);
    }
}

static void draw_lead(const Ghost *ghost, const Ui *ui, Box arena, const World *world)
{
    int64_t lead = ghost_lead(ghost, world);
    int64_t size = lead < 0 ? -lead : lead;
    const char *name = ghost->replay->name[0] ? ghost->replay->name : "the ghost";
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
    ui_text(ui, sa_vec(arena.x + 16 * ui->unit, arena.y + 20 * ui->unit),
            (Style){TEXT_SMALL, lead == 0 ? ui->theme->dim : color, .room = arena.width * 0.45f},
            text);
}

void race_draw(const Race *race, const Ui *ui, Camera camera, const World *world)
{
    if (!race->ghost)
        return;
    canvas_clip(ui->canvas, camera.box);
    draw_ghost(race->ghost, ui, camera, world);
    canvas_unclip(ui->canvas);
    draw_lead(race->ghost, ui, camera.box, world);
}
