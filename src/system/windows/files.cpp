// The part of files.h that changes files, and locks them.

#include "system/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <random>
#include <stdexcept>

#include "system/paths.h"
#include "system/windows/win32.h"
#include "text/language.h"

// It needs windows.h before it.
#include <aclapi.h>

namespace plumb {
namespace {

void write_all(const KernelHandle& file, std::string_view bytes) {
  constexpr std::size_t kMaxWrite = std::size_t{1} << 24U;  // A server may refuse much more at once.
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kMaxWrite));
    if (WriteFile(file.get(), bytes.data(), size, &written, nullptr) == FALSE) throw_windows_error();
  }
}

void write_stream(const std::string& path, std::string_view bytes) {
  const KernelHandle stream = required(open_shared(path, GENERIC_WRITE));
  DWORD unused = 0;
  if (GetConsoleMode(stream.get(), &unused) == FALSE) {
    write_all(stream, bytes);
    return;
  }
  const std::wstring text = to_wide(bytes);
  if (WriteConsoleW(stream.get(), text.data(), static_cast<DWORD>(text.size()), &unused, nullptr) == FALSE)
    throw_windows_error();
}

void move_to(const KernelHandle& file, std::uint64_t offset) {
  LARGE_INTEGER place{};
  place.QuadPart = static_cast<LONGLONG>(offset);
  if (SetFilePointerEx(file.get(), place, nullptr, FILE_BEGIN) == FALSE) throw_windows_error();
}

void set_size(const KernelHandle& file, std::uint64_t size) {
  move_to(file, size);
  if (SetEndOfFile(file.get()) == FALSE) throw_windows_error();
}

void flush(const KernelHandle& file) {
  if (FlushFileBuffers(file.get()) == FALSE) throw_windows_error();
}

/// A colon would hide the bytes in a stream of another file, and a device would swallow them.
void require_usable_name(const std::string& path) {
  if (file_name(path).find_first_of(R"(<>:"|?*)") != std::string::npos)
    throw std::runtime_error(tr("on Windows, a file's name cannot have any of {}", R"(< > : " | ? *)"));
  if (long_path(path).starts_with(LR"(\\.\)"))
    throw std::runtime_error(tr("Windows keeps that name for a device; choose another name"));
}

/// In one step. ReplaceFileW would take two, and between them nothing has the name. A virus scanner or an
/// indexer holds each new file for a moment, so a refusal is not believed at once. Returns the last error, or
/// 0.
DWORD rename_file(const std::string& from, const std::string& to) {
  const std::wstring source = long_path(from);
  const std::wstring target = long_path(to);
  for (DWORD pause = 1;; pause *= 2) {
    if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
        FALSE)
      return 0;
    const DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || pause > 256) return error;
    Sleep(pause);
  }
}

/// Throws unless the file may be written, once other programs let go of it.
BY_HANDLE_FILE_INFORMATION facts_of_writable(const std::string& path) {
  if (is_folder(path)) throw std::runtime_error(error_text(make_error_code(std::errc::is_a_directory)));
  if (const KernelHandle file = open_shared(path, GENERIC_WRITE);
      !file && GetLastError() != ERROR_SHARING_VIOLATION)
    throw_windows_error();
  BY_HANDLE_FILE_INFORMATION facts{};
  GetFileInformationByHandle(open_shared(path, 0).get(), &facts);
  return facts;
}

bool is_all_inherited(ACL* list) {
  for (DWORD i = 0; i < list->AceCount; ++i) {
    void* entry = nullptr;
    if (GetAce(list, i, &entry) == FALSE || (static_cast<ACE_HEADER*>(entry)->AceFlags & INHERITED_ACE) == 0)
      return false;
  }
  return true;
}

/// Those that it has not got from its folder. False if they cannot be copied.
bool copy_permissions(const std::string& from, const std::string& to) {
  ACL* list = nullptr;
  PSECURITY_DESCRIPTOR whole = nullptr;
  const DWORD error =
      GetNamedSecurityInfoW(long_path(from).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                            nullptr, &list, nullptr, &whole);
  if (error != ERROR_SUCCESS) return error != ERROR_ACCESS_DENIED;  // Some file systems have no permissions.
  const std::unique_ptr<void, decltype(&LocalFree)> owner(whole, LocalFree);
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  DWORD revision = 0;
  GetSecurityDescriptorControl(whole, &control, &revision);
  const bool inherits = (control & SE_DACL_PROTECTED) == 0;
  if (list == nullptr || (inherits && is_all_inherited(list))) return true;
  const SECURITY_INFORMATION parts =
      DACL_SECURITY_INFORMATION |
      (inherits ? UNPROTECTED_DACL_SECURITY_INFORMATION : PROTECTED_DACL_SECURITY_INFORMATION);
  return SetNamedSecurityInfoW(long_path(to).data(), SE_FILE_OBJECT, parts, nullptr, nullptr, list,
                               nullptr) == ERROR_SUCCESS;
}

HANDLE handle_in(std::intptr_t number) {
  return reinterpret_cast<HANDLE>(number);  // NOLINT(performance-no-int-to-ptr): it was one.
}

std::intptr_t open_lock(const std::string& path) {
  return reinterpret_cast<std::intptr_t>(
      open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS).release());
}

bool take_lock(std::intptr_t handle, DWORD flags) {
  OVERLAPPED start{};
  return handle != 0 &&
         LockFileEx(handle_in(handle), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &start) != FALSE;
}

/// Closing the file alone would drop the lock in the system's own time.
void drop_lock(std::intptr_t handle) {
  const KernelHandle file(handle_in(handle));
  OVERLAPPED start{};
  if (file) UnlockFileEx(file.get(), 0, 1, 0, &start);
}

}  // namespace

/// AppData is its owner's alone already.
void make_folder(std::string_view path, Access access) {
  const std::string whole = normal_path(absolute_path(path));
  const std::string parent = parent_folder(whole);
  if (parent == whole || is_folder(whole)) return;
  make_folder(parent, access);
  CreateDirectoryW(long_path(whole).c_str(), nullptr);
}

void remove_file(std::string_view path) { DeleteFileW(long_path(path).c_str()); }

void copy_to_new_file(std::string_view from, std::string_view to) {
  const std::wstring source = long_path(from);
  const std::wstring target = long_path(to);
  const DWORD error = CopyFileW(source.c_str(), target.c_str(), TRUE) != FALSE ? 0 : GetLastError();
  if (error != 0) throw std::runtime_error(tr("cannot write {}: {}", to, windows_error_text(error)));
}

void write_file(const std::string& path, std::string_view bytes) {
  if (is_stream(path)) {
    write_stream(path, bytes);
    return;
  }
  require_usable_name(path);
  const std::string target = real_path(path);
  const bool exists = file_exists(target);
  const BY_HANDLE_FILE_INFORMATION old = exists ? facts_of_writable(target) : BY_HANDLE_FILE_INFORMATION{};
  constexpr DWORD kKept = FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  const std::string draft =
      join_path(parent_folder(target), fmt::format(".plumbline-{:x}.tmp", std::random_device()()));
  KernelHandle file = required(open_shared(draft, GENERIC_WRITE, CREATE_NEW, old.dwFileAttributes & kKept));
  bool is_only_copy = false;
  try {
    const bool can_replace = !exists || (copy_permissions(target, draft) && old.nNumberOfLinks <= 1);
    write_all(file, bytes);
    if (exists) SetFileTime(file.get(), &old.ftCreationTime, nullptr, nullptr);
    flush(file);
    file.close();
    if (!exists) {
      if (const DWORD error = rename_file(draft, target); error != 0) throw_windows_error(error);
    } else if (!can_replace || rename_file(draft, target) != 0) {  // Another program may be reading it.
      const KernelHandle original = required(open_shared(target, GENERIC_WRITE));
      // The room is taken first, so that a full disk leaves it whole.
      set_size(original,
               std::max<std::uint64_t>(file_stamp(target).value_or(FileStamp{}).size, bytes.size()));
      move_to(original, 0);
      is_only_copy = true;
      write_all(original, bytes);
      set_size(original, bytes.size());
      flush(original);
      remove_file(draft);
    }
  } catch (const std::runtime_error& error) {
    if (is_only_copy) throw std::runtime_error(tr("{}; all of the new file is in {}", error.what(), draft));
    file.close();
    remove_file(draft);
    throw;
  }
}

// A folder cannot be locked, so a file in it stands for it.
FolderLock::FolderLock(const std::string& path, Manner manner)
    : handle_(open_lock(join_path(path, ".lock"))),
      is_refused_(handle_ != 0 &&
                  !take_lock(handle_, manner == Manner::Try ? LOCKFILE_FAIL_IMMEDIATELY : 0) &&
                  GetLastError() == ERROR_LOCK_VIOLATION) {}

FolderLock::~FolderLock() { drop_lock(handle_); }

FileLock::FileLock(const std::string& path)
    : handle_(open_lock(path)), is_held_(take_lock(handle_, LOCKFILE_FAIL_IMMEDIATELY)) {}

FileLock::~FileLock() { drop_lock(handle_); }

}  // namespace plumb
