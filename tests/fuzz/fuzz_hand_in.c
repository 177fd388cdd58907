#include <string.h>

#include "fuzz/support.h"
#include "lab/quiz.h"
#include "replay/copies.h"
#include "replay/hand_in.h"
#include "replay/quiz_report.h"

/* Whatever quiz is accepted has the same marks when it has been written and read again. */
static void write_again(const QuizFile *quiz)
{
    static HandIn again;
    Problem problem;
    Buffer text = {0};
    quiz_file_write(&text, &quiz->lab, quiz->name, 1);
    REQUIRE(hand_in_parse(&again, text.bytes, text.size, "again.txt", &problem) && !again.replay);
    REQUIRE(copies_digest_answers(&again.quiz.lab) == copies_digest_answers(&quiz->lab));
    buffer_free(&text);
}

/* Marks a file twice, so that it is also compared with itself. Each row must be one line. */
static void mark(const uint8_t *data, size_t size)
{
    static QuizReport report;
    char path[PATH_SIZE];
    Marking marking = {0};
    Buffer text = {0};
    snprintf(path, sizeof path, "%sfuzz.txt", fuzz_file("fuzz.txt", data, size));
    REQUIRE(marking_add(&marking, path, "a") && marking_add(&marking, path, "b"));
    while (marking_step(&marking, 1))
        continue;
    REQUIRE((marking.files->verdict == VERDICT_OK) == !*marked_reason(marking.files));
    marking_write_row(&text, &marking.files[1]);
    REQUIRE(strcspn(text.bytes, "\r\n") == text.size - 1);
    for (report.next = 0; quiz_report_next(&report, &marking);)
        quiz_report_write(&text, &report);
    buffer_free(&text);
    marking_free(&marking);
}

/* A replay is only read here, since fuzz_replay plays them. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static HandIn hand_in;
    Problem problem;
    if (!hand_in_parse(&hand_in, (const char *)data, size, "fuzz.txt", &problem)) {
        fuzz_refused(&problem);
    } else if (hand_in.replay) {
        copies_digest_code(buffer_text(&hand_in.replay->code));
        replay_free(hand_in.replay);
    } else {
        write_again(&hand_in.quiz);
        mark(data, size);
    }
    return 0;
}
