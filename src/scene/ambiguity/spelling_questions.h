#pragma once

#include <span>
#include <string_view>

#include "scene/eval/evaluate.h"
#include "scene/syntax/lexer.h"

// Lines that can be divided into numbers, names and operators in two ways.

namespace plumb {

std::string_view source_of(const Expr& expr, std::string_view line);
std::vector<Splice> around(const Expr& expr, std::string before, std::string after);

/// Of 1/2t.
LineError fraction_question(const Expr& fraction, const Expr& factor, std::string_view line);
/// Of two operands with only a space between them, where the second starts with a digit: 2 3, or sin 30°.
LineError gap_question(const Expr& left, const Expr& right, std::string_view line);

/// Throws LineError for (1 -2 -3) and (1 2 3). The tokens start at the opening bracket, and end with an End.
void reject_spaced_coordinates(std::span<const Token> tokens, std::string_view closer, std::string_view line);
/// Throws LineError for 2e1 where the scope has an e1.
void reject_exponent_like_a_name(const Expr& expr, const Scope& scope, std::string_view line);
/// Throws LineError if the expression uses i, j or k both as a unit vector and as one of the scope's names.
void reject_mixed_unit_vectors(const Expr& expr, const Scope& scope);

}  // namespace plumb
