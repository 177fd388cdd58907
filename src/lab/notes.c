#include "lab/notes.h"

#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"

enum {
    NEEDS_ZERO = 1 << 0, /* where 0° is, and which way angles grow */
    NEEDS_Y = 1 << 1,    /* which way y grows */
    NEEDS_TICK = 1 << 2,
    NEEDS_CALCULATOR = 1 << 3,
    ASKS_DIRECTION = 1 << 4,
    ASKS_TURN = 1 << 5
};

static const unsigned NEEDS[TOPIC_COUNT] = {
    [TOPIC_STEP] = NEEDS_ZERO | NEEDS_Y | NEEDS_CALCULATOR,
    [TOPIC_ROTATE] = NEEDS_Y | NEEDS_CALCULATOR,
    [TOPIC_BEARING] = NEEDS_ZERO | NEEDS_Y | NEEDS_CALCULATOR | ASKS_DIRECTION,
    [TOPIC_DISTANCE] = NEEDS_CALCULATOR,
    [TOPIC_UNIT] = NEEDS_CALCULATOR,
    [TOPIC_TURN] = NEEDS_ZERO | NEEDS_TICK | ASKS_DIRECTION,
    [TOPIC_ARC] = NEEDS_ZERO | ASKS_TURN,
    [TOPIC_RADIUS] = NEEDS_TICK | NEEDS_CALCULATOR,
    [TOPIC_LEAD] = NEEDS_ZERO | NEEDS_Y | NEEDS_TICK | NEEDS_CALCULATOR | ASKS_DIRECTION,
    [TOPIC_SIDE] = NEEDS_Y};

bool topic_needs_convention(Topic topic)
{
    return NEEDS[topic] & (NEEDS_ZERO | NEEDS_Y);
}

static void write_convention(Convention convention, unsigned needs, const char *gap, Buffer *out)
{
    const char *zero = question_convention(convention), *y = strstr(zero, "y grows");
    if (needs & NEEDS_ZERO)
        buffer_print(out, "%.*s%s", (int)(y - zero) - 1, zero, gap);
    if (needs & NEEDS_Y)
        buffer_print(out, "%s%s", y, gap);
}

void question_write_note(const LabQuestion *question, char note[QUESTION_SIZE])
{
    Buffer text = {0};
    write_convention(question->convention, NEEDS[question->topic], " ", &text);
    if (NEEDS[question->topic] & NEEDS_CALCULATOR)
        buffer_print(&text, "You may need a calculator.");
    str_copy(note, QUESTION_SIZE, buffer_text(&text));
    str_trim(note);
    buffer_free(&text);
}

void quiz_write_notes(const Lab *lab, bool is_key, const char *gap, Buffer *out)
{
    unsigned needs = 0;
    for (int number = 0; number < lab->quiz.count; number++)
        needs |= NEEDS[quiz_id_of(lab, number).topic];
    write_convention(lab->convention, needs, gap, out);
    if (!is_key && needs & NEEDS_TICK)
        buffer_print(out, "A tick is one step of time.%s", gap);
    if (!is_key && needs & NEEDS_CALCULATOR)
        buffer_print(out, "You may use a calculator.%s", gap);
    if (is_key && needs & ASKS_DIRECTION)
        buffer_print(out, "Directions that are whole turns apart are equal: -30° is 330°.%s", gap);
    if (is_key && needs & ASKS_TURN)
        buffer_print(out, "For a turn, only the shorter way is right: -30°, and not 330°.%s", gap);
}
