/* What the inspector shows. */
#include <inttypes.h>

#include "base/strings.h"
#include "screens/play/hints.h"
#include "screens/play/inspector.h"
#include "view/explain.h"
#include "view/notation.h"

static const float HEADING_HEIGHT = 26; /* in units */

static BodyPreview look_ahead(Inspector *inspector, Run *run, Actions held)
{
    inspector_body(inspector, run->world);
    Inspector copy = *inspector; /* the tuning must still be there for the real tick */
    return run_foresee(run, inspector->chosen, inspector_tune(&copy, run->world, held));
}

static void work_time(Calculation *calculation, const Inspector *inspector, const Run *run)
{
    int tick = run->world->state.tick;
    int kept = tick - history_oldest(&run->history, tick);
    if (inspector->frozen)
        calculation_add(calculation, DIM("tick") " %d, " ACCENT("paused"), tick);
    else if (inspector->pace > 0)
        calculation_add(calculation, DIM("tick") " %d, " ACCENT("at 1/%d speed"), tick,
                        inspector_slowness(inspector));
    else
        calculation_add(calculation, DIM("tick") " %d", tick);
    calculation_add(calculation, DIM("rewind") " %s s" WARNING("%s"),
                    FIXED((double)kept / TICKS_PER_SECOND, 1),
                    run->history.cramped && kept < 10 * TICKS_PER_SECOND ? ": memory is full" : "");
    calculation_gap(calculation);
}

static void work_mistake(Calculation *calculation, const BodyPreview *sight)
{
    if (sight->tuning.mistake != MISTAKE_NONE)
        calculation_add(calculation, DIM("mistake") " " WARNING("%s"),
                        notation_mistake(sight->tuning.mistake));
}

static float measure_panel(const Ui *ui, float width, const void *calculation)
{
    return roundf(HEADING_HEIGHT * ui->unit) + calculation_height(calculation, ui, width);
}

static void draw_panel(const Ui *ui, Box box, const char *heading, const Calculation *calculation)
{
    sa_vec2 at = sa_vec(box.x, box_centre(ui_take(ui, &box, HEADING_HEIGHT)).y);
    ui_text(ui, at, (Style){TEXT_LARGE, ui->theme->text, .room = box.width}, heading);
    calculation_draw(calculation, ui, &box);
}

void inspector_draw(Inspector *inspector, const Game *game, const Ui *ui, Layout layout,
                    Actions held, const Hints *hints)
{
    BodyPreview sight = look_ahead(inspector, game->run, held);
    const Question *question = world_question_for(game->run->world, sight.id);
    if (question)
        brain_turn_draw(ui, layout.camera, question);
    else
        inspection_draw(ui, layout.camera, &sight, game->run->arena->convention);

    char heading[TEXT_SIZE] = "";
    Calculation calculation = {0};
    work_time(&calculation, inspector, game->run);
    if (sight.kind) {
        str_append(heading, sizeof heading, "%s #%" PRIu32, sight.kind->name, sight.id);
        if (question)
            brain_turn_explain(&calculation, question);
        else
            inspection_explain(&calculation, &sight, game->run->arena->convention);
        work_mistake(&calculation, &sight);
    } else {
        str_copy(heading, sizeof heading, "Inspector");
        calculation_add(&calculation, "%s",
                        game->run->world->state.outcome != OUTCOME_PLAYING
                            ? "The game has ended."
                            : "There is not enough memory to look ahead.");
    }
    Hints own = inspector_hints(game, inspector->frozen, sight.kind && kind_is_unit(sight.kind));
    Box box = side_panel_draw(ui, layout, hints ? hints : &own);
    Ui fitted = ui_fitted(ui, box, measure_panel, &calculation);
    draw_panel(&fitted, box, heading, &calculation);
}
