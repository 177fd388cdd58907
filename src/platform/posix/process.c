#include "platform/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/problem.h"

/* The signal that asked the game to stop, or 0. It is global because a signal handler gets no
 * context. */
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

static void hold_back_closed_pipe(int how)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, SIGPIPE);
    sigprocmask(how, &only, NULL);
}

void process_begin(void)
{
    static const int STOPPING[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGXFSZ, SIG_IGN);
    hold_back_closed_pipe(SIG_BLOCK);
    for (int i = 0; i < COUNT_OF(STOPPING); i++) {
        struct sigaction before;
        sigaction(STOPPING[i], NULL, &before);
        /* A signal that is ignored, as under nohup, stays ignored. */
        if (before.sa_handler != SIG_IGN)
            sigaction(STOPPING[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
}

bool process_is_asked_to_stop(void)
{
    return stop_signal != 0;
}

void process_obey_signal(void)
{
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

void process_obey_closed_pipe(void)
{
    hold_back_closed_pipe(SIG_UNBLOCK);
}

bool process_has_home(void)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data == '/')
        return true;
    /* XDG_DATA_HOME is unset, empty or a relative path, and so must be ignored. Remove it, so that
     * SDL_GetPrefPath uses HOME instead. SDL would take an empty value to mean the root folder. */
    unsetenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    return home && *home;
}

bool process_call_silently(bool (*call)(void))
{
    int saved = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    bool result = call();
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
    if (nowhere >= 0)
        close(nowhere);
    return result;
}
