#include "platform/child.h"

#include <stdlib.h>
#include <string.h>

#include "platform/spawn.h"

enum {
    MAX_UNSENT = 1 << 20 /* The most bytes that are queued for a program that is not reading. */
};

struct Child {
    Spawned *spawned;
    bool has_spoken, has_ended;
    Buffer unsent;
    size_t sent;  /* How many bytes of `unsent` have been written already. */
    size_t heard; /* How many bytes of `heard_text` are waiting to be taken as lines. */
    char heard_text[MAX_CHILD_LINE];
};

Child *child_start(const char *command, Problem *problem)
{
    Child *child = calloc(1, sizeof *child);
    if (!child) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to start a program");
        return NULL;
    }
    child->spawned = spawn_start(command, problem);
    if (child->spawned)
        return child;
    free(child);
    return NULL;
}

static void write_some(Child *child)
{
    if (child->unsent.size == 0)
        return;
    child->sent += spawn_write(child->spawned, child->unsent.bytes + child->sent,
                               child->unsent.size - child->sent);
    if (child->sent == child->unsent.size)
        child->sent = child->unsent.size = 0;
}

void child_send(Child *child, const Buffer *text)
{
    if (child->unsent.size < MAX_UNSENT)
        buffer_add(&child->unsent, buffer_text(text), text->size);
    write_some(child);
}

static bool holds_line(const Child *child)
{
    bool cannot_grow =
        child->heard == sizeof child->heard_text || (child->has_ended && child->heard > 0);
    return cannot_grow || memchr(child->heard_text, '\n', child->heard);
}

static void take_line(Child *child, char line[MAX_CHILD_LINE])
{
    const char *end = memchr(child->heard_text, '\n', child->heard);
    size_t length = end ? (size_t)(end - child->heard_text) : child->heard;
    length -= length == MAX_CHILD_LINE; /* The last byte starts the next piece. */
    for (size_t i = 0; i < length; i++)
        line[i] = (char)(child->heard_text[i] ? child->heard_text[i] : '?');
    line[length] = '\0';
    length += end != NULL;
    child->heard -= length;
    memmove(child->heard_text, child->heard_text + length, child->heard);
    child->has_spoken = true;
}

bool child_has_line(Child *child, double seconds)
{
    while (!holds_line(child) && !child->has_ended) {
        write_some(child);
        long count =
            spawn_read(child->spawned, child->heard_text + child->heard,
                       sizeof child->heard_text - child->heard, seconds, child->unsent.size > 0);
        if (count == SPAWN_SILENT)
            return false;
        child->has_ended = count == SPAWN_ENDED;
        child->heard += count > 0 ? (size_t)count : 0;
    }
    return holds_line(child);
}

ChildAnswer child_listen(Child *child, double seconds, char line[MAX_CHILD_LINE])
{
    if (child_has_line(child, seconds)) {
        take_line(child, line);
        return CHILD_SPOKE;
    }
    if (!child->has_ended)
        return CHILD_IS_SILENT;
    return !child->has_spoken && spawn_never_started(child->spawned) ? CHILD_NEVER_STARTED
                                                                     : CHILD_HAS_ENDED;
}

void child_stop(Child *child)
{
    if (!child)
        return;
    spawn_stop(child->spawned);
    buffer_free(&child->unsent);
    free(child);
}
