#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "platform/windows/system.h"

/* When the terminal is closed, Windows ends the process as soon as the handler returns. So the
 * handler waits this long, while the game saves. */
enum {
    MILLISECONDS_TO_SAVE = 3000
};

/* This is global because the console's handler gets no context. */
static volatile LONG is_asked_to_stop;

static BOOL WINAPI note_request(DWORD type)
{
    InterlockedExchange(&is_asked_to_stop, 1);
    if (type != CTRL_C_EVENT && type != CTRL_BREAK_EVENT)
        Sleep(MILLISECONDS_TO_SAVE);
    return TRUE;
}

static bool leads_nowhere(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

/* shortarc.exe has no console of its own, so it attaches to the terminal that started it, if any.
 */
void process_begin(void)
{
    bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (lacks_output)
            freopen("CONOUT$", "w", stdout);
        if (lacks_errors)
            freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_CHAR && !lacks_output)
        _setmode(_fileno(stdout), _O_BINARY); /* The output may be a PNG file. */
    SetConsoleCtrlHandler(note_request, TRUE);
}

bool process_is_asked_to_stop(void)
{
    return is_asked_to_stop;
}

void process_obey_signal(void)
{
    if (is_asked_to_stop)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

void process_obey_closed_pipe(void)
{
    /* Windows has no signal for a closed pipe. The failed write has been reported already. */
}

bool process_has_home(void)
{
    return true;
}

bool process_call_silently(bool (*call)(void))
{
    return call();
}
