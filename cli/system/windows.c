#include "system.h"

#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The C runtime reserves the three numbers itself, and gives a missing stream a negative handle. */
bool was_closed(int descriptor) { return _get_osfhandle(descriptor) < 0; }

bool prepare_streams(void) {
    _fmode = _O_BINARY;
    (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)_setmode(_fileno(stdout), _O_BINARY);
    return true;
}

double microseconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER in_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&in_a_second);
    return 1e6 * (double)ticks.QuadPart / (double)in_a_second.QuadPart;
}

static int last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

typedef struct {
    SECURITY_DESCRIPTOR descriptor;
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    union {
        ACL list;
        char room[sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE];
    } access;
} permissions;

/* The user owns the file, is alone on its access list, and inherits no one from the folder. */
static bool restrict_to_user(permissions *p) {
    HANDLE token = NULL;
    DWORD size = 0;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        return false;
    }
    bool is_known = GetTokenInformation(token, TokenUser, &p->user, sizeof p->user, &size);
    CloseHandle(token);
    PSID user = is_known ? p->user.token.User.Sid : NULL;
    return user && InitializeAcl(&p->access.list, sizeof p->access, ACL_REVISION) &&
           AddAccessAllowedAce(&p->access.list, ACL_REVISION, FILE_ALL_ACCESS, user) &&
           InitializeSecurityDescriptor(&p->descriptor, SECURITY_DESCRIPTOR_REVISION) &&
           SetSecurityDescriptorOwner(&p->descriptor, user, FALSE) &&
           SetSecurityDescriptorDacl(&p->descriptor, TRUE, &p->access.list, FALSE) &&
           SetSecurityDescriptorControl(&p->descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
}

int create_private_file(const char *path, const char *content, size_t length) {
    size_t folder_length = strlen(path);
    while (folder_length > 0 && !strchr("/\\:", path[folder_length - 1])) {
        folder_length--;
    }
    char draft[MAX_PATH];
    if (snprintf(draft, sizeof draft, "%.*s.gharial-%lx-%lx", (int)folder_length, path,
                 GetCurrentProcessId(), GetTickCount()) >= MAX_PATH) {
        return ENAMETOOLONG;
    }

    permissions p;
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, &p.descriptor, FALSE};
    HANDLE file = restrict_to_user(&p) ? CreateFileA(draft, GENERIC_WRITE, 0, &attributes,
                                                     CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL)
                                       : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    DWORD written = 0;
    bool is_whole = WriteFile(file, content, (DWORD)length, &written, NULL) && written == length &&
                    FlushFileBuffers(file);
    int error = is_whole ? 0 : last_error();
    CloseHandle(file);
    if (!error && !MoveFileExA(draft, path, MOVEFILE_WRITE_THROUGH)) {
        error = last_error();
    }
    if (error) {
        DeleteFileA(draft);
    }
    return error;
}

void wait_for_input(int descriptor) { (void)descriptor; /* Here a read always waits. */ }

bool is_private(const char *path) {
    char root[MAX_PATH];
    DWORD flags = 0;
    return GetVolumePathNameA(path, root, sizeof root) &&
           GetVolumeInformationA(root, NULL, 0, NULL, NULL, &flags, NULL, 0) &&
           flags & FILE_PERSISTENT_ACLS;
}
