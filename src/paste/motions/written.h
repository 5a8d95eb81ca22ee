#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paste/items.h"

// A rotation or a matrix as some program wrote it, and the readers that give it as a scene writes it. Each
// gives nothing for a notation that it does not know, and asks where programs differ.

namespace plumb::paste {

struct Written {
  const Item& item;
  const Notation& notation;
  Heading words;  ///< Those before it, inside it and round it.
  Interpretation& found;

  [[nodiscard]] bool says(std::string_view list) const { return words.says(list); }
  [[nodiscard]] bool has_fields() const;
  /// Whether its numbers are a constructor's own arguments, and not a debugger's view of memory.
  [[nodiscard]] bool is_plain_call() const;
  [[nodiscard]] bool is_scipys_matrix() const {
    return item.heading.spelling.ends_with("from_matrix") || notation.callee.ends_with("from_matrix");
  }
  /// The numbers in the order of these fields, if it has just those. Each entry lists the keys of one field.
  [[nodiscard]] std::optional<std::vector<Numeral>> by_fields(std::span<const std::string_view> keys) const;
  /// Each as a scene spells it. `usual` is the unit of the program that wrote them, if that is known.
  [[nodiscard]] std::vector<std::string> angles(std::span<const Numeral> numbers,
                                                std::string_view usual) const;
};

/// "1, 2.5, 3".
std::string listed(std::span<const Numeral> numbers);
bool are_all_zero(std::span<const Numeral> numbers);

/// Four numbers: a quaternion, or an axis and an angle.
std::optional<std::string> read_four_numbers(const Written& written);
std::optional<std::string> read_rotation_vector(const Written& written);
std::optional<std::string> read_euler_angles(const Written& written);
/// Its entries by rows, for column vectors: 9 or 16 of them.
std::optional<std::vector<Numeral>> read_matrix(const Written& written);

}  // namespace plumb::paste
