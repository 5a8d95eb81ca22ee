#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// gettext's PO format, in which translations are kept.

namespace plumb {

struct PoEntry {
  std::string context;
  std::string source;
  std::string translation;  ///< Of plural forms, the first.
  std::string plural_source;
  std::vector<std::string> plural_translations;  ///< After the first.
  std::vector<std::string> comments;             ///< Each a whole line, with those for flags and references.
  std::size_t line = 0;                          ///< Of its msgstr, counted from 1.
  bool is_fuzzy = false;                         ///< A comment marks it as needing work.
  bool is_obsolete = false;                      ///< Commented out with #~.

  [[nodiscard]] bool is_usable() const {
    return !source.empty() && !translation.empty() && !is_fuzzy && !is_obsolete;
  }
};

struct PoFile {
  std::vector<PoEntry> entries;  ///< The header is the one with no source. Empty if there is a problem.
  std::string_view problem;      ///< A phrase for tr(). Empty if the file is sound.
  std::size_t problem_line = 0;
  std::vector<std::string> last_comments;  ///< After every entry.
};

/// Takes UTF-8, with or without a byte order mark, and any line endings.
PoFile read_po(std::string_view text);

/// Its lines, each with a line ending.
std::string po_text(const PoEntry& entry);

}  // namespace plumb
