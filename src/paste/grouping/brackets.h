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
/// The bracket at that place, if its type says what it is, so that its inside is not read for points.
std::optional<Item> whole_of(Lexemes lexemes, std::size_t at, const Enclosure& inner);
/// GLM's unions show x again as r and s.
bool is_alias(const std::string& label, const std::string& axis);
/// Whether it labels the four floats in which Bullet, Jolt or a compiler keeps a vector.
bool names_a_register(std::string_view label);
/// Throws std::runtime_error if a sign or a factor outside the bracket at that place would change its point.
void refuse_scaling(Lexemes lexemes, std::size_t at);
/// The same for a rotation or a matrix, which may also be inverted or transposed.
void refuse_calculation(Lexemes lexemes, std::size_t at);

}  // namespace plumb::paste
