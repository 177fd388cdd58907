#include "replay/hand_in.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/mail.h"
#include "text/textfile.h"

enum {
    /* A hand-in must begin within this many bytes, so that the rest of a large file that is none
     * need not be read. */
    START_SIZE = 1 << 20
};

typedef enum {
    HOLDS_NOTHING,
    HOLDS_REPLAY,
    HOLDS_QUIZ
} Contents;

/* Names the kind of a file that is often handed in by mistake, from its first bytes. Returns NULL
 * if it is of no such kind. */
static const char *mistaken_kind(const char *bytes, size_t size)
{
    static const char *const KINDS[][2] = {
        {"%PDF", "a PDF"},
        {"\x89PNG", "a picture"},
        {"\xff\xd8\xff", "a picture"},
        {"GIF8", "a picture"},
        {"PK\x03\x04", "a zip archive, or an office program's document"},
        {"{\\rtf", "a word processor's document"}};
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (size >= strlen(KINDS[i][0]) && memcmp(bytes, KINDS[i][0], strlen(KINDS[i][0])) == 0)
            return KINDS[i][1];
    return NULL;
}

/* Says why a text that holds neither a replay nor a quiz is no hand-in. */
static const char *why_not(const char *text, const char *path)
{
    if (!text[strspn(text, " \n")])
        return "it is empty";
    if (mail_find_line(text, "[arena]") || mail_find_line(text, "[player") ||
        mail_find_line(text, "[chaser "))
        return "it is an arena, and not a hand-in";
    if (str_ends_with(path, ".js"))
        return "it is code that was downloaded, and not handed in. Ask the student to run it, and "
               "to choose Hand in on the result";
    return "it is not a hand-in. Ask the student for the file that the button Hand in saves";
}

static int replays_in(const char *text)
{
    int count = 0;
    for (; (text = mail_find_line(text, REPLAY_COMMAND_START)); text = mail_next_line(text))
        count++;
    return count;
}

/* Tells what a file holds from its first bytes. If that is nothing, the problem says why. */
static Contents recognise(const char *bytes, size_t size, const char *path, Problem *problem)
{
    const char *kind = mistaken_kind(bytes, size);
    char *text =
        kind ? NULL : textfile_decode(bytes, size < START_SIZE ? size : START_SIZE, path, problem);
    Contents contents = HOLDS_NOTHING;
    if (kind)
        problem_set(problem, STATUS_INPUT, "it is %s, and not a hand-in", kind);
    else if (!text && problem->status == STATUS_INPUT)
        problem_set(problem, STATUS_INPUT, "it is not plain text, so it is not a hand-in");
    else if (text && quiz_files_in(text) > 0)
        contents = HOLDS_QUIZ;
    else if (text && replays_in(text) > 0)
        contents = HOLDS_REPLAY;
    else if (text)
        problem_set(problem, STATUS_INPUT, "%s", why_not(text, path));
    if (contents == HOLDS_NOTHING)
        problem_place(problem, path, 0);
    free(text);
    return contents;
}

bool hand_in_parse(HandIn *hand_in, const char *bytes, size_t size, const char *path,
                   Problem *problem)
{
    Contents contents = recognise(bytes, size, path, problem);
    char *text = contents == HOLDS_NOTHING ? NULL : textfile_decode(bytes, size, path, problem);
    hand_in->replay = text && contents == HOLDS_REPLAY ? replay_parse(text, path, problem) : NULL;
    bool is_read = hand_in->replay || (text && contents == HOLDS_QUIZ &&
                                       quiz_file_parse(&hand_in->quiz, text, path, problem));
    hand_in->has_others = is_read && quiz_files_in(text) + replays_in(text) > 1;
    free(text);
    return is_read;
}

/* Reads the whole of a file that may be a hand-in. Of a large file that is none, it reads only
 * enough to tell. */
static bool read_bytes(const char *path, Buffer *bytes, Problem *problem)
{
    const size_t most = (size_t)MAX_REPLAY_FILE_MEGABYTES << 20;
    if (file_size(path) > START_SIZE && !file_read(path, START_SIZE, bytes) && errno == EFBIG &&
        recognise(bytes->bytes, bytes->size, path, problem) == HOLDS_NOTHING)
        return false;
    buffer_free(bytes);
    if (file_size(path) <= most && file_read(path, most, bytes))
        return true;
    if (file_size(path) > most || errno == EFBIG)
        problem_set(problem, STATUS_INPUT, "the file is larger than the limit of %d MB",
                    MAX_REPLAY_FILE_MEGABYTES);
    else if (errno == EISDIR)
        problem_set(problem, STATUS_INPUT, "it is a folder; give the files that are in it");
    else
        problem_set(problem, STATUS_INPUT, "cannot be read: %s", strerror(errno));
    return problem_at(problem, path, 0);
}

bool hand_in_load(HandIn *hand_in, const char *path, Problem *problem)
{
    Buffer bytes = {0};
    bool is_read = read_bytes(path, &bytes, problem) &&
                   hand_in_parse(hand_in, buffer_text(&bytes), bytes.size, path, problem);
    buffer_free(&bytes);
    return is_read;
}

bool hand_in_is_quiz(const char *path)
{
    Buffer bytes = {0};
    Problem ignored;
    (void)file_read(path, START_SIZE, &bytes);
    bool is_quiz = recognise(buffer_text(&bytes), bytes.size, path, &ignored) == HOLDS_QUIZ;
    buffer_free(&bytes);
    return is_quiz;
}
