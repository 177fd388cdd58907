#include "replay/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "text/number.h"
#include "text/shell_words.h"
#include "text/textfile.h"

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
    double round = 0;
    if (strcmp(name, "--seed") == 0)
        return number_read_seed(value, "its seed", &command->seed, problem);
    if (strcmp(name, "--ticks") == 0)
        return read_ticks(value, &command->ticks, problem);
    if (strcmp(name, "--round") == 0) {
        bool good = number_read(value, "its round", (NumberRule){NUMBER_WHOLE, 1, MAX_ROUNDS},
                                &round, problem);
        overrides->round = good ? (int)round : 0;
        return good;
    }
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

bool replay_command_read(char *text, ReplayCommand *command, const char **sets, Problem *problem)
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

enum {
    MAX_SETS = 1000
};

/* The comments that a file begins with, each without its sign. */
typedef struct {
    char *command; /* after the word "shortarc" */
    int command_line;
    long format;
} Header;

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

/* The value of "KEY = VALUE", or NULL if the comment is something else. */
static char *value_of(char *comment, const char *key)
{
    char *rest = after_start(comment, key);
    rest = rest ? rest + strspn(rest, " ") : NULL;
    return rest && *rest == '=' ? str_trim(rest + 1) : NULL;
}

static void read_comment(Replay *replay, Header *header, char *comment, int line)
{
    if (*comment == '|') {
        buffer_print(&replay->arena_text, "%s\n", comment + (comment[1] == ' ' ? 2 : 1));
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
    return !replay->arena_text.out_of_memory ||
           machine_failed(problem, "not enough memory for the replay");
}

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
    char path[PATH_SIZE];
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
        replay->arena_text.size > MAX_ARENA_MEGABYTES << 20)
        return wrong_input(problem, "it is over a limit: 1,000 overrides, or 1 MB of arena");
    return replay->arena_text.bytes || catalog_find_built_in(replay->command.arena, path) ||
           lacks_its_arena(replay, problem);
}

static bool read_script(Replay *replay, const char *text, Problem *problem)
{
    Buffer copy = {0};
    buffer_add(&copy, text, strlen(text));
    if (copy.out_of_memory)
        return machine_failed(problem, "not enough memory for the replay");
    replay->script = script_parse(copy.bytes, replay->path, problem);
    buffer_free(&copy);
    return replay->script != NULL;
}

Replay *replay_parse(const char *text, const char *path, Problem *problem)
{
    Header header = {.command_line = 1, .format = 1};
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        problem_set(problem, STATUS_MACHINE, "not enough memory for the replay");
        return NULL;
    }
    str_copy(replay->path, sizeof replay->path, path);
    str_copy(replay->version, sizeof replay->version, "1.0.0");
    if (!read_header(replay, text, &header, problem) || !check_header(replay, &header, problem))
        problem_place(problem, path, header.command_line);
    else if (read_script(replay, text, problem))
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_load(const char *path, Problem *problem)
{
    char *text = textfile_read(path, MAX_SCRIPT_MEGABYTES, problem);
    Replay *replay = text ? replay_parse(text, path, problem) : NULL;
    free(text);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    buffer_free(&replay->arena_text);
    script_free(replay->script);
    free(replay->header);
    free((void *)replay->sets);
    free(replay);
}

bool replay_is_in(const char *path)
{
    Problem ignored;
    char *text = textfile_read(path, MAX_SCRIPT_MEGABYTES, &ignored);
    if (text)
        text[header_length(text)] = '\0';
    bool is_replay = text && strstr(text, "# shortarc ") && strstr(text, "# ticks=");
    free(text);
    return is_replay;
}

bool replay_is_from_newer_version(const Replay *replay)
{
    const char *theirs = replay->version;
    const char *ours = SHORTARC_VERSION;
    while (char_is_digit(*theirs) && *ours) {
        char *end = NULL;
        long their_part = strtol(theirs, &end, 10);
        theirs = end + (*end == '.');
        long our_part = strtol(ours, &end, 10);
        ours = end + (*end == '.');
        if (their_part != our_part)
            return their_part > our_part;
    }
    return false;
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
