/* Everything that is stored for the player: settings, scores, progress, medals and lab results.
 *
 * Read the fields directly, and change them through the functions here, which save at once. A file
 * that cannot be read or written becomes a notice, and the game goes on. What could not be written
 * stays in memory, and is tried again every few seconds and at exit. Until profile_load() is
 * called, there is no folder and nothing is saved; headless runs rely on that. */
#ifndef SCREENS_PROFILE_H
#define SCREENS_PROFILE_H

#include "audio/audio.h"
#include "screens/notices.h"
#include "store/lab_record.h"
#include "store/lineup.h"
#include "store/medals.h"
#include "store/progress.h"
#include "store/quizzes.h"
#include "store/saved_games.h"
#include "store/scores.h"
#include "store/settings.h"
#include "view/look.h"

typedef struct {
    char folder[PATH_SIZE]; /* The folder of the stored files. It is empty if there is none. */
    Notices *notices;
    Settings settings;
    Settings saved_settings; /* The settings as last read or written, so only changes are saved. */
    Lineup lineup;
    Scores scores;
    Progress progress;
    Medals medals;
    LabRecord lab_record;
    QuizLog quizzes;
    /* A hash of the files' sizes and times when profile_follow_files last looked at them. */
    uint64_t stamp;

    /* What is waiting for the disk, apart from the `unsaved` parts of the members above. */
    bool has_unsaved_settings, has_unsaved_lineup;
    struct UnsavedReplay *unsaved_replays;
    struct SpentSave *spent_saves;
    double seconds_since_try;

    /* The display as it is now. An option or a slow machine can make it differ from the settings.
     */
    bool fullscreen; /* The app makes the window follow this. */
    Detail detail;   /* The app chooses this before each frame. */
    bool has_look;   /* --look was given, so `look` applies instead of the setting. */
    LookName look;
} Profile;

/* The names of the files that a Profile is stored in. The list ends with NULL. */
extern const char *const PROFILE_FILES[];

void profile_load(Profile *profile);
void profile_save_settings(Profile *profile);
void profile_save_lineup(Profile *profile);

/* Reads the stored files again if another window, or an import in the page, has changed them. Call
 * it only where no game is in progress, because the settings may change. */
void profile_follow_files(Profile *profile, Audio *audio);

/* Each of these reads its file again, since another window may have changed it, then adds the given
 * entry and saves. With NULL, it only reads. */
void profile_update_scores(Profile *profile, const Score *score);
void profile_update_progress(Profile *profile, const ArenaProgress *news);
void profile_update_medals(Profile *profile, const TrialMedal *news);
void profile_update_lab_record(Profile *profile, const LabRecord *news);

/* Does the same for the quizzes, and returns whether `answer` is the first to its question. */
bool profile_update_quizzes(Profile *profile, const KeptSet *set, const KeptAnswer *answer);

/* Stores the replay of the score with this id. */
void profile_keep_replay(Profile *profile, uint64_t id, const Buffer *text);

/* Deletes a saved game that has ended, but not before every score is stored. It takes over the
 * lease, so the game is not offered in the meantime. */
void profile_remove_save(Profile *profile, uint64_t id, Lease *lease);

/* Whether profile_remove_save has been given this game, and is still waiting to delete it. */
bool profile_is_removing_save(const Profile *profile, uint64_t id);

/* Shows why something could not be written, and what to do. One such notice shows at a time. */
void profile_warn_of_unsaved(const Profile *profile, const char *message);

/* Tries again to write what could not be written, if that is due. Call it in every frame. Returns
 * whether it has shown a notice. */
bool profile_retry(Profile *profile, double seconds_passed);

/* Tries for the last time to write what could not be written, and frees the profile's memory. */
void profile_close(Profile *profile);

void profile_switch_fullscreen(Profile *profile);
void profile_apply_volumes(const Profile *profile, Audio *audio);

/* Returns how the settings say that an arena is drawn. */
Look profile_look(const Profile *profile);

/* Returns `plain` with the player's size of text and colours. Only a lesson can have the light
 * theme. */
Ui profile_ui(const Profile *profile, const Ui *plain, bool in_lesson);

/* Returns the game speed that the player has set, where 1 is normal. */
double profile_speed(const Profile *profile);

#endif
