#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a label or a type says that its numbers are.

namespace plumb::paste {

/// Which kind of rotation or matrix. `Rotation` is one whose label does not say how it is given.
enum class Motion : std::uint8_t {
  None,
  Quaternion,
  Euler,
  AxisAngle,
  RotationVector,
  Rotation,
  Matrix,
  Transform,
  Scale
};

/// Something that programs print, and that is no point or vector.
struct ForeignKind {
  std::string_view noun;    ///< A phrase.
  std::string_view words;   ///< Any of them, in a label or a type. One with = before it is a whole label.
  std::string_view counts;  ///< How many numbers it may have, or empty for any but one.
  std::string_view fields;  ///< The labels of its parts, with a comma between each set and the next.
  Motion motion = Motion::None;  ///< None if a scene has no value for it.

  /// Then a labelled part of it, such as its position, is read for itself.
  [[nodiscard]] bool has_parts() const { return motion == Motion::Transform; }
};

enum class Role : std::uint8_t { None, Place, Direction };

struct Meaning {
  Role role = Role::None;
  const ForeignKind* kind = nullptr;

  [[nodiscard]] bool is_known() const { return role != Role::None || kind != nullptr; }
};

/// What was written before some numbers.
struct Heading {
  std::string label;               ///< As the text has it. Empty for one that names nothing, such as `$1`.
  std::string spelling;            ///< With its quote and sign, which can tell one engine from another.
  std::vector<std::string> words;  ///< Of the label and the types, the most telling first.

  /// Adds a label's or a type's words, as less telling than those that it has.
  void add_words(std::string_view text);
  void add_words(const std::vector<std::string>& more);
  /// Whether it has any of these. A plural counts, and `px+plane` needs both words.
  [[nodiscard]] bool says(std::string_view list) const;
};

Meaning meaning_of(const Heading& heading, std::size_t count_of_numbers);

/// The kind that has all of these labels as its fields, if one does. They are keys.
const ForeignKind* kind_with_fields(std::span<const std::string> keys);
/// The kind that the word names. Requires one that is in the table.
const ForeignKind* kind_named(std::string_view word);

}  // namespace plumb::paste
