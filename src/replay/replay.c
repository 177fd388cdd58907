#include "replay/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "replay/mail.h"
#include "run/assistance.h"
#include "run/catalog.h"
#include "run/learner_code.h"
#include "text/number.h"
#include "text/shell_words.h"
#include "text/textfile.h"

/* ---- The command line in the header ---- */

static void write_option(Buffer *out, const char *name, const char *value)
{
    if (!value)
        return;
    buffer_print(out, " --%s", name);
    shell_word_write(out, value);
}

void replay_command_write(Buffer *out, const ReplayCommand *command, const char *input)
{
    const Overrides *overrides = &command->overrides;
    buffer_print(out, "shortarc");
    shell_word_write(out, command->arena);
    buffer_print(out, " --seed %" PRIu64, command->seed);
    write_option(out, "difficulty", overrides->difficulty);
    write_option(out, "hull", overrides->hull);
    if (overrides->round > 1)
        buffer_print(out, " --round %d", overrides->round);
    if (overrides->players > 0)
        buffer_print(out, " --players %d", overrides->players);
    for (int i = 0; i < overrides->set_count; i++)
        write_option(out, "set", overrides->sets[i]);
    write_option(out, "input", input);
    buffer_print(out, " --ticks %d", command->ticks);
}

static bool read_ticks(const char *text, int *ticks, Problem *problem)
{
    double value = 0;
    if (!number_read(text, "its count of ticks", (NumberRule){NUMBER_WHOLE, 0, 1e300}, &value,
                     problem))
        return false;
    if (value > MAX_REPLAY_TICKS)
        return wrong_input(problem,
                           "it claims %.20s ticks, and the limit for a replay is %s, or four hours",
                           text, number_grouped(MAX_REPLAY_TICKS).text);
    *ticks = (int)value;
    return true;
}

static bool read_option(ReplayCommand *command, const char *name, const char *value,
                        const char **sets, Problem *problem)
{
    Overrides *overrides = &command->overrides;
    if (strcmp(name, "--seed") == 0)
        return number_read_seed(value, "its seed", &command->seed, problem);
    if (strcmp(name, "--ticks") == 0)
        return read_ticks(value, &command->ticks, problem);
    if (strcmp(name, "--round") == 0)
        return number_read_whole(value, "its round", 1, MAX_ROUNDS, &overrides->round, problem);
    if (strcmp(name, "--players") == 0)
        return number_read_whole(value, "its number of players", 1, MAX_PLAYERS,
                                 &overrides->players, problem);
    if (strcmp(name, "--difficulty") == 0)
        overrides->difficulty = value;
    else if (strcmp(name, "--hull") == 0)
        overrides->hull = value;
    else if (strcmp(name, "--set") == 0)
        sets[overrides->set_count++] = value;
    else if (strcmp(name, "--input") != 0)
        return wrong_input(problem, "its command has \"%.40s\", which has no place in a replay",
                           name);
    return true;
}

/* Reads what follows the word "shortarc". The command points into `text`, which is cut into words.
 * `sets` needs room for every --set. */
static bool replay_command_read(char *text, ReplayCommand *command, const char **sets,
                                Problem *problem)
{
    bool seeded = false;
    *command = (ReplayCommand){shell_word_next(&text), .overrides.sets = sets, .ticks = -1};
    for (const char *name; (name = shell_word_next(&text));) {
        const char *value = shell_word_next(&text);
        seeded |= strcmp(name, "--seed") == 0;
        if (!value)
            return wrong_input(problem, "its command is cut short, after \"%.40s\"", name);
        if (!read_option(command, name, value, sets, problem))
            return false;
    }
    return (command->arena && seeded && command->ticks >= 0) ||
           wrong_input(problem, "its command lacks the arena, --seed or --ticks");
}

/* ---- Replays that were pasted into an e-mail ---- */

#define SUMMARY_START "# ticks="

/* Finds the line that ends the header of a replay in format 3 or later. Returns NULL if there is
 * none. */
static const char *find_actions_line(const char *text)
{
    while (*text && !mail_line_is(mail_line(text), REPLAY_ACTIONS_LINE))
        text = mail_next_line(text);
    return *text ? text : NULL;
}

/* Copies the header from `text` to `end`, joining each wrapped line together again. Every line of a
 * header starts with "#", so any other line continues the one before. An arena or code that the
 * replay holds may itself contain "#", so there only their marks start a line. */
static void unwrap_header(Buffer *out, const char *text, const char *end)
{
    bool in_held_text = false;
    /* The line breaks that are taken out are put back after the joined line. */
    int breaks_owed = 0;
    for (; text < end; text = mail_next_line(text), breaks_owed++) {
        MailLine line = mail_line(text);
        bool is_held = str_starts_with(line.start, REPLAY_ARENA_MARK) ||
                       str_starts_with(line.start, REPLAY_CODE_MARK);
        in_held_text |= is_held;
        if (is_held || (*line.start == '#' && !in_held_text)) {
            for (; breaks_owed > 0; breaks_owed--)
                buffer_print(out, "\n");
        } else if (line.length > 0) {
            /* Some programs break a word such as "trial-gates" after its hyphen. */
            bool in_word = out->size >= 2 && out->bytes[out->size - 1] == '-' &&
                           char_is_letter(out->bytes[out->size - 2]);
            buffer_print(out, "%s", in_word ? "" : " ");
        }
        buffer_add(out, line.start, line.length);
    }
    for (; breaks_owed > 0; breaks_owed--)
        buffer_print(out, "\n");
}

/* Copies a replay without what an e-mail adds: a greeting, a signature, quote marks and line
 * wrapping. Every line keeps its number, so messages point at the right one. The actions are
 * written in lines too short to be wrapped. An older format has no lines that mark its actions, and
 * is copied as it is. */
static void undo_mail(Buffer *out, const char *text)
{
    const char *command = mail_find_line(text, REPLAY_COMMAND_START);
    const char *actions = command ? find_actions_line(command) : NULL;
    if (!actions) {
        buffer_print(out, "%s", text);
        return;
    }
    for (; text < command; text = mail_next_line(text))
        buffer_print(out, "\n");
    unwrap_header(out, command, actions);
    for (text = actions; *text && !mail_line_is(mail_line(text), REPLAY_END_LINE);
         text = mail_next_line(text)) {
        MailLine line = mail_line(text);
        buffer_add(out, line.start, line.length);
        buffer_add(out, "\n", 1);
    }
}

/* ---- The file ---- */

enum {
    MAX_SETS = 1000
};

/* What is found in a replay's header, and is needed only while it is being read. */
typedef struct {
    /* the arguments of the "shortarc" command that names the replay's arena and options */
    char *command;
    int command_line;
    long format;
} Header;

/* Returns the length of the header, which is the comments and blank lines at the top of the text.
 */
static size_t header_length(const char *text)
{
    const char *line = text;
    for (;;) {
        const char *start = line + strspn(line, " \n");
        if (*start != '#')
            return (size_t)(line - text);
        line = start + strcspn(start, "\n");
    }
}

static char *after_start(char *text, const char *start)
{
    return str_starts_with(text, start) ? text + strlen(start) : NULL;
}

/* Returns the value from a comment of the form "KEY = VALUE", or NULL if it has another form or
 * key. */
static char *value_of(char *comment, const char *key)
{
    char *rest = after_start(comment, key);
    rest = rest ? rest + strspn(rest, " ") : NULL;
    return rest && *rest == '=' ? str_trim(rest + 1) : NULL;
}

/* Reads one line of the header, from the text after its "#". Unknown lines are ignored. */
static void read_comment(Replay *replay, Header *header, char *comment, int line)
{
    if (*comment == REPLAY_ARENA_MARK[1] || *comment == REPLAY_CODE_MARK[1]) {
        buffer_print(*comment == REPLAY_CODE_MARK[1] ? &replay->code : &replay->arena_text, "%s\n",
                     comment + (comment[1] == ' ' ? 2 : 1));
        return;
    }
    comment = str_trim(comment);
    if (!header->command && after_start(comment, "shortarc ")) {
        header->command = after_start(comment, "shortarc ");
        header->command_line = line;
    } else if (!replay->claims && after_start(comment, "ticks=")) {
        replay->claims = comment;
    } else if (value_of(comment, "format")) {
        header->format = strtol(value_of(comment, "format"), NULL, 10);
    } else if (value_of(comment, "version")) {
        str_copy(replay->version, sizeof replay->version, value_of(comment, "version"));
    } else if (value_of(comment, "rules")) {
        replay->rules = strtoull(value_of(comment, "rules"), NULL, 16);
    } else if (value_of(comment, "base")) {
        str_copy(replay->base, sizeof replay->base, value_of(comment, "base"));
    } else if (value_of(comment, "flown-by")) {
        replay->flown_by = crew_read(value_of(comment, "flown-by"));
    } else if (value_of(comment, "aids")) {
        for (Aid aid = 0; aid < AID_COUNT; aid++)
            replay->aids |= strstr(comment, AID_NAMES[aid]) ? 1u << aid : 0;
    } else if (value_of(comment, "name")) {
        str_copy(replay->name, sizeof replay->name, value_of(comment, "name"));
    }
}

static bool read_header(Replay *replay, const char *text, Header *header, Problem *problem)
{
    size_t length = header_length(text);
    replay->header = calloc(length + 1, 1);
    replay->sets = calloc(length / strlen("--set") + 1, sizeof *replay->sets);
    if (!replay->header || !replay->sets)
        return machine_failed(problem, "not enough memory for the replay");
    char *cursor = memcpy(replay->header, text, length);
    int number = 1;
    for (char *line; (line = textfile_next_line(&cursor)); number++)
        if (strchr(line, '#'))
            read_comment(replay, header, strchr(line, '#') + 1, number);
    str_make_printable(replay->name);
    str_make_printable(replay->version);
    return (!replay->arena_text.out_of_memory && !replay->code.out_of_memory) ||
           machine_failed(problem, "not enough memory for the replay");
}

/* Explains that a replay does not hold its arena, as those of release 1.0 did not. Returns false.
 */
static bool lacks_its_arena(const Replay *replay, Problem *problem)
{
    Buffer command = {0};
    replay_command_write(&command, &replay->command, replay->path);
    problem_set(problem, STATUS_INPUT,
                "it only names its arena, which is not built in; with that file at hand, run: %s",
                buffer_text(&command));
    buffer_free(&command);
    return false;
}

static bool check_header(Replay *replay, const Header *header, Problem *problem)
{
    char name[PATH_SIZE];
    if (header->format > REPLAY_FORMAT)
        return wrong_input(problem,
                           "it is from a newer version of the game: its format is %ld, and this "
                           "one reads up to %d",
                           header->format, REPLAY_FORMAT);
    if (!header->command)
        return wrong_input(problem, "it is not a replay, since no line at its top starts \"# "
                                    "shortarc\"; a plain script is played with --input");
    if (!replay_command_read(header->command, &replay->command, replay->sets, problem))
        return false;
    if (!replay->claims || !claim_of(replay->claims, "score").text[0] ||
        !claim_of(replay->claims, "outcome").text[0])
        return wrong_input(problem, "the line with its result is missing, or cut short");
    if (replay->command.overrides.set_count > MAX_SETS ||
        replay->arena_text.size > MAX_ARENA_MEGABYTES << 20 ||
        replay->code.size > MAX_CODE_MEGABYTES << 20)
        return wrong_input(problem,
                           "it is over a limit: 1,000 overrides, 1 MB of arena or 1 MB of code");
    return replay->arena_text.bytes || replay_released_arena(replay, name) ||
           lacks_its_arena(replay, problem);
}

/* Whether a replay's header is broken up as only an e-mail would do it: its summary is not among
 * the comments at the top, or the summary's last part has been wrapped on to a line of its own. */
static bool has_mailed_header(const char *text)
{
    const char *summary = mail_find_line(text, SUMMARY_START);
    if (!summary || !mail_find_line(text, REPLAY_COMMAND_START))
        return false;
    const char *next = mail_next_line(summary);
    return summary >= text + header_length(text) ||
           (*next != '#' && next[strcspn(next, "=#;\n")] == '=');
}

/* Fills in a Replay from its text, which is changed in place. */
static bool read_replay(Replay *replay, char *text, Problem *problem)
{
    Header header = {.command_line = 1, .format = 1};
    if (has_mailed_header(text)) {
        problem_set(problem, STATUS_INPUT,
                    "it seems to have been pasted into an e-mail, which wrapped its lines, quoted "
                    "them or put text above them. Only a whole replay from version 3.0 or later "
                    "can be read after that; send the file as an attachment");
        return problem_at(problem, replay->path, 0);
    }
    if (!read_header(replay, text, &header, problem) || !check_header(replay, &header, problem))
        return problem_at(problem, replay->path, header.command_line);
    replay->script = script_parse(text, replay->path, problem);
    if (!replay->script && problem->status == STATUS_INPUT)
        str_append(problem->message, sizeof problem->message,
                   ". If this is other text, such as an e-mail's signature, take it out");
    return replay->script != NULL;
}

Replay *replay_parse(const char *text, const char *path, Problem *problem)
{
    Buffer clean = {0};
    undo_mail(&clean, text);
    buffer_print(&clean, "%s", ""); /* so that even an empty text has bytes */
    Replay *replay = clean.bytes && !clean.out_of_memory ? calloc(1, sizeof *replay) : NULL;
    if (replay) {
        str_copy(replay->path, sizeof replay->path, path);
        str_copy(replay->version, sizeof replay->version, "1.0.0"); /* unless it names another */
    }
    bool done = replay ? read_replay(replay, clean.bytes, problem)
                       : machine_failed(problem, "not enough memory for the replay");
    buffer_free(&clean);
    if (done)
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_load(const char *path, Problem *problem)
{
    char *text = textfile_read(path, MAX_REPLAY_FILE_MEGABYTES, problem);
    Replay *replay = text ? replay_parse(text, path, problem) : NULL;
    free(text);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    buffer_free(&replay->arena_text);
    buffer_free(&replay->code);
    script_free(replay->script);
    free(replay->header);
    free((void *)replay->sets);
    free(replay);
}

bool replay_is_in(const char *path)
{
    Problem ignored;
    char *text = textfile_read(path, MAX_REPLAY_FILE_MEGABYTES, &ignored);
    bool is_replay =
        text && mail_find_line(text, REPLAY_COMMAND_START) && mail_find_line(text, SUMMARY_START);
    free(text);
    return is_replay;
}

bool replay_is_from_newer_version(const Replay *replay)
{
    return version_compare(replay->version, SHORTARC_VERSION) > 0;
}

bool replay_released_arena(const Replay *replay, char name[PATH_SIZE])
{
    char path[PATH_SIZE];
    name[0] = '\0';
    str_append(name, PATH_SIZE, "%s@%s", replay->command.arena, replay->version);
    return catalog_find_built_in(name, path) ||
           (str_copy(name, PATH_SIZE, replay->command.arena) && catalog_find_built_in(name, path));
}

Claim claim_of(const char *summary, const char *key)
{
    Claim claim = {""};
    size_t length = strlen(key);
    for (const char *word = summary; *word; word += strspn(word, " ")) {
        size_t size = strcspn(word, " ");
        if (size > length && strncmp(word, key, length) == 0 && word[length] == '=') {
            str_append(claim.text, sizeof claim.text, "%.*s", (int)(size - length - 1),
                       word + length + 1);
            break;
        }
        word += size;
    }
    return claim;
}
