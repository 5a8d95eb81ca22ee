#pragma once

#include <string>
#include <string_view>
#include <vector>

// From an answer as it is written on paper to the scene language. Those that read tokens throw LineError.

namespace plumb {

/// With one spelling for each character, sign and function, and no space or full stop at the ends.
std::string plainly(std::string_view typed);

/// The parts of "d = 11/3 = 3.67" that state a value, without any unit of length, area or volume. A name or a
/// formula in letters states none, but the last part is always kept. Requires plain text.
std::vector<std::string_view> stages_of(std::string_view text);

/// Brackets a mixed number such as 3 2/3, the argument in acos 1/3, and the number in 90/2°. Requires plain
/// text.
std::string as_expression(std::string stage);

/// Equations of a line or a plane, as the scene language reads them: r · n = d is put in x, y and z, and any
/// parameter becomes t. A plane with two parameters gives three lines: that of each parameter with the other
/// at 0, and that of the first with the second at 1. i, j and k are parameters only where fewer than
/// `parameters` other letters are. Requires plain text.
std::vector<std::string> as_equations(const std::string& text, std::size_t parameters);

/// For a line written as (r − A) × v = 0, pairs of its components in x, y and z. At least one pair gives a
/// line, and all that do give the same one unless the equation has no solution. Empty for any other text.
std::vector<std::string> as_pairs_of_planes(const std::string& text);

}  // namespace plumb
