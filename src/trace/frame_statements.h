#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/syntax/statement_parser.h"
#include "value/value.h"

namespace plumb {

/// Where the vertices and triangles of a recorded mesh are in the file.
struct MeshBody {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  std::size_t line = 0;  ///< Of the `mesh` line above it, counted from 1.
  std::size_t line_count = 0;
};

/// What `prev(NAME)` is to the scene's parser: a name of the same length.
std::optional<std::string_view> name_in_prev(std::string_view name);

/// The statements of one frame, or of a list of rules, read but not evaluated. Once it is built, any thread
/// may read it.
class Block {
 public:
  enum class Kind : std::uint8_t {
    Outline,  ///< A definition that outline_of() reads. It is parsed only if something needs its exact value.
    Definition,
    Mesh,  ///< Or a recorded hull.
    Claim,
    Expect,
    Note,
    Other,  ///< A style, a view and the like, or a line that cannot be parsed.
  };

  struct Entry {
    std::size_t line = 0;  ///< Counted from 1.
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
    std::uint32_t detail = 0;  ///< For an Outline, the length of its name.
    std::uint32_t path = 0;    ///< Where its name is in `paths_`, or 0 if that has no group.
    Kind kind = Kind::Other;
    Type type = Type::Number;  ///< This and the next two mean nothing but for an Outline.
    bool has_nan = false;
    bool is_body = false;
    bool is_respelled = false;
  };

  /// `file` names the lines' file if it is not the trace.
  explicit Block(std::string file = {}) : file_(std::move(file)) {}
  /// Takes lines that end in "\n". The bodies of its meshes have been left out of the text.
  void append(std::string text, std::size_t first_line, const std::vector<MeshBody>& bodies = {});

  /// Adds one of another block's entries.
  void append(const Block& other, std::size_t entry);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::string_view text(std::size_t entry) const {
    const Entry& at = entries_[entry];
    return std::string_view(at.is_respelled ? respelled_ : text_).substr(at.begin, at.size);
  }
  /// Empty unless it defines a name.
  [[nodiscard]] std::string_view name(std::size_t entry) const;
  /// The name as it was recorded, with a slash after each of its groups.
  [[nodiscard]] std::string_view path(std::size_t entry) const;
  /// Whether its line has a slash that may be a division, or in a path. Requires an entry that is no Outline.
  [[nodiscard]] bool has_slashes(std::size_t entry) const {
    return details_[entries_[entry].detail].has_slashes;
  }
  /// Parses another spelling of its line. Empty if that is not of the same kind.
  [[nodiscard]] std::optional<ParsedLine> parsed_as(std::size_t entry, std::string_view line) const;
  /// Requires an entry that is not an Outline. A claim is held as an Expectation, and a note as a Passage.
  [[nodiscard]] const ParsedLine& parsed(std::size_t entry) const {
    return details_[entries_[entry].detail].parsed;
  }
  /// Null unless it is a mesh that was recorded in the trace.
  [[nodiscard]] const MeshBody* body(std::size_t entry) const;
  /// The line of its last header, as when a second run was appended to the file. 0 if it has none.
  [[nodiscard]] std::size_t header_line() const { return header_line_; }
  [[nodiscard]] bool uses_prev() const { return uses_prev_; }

 private:
  struct Detail {
    ParsedLine parsed;
    std::optional<MeshBody> body;
    bool has_slashes = false;
    bool uses_prev = false;
  };

  /// Moves the entry's text to `respelled_`.
  std::string_view hold_respelled(Entry& entry, std::string_view line);
  /// Keeps the path that the line defines, and leaves its name in the line. The line is in `text_`.
  void take_out_path(Entry& entry, std::string_view line);
  Kind parse_with_any_paths(std::string_view line, Detail& detail);
  static Kind parse(std::string_view line, Detail& detail);

  std::string file_;
  std::string text_;
  std::string respelled_;
  std::string paths_ = " ";
  std::vector<Entry> entries_;
  std::deque<Detail> details_;
  std::size_t header_line_ = 0;
  bool uses_prev_ = false;
};

}  // namespace plumb
