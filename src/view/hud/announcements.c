#include "view/hud/announcements.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/upgrades.h"
#include "ui/lettering.h"
#include "view/look.h"
#include "view/scene/bosses.h"
#include "view/scene/crowd.h"
#include "view/scene/gates.h"
#include "view/scene/ground.h"
#include "view/scene/objective.h"

enum {
    TITLE_TICKS = 3 * TICKS_PER_SECOND,
    GOAL_TICKS = TICKS_PER_SECOND, /* A title stays this much longer if there is a goal to read. */
    FADE_TICKS = 30,
    /* The ticks into a boss's wave at which its name appears, and at which the advice on it
     * appears. The name waits for the caption of the last upgrade to go. */
    BOSS_NAMED = 50,
    BOSS_EXPLAINED = 190
};

/* On a compact screen the titles are smaller, because they would cover much of the arena. */
static const float COMPACT_SCALE = 0.7f;

static bool opens_its_act(const Arena *arena, const Wave *wave)
{
    for (const Wave *other = arena->waves; other < arena->waves + arena->wave_count; other++)
        if (other->act.index == wave->act.index && other->place < wave->place && !other->training)
            return false;
    return true;
}

static float title_room(const Ui *ui, Box box)
{
    return (ui_is_narrow(ui) ? 0.9f : 0.6f) * box.width;
}

/* Draws a title, with a horizontal line on each side that grows with `age`, in ticks. */
static void draw_name(const Ui *ui, Box row, Style style, const char *name, float age)
{
    float half = fminf(lettering_width(ui, style.size, name), style.room) / 2 + 18 * ui->unit;
    float length = 110 * ui->unit * clamp(age / FADE_TICKS, 0, 1);
    Pen pen = {style.color, 0.7f * (1 - style.fade), ui->unit};
    lettering_draw_glowing(ui, box_centre(row), style, name);
    for (int heading = 90; heading < 360; heading += 180)
        canvas_line(ui->canvas, polar(box_centre(row), (float)heading, half),
                    polar(box_centre(row), (float)heading, half + length), pen);
}

/* Returns the fade of a text that is shown between the ages `from` and `to`: 0 (solid) between
 * them, rising to 1 (invisible) before and after. */
static float fade_outside(float age, float from, float to)
{
    return clamp(fmaxf(3 * (from - age), age - to) / FADE_TICKS, 0, 1);
}

static void draw_advice(const Ui *ui, Box box, const World *world, Style style)
{
    const char *text = world_wave(world)->title;
    if (style.fade >= 1 || !text[0])
        return;
    if (is_drawn_as_crowd(world_count(world, ROLE_CHASER))) {
        float width = fminf(box.width, ui_text_width(ui, style.size, text));
        Box words = {box_centre(box).x - width / 2, box.y, width,
                     ui_paragraph_height(ui, box.width, style.size, text)};
        ui_shade(ui, box_inset(words, -3 * ui->unit), 0.55f * (1 - style.fade));
    }
    ui_paragraph(ui, &box, style, text);
}

/* Announces a boss's death, until the upgrade gates have appeared. */
static void draw_boss_death(const Ui *ui, Box box, const World *world)
{
    const Kind *boss = boss_of_wave(world);
    float age = (float)shown_chooser(world)->choice.age;
    if (!boss || !boss->title[0] || gates_opening(world, 0) == 1)
        return;
    char words[2 * TEXT_SIZE] = "";
    str_append(words, sizeof words, "%s falls", boss->title);
    Style style = {52, ui->theme->accent, ALIGN_CENTRE,
                   fmaxf(1 - clamp(3 * age / FADE_TICKS, 0, 1), gates_opening(world, 0)),
                   title_room(ui, box)};
    draw_name(ui, box, style, words, age);
}

void announcement_draw(const Ui *ui, Box box, const World *world)
{
    const Wave *wave = world_wave(world);
    float age = (float)world->state.wave_age;
    const Objective objective = objective_of(world);
    const int shown = TITLE_TICKS + (objective.words[0] ? GOAL_TICKS : 0);
    float fade = clamp((age - (float)shown) / FADE_TICKS, 0, 1);
    if (world->state.between_waves)
        draw_boss_death(ui, box, world);
    if (!wave || arena_is_versus(world->arena) || shown_chooser(world)->choice.count > 0 ||
        world->state.outcome != OUTCOME_PLAYING)
        return;
    const Act *act = world_act(world);
    const Kind *boss = boss_of_wave(world);
    const float scale = ui->compact ? COMPACT_SCALE : 1;
    Style style = {44 * scale, ui->theme->text, ALIGN_CENTRE, fade, title_room(ui, box)};
    ui_take(ui, &box, ui->compact && !ui_is_narrow(ui) ? -12 : 16);
    if (boss && boss->title[0]) {
        style.color = look_color_in(ui->theme, world->arena, boss);
        style.fade = fade_outside(age, BOSS_NAMED, BOSS_EXPLAINED - FADE_TICKS - 10);
        Box row = box;
        if (style.fade < 1)
            draw_name(ui, ui_take(ui, &row, 54 * scale), style, boss->title, age - BOSS_NAMED);
        draw_advice(ui, box, world,
                    (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE,
                            fade_outside(age, BOSS_EXPLAINED, BOSS_EXPLAINED + TITLE_TICKS)});
        return;
    }
    if (fade >= 1)
        return;
    if (act && act->title[0] && !wave->training && opens_its_act(world->arena, wave)) {
        style.color = rgb_mix(ground_color(ui->theme, act), ui->theme->text, 0.55f);
        draw_name(ui, ui_take(ui, &box, 54 * scale), style, act->title, age);
    } else {
        char name[NAME_SIZE] = "";
        if (wave->training)
            str_copy(name, sizeof name, "Training");
        else
            str_append(name, sizeof name, "Wave %d", world->state.wave);
        style.size = 26 * scale;
        draw_name(ui, ui_take(ui, &box, 38 * scale), style, name, age);
    }
    if (objective.words[0])
        lettering_draw_rimmed(ui, box_centre(ui_take(ui, &box, 36 * scale)),
                              (Style){24 * scale, ui->theme->good, ALIGN_CENTRE, fade,
                                      fmaxf(0.8f * box.width, style.room)},
                              objective.words);
    draw_advice(ui, box, world, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, fade});
}
