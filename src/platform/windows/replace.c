/* The part of files.h that writes: a new file is made beside the old, and moved over it. */
#include "base/strings.h"
#include "platform/files.h"
#include "platform/windows/system.h"

/* A reader, such as a virus scanner, may hold the old file for a moment. */
enum {
    MOVES_TRIED = 20,
    MILLISECONDS_BETWEEN = 10
};

typedef struct {
    char target[PATH_SIZE];
    char fresh[PATH_SIZE]; /* empty if it is to be written in place */
    HANDLE file;
} Replacement;

static HANDLE open_to_write(const char *path, DWORD how)
{
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, how,
                       FILE_ATTRIBUTE_NORMAL, NULL);
}

static bool begin(Replacement *replacement, const char *path)
{
    const char *target = replacement->target;
    replacement->fresh[0] = '\0';
    replacement->file = open_to_write(path, OPEN_EXISTING);
    bool exists = replacement->file != INVALID_HANDLE_VALUE;
    if (!exists && GetLastError() != ERROR_FILE_NOT_FOUND)
        return system_failed();
    if (exists && GetFileType(replacement->file) != FILE_TYPE_DISK)
        return true; /* a device or a pipe */
    if (exists)
        CloseHandle(replacement->file);
    if (!path_follow_links(path, replacement->target))
        return false;
    str_append(replacement->fresh, PATH_SIZE, "%.*s.shortarc-%lu-%lu",
               (int)(path_file_name(target) - target), target, GetCurrentProcessId(),
               GetCurrentThreadId());
    replacement->file = open_to_write(replacement->fresh, CREATE_ALWAYS);
    return replacement->file != INVALID_HANDLE_VALUE || system_failed();
}

static bool move_over(const Replacement *replacement)
{
    for (int i = 0; i < MOVES_TRIED; i++) {
        if (MoveFileExA(replacement->fresh, replacement->target,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        system_failed();
        Sleep(MILLISECONDS_BETWEEN);
    }
    return false;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    Replacement replacement;
    DWORD count = 0;
    if (!begin(&replacement, path))
        return false;
    bool in_place = !replacement.fresh[0];
    bool written = (WriteFile(replacement.file, bytes, (DWORD)size, &count, NULL) &&
                    count == size && (in_place || FlushFileBuffers(replacement.file))) ||
                   system_failed();
    CloseHandle(replacement.file);
    if (in_place || (written && move_over(&replacement)))
        return written;
    DeleteFileA(replacement.fresh);
    return false;
}

bool file_can_be_replaced(const char *path)
{
    Replacement replacement;
    if (!begin(&replacement, path))
        return false;
    CloseHandle(replacement.file);
    if (replacement.fresh[0])
        DeleteFileA(replacement.fresh);
    return true;
}

bool file_keep_as(const char *path, const char *second_name)
{
    return CopyFileA(path, second_name, TRUE) || system_failed();
}
