#include "mesh/read/gltf_buffers.h"

#include <charconv>

#include "mesh/read/formats.h"
#include "mesh/read/words.h"
#include "system/work.h"

namespace plumb {
namespace {

std::string from_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t held = 0;
  unsigned bits = 0;
  for (const char c : text.substr(0, text.find('='))) {
    const std::size_t digit = kDigits.find(c);
    if (digit == std::string_view::npos) refuse("a buffer's base64 is damaged");
    held = held << 6U | digit;
    bits += 6;
    if (bits >= 8) bytes += static_cast<char>(held >> (bits -= 8));
  }
  return bytes;
}

std::string unescaped(std::string_view uri) {
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned code = 0;
    const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                           std::from_chars(&uri[at + 1], &uri[at + 2] + 1, code, 16).ptr == &uri[at + 2] + 1;
    path += is_escape ? static_cast<char>(code) : uri[at];
    at += is_escape ? 2 : 0;
  }
  return path;
}

}  // namespace

std::filesystem::path file_at(std::string_view uri, const std::filesystem::path& folder) {
  return uri.starts_with("data:") ? "" : folder / unescaped(uri);
}

std::string buffer_at(std::string_view uri, const std::filesystem::path& folder, Progress& progress) {
  if (uri.starts_with("data:")) return from_base64(uri.substr(uri.find(',') + 1));
  if (uri.find("://") != std::string_view::npos)
    refuse("its buffer {} is not a file beside it", quoted_word(uri));
  try {
    return read_mesh_bytes(file_at(uri, folder), progress);
  } catch (const Cancelled&) {
    throw;
  } catch (const std::runtime_error& error) {
    refuse("its buffer {} cannot be read: {}", quoted_word(uri), error.what());
  }
}

}  // namespace plumb
