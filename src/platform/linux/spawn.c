#include "platform/spawn.h"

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
    SHELL_CANNOT_RUN = 126,
    SHELL_CANNOT_FIND = 127
};

struct Spawned {
    pid_t id;          /* The process's id, which is also its process group's. */
    int input, output; /* The game's ends of the two pipes. Each is -1 once closed. */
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

/* Runs the command in a process group of its own, so that its children can be killed with it.
 * Returns 0, or an errno value. */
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

Spawned *spawn_start(const char *command, Problem *problem)
{
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    Spawned *spawned = calloc(1, sizeof *spawned);
    bool ready =
        spawned && make_pipe(to) && make_pipe(from) && fcntl(to[1], F_SETFL, O_NONBLOCK) == 0;
    int error = ready ? spawn(&spawned->id, command, to[0], from[1]) : errno;
    close_end(&to[0]);
    close_end(&from[1]);
    if (ready && error == 0) {
        spawned->input = to[1];
        spawned->output = from[0];
        return spawned;
    }
    close_end(&to[1]);
    close_end(&from[0]);
    free(spawned);
    problem_set(problem, STATUS_MACHINE, "cannot start a program: %s", strerror(error));
    return NULL;
}

size_t spawn_write(Spawned *spawned, const char *bytes, size_t size)
{
    ssize_t count = spawned->input < 0 ? (ssize_t)size : write(spawned->input, bytes, size);
    if (count < 0 && errno == EPIPE) {
        /* Discard the pending SIGPIPE. Otherwise process_obey_closed_pipe would think that the
         * game's own output had closed. */
        sigset_t pipe_signal;
        sigemptyset(&pipe_signal);
        sigaddset(&pipe_signal, SIGPIPE);
        sigtimedwait(&pipe_signal, NULL, &(struct timespec){0});
        close_end(&spawned->input);
        return size;
    }
    return count > 0 ? (size_t)count : 0;
}

long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write)
{
    struct pollfd ends[] = {{spawned->output, POLLIN}, {to_write ? spawned->input : -1, POLLOUT}};
    if (poll(ends, COUNT_OF(ends), (int)(1000 * seconds)) <= 0)
        return SPAWN_SILENT;
    if (!ends[0].revents)
        return 0;
    ssize_t count = read(spawned->output, bytes, room);
    return count > 0 ? count : SPAWN_ENDED;
}

/* Returns the program's exit status, or -1 if it is still running after MILLISECONDS_TO_FINISH. The
 * process is not reaped, so its id stays valid for spawn_stop. */
static int wait_for_exit(const Spawned *spawned)
{
    for (int waited = 0; waited < MILLISECONDS_TO_FINISH; waited++) {
        siginfo_t ending = {0};
        if (waitid(P_PID, (id_t)spawned->id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            ending.si_pid != 0)
            return ending.si_status;
        poll(NULL, 0, 1);
    }
    return -1;
}

bool spawn_never_started(Spawned *spawned)
{
    int status = wait_for_exit(spawned);
    return status == SHELL_CANNOT_FIND || status == SHELL_CANNOT_RUN;
}

void spawn_stop(Spawned *spawned)
{
    close_end(&spawned->input);
    wait_for_exit(spawned);
    kill(-spawned->id, SIGKILL);
    close_end(&spawned->output);
    waitpid(spawned->id, NULL, 0);
    free(spawned);
}
