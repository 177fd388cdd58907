/* A Crew says who flies each ship of a game: a person, the pilot or a bot. A RunSetup has one to
 * say how a game is to be played, and a replay has one to say how it was played. */
#ifndef RUN_CREW_H
#define RUN_CREW_H

#include "arena/arena.h"
#include "base/buffer.h"
#include "pilot/skill.h"

typedef enum {
    FLIER_PERSON,
    FLIER_PILOT,
    FLIER_BOT
} Flier;

/* Who flies one ship. All zeros is a person. */
typedef struct {
    Flier flier;
    PilotSetup pilot; /* the level and the style of the pilot, if it flies this ship */
    const char *bot;  /* for FLIER_BOT, the program's command; a replay does not record it */
} Seat;

typedef struct {
    Seat seats[MAX_PLAYERS]; /* in the ships' order */
} Crew;

/* Returns the index of the first of a game's `players` ships that has such a flier, or -1. */
int crew_find(const Crew *crew, int players, Flier flier);

/* Returns how many of a game's `players` ships have such a flier. */
int crew_count(const Crew *crew, int players, Flier flier);

static inline bool crew_has(const Crew *crew, int players, Flier flier)
{
    return crew_find(crew, players, flier) >= 0;
}

/* Whether the pilot or a bot flies any of a game's `players` ships. */
static inline bool crew_has_program(const Crew *crew, int players)
{
    return crew_has(crew, players, FLIER_PILOT) || crew_has(crew, players, FLIER_BOT);
}

/* Returns the pilot that flies the other ships of a challenge. */
PilotSetup opponent_of(const Arena *arena);

/* Appends the crew as a replay records it, as in "person, pilot good, bot". A level is written only
 * for a pilot other than the ace, and only if there are several ships. */
void crew_write(Buffer *out, const Crew *crew, int players);

/* Reads what crew_write wrote, and cuts up the text. A word that it does not know counts as a bot,
 * so that no help goes unnoticed. */
Crew crew_read(char *text);

#endif
