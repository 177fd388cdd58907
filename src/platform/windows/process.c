#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "platform/windows/system.h"

/* The system ends the process when a handler returns from a closed terminal, so this waits for it
 * to save. */
enum {
    MILLISECONDS_TO_SAVE = 3000
};

/* A handler has no other way to reach the program than a global. */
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

/* The program without a console of its own borrows that of a terminal that started it. */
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
        _setmode(_fileno(stdout), _O_BINARY); /* it may be a picture */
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
    /* Here it is a failed write like any other, and has been reported as one. */
}

bool process_has_home(void)
{
    return true;
}

bool process_call_silently(bool (*call)(void))
{
    return call();
}
