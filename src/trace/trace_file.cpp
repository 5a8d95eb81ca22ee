#include "trace/trace_file.h"

#include <algorithm>

#include "system/files.h"
#include "system/paths.h"
#include "text/encoding.h"
#include "trace/lines.h"

namespace plumb {
namespace {

constexpr std::size_t kHeadBytes = 4096;
constexpr std::size_t kMaxHeld = std::size_t{1} << 30U;

bool ends_lines_with_cr(std::string_view text) {
  return text.find('\n') == std::string_view::npos && text.find('\r') < text.size() - 1;
}

}  // namespace

TraceBytes::TraceBytes(std::string path) : path_(std::move(path)) {
  const std::string head = read_file_part(path_, 0, kHeadBytes);
  // Reading an empty or unreadable file whole costs nothing, and names the cause of any failure.
  if (head.empty() && is_regular_file(path_)) {
    read_file(path_, kMaxHeld);
  } else if (head.empty() || is_utf16(head) || ends_lines_with_cr(head)) {
    hold(read_file(path_, kMaxHeld));
  }
}

TraceBytes TraceBytes::of_text(std::string text) {
  TraceBytes bytes;
  bytes.hold(std::move(text));
  return bytes;
}

void TraceBytes::hold(std::string text) {
  text = decode_text(std::move(text));
  if (ends_lines_with_cr(text)) std::ranges::replace(text, '\r', '\n');
  held_ = std::make_shared<const std::string>(std::move(text));
}

std::string TraceBytes::read(std::uint64_t begin, std::uint64_t count) const {
  return held_ ? part_of(*held_, begin, count) : read_file_part(path_, begin, count);
}

std::string part_of(std::string_view text, std::uint64_t begin, std::uint64_t count) {
  const auto within = [&](std::uint64_t size) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(size, text.size()));
  };
  return std::string(text.substr(within(begin), within(count)));
}

bool starts_as_trace(std::string_view text) {
  text = text.substr(0, kHeadBytes);
  std::string head = decode_text(std::string(is_utf16(text) ? text.substr(0, text.size() / 2 * 2) : text));
  std::ranges::replace(head, '\r', '\n');
  std::string_view rest = head;

  while (!rest.empty()) {
    if (std::string_view line = take_line(rest); !is_at_end(line)) return trace_version(line).has_value();
  }
  return false;
}

bool is_trace_file(const std::string& path) {
  return file_extension(path) == ".plumbtrace" || starts_as_trace(read_file_part(path, 0, kHeadBytes));
}

}  // namespace plumb
