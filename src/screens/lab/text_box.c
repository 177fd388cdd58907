#include "screens/lab/text_box.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/host.h"
#include "text/textfile.h"

/* Returns the Latin letter of a key. A layout that has none, such as Russian, goes by position. */
static SDL_Keycode letter_of(SDL_Keysym key)
{
    bool is_latin = key.sym > 0 && key.sym < 0x80;
    bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return !is_latin && is_letter_key ? SDLK_a + (int)(key.scancode - SDL_SCANCODE_A) : key.sym;
}

static Edit edit_with_ctrl(SDL_Keysym key)
{
    if (key.scancode == SDL_SCANCODE_INSERT)
        return EDIT_COPY;
    if (key.scancode == SDL_SCANCODE_BACKSPACE)
        return EDIT_CLEAR;
    switch (letter_of(key)) {
    case SDLK_a:
        return EDIT_SELECT_ALL;
    case SDLK_c:
        return EDIT_COPY;
    case SDLK_v:
        return EDIT_PASTE;
    case SDLK_x:
        return EDIT_CUT;
    default:
        return EDIT_NONE;
    }
}

Edit text_box_edit_of(const SDL_Event *event)
{
    static const Edit PLAIN[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_BACKSPACE] = EDIT_BACKSPACE, [SDL_SCANCODE_DELETE] = EDIT_DELETE,
        [SDL_SCANCODE_LEFT] = EDIT_LEFT,           [SDL_SCANCODE_RIGHT] = EDIT_RIGHT,
        [SDL_SCANCODE_HOME] = EDIT_HOME,           [SDL_SCANCODE_END] = EDIT_END};
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_TEXTINPUT ? EDIT_TYPE : EDIT_NONE;
    SDL_Keysym key = event->key.keysym;
    if (key.mod & KMOD_ALT) /* Windows reports AltGr, which types, as Ctrl with Alt. */
        return EDIT_NONE;
    if (key.mod & (KMOD_CTRL | KMOD_GUI))
        return edit_with_ctrl(key);
    if (key.mod & KMOD_SHIFT && key.scancode == SDL_SCANCODE_INSERT)
        return EDIT_PASTE;
    if (key.mod & KMOD_SHIFT && key.scancode == SDL_SCANCODE_DELETE)
        return EDIT_CUT;
    return PLAIN[key.scancode];
}

static size_t cursor_of(const TextBox *box, const char *text)
{
    size_t length = strlen(text);
    return length - SDL_min(box->tail, length);
}

/* These return the offset of the character before or after the one at `offset`. */
static size_t step_back(const char *text, size_t offset)
{
    while (offset > 0 && (text[--offset] & 0xc0) == 0x80)
        continue;
    return offset;
}

static size_t step_on(const char *text, size_t offset)
{
    const char *at = text + offset;
    if (*at)
        utf8_next(&at);
    return (size_t)(at - text);
}

/* Replaces the bytes from `start` to `end`, or the whole text if that is selected, and leaves the
 * cursor after the new text. If the result would not fit, nothing changes. */
static const char *replace(TextBox *box, char *text, size_t start, size_t end, const char *with)
{
    start = box->all_selected ? 0 : start;
    end = box->all_selected ? strlen(text) : end;
    char edited[ANSWER_SIZE] = "";
    if (!str_append(edited, sizeof edited, "%.*s%s%s", (int)start, text, with, text + end))
        return "There is no room for that much text.";
    *box = (TextBox){strlen(text + end)};
    str_copy(text, ANSWER_SIZE, edited + strspn(edited, " "));
    return "";
}

/* Inserts text as one plain line. Line ends become spaces, so a column of two numbers is a pair. */
static const char *insert(TextBox *box, char *text, const char *raw)
{
    Problem ignored;
    char *plain = textfile_decode(raw, strlen(raw), "", &ignored);
    if (!plain)
        return "That is not plain text.";
    for (char *end = plain; (end = strchr(end, '\n'));)
        *end = ' ';
    size_t cursor = cursor_of(box, text);
    const char *warning = replace(box, text, cursor, cursor, plain);
    free(plain);
    return warning;
}

static const char *paste(TextBox *box, char *text)
{
    char *pasted = SDL_GetClipboardText();
    const char *warning =
        pasted && *pasted ? insert(box, text, pasted) : "The clipboard has no text.";
    SDL_free(pasted);
    return warning;
}

static const char *move_to(TextBox *box, const char *text, size_t cursor)
{
    *box = (TextBox){strlen(text + cursor)};
    return "";
}

const char *text_box_edit(TextBox *box, char text[ANSWER_SIZE], Edit edit, const char *typed)
{
    size_t cursor = cursor_of(box, text);
    size_t length = strlen(text);
    if ((edit == EDIT_COPY || edit == EDIT_CUT) && length > 0 && host_copy(text) == COPY_REFUSED)
        return "The clipboard would not take it.";
    switch (edit) {
    case EDIT_TYPE:
        return insert(box, text, typed);
    case EDIT_PASTE:
        return paste(box, text);
    case EDIT_SELECT_ALL:
        *box = (TextBox){.all_selected = length > 0};
        return "";
    case EDIT_BACKSPACE:
        return replace(box, text, step_back(text, cursor), cursor, "");
    case EDIT_DELETE:
        return replace(box, text, cursor, step_on(text, cursor), "");
    case EDIT_CUT:
    case EDIT_CLEAR:
        return replace(box, text, 0, length, "");
    case EDIT_LEFT:
        return move_to(box, text, box->all_selected ? 0 : step_back(text, cursor));
    case EDIT_RIGHT:
        return move_to(box, text, step_on(text, cursor));
    case EDIT_HOME:
        return move_to(box, text, 0);
    case EDIT_END:
        return move_to(box, text, length);
    default:
        return "";
    }
}

static float width_between(const Ui *ui, float size, const char *text, size_t start, size_t end)
{
    char part[ANSWER_SIZE] = "";
    str_append(part, sizeof part, "%.*s", (int)(end - start), text + start);
    return ui_text_width(ui, size, part);
}

float text_box_draw(const TextBox *box, const char *text, const Ui *ui, Box row, float size)
{
    Rgb color = ui->theme->accent;
    size = ui_text_width(ui, size, text) > row.width ? TEXT_SMALL : size;
    size_t cursor = box ? cursor_of(box, text) : 0;

    /* A long text loses its start, so that the cursor stays in view. "…" marks each cut. */
    float dots = ui_text_width(ui, size, "…");
    bool fits = ui_text_width(ui, size, text) <= row.width;
    size_t start = 0;
    while (!fits && start < cursor &&
           width_between(ui, size, text, start, cursor) > row.width - 3 * dots)
        start = step_on(text, start);
    sa_vec2 at = sa_vec(row.x, box_centre(row).y);
    if (start > 0)
        at.x = ui_text(ui, at, ui_style(size, ui->theme->dim, ALIGN_LEFT), "…");
    float end =
        ui_text(ui, at, (Style){size, color, .room = row.x + row.width - at.x + 1}, text + start);

    float height = 1.1f * size * ui->unit;
    Box mark = {roundf(at.x + width_between(ui, size, text, start, cursor)), at.y - height / 2,
                fmaxf(1, roundf(1.2f * ui->unit)), height};
    if (box && box->all_selected)
        canvas_fill(ui->canvas, (Box){at.x, mark.y, end - at.x, height}, color, 0.3f);
    else if (box)
        canvas_fill(ui->canvas, mark, ui->theme->text, 1);
    return end;
}
