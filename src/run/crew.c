#include "run/crew.h"

#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "text/choice.h"

static const char *const FLIER_NAMES[] = {"person", "pilot", "bot", NULL};

int crew_find(const Crew *crew, int players, Flier flier)
{
    for (int i = 0; i < players; i++)
        if (crew->seats[i].flier == flier)
            return i;
    return -1;
}

int crew_count(const Crew *crew, int players, Flier flier)
{
    int count = 0;
    for (int i = 0; i < players; i++)
        count += crew->seats[i].flier == flier;
    return count;
}

PilotSetup opponent_of(const Arena *arena)
{
    return (PilotSetup){(Skill)choice_find(SKILL_NAMES, OPPONENT_NAMES[arena->opponent])};
}

void crew_write(Buffer *out, const Crew *crew, int players)
{
    for (const Seat *seat = crew->seats; seat < crew->seats + players; seat++) {
        buffer_print(out, "%s%s", seat > crew->seats ? ", " : "", FLIER_NAMES[seat->flier]);
        if (players > 1 && seat->flier == FLIER_PILOT && seat->pilot.skill != SKILL_ACE)
            buffer_print(out, " %s", SKILL_NAMES[seat->pilot.skill]);
    }
}

static Seat read_seat(char *text)
{
    const char *word = str_next_word(&text);
    const int flier = word ? choice_find(FLIER_NAMES, word) : -1;
    const char *level = word ? str_next_word(&text) : NULL;
    const int skill = level ? choice_find(SKILL_NAMES, level) : -1;
    return (Seat){flier >= 0 ? (Flier)flier : FLIER_BOT, {skill >= 0 ? (Skill)skill : SKILL_ACE}};
}

Crew crew_read(char *text)
{
    Crew crew = {0};
    for (int i = 0; text && i < MAX_PLAYERS; i++) {
        char *rest = strchr(text, ',');
        if (rest)
            *rest++ = '\0';
        crew.seats[i] = read_seat(text);
        text = rest;
    }
    return crew;
}
