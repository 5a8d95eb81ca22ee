#include "provenance.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "render/png.h"
#include "trace/lines.h"

namespace plumb {
namespace {

constexpr std::string_view kStamp = "Written by Plumbline, checksum ";

/// Carriage returns do not count, since Git and editors on Windows add them.
std::string checksum_of(std::string_view text) {
  uLong sum = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view part = text.substr(at, text.find('\r', at) - at);
    sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part.data()), part.size());
    at += part.size() + 1;
  }
  return fmt::format("{:08x}", sum);
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool has_once(std::string_view text, std::string_view part) {
  return has(text, part) && text.find(part) == text.rfind(part);
}

std::string_view last_line_of(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  return text.substr(text.rfind('\n') + 1);
}

bool is_svg_figure(std::string_view text) {
  const std::string_view first = take_line(text);
  return first.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" width=")") &&
         first.ends_with(R"(sans-serif" text-anchor="middle" paint-order="stroke">)") &&
         text.starts_with("<svg width=") && text.ends_with("\n</svg>\n</svg>\n") && !has(text, "<svg xmlns");
}

bool is_tikz_figure(std::string_view text) {
  return take_line(text).starts_with("% Compile with ") &&
         text.starts_with("\\RequirePackage{fix-cm}\n\\documentclass{article}\n\\usepackage[papersize={") &&
         has(text, "\\newcommand\\plumbink") &&
         has(text, "\\pagestyle{empty}\n\\begin{document}\n\\noindent\\begin{tikzpicture}[x=1bp") &&
         has_once(text, "\\end{tikzpicture}") && text.ends_with("\\end{tikzpicture}\n\\end{document}\n");
}

bool is_worksheet(std::string_view text) {
  return text.starts_with("<!DOCTYPE html>\n<html lang=") && has_once(text, "<!DOCTYPE") &&
         has(text, "</title><style>\n@page { margin: 16mm }\n") &&
         has(text, "</style></head><body>\n<header><h1>") && has(text, "<section id=\"key\"><h1>") &&
         text.ends_with("</div></section></body></html>\n");
}

bool is_hunted_scene(std::string_view text) {
  if (take_line(text) != "plumbline 1") return false;
  const std::string_view title = take_line(text);
  take_line(text);
  const std::string_view sent = take_line(text);
  const bool has_opening =
      (title.starts_with("title \"Hunt: ") && sent.starts_with("text \"It was sent: ")) ||
      (title.starts_with("title \"不具合の探索: ") && sent.starts_with("text \"入力: "));
  return has_opening && last_line_of(text).starts_with("expect ") && has_once(text, "\nexpect ");
}

bool is_frame_scene(std::string_view text) {
  if (take_line(text) != "plumbline 1") return false;
  if (text.starts_with("up y\n")) take_line(text);
  const std::string_view first = take_line(text);
  return first.starts_with("text \"") && has(first, ", but the program claimed ") &&
         last_line_of(text).starts_with("style ") && has(text, ", claimed ");
}

/// Its user is meant to put a call of their own in it, and then it is theirs.
bool is_untouched_test(std::string_view text) {
  constexpr std::string_view kIncludes = "#include <gtest/gtest.h>\n\n#include <cmath>\n\n// ";
  if (!text.starts_with(kIncludes) || !has(text, "\nTEST(Trace, Frame")) return false;
  text.remove_prefix(kIncludes.rfind('\n'));
  constexpr auto kWithBrackets =
      std::to_array<std::string_view>({"//", "EXPECT_", "ASSERT_", "for (", "if ("});
  while (!text.empty()) {
    std::string_view line = take_line(text);
    if (line.empty() || line == "}" || line.starts_with("// ") || line.starts_with("TEST(Trace, Frame"))
      continue;
    if (!line.starts_with("  ")) return false;
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const auto starts = [&](std::string_view start) { return line.starts_with(start); };
    if (has(line.substr(0, line.find("//")), "(") && std::ranges::none_of(kWithBrackets, starts))
      return false;
  }
  return true;
}

}  // namespace

std::string stamped(std::string text, CommentStyle style) {
  constexpr std::array kOpenings{"#", "//", "%", "<!--"};
  text += fmt::format("{} {}{}{}\n", kOpenings[static_cast<std::size_t>(style)], kStamp, checksum_of(text),
                      style == CommentStyle::Xml ? " -->" : "");
  return text;
}

Provenance provenance_of(std::string_view bytes) {
  if (const std::size_t stamp = bytes.rfind(kStamp); stamp != std::string_view::npos) {
    const std::size_t line = bytes.rfind('\n', stamp) + 1;
    const bool is_whole = last_line_of(bytes).data() == bytes.data() + line &&
                          bytes.substr(stamp + kStamp.size()).starts_with(checksum_of(bytes.substr(0, line)));
    return is_whole ? Provenance::Ours : Provenance::Edited;
  }
  constexpr std::array kForms{is_own_png,      is_svg_figure,  is_tikz_figure,   is_worksheet,
                              is_hunted_scene, is_frame_scene, is_untouched_test};
  return std::ranges::any_of(kForms, [&](const auto is_form) { return is_form(bytes); })
             ? Provenance::Ours
             : Provenance::Foreign;
}

}  // namespace plumb
