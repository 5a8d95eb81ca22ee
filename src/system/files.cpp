#include "system/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <system_error>

#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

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

}  // namespace

std::string error_text(const std::error_code& error) {
  constexpr std::array<std::pair<std::errc, std::string_view>, 9> kCommon{
      {{std::errc::no_such_file_or_directory, phrase("No such file or directory")},
       {std::errc::permission_denied, phrase("Permission denied")},
       {std::errc::operation_not_permitted, phrase("Operation not permitted")},
       {std::errc::is_a_directory, phrase("Is a directory")},
       {std::errc::not_a_directory, phrase("Not a directory")},
       {std::errc::no_space_on_device, phrase("No space left on device")},
       {std::errc::read_only_file_system, phrase("Read-only file system")},
       {std::errc::filename_too_long, phrase("File name too long")},
       {std::errc::io_error, phrase("Input/output error")}}};
  for (const auto& [code, text] : kCommon) {
    if (error == code) return tr(text);
  }
  return error.message();
}

std::string read_file(const std::string& path, std::size_t limit, Progress* progress) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const auto require_within_limit = [&](std::size_t size) {
    if (size > limit) throw std::runtime_error(tr("it is larger than the limit of {} MiB", limit >> 20U));
  };
  struct stat status{};
  const auto size = static_cast<std::size_t>(::fstat(file.get(), &status) == 0 ? status.st_size : 0);
  require_within_limit(size);
  std::string bytes;
  bytes.reserve(size);
  std::array<char, 65536> block{};
  while (true) {
    const ssize_t count = ::read(file.get(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) throw_errno();
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    require_within_limit(bytes.size());
    if (progress != nullptr) progress->report(bytes.size(), size);
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or pipe cannot be replaced.
    Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)).write_all(bytes);
    return;
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) throw_errno();
  const std::filesystem::path target =
      exists ? std::filesystem::canonical(path) : std::filesystem::path(path);
  const std::filesystem::path draft =
      target.parent_path() / fmt::format(".plumbline-{:x}.tmp", std::random_device()());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  try {
    if (exists) ::fchmod(file.get(), old.st_mode & 0777U);
    file.write_all(bytes);
    if (::fsync(file.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) throw_errno();
  } catch (const std::runtime_error&) {
    ::unlink(draft.c_str());
    throw;
  }
}

FileLock::FileLock(const std::string& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      is_held_(descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace plumb
