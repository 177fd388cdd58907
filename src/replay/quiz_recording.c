#include "replay/quiz_recording.h"

#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"
#include "replay/quiz_file.h"

static bool write_text(QuizRecording *recording, Output *output, bool is_attended, Problem *problem)
{
    char kept[NUMBERED_PATH_SIZE] = "";
    const bool is_first = !recording->path[0];
    recording->is_due = true;
    if (!recording_goes_to_file(output)) {
        recording->is_due = false;
        return output_write(output, &recording->text, problem);
    }
    if (is_first && !recording_choose_path(output, is_attended, recording->path, kept, problem))
        return false;
    output->written = true;
    if (!output_write(&(Output){output->option, recording->path}, &recording->text, problem))
        return false;
    recording->is_due = false;
    if (is_first && is_attended) {
        Problem said;
        problem_set(&said, STATUS_DONE, "recording %s: %s%s%s", recording->path, recording->set,
                    *kept ? "; the file that it replaced is now " : "", kept);
        fprintf(stderr, "shortarc: %s\n", said.message);
    }
    return true;
}

/* Takes the lab's quiz as the one to record. A stream cannot be written over, so it gets each set
 * only when that is left. */
static bool take_quiz(QuizRecording *recording, Output *output, const Lab *lab, const char *name,
                      bool is_attended, Problem *problem)
{
    char set[TEXT_SIZE] = "";
    Buffer text = {0};
    bool is_well = true;
    str_append(set, sizeof set, "the quiz of %d questions on %s, with seed %" PRIu64,
               lab->quiz.count, quiz_topics(lab).text, lab->quiz.seed);
    if (strcmp(set, recording->set) != 0) {
        is_well = !recording->is_due || write_text(recording, output, is_attended, problem);
        str_copy(recording->set, sizeof recording->set, set);
        recording->path[0] = '\0';
        recording->serial = quiz_file_new_serial(name ? name : "");
    }
    quiz_file_write(&text, lab, name ? name : "", recording->serial);
    const bool has_changed = strcmp(buffer_text(&text), buffer_text(&recording->text)) != 0;
    buffer_free(&recording->text);
    recording->text = text;
    recording->is_due |= has_changed;
    if (has_changed && recording_goes_to_file(output))
        is_well &= write_text(recording, output, is_attended, problem);
    return is_well;
}

bool quiz_recording_follow(QuizRecording *recording, Output *output, const Lab *lab,
                           const char *name, bool is_attended, Problem *problem)
{
    const bool has_answer = quiz_count_of(&lab->quiz, TRY_NONE) < lab->quiz.count;
    return !lab->quiz.on || !has_answer ||
           take_quiz(recording, output, lab, name, is_attended, problem);
}

bool quiz_recording_end(QuizRecording *recording, Output *output, const Lab *lab, const char *name,
                        bool is_attended, Problem *problem)
{
    bool is_well = quiz_recording_follow(recording, output, lab, name, is_attended, problem);
    if (!recording->set[0] && lab->quiz.on)
        is_well = take_quiz(recording, output, lab, name, is_attended, problem);
    if (is_well && recording->is_due)
        is_well = write_text(recording, output, is_attended, problem);
    if (!recording->set[0] && !output->written)
        fprintf(stderr,
                "shortarc: warning: --record wrote nothing, since no question was answered\n");
    buffer_free(&recording->text);
    *recording = (QuizRecording){0};
    return is_well;
}
