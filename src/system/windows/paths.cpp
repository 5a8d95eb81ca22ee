// MinGW's std::filesystem takes a network share for a folder, so paths are taken apart here. What these
// return has forward slashes, which Windows accepts, and which a scene can hold with no escapes.

#include "system/paths.h"

#include <algorithm>
#include <vector>

#include "system/windows/win32.h"
#include "text/ascii.h"

namespace plumb {
namespace {

bool has_drive(std::string_view path) {
  return path.size() >= 2 && is_ascii_letter(path[0]) && path[1] == ':';
}

/// With forward slashes, and without the prefix of a long path.
std::string plain(std::string_view path) {
  std::string text(path);
  std::ranges::replace(text, '\\', '/');
  if (text.starts_with("//?/UNC/")) return text.erase(2, 6);
  return text.starts_with("//?/") && has_drive(text.substr(4)) ? text.substr(4) : text;
}

/// Of a plain path: "C:", "//server/share", or nothing.
std::string_view volume_of(std::string_view path) {
  if (!path.starts_with("//")) return path.substr(0, has_drive(path) ? 2 : 0);
  const std::size_t share = path.find('/', 2);
  return path.substr(0, share == std::string_view::npos ? share : path.find('/', share + 1));
}

/// Where the last name of a plain path starts.
std::size_t name_start(std::string_view path) {
  return std::max(volume_of(path).size(), path.rfind('/') + 1);
}

bool is_same_name(std::string_view one, std::string_view other) {
  return CompareStringOrdinal(to_wide(one).c_str(), -1, to_wide(other).c_str(), -1, TRUE) == CSTR_EQUAL;
}

/// A path with no ".", and with each ".." cancelled against the name before it.
struct NormalPath {
  explicit NormalPath(std::string_view path) {
    const std::string text = plain(path);
    root = volume_of(text);
    std::string_view rest = std::string_view(text).substr(root.size());
    const bool is_rooted = rest.starts_with('/') || root.starts_with("//");
    if (is_rooted) root += '/';
    while (!rest.empty()) {
      const std::string_view name = rest.substr(0, rest.find('/'));
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
      if (name == ".." && !names.empty() && names.back() != "..") {
        names.pop_back();
      } else if (!name.empty() && name != "." && (name != ".." || !is_rooted)) {
        names.emplace_back(name);
      }
    }
  }

  [[nodiscard]] std::string text() const {
    std::string all = root;
    for (const std::string& name : names) all += name + '/';
    if (!names.empty()) all.pop_back();
    return all.empty() ? "." : all;
  }

  std::string root;
  std::vector<std::string> names;
};

/// Where the links of something that exists lead. Empty if it does not exist.
std::string final_path(std::string_view path) {
  const KernelHandle file = open_shared(path, 0);
  if (!file) return {};
  return plain(from_wide(filled_text([&](wchar_t* text, DWORD room) {
    const DWORD length = GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_NORMALIZED);
    // A server refuses that unless every folder on the way may be read.
    return length != 0 ? length : GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_OPENED);
  })));
}

/// The server of a network path, and "." or "?" for a device. Otherwise empty.
std::string server_of(std::string_view path) {
  const std::string text = plain(path);
  return text.starts_with("//") ? text.substr(2, text.find('/', 2) - 2) : "";
}

}  // namespace

std::string join_path(std::string_view folder, std::string_view path) {
  const std::string start = plain(folder);
  std::string rest = plain(path);
  if (start.empty() || !volume_of(rest).empty()) return rest;
  if (rest.starts_with('/')) return std::string(volume_of(start)) + rest;
  const bool is_bare_drive = start.size() == 2 && has_drive(start);
  return start + (start.ends_with('/') || is_bare_drive ? "" : "/") + rest;
}

std::string parent_folder(std::string_view path) {
  std::string text = plain(path);
  text.resize(name_start(text));
  const std::size_t root_size = volume_of(text).size() + 1;
  while (text.size() > root_size && text.ends_with('/')) text.pop_back();
  return text;
}

std::string file_name(std::string_view path) {
  const std::string text = plain(path);
  return text.substr(name_start(text));
}

std::string file_extension(std::string_view path) {
  const std::string name = file_name(path);
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos || dot == 0 || name == ".." ? "" : name.substr(dot);
}

std::string with_extension(std::string_view path, std::string_view extension) {
  std::string text = plain(path);
  text.resize(text.size() - file_extension(text).size());
  return text.append(extension);
}

std::string normal_path(std::string_view path) { return path.empty() ? "" : NormalPath(path).text(); }

bool is_absolute_path(std::string_view path) { return NormalPath(path).root.size() > 2; }

std::string relative_path(std::string_view path, std::string_view folder) {
  NormalPath to(path);
  const NormalPath from(folder);
  const auto [own, left] = std::ranges::mismatch(to.names, from.names, is_same_name);
  if (!is_same_name(to.root, from.root) || (left != from.names.end() && *left == "..")) return {};
  to.root.clear();
  to.names.erase(to.names.begin(), own);
  to.names.insert(to.names.begin(), static_cast<std::size_t>(from.names.end() - left), "..");
  return to.text();
}

bool is_inside_folder(std::string_view path, std::string_view folder) {
  const std::string relative = relative_path(path, folder);
  return !relative.empty() && relative != ".." && !relative.starts_with("../");
}

std::string untrusted_server_in(std::string_view path, std::string_view folder) {
  std::string server = server_of(absolute_path(join_path(folder, path)));
  const auto is_plain = [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '-' || c == '$'; };
  // Windows itself takes a name with no dots to be on the local network. One that starts with a digit may be
  // an address.
  const bool is_local =
      server.empty() || (is_ascii_letter(server[0]) && std::ranges::all_of(server, is_plain));
  return is_local || is_same_name(server, server_of(absolute_path(folder.empty() ? "." : folder))) ? ""
                                                                                                   : server;
}

std::string absolute_path(std::string_view path) {
  return is_standard_device(path) ? std::string(path) : plain(from_wide(full_path(path)));
}

std::string real_path(std::string_view path) {
  std::string whole = absolute_path(path.empty() ? "." : path);
  if (whole.empty() || is_standard_device(whole)) return whole;
  std::string existing = whole;
  std::string real = final_path(existing);
  while (real.empty() && parent_folder(existing) != existing)
    real = final_path(existing = parent_folder(existing));
  if (real.empty()) return normal_path(whole);
  // A share that has been given a drive letter keeps it.
  if (has_drive(whole) && !has_drive(real)) {
    const std::string drive = whole.substr(0, 3);
    const std::string share = final_path(drive);
    if (is_inside_folder(real, share)) real = join_path(drive, relative_path(real, share));
  }
  return normal_path(join_path(real, relative_path(whole, existing)));
}

}  // namespace plumb
