#pragma once

#include <optional>
#include <span>

#include "paste/items.h"
#include "paste/lex/lexemes.h"

// What can be told of a bracket before its inside is read.

namespace plumb::paste {

using Lexemes = std::span<const Lexeme>;

/// A number, or a bracket that only wraps one, as `np.float64(1.5)` and each row of a column vector do.
const Lexeme* number_in(const Lexeme& lexeme);
/// Whether it is one of YAML's.
bool is_block(const Lexeme& group);
/// Takes what a record says of itself, in fields such as `"name": "A"`, `type: sphere` and `isEuler: true`.
void read_own_fields(Lexemes lexemes, Enclosure& enclosure);
/// In `b = cross(a, (1, 0, 0))`, the numbers are not b.
bool has_named_operand(Lexemes lexemes);
/// A bracket that its type says all about, so that its inside need not be read.
std::optional<Item> whole_of(const Lexeme& group, const Enclosure& inner);
/// Throws std::runtime_error if a sign or a factor outside the bracket at that place would change its point.
void refuse_scaling(Lexemes lexemes, std::size_t at);

}  // namespace plumb::paste
