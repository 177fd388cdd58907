#include "platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum {
    MAX_UNSENT = 1 << 20, /* bytes */
    MILLISECONDS_TO_FINISH = 500,
    SHELL_CANNOT_RUN = 126,
    SHELL_CANNOT_FIND = 127
};

struct Child {
    pid_t id;          /* also that of its group */
    int input, output; /* our ends of its two pipes; -1 once closed */
    Buffer unsent;
    size_t sent;
    size_t heard;
    char heard_text[MAX_CHILD_LINE - 1];
};

static bool make_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* It gets a group of its own, so that all its children can be ended with it. Returns an errno. */
static int spawn(pid_t *id, const char *command, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawn(id, "/bin/sh", &files, &attributes,
                            (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

Child *child_start(const char *command, Problem *problem)
{
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    Child *child = calloc(1, sizeof *child);
    bool ready =
        child && make_pipe(to) && make_pipe(from) && fcntl(to[1], F_SETFL, O_NONBLOCK) == 0;
    int error = ready ? spawn(&child->id, command, to[0], from[1]) : errno;
    close_end(&to[0]);
    close_end(&from[1]);
    if (ready && error == 0) {
        child->input = to[1];
        child->output = from[0];
        return child;
    }
    close_end(&to[1]);
    close_end(&from[0]);
    free(child);
    problem_set(problem, STATUS_MACHINE, "cannot start a program: %s", strerror(error));
    return NULL;
}

static void write_some(Child *child)
{
    if (child->input < 0 || child->unsent.size == 0)
        return;
    ssize_t count =
        write(child->input, child->unsent.bytes + child->sent, child->unsent.size - child->sent);
    if (count < 0 && errno == EPIPE) {
        /* This signal is not to be taken for that of our own standard output. */
        sigset_t pipe_signal;
        sigemptyset(&pipe_signal);
        sigaddset(&pipe_signal, SIGPIPE);
        sigtimedwait(&pipe_signal, NULL, &(struct timespec){0});
        close_end(&child->input);
    }
    child->sent += count > 0 ? (size_t)count : 0;
    if (child->sent == child->unsent.size)
        child->sent = child->unsent.size = 0;
}

void child_send(Child *child, const Buffer *text)
{
    if (child->unsent.size < MAX_UNSENT)
        buffer_add(&child->unsent, buffer_text(text), text->size);
    write_some(child);
}

static bool take_line(Child *child, char line[MAX_CHILD_LINE])
{
    const char *end = memchr(child->heard_text, '\n', child->heard);
    bool must_do =
        child->heard == sizeof child->heard_text || (child->output < 0 && child->heard > 0);
    if (!end && !must_do)
        return false;
    size_t length = end ? (size_t)(end - child->heard_text) : child->heard;
    for (size_t i = 0; i < length; i++)
        line[i] = (char)(child->heard_text[i] ? child->heard_text[i] : '?');
    line[length] = '\0';
    length += end != NULL;
    child->heard -= length;
    memmove(child->heard_text, child->heard_text + length, child->heard);
    return true;
}

/* Its exit status, or -1 if it is still running after a moment. It is left to be collected. */
static int wait_for_exit(const Child *child)
{
    for (int waited = 0; waited < MILLISECONDS_TO_FINISH; waited++) {
        siginfo_t ending = {0};
        if (waitid(P_PID, (id_t)child->id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            ending.si_pid != 0)
            return ending.si_status;
        poll(NULL, 0, 1);
    }
    return -1;
}

ChildAnswer child_listen(Child *child, double seconds, char line[MAX_CHILD_LINE])
{
    while (!take_line(child, line)) {
        if (child->output < 0) {
            int status = wait_for_exit(child);
            return status == SHELL_CANNOT_FIND || status == SHELL_CANNOT_RUN ? CHILD_NEVER_STARTED
                                                                             : CHILD_HAS_ENDED;
        }
        struct pollfd ends[] = {{child->output, POLLIN},
                                {child->unsent.size > 0 ? child->input : -1, POLLOUT}};
        if (poll(ends, COUNT_OF(ends), (int)(1000 * seconds)) <= 0)
            return CHILD_IS_SILENT;
        write_some(child);
        if (!ends[0].revents)
            continue;
        ssize_t count = read(child->output, child->heard_text + child->heard,
                             sizeof child->heard_text - child->heard);
        if (count <= 0)
            close_end(&child->output);
        child->heard += count > 0 ? (size_t)count : 0;
    }
    return CHILD_SPOKE;
}

void child_stop(Child *child)
{
    if (!child)
        return;
    close_end(&child->input);
    wait_for_exit(child);
    kill(-child->id, SIGKILL);
    close_end(&child->output);
    waitpid(child->id, NULL, 0);
    buffer_free(&child->unsent);
    free(child);
}
