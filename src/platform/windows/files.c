#include "platform/files.h"

#include <io.h>
#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "platform/windows/system.h"

/* Another program, such as a virus scanner or a backup, may hold a file for a moment. */
enum {
    TRIES_WHILE_HELD = 100,
    MILLISECONDS_BETWEEN = 10
};

/* Decides whether to retry a file operation that has failed. `tries` must start at 0. If the file
 * is being held, it waits and returns true, and the caller tries again. A file that is held cannot
 * be replaced, and Windows then says only that access is denied, so `replaces` makes it wait after
 * that error too. */
static bool waits_for_holder(int *tries, bool replaces)
{
    DWORD error = GetLastError();
    bool is_held = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ||
                   error == ERROR_USER_MAPPED_FILE || (replaces && error == ERROR_ACCESS_DENIED);
    if (!is_held || ++*tries == TRIES_WHILE_HELD)
        return false;
    Sleep(MILLISECONDS_BETWEEN);
    return true;
}

FILE *file_open(const char *path, const char *mode)
{
    for (int tries = 0;;) {
        SetLastError(ERROR_SUCCESS);
        FILE *file = fopen(path, mode);
        if (file || !waits_for_holder(&tries, false))
            return file;
    }
}

const char *path_file_name(const char *path)
{
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (strchr("/\\:", *c))
            name = c + 1;
    return name;
}

bool path_exists(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES || system_failed();
}

static HANDLE open_to_ask(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool describe_plain(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    return GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts) &&
           !(facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool is_plain = describe_plain(file, facts);
    CloseHandle(file);
    return is_plain;
}

bool path_follow_links(const char *path, char target[PATH_SIZE])
{
    DWORD attributes = GetFileAttributesA(path);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    HANDLE file = is_link ? open_to_ask(path) : INVALID_HANDLE_VALUE;
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, target, PATH_SIZE, 0);
        CloseHandle(file);
    }
    if (length == 0)
        length = GetFullPathNameA(path, PATH_SIZE, target, NULL);
    return (length > 0 && length < PATH_SIZE) || system_failed();
}

bool path_in_full(const char *path, char full[PATH_SIZE])
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return system_failed();
    DWORD length = GetFinalPathNameByHandleA(file, full, PATH_SIZE, 0);
    CloseHandle(file);
    return length > 0 && length < PATH_SIZE;
}

static bool is_same(const BY_HANDLE_FILE_INFORMATION *a, const BY_HANDLE_FILE_INFORMATION *b)
{
    return a->dwVolumeSerialNumber == b->dwVolumeSerialNumber &&
           a->nFileIndexHigh == b->nFileIndexHigh && a->nFileIndexLow == b->nFileIndexLow;
}

bool path_is_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    char paths[2][PATH_SIZE];
    if (describe(a, &first) && describe(b, &second))
        return is_same(&first, &second);
    return !str_same(a, "NUL") && path_follow_links(a, paths[0]) &&
           path_follow_links(b, paths[1]) && lstrcmpiA(paths[0], paths[1]) == 0;
}

bool path_is_stream(const char *path, FILE *stream)
{
    BY_HANDLE_FILE_INFORMATION named;
    BY_HANDLE_FILE_INFORMATION opened;
    if (_fileno(stream) < 0)
        return false;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number */
    HANDLE file = (HANDLE)_get_osfhandle(_fileno(stream));
    return describe(path, &named) && describe_plain(file, &opened) && is_same(&named, &opened);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

uint64_t file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION file;
    if (!describe(path, &file))
        return 0;
    uint64_t stamp = random_scramble(joined(file.nFileIndexHigh, file.nFileIndexLow) +
                                     random_scramble(file.nFileSizeLow));
    return random_scramble(stamp + joined(file.ftLastWriteTime.dwHighDateTime,
                                          file.ftLastWriteTime.dwLowDateTime)) |
           1;
}

uint64_t file_size(const char *path)
{
    BY_HANDLE_FILE_INFORMATION file;
    return describe(path, &file) ? joined(file.nFileSizeHigh, file.nFileSizeLow) : 0;
}

bool file_remove(const char *path)
{
    for (int tries = 0; !DeleteFileA(path);)
        if (!waits_for_holder(&tries, false))
            return system_failed();
    return true;
}

bool folder_make(const char *path)
{
    return CreateDirectoryA(path, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           system_failed();
}

/* This uses the wide functions, because a name in UTF-8 can be too long for the narrow ones. */
void folder_list(const char *path, FolderVisitor *visit, void *context)
{
    char text[PATH_SIZE] = "";
    WCHAR pattern[PATH_SIZE];
    WIN32_FIND_DATAW entry;
    if (!*path || !str_append(text, sizeof text, "%s/*", path) ||
        !MultiByteToWideChar(CP_UTF8, 0, text, -1, pattern, PATH_SIZE))
        return;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    for (bool goes_on = true; goes_on;) {
        bool shown =
            entry.cFileName[0] != L'.' &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, sizeof text, NULL, NULL);
        goes_on = (!shown || visit(context, text)) && FindNextFileW(search, &entry);
    }
    FindClose(search);
}

typedef struct {
    char target[PATH_SIZE];
    char temporary[PATH_SIZE]; /* The new file's path. It is empty for a write in place. */
    HANDLE file;
} Replacement;

static HANDLE open_to_write(const char *path, DWORD how)
{
    for (int tries = 0;;) {
        HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                  how, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE || !waits_for_holder(&tries, false))
            return file;
    }
}

static bool begin_replacement(Replacement *replacement, const char *path)
{
    const char *target = replacement->target;
    replacement->temporary[0] = '\0';
    replacement->file = open_to_write(path, OPEN_EXISTING);
    bool exists = replacement->file != INVALID_HANDLE_VALUE;
    if (!exists && GetLastError() != ERROR_FILE_NOT_FOUND)
        return system_failed();
    if (exists && GetFileType(replacement->file) != FILE_TYPE_DISK)
        return true; /* A device or a pipe must be written in place. */
    if (exists)
        CloseHandle(replacement->file);
    if (!path_follow_links(path, replacement->target))
        return false;
    str_append(replacement->temporary, PATH_SIZE, "%.*s.shortarc-%lu-%lu",
               (int)(path_file_name(target) - target), target, GetCurrentProcessId(),
               GetCurrentThreadId());
    replacement->file = open_to_write(replacement->temporary, CREATE_ALWAYS);
    return replacement->file != INVALID_HANDLE_VALUE || system_failed();
}

static bool move_over(const Replacement *replacement)
{
    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 0; !MoveFileExA(replacement->temporary, replacement->target, how);)
        if (!waits_for_holder(&tries, true))
            return system_failed();
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    Replacement replacement;
    DWORD count = 0;
    if (!begin_replacement(&replacement, path))
        return false;
    bool in_place = !replacement.temporary[0];
    bool written = (WriteFile(replacement.file, bytes, (DWORD)size, &count, NULL) &&
                    count == size && (in_place || FlushFileBuffers(replacement.file))) ||
                   system_failed();
    CloseHandle(replacement.file);
    if (in_place || (written && move_over(&replacement)))
        return written;
    int cause = errno;
    file_remove(replacement.temporary);
    errno = cause;
    return false;
}

bool file_can_be_replaced(const char *path)
{
    Replacement replacement;
    if (!begin_replacement(&replacement, path))
        return false;
    CloseHandle(replacement.file);
    if (replacement.temporary[0])
        file_remove(replacement.temporary);
    return true;
}

bool file_link(const char *path, const char *second_name)
{
    return CreateHardLinkA(second_name, path, NULL) || system_failed();
}
