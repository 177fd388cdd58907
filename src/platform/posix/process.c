#include "platform/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

void process_begin(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

bool process_has_home(void)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data == '/')
        return true;
    unsetenv("XDG_DATA_HOME"); /* SDL would take an empty one for the root of the file system */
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
