#include "screens/results/work.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/files.h"
#include "replay/quiz_file.h"
#include "replay/record.h"
#include "screens/downloads.h"
#include "text/textfile.h"
#include "view/notation.h"

static void describe_quiz(const Lab *lab, char words[WORK_WORDS_SIZE])
{
    const Quiz *quiz = &lab->quiz;
    str_append(words, WORK_WORDS_SIZE, "Your quiz (%s, seed %" PRIu64 "): %d of %d right",
               quiz_topics(lab).text, quiz->seed, quiz_count_of(quiz, TRY_RIGHT), quiz->count);
    if (quiz_count_of(quiz, TRY_NONE) > 0)
        str_append(words, WORK_WORDS_SIZE,
                   ", and %d not answered. Once you save the file, later answers will not count",
                   quiz_count_of(quiz, TRY_NONE));
    str_append(words, WORK_WORDS_SIZE, ".");
}

static void describe_challenge(const Run *run, const char *summary, char words[WORK_WORDS_SIZE])
{
    str_append(words, WORK_WORDS_SIZE, "%s of %d cases passed. %s", claim_of(summary, "score").text,
               run->arena->wave_count,
               run->code.size > 0 ? "The file will hold the code that you ran."
                                  : "No source file was found, so the file will hold no code.");
}

static void describe_result(const char *summary, char words[WORK_WORDS_SIZE])
{
    const Claim outcome = claim_of(summary, "outcome");
    const Claim medal = claim_of(summary, "medal");
    const char *ending = str_same(outcome.text, "won") ? "won in" : "lost after";
    str_append(words, WORK_WORDS_SIZE, "%s %s, with a score of %s",
               str_same(outcome.text, "playing") ? "played for" : ending,
               notation_time((int)strtol(claim_of(summary, "ticks").text, NULL, 10)).text,
               number_grouped(strtoll(claim_of(summary, "score").text, NULL, 10)).text);
    if (medal.text[0] && !str_same(medal.text, "none"))
        str_append(words, WORK_WORDS_SIZE, " and a %s medal", medal.text);
    str_append(words, WORK_WORDS_SIZE, ".");
}

static void describe_game(const Run *run, const char *summary, char words[WORK_WORDS_SIZE])
{
    str_append(words, WORK_WORDS_SIZE, "%s: ", run->arena->title);
    if (arena_is_challenge(run->arena))
        describe_challenge(run, summary, words);
    else
        describe_result(summary, words);
    if (run_assistance(run))
        str_append(words, WORK_WORDS_SIZE, " It will be marked as assisted, because %s.",
                   run_assistance(run));
}

void work_describe(const Context *context, WorkSource source, char words[WORK_WORDS_SIZE])
{
    const Session *session = context->session;
    Buffer summary = {0};
    words[0] = '\0';
    if (source == WORK_OF_LAB) {
        describe_quiz(context->lab, words);
    } else if (source == WORK_OF_REPLAY) {
        describe_game(session->run, session->replay->claims, words);
    } else {
        run_summarize_quickly(session->run, &summary);
        describe_game(session->run, buffer_text(&summary), words);
    }
    buffer_free(&summary);
}

/* The work comes first, so that no student's name can make a file that is hidden, reserved by
 * Windows, or taken for an option or a formula. */
static void name_file(const Context *context, WorkSource source, const char *student,
                      char name[TEXT_SIZE])
{
    name[0] = '\0';
    if (source == WORK_OF_LAB) {
        str_append(name, TEXT_SIZE, "quiz-%s-%" PRIu64,
                   strchr(quiz_topics(context->lab).text, ' ') + 1, context->lab->quiz.seed);
    } else {
        str_append(name, TEXT_SIZE, "%.80s", path_file_name(context->session->run->path));
        str_cut_ending(name, ".ini");
    }
    str_append(name, TEXT_SIZE, "-%s", student);
    download_make_name_safe(name);
    str_append(name, TEXT_SIZE, ".txt");
}

/* Adds the session's game or replay to `out`, for a file with a student's name. */
static bool compose_game(Buffer *out, const Session *session, WorkSource source,
                         const char *student, const char *file, Problem *problem)
{
    Buffer played = {0};
    char *kept = NULL;
    if (source == WORK_OF_RUN)
        recording_compose(&played, session->run, file);
    else if (!(kept = textfile_read(session->replay->path, MAX_REPLAY_FILE_MEGABYTES, problem)))
        return false;
    out->out_of_memory |= played.out_of_memory;
    bool is_made =
        recording_rename(out, kept ? kept : buffer_text(&played), student, file, problem);
    buffer_free(&played);
    free(kept);
    return is_made;
}

bool work_save(const Context *context, WorkSource source, const char *student, char path[PATH_SIZE],
               Problem *problem)
{
    char file[TEXT_SIZE];
    Buffer text = {0};
    name_file(context, source, student, file);
    if (source == WORK_OF_LAB)
        quiz_file_write(&text, context->lab, student, quiz_file_new_serial(student));
    bool is_saved = (source == WORK_OF_LAB ||
                     compose_game(&text, context->session, source, student, file, problem)) &&
                    download_save(context->profile, file, &text, path, problem);
    buffer_free(&text);
    return is_saved;
}
