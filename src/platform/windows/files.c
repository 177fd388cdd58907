#include "platform/files.h"

#include <io.h>
#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "platform/windows/system.h"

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
    return DeleteFileA(path) || system_failed();
}

bool folder_make(const char *path)
{
    return CreateDirectoryA(path, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           system_failed();
}

/* A name in UTF-8 can be longer than the narrow functions have room for. */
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
