/* Reading a replay file. docs/replays.md describes the format.
 *
 * A replay is an input script, with comments at its top that say which arena, seed and options
 * were played and what the result was. replay_load reads one into a Replay, playback.h plays it,
 * and record.h writes one.
 *
 * A replay may come from a stranger, so nothing in it is ever run as a command or used as a path.
 */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "arena/reader.h"
#include "base/buffer.h"
#include "input/script.h"
#include "run/crew.h"

enum {
    REPLAY_FORMAT = 3, /* release 2.0 wrote format 2; release 1.0 wrote format 1, with no number */
    MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND,
    VERSION_SIZE = 32
};

#define REPLAY_COMMAND_START "# shortarc"

/* These begin each line of an arena, and of a challenge's code, that a replay holds. */
#define REPLAY_ARENA_MARK "#|"
#define REPLAY_CODE_MARK "#:"

/* From format 3, these two lines come before and after the actions. They let the reader tell the
 * replay from the other text of an e-mail. */
#define REPLAY_ACTIONS_LINE "# actions"
#define REPLAY_END_LINE "# end of replay"

/* What the "# shortarc ..." line of a replay says was played. */
typedef struct {
    const char *arena; /* a built-in arena's name, or the name that the player's own file had */
    uint64_t seed;
    Overrides overrides;
    int ticks;
} ReplayCommand;

/* Writes the command line that would play the game again from the script at the path `input`. */
void replay_command_write(Buffer *out, const ReplayCommand *command, const char *input);

typedef struct Replay {
    char path[PATH_SIZE];
    char name[TEXT_SIZE];       /* the player's name, or empty */
    char version[VERSION_SIZE]; /* the version of the game that recorded it */
    uint64_t rules;       /* Arena.rules of the arena that it was played in; 0 before format 3 */
    char base[NAME_SIZE]; /* the base of its arena as NAME@VERSION, or empty if there is none */
    Crew flown_by;        /* who it says flew each ship */
    unsigned aids;        /* as in a Run */
    Buffer code;          /* the code that played a challenge, which is only ever shown */
    ReplayCommand command;
    Buffer arena_text;  /* the arena's file; `bytes` is NULL if the arena is built in */
    const char *claims; /* the recorded result, as a summary line that begins "ticks=" */
    Script *script;

    /* The memory that the texts above point into. */
    char *header;
    const char **sets;
} Replay;

/* Both return a Replay for replay_free, or NULL with a problem. replay_parse takes text that
 * textfile.h has decoded. */
Replay *replay_load(const char *path, Problem *problem);
Replay *replay_parse(const char *text, const char *path, Problem *problem);
void replay_free(Replay *replay);

/* Whether a file looks like a replay, even a damaged one. This tells a replay from an arena when a
 * file is dropped on the window. */
bool replay_is_in(const char *path);

bool replay_is_from_newer_version(const Replay *replay);

/* Gives the name of a replay's built-in arena as the release that recorded it had it, such as
 * "sortie@2.0". If this game does not know that release, it gives the name as the replay has it.
 * Returns whether there is such a built-in arena. */
bool replay_released_arena(const Replay *replay, char name[PATH_SIZE]);

/* One value from a summary. */
typedef struct {
    char text[NAME_SIZE];
} Claim;

/* Returns the value of a key, such as "score", in a summary. It is empty if the key is not there.
 */
Claim claim_of(const char *summary, const char *key);

#endif
