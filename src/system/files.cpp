// What is the same on every platform. The rest of files.h is in the platform's folder.

#include "system/files.h"

#include <array>
#include <stdexcept>

#include "system/paths.h"
#include "system/platform.h"
#include "text/language.h"

namespace plumb {

bool has_contents(std::string_view path, std::string_view bytes) {
  const std::optional<FileStamp> stamp = file_stamp(path);
  return stamp && stamp->size == bytes.size() && read_regular_file(path, bytes.size()) == bytes;
}

void require_within_limit(std::uint64_t size, std::size_t limit) {
  if (size > limit) throw std::runtime_error(tr("it is larger than the limit of {} MiB", limit >> 20U));
}

NamedFile named_file(std::string_view folder, std::string_view path) {
  NamedFile file{join_path(folder, path), {}};
  if (!kIsWindows) return file;
  if (const std::string machine = untrusted_server_in(path, folder); !machine.empty())
    return {
        {},
        tr("it is on {}, and a file may not make Windows sign in there; if you trust that machine, give its "
           "folder a drive letter and use that",
           machine)};
  // In a scene, the two backslashes before a server's name stand for one.
  if (path.starts_with('\\') && !is_absolute_path(path) && !file_exists(file.path))
    return {{}, tr("it is not on this drive; for a file on a server, write {}", '/' + normal_path(path))};
  return file;
}

void save_file(const std::string& path, std::string_view bytes) {
  try {
    write_file(path, bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot write {}: {}", path, error.what()));
  }
}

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

}  // namespace plumb
