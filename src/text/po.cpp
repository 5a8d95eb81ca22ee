#include "text/po.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include "text/encoding.h"
#include "text/language.h"
#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb {
namespace {

constexpr std::string_view kEscapes = "\"\\ntrabfv";
constexpr std::string_view kEscaped = "\"\\\n\t\r\a\b\f\v";
/// A web page leaves the no-break one, and an input method the wide one.
constexpr std::u32string_view kSpaces = U" \t\u00A0\u3000";

/// Takes what follows a backslash: a letter, up to three octal digits, or x and up to two hexadecimal ones.
std::optional<char> take_escape(std::string_view& text) {
  if (const std::size_t letter = kEscapes.find(text[0]); letter != std::string_view::npos) {
    text.remove_prefix(1);
    return kEscaped[letter];
  }
  const bool is_hex = text[0] == 'x';
  const std::string_view digits = is_hex ? text.substr(1, 2) : text.substr(0, 3);
  std::uint8_t byte = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
  if (error != std::errc() || byte == 0) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return static_cast<char>(byte);
}

constexpr std::string_view kNotUtf8 =
    phrase("this is not UTF-8 (it may be Latin-1 or Shift-JIS); save the file as UTF-8");

/// Escapes can spell any bytes, and one character's may be on two lines.
bool spells_utf8(const PoEntry& entry) {
  const std::string all = fmt::format("{} {} {} {} {}", entry.context, entry.source, entry.plural_source,
                                      entry.translation, fmt::join(entry.plural_translations, " "));
  return valid_utf8(all) == all;
}

/// Each method returns the problem, which is empty if there is none.
class Reader {
 public:
  std::string_view take_line(std::string_view line, std::size_t number) {
    if (valid_utf8(line) != line || line.find('\x1B') != std::string_view::npos) return kNotUtf8;
    line = trimmed(line, kSpaces);
    const bool is_obsolete = line.starts_with("#~") && !line.starts_with("#~|");
    if (is_obsolete) line = trimmed(line.substr(2), kSpaces);
    if (line.empty()) return {};
    if (line.starts_with('#')) return take_comment(line);
    const std::string_view keyword =
        line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_[0123456789]"));
    if (keyword.empty() && !line.starts_with('"')) return kStray;
    std::string_view problem = take_keyword(keyword, number);
    entry_.is_obsolete = entry_.is_obsolete || is_obsolete;
    if (problem.empty()) problem = take_strings(trimmed(line.substr(keyword.size()), kSpaces));
    return problem;
  }

  std::string_view finish() {
    if (stage_ == Stage::Context || stage_ == Stage::Source) return kNoTranslation;
    if (stage_ == Stage::Translation) entries.push_back(std::exchange(entry_, {}));
    stage_ = Stage::Between;
    field_ = nullptr;
    return {};
  }

  /// After finish(), those that no entry followed.
  [[nodiscard]] const std::vector<std::string>& last_comments() const { return entry_.comments; }

  std::vector<PoEntry> entries;

 private:
  enum class Stage : std::uint8_t { Between, Context, Source, Translation };

  static constexpr std::string_view kNoTranslation = phrase("the entry before this has no msgstr");
  static constexpr std::string_view kStray =
      phrase("expected msgid, msgstr, or a comment that starts with #");

  std::string_view take_comment(std::string_view line) {
    if (stage_ == Stage::Translation) finish();
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.is_fuzzy = true;
    entry_.comments.emplace_back(line);
    return {};
  }

  std::string_view take_keyword(std::string_view keyword, std::size_t number) {
    if (keyword.empty()) return field_ != nullptr ? "" : kStray;
    if (keyword == "msgctxt" || keyword == "msgid") {
      const bool is_context = keyword == "msgctxt";
      if ((is_context || stage_ != Stage::Context) && !finish().empty()) return kNoTranslation;
      stage_ = is_context ? Stage::Context : Stage::Source;
      field_ = is_context ? &entry_.context : &entry_.source;
    } else if (keyword == "msgstr" || keyword == "msgstr[0]") {
      if (stage_ != Stage::Source) return phrase("this msgstr has no msgid before it");
      stage_ = Stage::Translation;
      field_ = &entry_.translation;
      entry_.line = number;
    } else if (keyword == "msgid_plural") {
      field_ = &entry_.plural_source;
    } else if (keyword.starts_with("msgstr[")) {
      field_ = &entry_.plural_translations.emplace_back();
    } else {
      return kStray;
    }
    return {};
  }

  std::string_view take_strings(std::string_view text) {
    if (!text.empty() && !text.starts_with('"')) return phrase("expected text in straight double quotes");
    while (text.starts_with('"')) {
      text.remove_prefix(1);
      while (!text.empty() && text[0] != '"') {
        std::optional<char> c = text[0];
        text.remove_prefix(1);
        if (c == '\\' && !text.empty()) c = take_escape(text);
        if (!c) return phrase(R"(this escape is unknown; write a backslash as \\)");
        *field_ += *c;
      }
      if (text.empty()) return phrase("this text is never closed; end it with \"");
      text = trimmed(text.substr(1), kSpaces);
    }
    if (text.starts_with('#')) entry_.comments.emplace_back(text);
    if (text.empty() || text.starts_with('#')) return {};
    return phrase(R"(there is more after the closing quote; write a quote inside the text as \")");
  }

  PoEntry entry_;
  Stage stage_ = Stage::Between;
  std::string* field_ = nullptr;  ///< What a quoted string adds to.
};

std::string field_text(std::string_view prefix, std::string_view keyword, std::string_view text) {
  const std::string next_line = std::string("\"\n").append(prefix).append(1, '"');
  std::string result = std::string(prefix).append(keyword).append(" \"");
  if (text.find('\n') != std::string_view::npos) result += next_line;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t c = next_character(text, at);
    const std::string_view bytes = text.substr(begin, at - begin);
    if (const std::size_t escape = kEscaped.find(bytes[0]); escape != std::string_view::npos) {
      result.append(1, '\\').append(1, kEscapes[escape]);
    } else if (is_terminal_control(c)) {
      for (const char byte : bytes) result += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      result += bytes;
    }
    if (c == '\n' && at < text.size()) result += next_line;
  }
  return result + "\"\n";
}

}  // namespace

PoFile read_po(std::string_view text) {
  text = without_byte_order_mark(text);
  Reader reader;
  std::size_t number = 0;
  while (!text.empty()) {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
    if (const std::string_view problem = reader.take_line(text.substr(0, end), ++number); !problem.empty())
      return {{}, problem, number, {}};
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  if (!reader.finish().empty()) return {{}, phrase("the last entry has no msgstr"), number, {}};
  if (const auto bad = std::ranges::find_if_not(reader.entries, spells_utf8); bad != reader.entries.end())
    return {{}, kNotUtf8, bad->line, {}};
  return {std::move(reader.entries), {}, 0, reader.last_comments()};
}

std::string po_text(const PoEntry& entry) {
  const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
  std::string text;
  for (const std::string& comment : entry.comments) text += comment + "\n";
  if (!entry.context.empty()) text += field_text(prefix, "msgctxt", entry.context);
  text += field_text(prefix, "msgid", entry.source);
  if (entry.plural_source.empty() && entry.plural_translations.empty())
    return text + field_text(prefix, "msgstr", entry.translation);
  text += field_text(prefix, "msgid_plural", entry.plural_source);
  text += field_text(prefix, "msgstr[0]", entry.translation);
  for (std::size_t i = 0; i < entry.plural_translations.size(); ++i)
    text += field_text(prefix, fmt::format("msgstr[{}]", i + 1), entry.plural_translations[i]);
  return text;
}

}  // namespace plumb
