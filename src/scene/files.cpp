#include "scene/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <system_error>

#include "scene/limits.h"
#include "text/utf8.h"

namespace plumb {
namespace {

[[noreturn]] void throw_errno() { throw std::runtime_error(std::generic_category().message(errno)); }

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

std::string from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) throw std::runtime_error("it is UTF-16 that stops in the middle of a character");
  const auto unit = [&](std::size_t at) {
    const auto first = static_cast<char32_t>(static_cast<unsigned char>(bytes[at]));
    const auto second = static_cast<char32_t>(static_cast<unsigned char>(bytes[at + 1]));
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10U == 0x36 && at + 2 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    if (character != 0xFEFF) append_character(text, character);
  }
  return text;
}

std::string decoded(std::string bytes) {
  // Without a byte order mark, UTF-16 shows by the zero beside its first character.
  const bool long_enough = bytes.size() >= 2;
  if (bytes.starts_with("\xFF\xFE") || (long_enough && bytes[0] != 0 && bytes[1] == 0)) {
    bytes = from_utf16(bytes, false);
  } else if (bytes.starts_with("\xFE\xFF") || (long_enough && bytes[0] == 0 && bytes[1] != 0)) {
    bytes = from_utf16(bytes, true);
  }
  if (bytes.find('\0') != std::string::npos)
    throw std::runtime_error("it is not text; a scene is UTF-8 or UTF-16");
  return bytes;
}

}  // namespace

std::string read_scene_file(const std::string& path) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes;
  std::array<char, 65536> block{};
  while (true) {
    const ssize_t count = ::read(file.get(), block.data(), block.size());
    if (count == 0) return decoded(std::move(bytes));
    if (count < 0 && errno != EINTR) throw_errno();
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > kMaxSceneBytes)
      throw std::runtime_error(fmt::format("it is larger than the limit of {} MiB", kMaxSceneBytes >> 20U));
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
