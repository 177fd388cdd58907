#include "platform/spawn.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/strings.h"
#include "platform/windows/system.h"

enum {
    PIPE_BYTES = 1 << 16,
    MOST_WRITTEN = 4096,
    SHELL_FAILED = 1,
    SHELL_CANNOT_FIND = 9009
};

struct Spawned {
    HANDLE job; /* Closing this job kills the program and all that it started. */
    HANDLE process;
    HANDLE input, output; /* The game's ends of the two pipes. */
    OVERLAPPED reading;
    bool names_a_program; /* The command's first word is a program that exists. */
};

static void close_handle(HANDLE *handle)
{
    if (*handle && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
}

/* Makes the pipe for the program's output, and returns the program's end of it. It is a named pipe,
 * because only those can be read with a time limit. */
static HANDLE make_output(Spawned *spawned, SECURITY_ATTRIBUTES *inherited)
{
    char name[100] = "";
    str_append(name, sizeof name, "\\\\.\\pipe\\shortarc-%lu-%p", GetCurrentProcessId(),
               (void *)spawned);
    spawned->output = CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL);
    if (spawned->output == INVALID_HANDLE_VALUE)
        return INVALID_HANDLE_VALUE;
    return CreateFileA(name, GENERIC_WRITE, 0, inherited, OPEN_EXISTING, 0, NULL);
}

static HANDLE make_input(Spawned *spawned, SECURITY_ATTRIBUTES *inherited)
{
    HANDLE theirs = INVALID_HANDLE_VALUE;
    if (CreatePipe(&theirs, &spawned->input, inherited, PIPE_BYTES)) {
        SetHandleInformation(spawned->input, HANDLE_FLAG_INHERIT, 0);
        SetNamedPipeHandleState(spawned->input, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    }
    return theirs;
}

static bool launch(Spawned *spawned, const char *command, STARTUPINFOA *start)
{
    char shell[MAX_PATH] = "";
    Buffer line = {0};
    PROCESS_INFORMATION made;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    GetSystemDirectoryA(shell, sizeof shell);
    buffer_print(&line, "\"%s\\cmd.exe\" /d /s /c \"%s\"", shell, command);
    DWORD flags =
        CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | (GetConsoleWindow() ? 0 : CREATE_NO_WINDOW);
    spawned->job = CreateJobObjectA(NULL, NULL);
    bool started =
        line.bytes && spawned->job &&
        SetInformationJobObject(spawned->job, JobObjectExtendedLimitInformation, &limits,
                                sizeof limits) &&
        CreateProcessA(NULL, line.bytes, NULL, NULL, TRUE, flags, NULL, NULL, start, &made);
    buffer_free(&line);
    if (!started)
        return false;
    spawned->process = made.hProcess;
    AssignProcessToJobObject(spawned->job, made.hProcess);
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    return true;
}

/* Looks for the command's first word as cmd.exe does: in the current folder and along PATH, as it
 * is and with each ending of a program. */
static bool names_a_program(const char *command)
{
    char name[PATH_SIZE] = "";
    char endings[MAX_PATH] = "";
    command += strspn(command, " @(");
    bool is_quoted = *command == '"';
    command += is_quoted;
    str_append(name, sizeof name, "%.*s", (int)strcspn(command, is_quoted ? "\"" : " &|<>"),
               command);
    GetEnvironmentVariableA("PATHEXT", endings, sizeof endings);
    bool found = SearchPathA(NULL, name, NULL, 0, NULL, NULL) > 0;
    for (char *ending = strtok(endings, ";"); ending && !found; ending = strtok(NULL, ";")) {
        char file[PATH_SIZE] = "";
        str_append(file, sizeof file, "%s%s", name, ending);
        found = SearchPathA(NULL, file, NULL, 0, NULL, NULL) > 0;
    }
    return found;
}

Spawned *spawn_start(const char *command, Problem *problem)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    Spawned *spawned = calloc(1, sizeof *spawned);
    if (spawned) {
        spawned->names_a_program = names_a_program(command);
        spawned->reading.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
        start.hStdInput = make_input(spawned, &inherited);
        start.hStdOutput = make_output(spawned, &inherited);
    }
    bool started = spawned && spawned->reading.hEvent && start.hStdInput != INVALID_HANDLE_VALUE &&
                   start.hStdOutput != INVALID_HANDLE_VALUE && launch(spawned, command, &start);
    if (!started)
        problem_set(problem, STATUS_MACHINE, "cannot start a program: error %lu", GetLastError());
    close_handle(&start.hStdInput);
    close_handle(&start.hStdOutput);
    if (started)
        return spawned;
    if (spawned)
        spawn_stop(spawned);
    return NULL;
}

/* A non-blocking pipe on Windows takes either all of a write or none of it, so the text is written
 * in small pieces. */
size_t spawn_write(Spawned *spawned, const char *bytes, size_t size)
{
    size_t sent = 0;
    for (DWORD count = 1; count > 0 && sent < size; sent += count)
        if (!WriteFile(spawned->input, bytes + sent,
                       (DWORD)(size - sent < MOST_WRITTEN ? size - sent : MOST_WRITTEN), &count,
                       NULL))
            return size;
    return sent;
}

long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write)
{
    DWORD count = 0;
    (void)to_write; /* Unsent text is written on the next call instead. */
    if (!ReadFile(spawned->output, bytes, (DWORD)room, NULL, &spawned->reading) &&
        GetLastError() != ERROR_IO_PENDING)
        return SPAWN_ENDED;
    if (WaitForSingleObject(spawned->reading.hEvent, (DWORD)(1000 * seconds)) == WAIT_TIMEOUT)
        CancelIo(spawned->output);
    if (GetOverlappedResult(spawned->output, &spawned->reading, &count, TRUE))
        return (long)count;
    return GetLastError() == ERROR_OPERATION_ABORTED ? SPAWN_SILENT : SPAWN_ENDED;
}

/* For a command that it cannot find, `cmd /c` usually exits with 1, as a program that crashes does.
 */
bool spawn_never_started(Spawned *spawned)
{
    DWORD status = 0;
    WaitForSingleObject(spawned->process, MILLISECONDS_TO_FINISH);
    return GetExitCodeProcess(spawned->process, &status) &&
           (status == SHELL_CANNOT_FIND || (status == SHELL_FAILED && !spawned->names_a_program));
}

void spawn_stop(Spawned *spawned)
{
    close_handle(&spawned->input);
    if (spawned->process)
        WaitForSingleObject(spawned->process, MILLISECONDS_TO_FINISH);
    close_handle(&spawned->job);
    close_handle(&spawned->process);
    close_handle(&spawned->output);
    close_handle(&spawned->reading.hEvent);
    free(spawned);
}
