#include "support/hand_ins.h"

#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/record.h"

void write_quiz(const char *folder, const char *file, const char *name, const char *answers,
                int score)
{
    char words[TEXT_SIZE], *cursor = words;
    Buffer text = {0};
    str_copy(words, sizeof words, answers);
    buffer_print(&text,
                 "Shortest Arc quiz\nformat = 1\nname = %s\nseed = 5\ntopics = topic arc\n"
                 "convention = compass\nquestions = 4\nscore = %d\n",
                 name, score);
    for (int number = 1; cursor && cursor[0]; number++)
        buffer_print(&text, "answer %d compass = %s\n", number, str_next_word(&cursor));
    buffer_print(&text, "end of quiz\n");
    write_file(folder, file, text.bytes, text.size);
    buffer_free(&text);
}

static void write_replay(const char *folder, const char *file, RunSetup setup, int ticks)
{
    Problem problem;
    Buffer text = {0};
    setup.seeded = setup.rewindable = true;
    setup.seed = 1;
    Run *run = must_exist(run_open("classic", setup, &problem), &problem);
    assert_true(run_start(run, &problem));
    for (int tick = 0; tick < ticks; tick++)
        run_tick(run, (Actions){.held = setup.autopilot ? 0 : 1u << ACTION_LEFT});
    recording_compose(&text, run, file);
    write_file(folder, file, text.bytes, text.size);
    buffer_free(&text);
    run_close(run);
}

void write_game(const char *folder, const char *file, const char *name, int ticks)
{
    write_replay(folder, file, (RunSetup){.player_name = name}, ticks);
}

static void write_changed(const char *folder, const char *file, const char *source, const char *old,
                          const char *new)
{
    Buffer text = {0};
    const char *before = file_text(folder, source);
    const char *place = must_exist(strstr(before, old), NULL);
    buffer_print(&text, "%.*s%s%s", (int)(place - before), before, new, place + strlen(old));
    write_file(folder, file, text.bytes, text.size);
    buffer_free(&text);
}

const char *write_class(const char *home)
{
    static char folder[PATH_SIZE];
    str_copy(folder, sizeof folder, path_in(home, "class/"));
    assert_true(folder_make(folder));
    for (int i = 1; i <= 13; i++) {
        char file[NAME_SIZE], name[NAME_SIZE], answers[NAME_SIZE];
        snprintf(file, sizeof file, "quiz-%02d.txt", i);
        snprintf(name, sizeof name, "Quinn %02d", i);
        snprintf(answers, sizeof answers, "-150 %d 65 %d", i % 2 ? 50 : -310, i % 4 ? -80 : 7);
        write_quiz(folder, file, name, answers, 4 - (i % 2 == 0) - (i % 4 == 0));
        snprintf(file, sizeof file, "game-%02d.txt", i);
        snprintf(name, sizeof name, "Gale %02d", i);
        write_game(folder, file, name, i * TICKS_PER_SECOND);
    }
    write_game(folder, "edited.txt", "Émile", 30);
    write_changed(folder, "edited.txt", "edited.txt", "score=0", "score=99");
    write_changed(folder, "twin.txt", "game-03.txt", "Gale 03", "Zoe");
    write_replay(folder, "pilot.txt", (RunSetup){.player_name = "Pat", .autopilot = true}, 30);
    write_file(folder, "essay.pdf", "%PDF-1.4\n", 0);
    return folder;
}

void drop_paths(Game *game, const char *const *paths)
{
    game_event(game, (SDL_Event){.type = SDL_DROPBEGIN});
    for (; *paths; paths++) {
        SDL_Event event = {.type = SDL_DROPFILE};
        event.drop.file = SDL_malloc(PATH_SIZE); /* The game frees it. */
        str_copy(event.drop.file, PATH_SIZE, *paths);
        game_event(game, event);
    }
    game_event(game, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

void wait_for_marking(Game *game)
{
    const Marking *marking = &game->class_list.marking;
    assert_ptr_equal(game_top(game)->type, &CLASS_SCREEN);
    while (marking->marked < marking->count)
        assert_true(game_idle(game, 0));
}
