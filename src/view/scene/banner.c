#include "view/scene/banner.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/upgrades.h"
#include "ui/lettering.h"
#include "view/builds.h"
#include "view/icons.h"
#include "view/scene/gates.h"
#include "view/scene/objective.h"

enum {
    WAVE_TICKS = 170,
    BONUS_TICKS = 3 * TICKS_PER_SECOND,
    FADE_TICKS = 24
};

/* In UI units: the size of the title, and the height of its row. */
static const float TITLE_SIZE = 36, TITLE_HEIGHT = 42;
/* The same on a compact screen. There, a banner over live play is ROOM_FOR_TIPS above the arena's
 * bottom edge. */
static const float COMPACT_TITLE_SIZE = 24, COMPACT_TITLE_HEIGHT = 30, ROOM_FOR_TIPS = 24;

static const Event *event_of(const World *world, EventType type)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == type)
            return &world->events.list[i];
    return NULL;
}

static void show(Banner *banner, const char *title, const char *detail, int ticks)
{
    str_copy(banner->title, sizeof banner->title, title);
    str_copy(banner->detail, sizeof banner->detail, detail);
    banner->bonus = NULL;
    banner->is_bad_news = false;
    banner->ticks_left = ticks;
}

/* Adds an item such as "3 gates" to a list of what was earned, unless its number is 0. */
static void add_earning(char list[TEXT_SIZE], int count, const char *one, const char *several)
{
    if (count > 0)
        str_append(list, TEXT_SIZE, "%s%s %s", list[0] ? ", " : "You earn ",
                   number_grouped(count).text, count == 1 ? one : several);
}

static void show_end_of_wave(Banner *banner, const World *world)
{
    const Player *player = world_player(world);
    const Event *paid = event_of(world, EVENT_WAVE_CLEARED);
    const bool is_missed = event_of(world, EVENT_WAVE_MISSED);
    if (banner->wave->training) {
        if (paid)
            show(banner, "Well done", "", WAVE_TICKS / 2);
        return;
    }
    if (!is_missed && !world->state.wave_cleared)
        return;
    char earned[TEXT_SIZE] = "";
    if ((is_missed || banner->wave->offer.count == 0) && world->state.between_waves)
        add_earning(earned, player->choice.count, "gate", "gates");
    add_earning(earned, player->lives - banner->lives, "life", "lives");
    add_earning(earned, paid ? paid->value : 0, "point", "points");
    if (is_missed && !earned[0])
        str_copy(earned, sizeof earned, "You earn nothing");
    show(banner, is_missed ? "Missed" : "Cleared", earned, WAVE_TICKS);
    banner->is_bad_news = is_missed;
}

void banner_tick(Banner *banner, const World *world)
{
    const WorldState *state = &world->state;
    const Wave *wave = state->between_waves ? NULL : world_wave(world);
    /* The end of a wave stays in view until an upgrade has been chosen. */
    if (!state->between_waves)
        banner->ticks_left -= banner->ticks_left > 0;
    if (wave && !banner->wave)
        banner->ticks_left = 0;
    if (banner->wave && (wave != banner->wave || state->wave != banner->wave_number) &&
        arena_has_objectives(world->arena))
        show_end_of_wave(banner, world);
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type != EVENT_UPGRADED ||
            !upgrade_is_set_bonus(&world->arena->upgrades[event->value]))
            continue;
        const Upgrade *bonus = &world->arena->upgrades[event->value];
        show(banner, upgrade_title(bonus), bonus->about, BONUS_TICKS);
        banner->bonus = bonus;
    }
    banner->wave = wave;
    banner->wave_number = state->wave;
    banner->lives = world_player(world)->lives;
}

static float title_height(const Ui *ui)
{
    return ui->compact ? COMPACT_TITLE_HEIGHT : TITLE_HEIGHT;
}

Box banner_place(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    float top = 0.52f;
    if (choice->count > 0)
        top = gates_are_low(world) ? 0.03f : 0.7f;
    const Box box = camera.box;
    const float height = (title_height(ui) + 1.5f * TEXT_BODY) * ui->plain_unit;
    if (camera.is_turned &&
        choice->count > 0) { /* It stands in front of the gates, between two of them. */
        const float left = gates_are_low(world) ? 0.02f : 0.42f;
        const float middle = choice->count % 2 ? 0.36f : 0.5f;
        return (Box){box.x + left * box.width, box.y + middle * box.height - 0.8f * height,
                     0.56f * box.width, height};
    }
    if (ui->compact && choice->count == 0)
        top = 1 - (height + ROOM_FOR_TIPS * ui->unit) / box.height;
    return (Box){box.x + 0.15f * box.width, box.y + top * box.height, 0.7f * box.width, height};
}

Box announcement_place(const Ui *ui, Camera camera, const World *world)
{
    const int ticks = 9 * TICKS_PER_SECOND / 2;
    const bool is_shown =
        world_wave(world) && world->state.wave_age < ticks && !arena_is_versus(world->arena);
    /* Large text needs more than the usual share, because the wave's advice takes two lines. */
    const float least = ui_is_enlarged(ui) && !ui->compact ? 175 * ui->unit : 0;
    camera.box.height = is_shown ? fmaxf(least, 0.36f * camera.box.height) : 0;
    return camera.box;
}

static Box draw_words(const Ui *ui, Camera camera, const World *world, Style style,
                      const char *title, const char *detail)
{
    Box all = banner_place(ui, camera, world);
    all.height =
        title_height(ui) * ui->unit + ui_paragraph_height(ui, all.width, TEXT_BODY, detail) + 1;
    Box rest = all;
    style.room = all.width;
    if (ui->compact)
        style.size = COMPACT_TITLE_SIZE;
    lettering_draw_rimmed(ui, box_centre(ui_take(ui, &rest, title_height(ui))), style, title);
    float width = fminf(rest.width, ui_text_width(ui, TEXT_BODY, detail));
    if (width > 0)
        ui_shade(ui, (Box){box_centre(rest).x - width / 2, rest.y, width, rest.height},
                 0.4f * (1 - style.fade));
    ui_paragraph(ui, &rest, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, style.fade}, detail);
    return all;
}

Box banner_draw(const Banner *banner, const Ui *ui, Camera camera, const World *world)
{
    const WorldState *state = &world->state;
    const Theme *theme = ui->theme;
    /* Between waves, it appears with the gates, which wait for a boss's death to be seen. */
    Style style = {TITLE_SIZE, theme->accent, ALIGN_CENTRE,
                   state->between_waves ? 1 - gates_opening(world, ui->blend)
                                        : clamp(1 - (float)banner->ticks_left / FADE_TICKS, 0, 1)};
    if (style.fade >= 1 || state->outcome != OUTCOME_PLAYING)
        return (Box){0};
    if (state->between_waves && state->wave_cleared && world_wave(world)->victory)
        return draw_words(ui, camera, world, style, "You have won!",
                          "The win is yours, whichever gate you take");
    if (banner->ticks_left == 0)
        return (Box){0};
    style.color = banner->is_bad_news ? theme->warning : theme->good;
    if (banner->bonus)
        style.color = upgrade_icon_color(theme, banner->bonus);
    return draw_words(ui, camera, world, style, banner->title, banner->detail);
}
