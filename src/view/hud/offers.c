#include "view/hud/offers.h"

#include "ui/lettering.h"
#include "view/scene/figure.h"
#include "view/scene/gates.h"
#include "view/sketch.h"

enum {
    COUNTDOWN_SECONDS = 10
};

static const float TITLE_HEIGHT = 28, SHIP_SIZE = 13; /* in units */

static float measure_offer(const Ui *ui, float width, const void *upgrade)
{
    return TITLE_HEIGHT * ui->unit +
           ui_paragraph_height(ui, width, TEXT_SMALL, ((const Upgrade *)upgrade)->about);
}

static void draw_offer(const Ui *wanted, const Upgrade *upgrade, Box words, float fade)
{
    Ui ui = ui_fitted(wanted, words, measure_offer, upgrade);
    ui.clear_zones = NULL; /* nothing can hurt the ship now, so the words stay whole */
    Style title = {20, upgrade_icon_color(ui.theme, upgrade), ALIGN_CENTRE, fade,
                   0.94f * words.width};
    lettering_draw_rimmed(&ui, box_centre(ui_take(&ui, &words, TITLE_HEIGHT)), title,
                          upgrade_title(upgrade));
    words.height =
        INFINITY; /* on a narrow screen it runs over the card's edge, and is still whole */
    ui_paragraph(&ui, &words, (Style){TEXT_SMALL, ui.theme->text, ALIGN_CENTRE, fade},
                 upgrade->about);
}

/* Over a card's words, the ship is drawn again, on a dark ground. */
static void lift_ship(const Ui *ui, Camera camera, const World *world)
{
    const Pool *ship = world_ship(world);
    sa_vec2 at = camera_to_screen(camera, body_between_ticks(ship, 0, ui->blend));
    float size = SHIP_SIZE * ui->plain_unit;
    for (int i = 0; i < world->state.choice.count; i++) {
        if (!box_holds(box_inset(gates_words(ui, camera, world, i), -size), at))
            continue;
        canvas_disc(ui->canvas, at, 1.3f * size, (Pen){ui->theme->outside, 0.95f});
        canvas_ring(ui->canvas, at, 1.3f * size, ui_pen(ui, ui->theme->across, 1.2f));
        ship_icon_draw(ui, at, sa_lerp_angle(ship->from_heading[0], ship->heading[0], ui->blend),
                       size, ui->theme->text);
    }
}

void offers_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &world->state.choice;
    float fade = 1 - gates_opening(world, ui->blend);
    if (choice->count == 0 || fade == 1)
        return;
    for (int i = 0; i < choice->count; i++)
        draw_offer(ui, &world->arena->upgrades[choice->upgrades[i]],
                   gates_words(ui, camera, world, i), fade);
    lift_ship(ui, camera, world);

    /* On the side that the gates leave free. */
    bool gates_are_low = 2 * choice->gates[0].from.y > world->arena->height;
    Box box = {camera.box.x, camera.box.y + (gates_are_low ? 0.07f : 0.82f) * camera.box.height,
               camera.box.width, camera.box.height};
    int seconds = (CHOICE_TICKS - choice->age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Style style = {26, ui->theme->text, ALIGN_CENTRE, fade, 0.62f * box.width};
    lettering_draw(ui, box_centre(ui_take(ui, &box, 30)), style, "Fly through a gate");
    if (seconds <= COUNTDOWN_SECONDS)
        ui_print(ui, box_centre(ui_take(ui, &box, 24)),
                 ui_style(TEXT_BODY, ui->theme->accent, ALIGN_CENTRE),
                 "or the first is yours in %d", seconds);
}
