#include "view/knockouts.h"

#include "base/strings.h"
#include "view/livery.h"

Knockout knockout_of(const World *world, const Player *victim)
{
    return (Knockout){0,
                      victim->body,
                      victim->harmed_by_player,
                      victim->harm,
                      victim->harmed_by,
                      ship_position(world, victim)};
}

KnockoutWords knockout_cause(const Arena *arena, Knockout knockout)
{
    /* The words before and after the culprit's name. */
    static const char *const BY_RIVAL[HARM_COUNT][2] = {[HARM_SHOT] = {"shot by", ""},
                                                        [HARM_LOOP] = {"looped by", ""},
                                                        [HARM_WAKE] = {"cut by", "'s wake"},
                                                        [HARM_WRECK] = {"wrecked by", "'s break"},
                                                        [HARM_HUNTER] = {"caught by", "'s hunter"},
                                                        [HARM_FLOCK] = {"caught by", "'s flock"}};
    static const char *const BY_NOBODY[HARM_COUNT] = {[HARM_WAKE] = "cut by its own wake",
                                                      [HARM_WALL] = "burnt in a crash",
                                                      [HARM_BORDER] = "caught outside the border"};
    const HarmType harm = knockout.harm;
    const bool has_culprit = knockout.culprit != NO_PLAYER && knockout.culprit != knockout.victim;
    KnockoutWords words = {""};
    if (has_culprit && BY_RIVAL[harm][0])
        str_append(words.text, sizeof words.text, "%s %s%s", BY_RIVAL[harm][0],
                   livery_name(knockout.culprit), BY_RIVAL[harm][1]);
    else if (BY_NOBODY[harm])
        str_copy(words.text, sizeof words.text, BY_NOBODY[harm]);
    else if (knockout.kind != NO_KIND)
        str_append(words.text, sizeof words.text, "hit by %s%s",
                   arena->kinds[knockout.kind].title[0] ? "" : "the ",
                   kind_title(&arena->kinds[knockout.kind]));
    else
        str_copy(words.text, sizeof words.text, "knocked out");
    str_make_printable(words.text); /* A long title may have been cut inside a letter. */
    return words;
}

KnockoutWords knockout_sentence(const Arena *arena, Knockout knockout)
{
    KnockoutWords words = {""};
    str_append(words.text, sizeof words.text, "%s was %s", livery_name(knockout.victim),
               knockout_cause(arena, knockout).text);
    str_make_printable(words.text);
    return words;
}

KnockoutWords hits_summary(const Player *player)
{
    static const char *const WAYS[HARM_COUNT] = {
        [HARM_SHOT] = "shot",   [HARM_LOOP] = "loop",     [HARM_WAKE] = "wake",
        [HARM_WRECK] = "wreck", [HARM_HUNTER] = "hunter", [HARM_FLOCK] = "flock"};
    int total = 0, best = HARM_SHOT;
    for (int harm = 0; harm < HARM_COUNT; harm++) {
        total += player->hits[harm];
        best = WAYS[harm] && player->hits[harm] > player->hits[best] ? harm : best;
    }
    KnockoutWords words = {""};
    str_append(words.text, sizeof words.text, "landed %d hit%s", total, total == 1 ? "" : "s");
    if (player->hits[best] > 0)
        str_append(words.text, sizeof words.text, ", %d by %s", player->hits[best], WAYS[best]);
    return words;
}
