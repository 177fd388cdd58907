#include "screens/profile.h"

#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "store/storefile.h"

const char *const PROFILE_FILES[] = {
    "settings.ini", "scores.ini", "progress.ini", "medals.ini", "lab.ini", "quiz.ini", NULL};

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

void profile_load(Profile *profile)
{
    Problem notice;
    if (store_folder(profile->folder, &notice)) {
        settings_load(&profile->settings, profile->folder, &notice);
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

void profile_save_settings(Profile *profile)
{
    Problem notice;

    settings_save(&profile->settings, &profile->saved_settings, profile->folder, &notice);
    notices_add(profile->notices, notice.message);
}

void profile_update_scores(Profile *profile, const Score *score)
{
    Problem notice;
    scores_update(&profile->scores, profile->folder, score, &notice);

    notices_add(profile->notices, notice.message);
}

void profile_update_progress(Profile *profile, const ArenaProgress *news)
{
    Problem notice;
    progress_update(&profile->progress, profile->folder, news, &notice);
    if (profile->folder[0])
        notices_add(profile->notices, notice.message);
}

void profile_update_medals(Profile *profile, const TrialMedal *news)
{
    Problem notice;
    medals_update(&profile->medals, profile->folder, news, &notice);
    if (profile->folder[0])
        notices_add(profile->notices, notice.message);
}

void profile_update_lab_record(Profile *profile, const LabRecord *news)
{
    Problem notice;
    lab_record_update(&profile->lab_record, profile->folder, news, &notice);
    if (profile->folder[0])
        notices_add(profile->notices, notice.message);
}

bool profile_update_quizzes(Profile *profile, const KeptSet *set, const KeptAnswer *answer)
{
    Problem notice;
    bool is_first = quiz_log_update(&profile->quizzes, profile->folder, set, answer, &notice);
    if (profile->folder[0])
        notices_add(profile->notices, notice.message);
    return is_first;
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
