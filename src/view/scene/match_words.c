#include "view/scene/match_words.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/versus.h"
#include "ui/lettering.h"
#include "view/knockouts.h"
#include "view/livery.h"
#include "view/notation.h"
#include "view/scene/dangers.h"

enum {
    GO_TICKS = 30,
    /* The result waits for this many ticks, so that the hit is seen first. */
    RESULT_DELAY = 18,
    FADE_TICKS = 10
};

/* In UI units: the size of a heading, the height of the line under it, and the size of the
 * countdown's numbers. */
static const float HEADING = 34, DETAIL = 26, NUMERAL = 84;

/* On a compact screen, the words shrink if the arena's shorter side is less than ROOMY_SIDE UI
 * units, but not below LEAST_SCALE of their size. */
static const float ROOMY_SIDE = 460, LEAST_SCALE = 0.72f;

typedef struct {
    const char *title, *detail;
    Rgb color;
    float fade;
} Heading;

/* Returns the height on the screen, for a heading's middle, that is furthest from some places. Of
 * those that are well clear, it is the nearest to the middle of the arena. */
static float clear_height(const Ui *ui, Camera camera, const sa_vec2 *places, int count)
{
    const float enough = 110 * ui->unit;
    float best = 0, most = -INFINITY;
    for (int step = 3; step <= 29; step++) {
        const float y = camera.box.y + camera.box.height * (float)step / 32;
        float clearance = enough;
        for (int i = 0; i < count; i++)
            clearance = fminf(clearance, fabsf(camera_to_screen(camera, places[i]).y - y));
        clearance -= 0.01f * fabsf(y - box_centre(camera.box).y);
        best = clearance > most ? y : best;
        most = fmaxf(most, clearance);
    }
    return best;
}

/* Returns the step in the arena that goes some UI units down the screen. */
static sa_vec2 way_down(const Ui *ui, Camera camera, float units)
{
    return camera_vector_to_arena(camera, sa_vec(0, units * ui->unit / camera.scale));
}

static void draw_heading(const Ui *ui, Camera camera, float y, Heading heading, WordRoom *room)
{
    const float most = 0.94f * camera.box.width;
    const Style small =
        ui_fit(ui, (Style){TEXT_BODY + 2, ui->theme->text, ALIGN_CENTRE, heading.fade, most},
               heading.detail);
    const float detail_width = fminf(most, ui_text_width(ui, small.size, heading.detail));
    const float detail_height = ui_paragraph_height(ui, most, small.size, heading.detail);
    const float spare = DETAIL * ui->unit - ui_line_height(ui, small.size);
    Box box = {0, 0, fmaxf(fminf(most, lettering_width(ui, HEADING, heading.title)), detail_width),
               (HEADING + 6) * ui->unit + fmaxf(DETAIL * ui->unit, detail_height + spare)};
    box.x = box_centre(camera.box).x - box.width / 2;
    box.y = y - box.height / 2;
    word_room_reserve(room, box);
    lettering_draw_rimmed(ui, box_centre(ui_take(ui, &box, HEADING + 6)),
                          (Style){HEADING, heading.color, ALIGN_CENTRE, heading.fade, most},
                          heading.title);
    if (detail_width > 0)
        ui_shade(ui,
                 (Box){box_centre(box).x - detail_width / 2, box.y + 0.3f * box.height,
                       detail_width, 0.4f * box.height},
                 0.5f * (1 - heading.fade));
    box = (Box){box_centre(box).x - most / 2, box.y + spare / 2, most, detail_height};
    ui_paragraph(ui, &box, small, heading.detail);
}

/* Draws a word in the middle of the arena. `gone` is the share of its time that is over. */
static void draw_call(const Ui *ui, Camera camera, const char *word, float gone, WordRoom *room)
{
    const sa_vec2 at = box_centre(camera.box);
    const sa_vec2 size = sa_vec(lettering_width(ui, NUMERAL, word), NUMERAL * ui->unit);
    word_room_reserve(room, (Box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y});
    /* A dark patch keeps it readable over a star. */
    canvas_disc(
        ui->canvas, at, 0.5f * size.y,
        (Pen){ui->theme->outside, 0.8f * (1 - gone * gone * gone * gone), 0, 0.3f * size.y});
    lettering_draw_rimmed(
        ui, at,
        (Style){NUMERAL * (1 - 0.25f * gone), ui->theme->accent, ALIGN_CENTRE, gone * gone * gone},
        word);
}

static void draw_countdown(const Ui *ui, Camera camera, const World *world, WordRoom *room)
{
    const int left = phase_ticks_left(world);
    const int seconds = notation_seconds_left(left);
    if (world->state.tick > 0) /* Before that, the game may be waiting for its players. */
        draw_call(ui, camera, number_grouped(seconds).text,
                  (float)seconds - (float)left / TICKS_PER_SECOND, room);

    /* The heading keeps clear of the whole height of the number, and of the ships. */
    const sa_vec2 middle = arena_middle(world->arena);
    const sa_vec2 half = way_down(ui, camera, 0.2f * NUMERAL);
    sa_vec2 places[MAX_PLAYERS + 2] = {sa_sub(middle, half), sa_add(middle, half)};
    FOR_EACH_PLAYER (player, world)
        places[2 + player->body] = ship_position(world, player);
    const Wave *ground = world_wave(world);
    char round[NAME_SIZE] = "";
    str_append(round, sizeof round, "Round %d", world->state.match.round);
    draw_heading(ui, camera, clear_height(ui, camera, places, 2 + world->state.player_count),
                 (Heading){ground && ground->title[0] ? ground->title : round,
                           ground ? ground->about : "", ui->theme->text},
                 room);
}

static void draw_result(const Ui *ui, Camera camera, const World *world, WordRoom *room)
{
    const Match *match = &world->state.match;
    char title[TEXT_SIZE] = "";
    if (match->round_winner == NO_PLAYER)
        str_copy(title, sizeof title, "A draw");
    else
        str_append(title, sizeof title, "%s wins the %s", livery_name(match->round_winner),
                   match->winner == NO_PLAYER ? "round" : "match");
    const KnockoutWords how = knockout_sentence(world->arena, match->decider);
    const char *why_drawn =
        match->decider.harm == HARM_NONE ? "The time ran out" : "The last ships went out together";
    const Heading heading = {
        title, match->round_winner == NO_PLAYER ? why_drawn : how.text,
        livery_color_or(ui->theme, world, match->round_winner, ui->theme->text),
        1 - clamp((float)(phase_age(world) - RESULT_DELAY) / FADE_TICKS, 0, 1)};
    const sa_vec2 places[] = {match->decider.at,
                              sa_add(match->decider.at, way_down(ui, camera, 40))};
    if (heading.fade < 1)
        draw_heading(ui, camera, clear_height(ui, camera, places, COUNT_OF(places)), heading, room);
}

static void draw_warning(const Ui *ui, Camera camera, const World *world, WordRoom *room)
{
    const char *words = "The border is closing";
    const float size = 24, strength = border_warning(world);
    if (strength <= 0)
        return;
    Box box = {0, camera.box.y + 14 * ui->unit, lettering_width(ui, size, words), size * ui->unit};
    box.x = box_centre(camera.box).x - box.width / 2;
    word_room_reserve(room, box);
    lettering_draw_rimmed(ui, box_centre(box),
                          (Style){size, ui->theme->warning, ALIGN_CENTRE, 1 - strength}, words);
}

void match_words_draw(const Ui *frame, Camera camera, const World *world, WordRoom *room)
{
    Ui sized = *frame;
    const Ui *ui = &sized;
    if (frame->compact)
        sized.unit = clamp(fminf(camera.box.width, camera.box.height) / ROOMY_SIDE,
                           LEAST_SCALE * frame->unit, frame->unit);
    if (!arena_is_versus(world->arena) || world->state.outcome != OUTCOME_PLAYING)
        return;
    if (world->state.match.phase == ROUND_COUNTDOWN)
        draw_countdown(ui, camera, world, room);
    else if (world->state.match.phase == ROUND_OVER)
        draw_result(ui, camera, world, room);
    else if (fight_age(world) < GO_TICKS)
        draw_call(ui, camera, "Go", (float)fight_age(world) / GO_TICKS, room);
    else
        draw_warning(ui, camera, world, room);
}
