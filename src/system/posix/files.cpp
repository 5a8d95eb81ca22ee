#include "system/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <filesystem>
#include <optional>
#include <random>
#include <stdexcept>
#include <system_error>

#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() { throw std::runtime_error(error_text({errno, std::generic_category()})); }

class Descriptor {
 public:
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {
    if (descriptor_ < 0) throw_errno();
  }
  ~Descriptor() { ::close(descriptor_); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int get() const { return descriptor_; }

  void write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) throw_errno();
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
  }

 private:
  int descriptor_;
};

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// The number, if the path is that of one of this process's descriptors.
std::optional<int> descriptor_at(const fs::path& path) {
  const std::string name = path.filename().string();
  int number = 0;
  std::error_code ignored;
  const bool is_one = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc() &&
                      fs::equivalent(folder_of(path), "/dev/fd", ignored);
  return is_one ? std::optional(number) : std::nullopt;
}

/// Where its symbolic links lead, whether or not a file is there yet. It stops at a descriptor.
fs::path link_target(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; fs::is_symlink(path, error) && !descriptor_at(path); ++links) {
    if (links == kMaxLinks)
      throw std::runtime_error(error_text(make_error_code(std::errc::too_many_symbolic_link_levels)));
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

/// Extended attributes, among which are access control lists. False if one cannot be copied.
bool copy_attributes(const fs::path& from, const Descriptor& to) {
  constexpr std::size_t kMaxBytes = 65536;  // The kernel's limit, for the list and for each value.
  ::fremovexattr(to.get(), "system.posix_acl_access");  // One that it inherited from the folder.
  std::string names(kMaxBytes, '\0');
  names.resize(
      static_cast<std::size_t>(std::max<ssize_t>(::listxattr(from.c_str(), names.data(), kMaxBytes), 0)));
  std::string value(kMaxBytes, '\0');
  for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
    const ssize_t size = ::getxattr(from.c_str(), &names[at], value.data(), kMaxBytes);
    if (size < 0 || ::fsetxattr(to.get(), &names[at], value.data(), static_cast<std::size_t>(size), 0) != 0)
      return false;
  }
  return true;
}

/// Gives the draft all that the old file has besides its bytes. False if it cannot have some of that.
bool impersonate(const Descriptor& draft, const fs::path& file, const struct stat& old) {
  // The mode comes last, since a change of owner clears its set-ID bits.
  return old.st_nlink == 1 && ::fchown(draft.get(), old.st_uid, old.st_gid) == 0 &&
         copy_attributes(file, draft) && ::fchmod(draft.get(), old.st_mode & 07777U) == 0;
}

/// Takes the room before a file is written in place, so that a full disk leaves it whole.
void reserve(const Descriptor& file, off_t old_size, off_t size) {
  const int error = size > old_size ? ::posix_fallocate(file.get(), old_size, size - old_size) : 0;
  if (error == 0) return;
  if (::ftruncate(file.get(), old_size) == 0) errno = error;
  throw_errno();
}

/// Until its folder is synced, a power cut can undo a rename.
void sync_folder(const fs::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;  // A folder may allow writing and not reading.
  const Descriptor opened(descriptor);
  if (::fsync(opened.get()) != 0 && errno != EINVAL) throw_errno();
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit, Progress* progress) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes;
  limit = std::min(limit, bytes.max_size());
  struct stat status{};
  const auto size = static_cast<std::uint64_t>(::fstat(file.get(), &status) == 0 ? status.st_size : 0);
  require_within_limit(size, limit);
  bytes.reserve(static_cast<std::size_t>(size));
  std::array<char, 65536> block{};
  while (true) {
    const ssize_t count = ::read(file.get(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) throw_errno();
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    require_within_limit(bytes.size(), limit);
    if (progress != nullptr) progress->report(bytes.size(), size);
  }
}

void remove_file(std::string_view path) {
  std::error_code ignored;
  fs::remove(path, ignored);
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || (fs::exists(path, ignored) && descriptor_at(link_target(path)));
}

void write_file(const std::string& path, std::string_view bytes) {
  const fs::path target = link_target(path);
  if (const std::optional<int> number = descriptor_at(target)) {  // It may be appending to a log.
    Descriptor(::dup(*number)).write_all(bytes);
    return;
  }
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or pipe cannot be replaced.
    Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)).write_all(bytes);
    return;
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) throw_errno();
  const fs::path draft = target.parent_path() / fmt::format(".plumbline-{:x}.tmp", std::random_device()());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
  bool is_only_copy = false;
  try {
    file.write_all(bytes);
    const bool can_replace = !exists || impersonate(file, target, old);
    if (::fsync(file.get()) != 0) throw_errno();
    if (can_replace) {
      if (::rename(draft.c_str(), target.c_str()) != 0) throw_errno();
    } else {
      const Descriptor original(::open(target.c_str(), O_WRONLY | O_CLOEXEC));
      reserve(original, old.st_size, std::ssize(bytes));
      is_only_copy = true;
      original.write_all(bytes);
      if (::ftruncate(original.get(), std::ssize(bytes)) != 0 || ::fsync(original.get()) != 0) throw_errno();
      // Writing clears set-ID bits. Only the owner can put them back.
      if ((old.st_mode & (S_ISUID | S_ISGID)) != 0) ::fchmod(original.get(), old.st_mode & 07777U);
      ::unlink(draft.c_str());
    }
  } catch (const std::runtime_error& error) {
    if (is_only_copy)
      throw std::runtime_error(tr("{}; all of the new file is in {}", error.what(), draft.string()));
    ::unlink(draft.c_str());
    throw;
  }
  sync_folder(folder_of(target));
}

FolderLock::FolderLock(const std::string& path, Manner manner)
    : handle_(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  const int operation = manner == Manner::Wait ? LOCK_EX : LOCK_EX | LOCK_NB;
  while (handle_ >= 0 && ::flock(static_cast<int>(handle_), operation) != 0) {
    is_refused_ = errno == EWOULDBLOCK;
    if (errno != EINTR) break;
  }
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

FileLock::FileLock(const std::string& path)
    : handle_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      is_held_(handle_ >= 0 && ::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
  if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace plumb
