#include "screens/profile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "store/replay_folder.h"
#include "store/storefile.h"

static const double SECONDS_BETWEEN_TRIES = 3;
static const char ADVICE[] =
    "If the disk is full, make room before you quit. The game keeps trying.";

typedef struct UnsavedReplay {
    struct UnsavedReplay *next;
    uint64_t id;
    Buffer text;
} UnsavedReplay;

/* A saved game that has ended, and whose score may not be stored yet. */
typedef struct SpentSave {
    struct SpentSave *next;
    uint64_t id;
    Lease lease;
} SpentSave;

const char *const PROFILE_FILES[] = {"settings.ini", "scores.ini", "progress.ini",
                                     "medals.ini",   "lab.ini",    "quiz.ini",
                                     "together.ini", "name.txt",   NULL};

static uint64_t stamp_of_files(const Profile *profile)
{
    uint64_t stamp = 0;
    for (const char *const *name = PROFILE_FILES; *name && profile->folder[0]; name++) {
        char path[PATH_SIZE] = "";
        str_append(path, sizeof path, "%s%s", profile->folder, *name);
        stamp += file_stamp(path);
    }
    return stamp;
}

static void load_lineup(Profile *profile)
{
    Problem notice;
    if (profile->has_unsaved_lineup)
        return;
    lineup_load(&profile->lineup, profile->folder, &notice);
    notices_add(profile->notices, notice.message);
}

void profile_load(Profile *profile)
{
    Problem notice;
    if (store_folder(profile->folder, &notice)) {
        settings_load(&profile->settings, profile->folder, &notice);
        load_lineup(profile);
        profile_update_scores(profile, NULL);
        profile_update_progress(profile, NULL);
        profile_update_medals(profile, NULL);
        profile_update_lab_record(profile, NULL);
        profile_update_quizzes(profile, NULL, NULL);
    }
    profile->saved_settings = profile->settings;
    profile->stamp = stamp_of_files(profile);
    notices_add(profile->notices, notice.message);
}

void profile_follow_files(Profile *profile, Audio *audio)
{
    /* Settings that could not be saved exist only here, and must not be replaced. */
    if (stamp_of_files(profile) == profile->stamp ||
        memcmp(&profile->settings, &profile->saved_settings, sizeof(Settings)) != 0)
        return;
    profile_load(profile);
    profile_apply_volumes(profile, audio);
}

void profile_warn_of_unsaved(const Profile *profile, const char *message)
{
    Problem notice;
    for (int i = 0; i < profile->notices->count; i++)
        if (str_ends_with(profile->notices->list[i].text, ADVICE))
            return;
    problem_set(&notice, STATUS_MACHINE, "%s %s", message, ADVICE);
    notices_add(profile->notices, notice.message);
}

/* Shows the notice from updating a file, with advice if the update will be tried again. */
static void show_notice(const Profile *profile, const Problem *notice, bool is_unsaved)
{
    if (profile->folder[0] && is_unsaved)
        profile_warn_of_unsaved(profile, notice->message);
    else
        notices_add(profile->notices, notice->message);
}

/* Like show_notice, but a player with no folder, who was told so at the start, sees nothing. */
static void report(const Profile *profile, const Problem *notice, bool is_unsaved)
{
    if (profile->folder[0])
        show_notice(profile, notice, is_unsaved);
}

static void save_settings(Profile *profile, Problem *notice)
{
    settings_save(&profile->settings, &profile->saved_settings, profile->folder, notice);
    profile->has_unsaved_settings =
        memcmp(&profile->settings, &profile->saved_settings, sizeof(Settings)) != 0;
}

void profile_save_settings(Profile *profile)
{
    Problem notice;
    save_settings(profile, &notice);
    show_notice(profile, &notice, profile->has_unsaved_settings);
}

static void save_lineup(Profile *profile, Problem *notice)
{
    profile->has_unsaved_lineup = !lineup_save(&profile->lineup, profile->folder, notice);
}

void profile_save_lineup(Profile *profile)
{
    Problem notice;
    save_lineup(profile, &notice);
    report(profile, &notice, profile->has_unsaved_lineup);
}

static bool has_unsaved_score(const Profile *profile)
{
    for (int i = 0; i < profile->scores.count; i++)
        if (profile->scores.list[i].unsaved)
            return true;
    return false;
}

/* Lets go of the spent saves. They stay on the disk while any score is not stored. */
static void end_spent_saves(Profile *profile)
{
    while (profile->spent_saves) {
        SpentSave *save = profile->spent_saves;
        if (has_unsaved_score(profile))
            lease_release(&save->lease);
        else
            saved_game_remove(profile->folder, save->id, &save->lease);
        profile->spent_saves = save->next;
        free(save);
    }
}

static void update_scores(Profile *profile, const Score *score, Problem *notice)
{
    scores_update(&profile->scores, profile->folder, score, notice);
    if (!has_unsaved_score(profile))
        end_spent_saves(profile);
}

void profile_update_scores(Profile *profile, const Score *score)
{
    Problem notice;
    update_scores(profile, score, &notice);
    show_notice(profile, &notice, has_unsaved_score(profile));
}

void profile_update_progress(Profile *profile, const ArenaProgress *news)
{
    Problem notice;
    progress_update(&profile->progress, profile->folder, news, &notice);
    report(profile, &notice, profile->progress.unsaved);
}

void profile_update_medals(Profile *profile, const TrialMedal *news)
{
    Problem notice;
    medals_update(&profile->medals, profile->folder, news, &notice);
    report(profile, &notice, profile->medals.unsaved);
}

void profile_update_lab_record(Profile *profile, const LabRecord *news)
{
    Problem notice;
    lab_record_update(&profile->lab_record, profile->folder, news, &notice);
    report(profile, &notice, profile->lab_record.unsaved);
}

bool profile_update_quizzes(Profile *profile, const KeptSet *set, const KeptAnswer *answer)
{
    Problem notice;
    bool is_first = quiz_log_update(&profile->quizzes, profile->folder, set, answer, &notice);
    report(profile, &notice, profile->quizzes.unsaved);
    return is_first;
}

static bool write_replay(const Profile *profile, uint64_t id, const Buffer *text)
{
    char path[PATH_SIZE];
    bool has_path = replays_path(profile->folder, REPLAY_OF_SCORE, id, path);
    errno = ENOMEM;
    return !has_path || (!text->out_of_memory && file_replace(path, text->bytes, text->size));
}

void profile_keep_replay(Profile *profile, uint64_t id, const Buffer *text)
{
    Problem notice;
    if (write_replay(profile, id, text))
        return;
    problem_set(&notice, STATUS_MACHINE, "The replay cannot be saved: %s.", strerror(errno));
    profile_warn_of_unsaved(profile, notice.message);
    UnsavedReplay *replay = text->out_of_memory ? NULL : malloc(sizeof *replay);
    if (!replay)
        return;
    *replay = (UnsavedReplay){profile->unsaved_replays, id};
    buffer_add(&replay->text, text->bytes, text->size);
    profile->unsaved_replays = replay;
}

void profile_remove_save(Profile *profile, uint64_t id, Lease *lease)
{
    SpentSave *save = malloc(sizeof *save);
    if (!save) {
        lease_release(lease);
        return;
    }
    *save = (SpentSave){profile->spent_saves, id, *lease};
    *lease = (Lease){0};
    profile->spent_saves = save;
    if (!has_unsaved_score(profile))
        end_spent_saves(profile);
}

bool profile_is_removing_save(const Profile *profile, uint64_t id)
{
    const SpentSave *save = profile->spent_saves;
    while (save && save->id != id)
        save = save->next;
    return save != NULL;
}

static bool has_unsaved(const Profile *profile)
{
    return profile->folder[0] &&
           (profile->has_unsaved_settings || profile->has_unsaved_lineup ||
            has_unsaved_score(profile) || profile->progress.unsaved || profile->medals.unsaved ||
            profile->lab_record.unsaved || profile->quizzes.unsaved || profile->unsaved_replays);
}

static void drop_first_replay(Profile *profile)
{
    UnsavedReplay *replay = profile->unsaved_replays;
    profile->unsaved_replays = replay->next;
    buffer_free(&replay->text);
    free(replay);
}

/* Returns whether everything is now stored. */
static bool write_unsaved(Profile *profile)
{
    Problem ignored; /* The player was told at the first failure. */
    if (has_unsaved_score(profile))
        update_scores(profile, NULL, &ignored);
    if (profile->medals.unsaved)
        medals_update(&profile->medals, profile->folder, NULL, &ignored);
    if (profile->progress.unsaved)
        progress_update(&profile->progress, profile->folder, NULL, &ignored);
    if (profile->quizzes.unsaved)
        quiz_log_update(&profile->quizzes, profile->folder, NULL, NULL, &ignored);
    if (profile->lab_record.unsaved)
        lab_record_update(&profile->lab_record, profile->folder, NULL, &ignored);
    if (profile->has_unsaved_settings)
        save_settings(profile, &ignored);
    if (profile->has_unsaved_lineup)
        save_lineup(profile, &ignored);
    while (profile->unsaved_replays &&
           write_replay(profile, profile->unsaved_replays->id, &profile->unsaved_replays->text))
        drop_first_replay(profile);
    return !has_unsaved(profile);
}

bool profile_retry(Profile *profile, double seconds_passed)
{
    profile->seconds_since_try += seconds_passed;
    if (profile->seconds_since_try < SECONDS_BETWEEN_TRIES)
        return false;
    profile->seconds_since_try = 0;
    if (!has_unsaved(profile) || !write_unsaved(profile))
        return false;
    notices_add(profile->notices, "What could not be saved before has now been saved.");
    return true;
}

void profile_close(Profile *profile)
{
    if (has_unsaved(profile) && !write_unsaved(profile))
        fprintf(stderr, "shortarc: some results or settings could not be saved in %s\n",
                profile->folder);
    while (profile->unsaved_replays)
        drop_first_replay(profile);
    end_spent_saves(profile);
    scores_free(&profile->scores);
}

void profile_apply_volumes(const Profile *profile, Audio *audio)
{
    audio_set_volumes(audio, profile->settings.values[SETTING_EFFECTS],
                      profile->settings.values[SETTING_MUSIC]);
}

void profile_switch_fullscreen(Profile *profile)
{
    profile->fullscreen = !profile->fullscreen;
    profile->settings.values[SETTING_FULLSCREEN] = profile->fullscreen;
    profile_save_settings(profile);
}

Look profile_look(const Profile *profile)
{
    const int *values = profile->settings.values;
    LookName look = profile->has_look ? profile->look : (LookName)values[SETTING_LOOK];
    return (Look){.classic = look == LOOK_CLASSIC,
                  .detail = profile->detail,
                  .no_shake = !values[SETTING_SHAKE],
                  .no_flashes = !values[SETTING_FLASHES],
                  .color_blind = values[SETTING_PALETTE],
                  .effect_reduction = 1 - (float)values[SETTING_EFFECT_STRENGTH] / 100};
}

Ui profile_ui(const Profile *profile, const Ui *plain, bool in_lesson)
{
    Ui ui = ui_scaled(plain, (float)profile->settings.values[SETTING_TEXT_SIZE] / 100);
    ui.theme = look_theme(profile_look(profile));
    ui.flat = profile_look(profile).classic;
    if (in_lesson && profile->settings.values[SETTING_THEME])
        ui.theme = ui.theme->color_blind ? &THEME_LIGHT_COLOR_BLIND : &THEME_LIGHT;
    return ui;
}

double profile_speed(const Profile *profile)
{
    return profile->settings.values[SETTING_SPEED] / 100.0;
}
