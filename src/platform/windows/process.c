#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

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

/* The console's code page outlives the game, so it is put back. This is global because a function
 * for atexit gets no context. It is 0 if there is nothing to put back. */
static UINT consoles_own_code_page;

static void restore_code_page(void)
{
    if (consoles_own_code_page == 0)
        return;
    fflush(stdout);
    fflush(stderr);
    SetConsoleOutputCP(consoles_own_code_page);
}

/* Switches the console to UTF-8, and remembers its code page to restore at exit. If it is in UTF-8
 * already, another running copy of the game may have switched it, and will restore it. */
static void switch_console_to_utf8(void)
{
    consoles_own_code_page = GetConsoleOutputCP() == CP_UTF8 ? 0 : GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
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
    switch_console_to_utf8();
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
    if (!is_asked_to_stop)
        return;
    restore_code_page();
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
