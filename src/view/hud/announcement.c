#include "view/hud/announcement.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "ui/lettering.h"
#include "view/look.h"
#include "view/scene/bosses.h"
#include "view/scene/crowd.h"
#include "view/scene/gates.h"
#include "view/scene/ground.h"

enum {
    TITLE_TICKS = 3 * TICKS_PER_SECOND,
    FADE_TICKS = 30,
    /* A boss's wave: the last upgrade's name has gone, then its own is shown, and then how to beat
     * it. */
    BOSS_NAMED = 50,
    BOSS_EXPLAINED = 190
};

static bool opens_its_act(const Arena *arena, const Wave *wave)
{
    for (const Wave *other = arena->waves; other < arena->waves + arena->wave_count; other++)
        if (other->act.index == wave->act.index && other->place < wave->place)
            return false;
    return true;
}

/* A boss and an act are announced by name, between two rules that draw apart. */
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

/* For something that is shown from one age to another: 0 while it is, and 1 when it is not. */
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

/* Between a boss's death and the gates. */
static void draw_boss_death(const Ui *ui, Box box, const World *world)
{
    const Kind *boss = boss_of_wave(world);
    float age = (float)world->state.choice.age;
    if (!boss || !boss->title[0] || gates_opening(world, 0) == 1)
        return;
    char words[2 * TEXT_SIZE] = "";
    str_append(words, sizeof words, "%s falls", boss->title);
    Style style = {52, ui->theme->accent, ALIGN_CENTRE,
                   fmaxf(1 - clamp(3 * age / FADE_TICKS, 0, 1), gates_opening(world, 0)),
                   0.6f * box.width};
    draw_name(ui, box, style, words, age);
}

void draw_announcement(const Ui *ui, Box box, const World *world)
{
    const Wave *wave = world_wave(world);
    float age = (float)world->state.wave_age;
    float fade = clamp((age - TITLE_TICKS) / FADE_TICKS, 0, 1);
    if (world->state.choice.count > 0)
        draw_boss_death(ui, box, world);
    if (!wave || world->state.choice.count > 0 || world->state.outcome != OUTCOME_PLAYING)
        return;
    const Act *act = world_act(world);
    const Kind *boss = boss_of_wave(world);
    Style style = {44, ui->theme->text, ALIGN_CENTRE, fade, 0.6f * box.width};
    ui_take(ui, &box, 16);
    if (boss && boss->title[0]) {
        style.color = look_color_in(ui->theme, world->arena, boss);
        style.fade = fade_outside(age, BOSS_NAMED, BOSS_EXPLAINED - FADE_TICKS - 10);
        Box row = box;
        if (style.fade < 1)
            draw_name(ui, ui_take(ui, &row, 54), style, boss->title, age - BOSS_NAMED);
        draw_advice(ui, box, world,
                    (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE,
                            fade_outside(age, BOSS_EXPLAINED, BOSS_EXPLAINED + TITLE_TICKS)});
        return;
    }
    if (fade >= 1)
        return;
    if (act && act->title[0] && opens_its_act(world->arena, wave)) {
        style.color = rgb_mix(ground_color(ui->theme, act), ui->theme->text, 0.55f);
        draw_name(ui, ui_take(ui, &box, 54), style, act->title, age);
    } else {
        char name[NAME_SIZE] = "";
        str_append(name, sizeof name, "Wave %d", world->state.wave);
        style.size = 26;
        draw_name(ui, ui_take(ui, &box, 38), style, name, age);
    }
    draw_advice(ui, box, world, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, fade});
}
