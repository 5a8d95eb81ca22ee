#include "session/sharing/link.h"

#include <fmt/ranges.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "text/escaping.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// RFC 4648, section 5.
constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Asks zlib for no header and no checksum.
constexpr int kRawDeflate = -MAX_WBITS;

[[noreturn]] void refuse_damaged_link() {
  throw std::runtime_error(tr("it is damaged or cut short; ask for it again, and copy all of it"));
}

void require_linkable(std::string_view text) {
  if (text.size() > kMaxLinkedBytes || std::cmp_greater(std::ranges::count(text, '\n'), kMaxLinkedLines))
    throw std::runtime_error(
        tr("a link holds a scene of at most {} MiB and {} lines; send it as a file instead",
           kMaxLinkedBytes >> 20U, kMaxLinkedLines));
}

std::string to_base64url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = (bits << 8U) | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[(bits >> (count - 6)) & 63U];
  }
  if (count > 0) text += kBase64Url[(bits << (6 - count)) & 63U];
  return text;
}

/// Mail programs break a long link with spaces, and a sentence leaves its last mark on one.
std::string from_base64url(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char c : trimmed_end(text, U"=.,;:!?)]>\"'。、）」 \t\r\n")) {
    if (std::string_view(" \t\r\n").find(c) != std::string_view::npos) continue;
    const std::size_t digit = kBase64Url.find(c);
    if (digit == std::string_view::npos) refuse_damaged_link();
    bits = (bits << 6U) | static_cast<unsigned>(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

/// A name with a dot in it, and perhaps a port.
bool looks_like_host(std::string_view text) {
  const std::string_view name = text.substr(0, text.find(':'));
  const std::string_view port = text.substr(std::min(name.size() + 1, text.size()));
  return name.find('.') != std::string_view::npos && !name.starts_with('.') &&
         std::ranges::all_of(port, is_digit);
}

z_stream stream_between(std::string_view from, std::string& to) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(from.data());
  stream.avail_in = static_cast<uInt>(from.size());
  stream.next_out = reinterpret_cast<Bytef*>(to.data());
  stream.avail_out = static_cast<uInt>(to.size());
  return stream;
}

}  // namespace

Link read_fragment(std::string_view fragment) {
  const std::string decoded = percent_decoded(fragment);
  Link link;
  for (std::string_view rest = decoded; !rest.empty();) {
    const std::string_view item = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    const std::string_view key = item.substr(0, item.find('='));
    const std::string_view value = item.substr(std::min(key.size() + 1, item.size()));
    if (key == "lesson") link.lesson = valid_utf8(value);
    if (key == "scene") link.packed_scene = value;
    if (key == "lang") link.language = language_of(value);
    link.presents = link.presents || key == "present";
    link.hides_results = link.hides_results || key == "hide-answers";
  }
  return link;
}

std::string fragment_of(const Link& link) {
  std::vector<std::string> items;
  if (link.lesson) items.push_back("lesson=" + *link.lesson);
  if (link.packed_scene) items.push_back("scene=" + *link.packed_scene);
  if (link.language) items.push_back(fmt::format("lang={}", code_of(*link.language)));
  if (link.presents) items.emplace_back("present");
  if (link.hides_results) items.emplace_back("hide-answers");
  return fmt::format("{}", fmt::join(items, "&"));
}

std::string pack_scene(std::string_view text) {
  const std::string whole = valid_utf8(text);
  require_linkable(whole);
  std::string packed(compressBound(static_cast<uLong>(whole.size())), '\0');
  z_stream stream = stream_between(whole, packed);
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kRawDeflate, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
      Z_OK)
    throw std::bad_alloc();
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  packed.resize(stream.total_out);
  return to_base64url(packed);
}

std::string unpack_scene(std::string_view packed) {
  const std::string bytes = from_base64url(packed);
  std::string text(kMaxLinkedBytes + 1, '\0');
  z_stream stream = stream_between(bytes, text);
  if (inflateInit2(&stream, kRawDeflate) != Z_OK) throw std::bad_alloc();
  const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
  inflateEnd(&stream);
  text.resize(stream.total_out);
  require_linkable(text);
  if (!is_whole || text.find('\0') != std::string::npos || valid_utf8(text) != text) refuse_damaged_link();
  text.shrink_to_fit();
  return text;
}

std::string site_address(std::string_view typed) {
  std::string address(trimmed(typed.substr(0, typed.find('#')), U" \t\r\n　<>\""));
  const std::size_t scheme_end = address.find("://");
  const std::string scheme = lower_case(address.substr(0, scheme_end == std::string::npos ? 0 : scheme_end));
  const std::string rest = address.substr(scheme.empty() ? 0 : scheme_end + 3);
  const std::string host = rest.substr(0, rest.find_first_of("/?"));
  const bool is_local = host.starts_with("localhost") || host.starts_with("127.");
  const bool has_host = !host.empty() && host.find_first_of(" \t\r\n\\") == std::string::npos;
  const bool is_web = has_host && (scheme.empty() ? is_local || looks_like_host(host)
                                                  : scheme == "http" || scheme == "https");
  if (!is_web && (scheme != "file" || rest.empty()))
    throw std::runtime_error(
        tr("'{}' is not a web address; write it as in https://example.org/plumbline/", address));
  if (scheme.empty()) address.insert(0, is_local ? "http://" : "https://");
  // No server stands between a folder on a disk and its page.
  if (scheme == "file" && address.ends_with('/')) address += "index.html";
  std::string escaped;
  for (const char c : address) {
    const auto byte = static_cast<unsigned char>(c);
    escaped += byte <= ' ' ? fmt::format("%{:02X}", byte) : std::string(1, c);
  }
  return escaped;
}

}  // namespace plumb
