#pragma once

#include <optional>
#include <span>

#include "paste/grouping/brackets.h"

// Collects the numbers of a rotation or a matrix into one foreign item, and records how they were written.

namespace plumb::paste {

/// `XYZ`, or the `sxyz` of ROS's Python.
bool is_euler_order(std::string_view word);

/// From the bracket at that place. The item gets no numbers if a variable or arithmetic is among them.
void read_notation(Lexemes lexemes, std::size_t at, Item& item);

/// From rows, or from labelled numbers. It has the heading of the first.
Item joined(std::span<const Item> parts, const ForeignKind* kind);

/// Eigen prints `0i + 0j + 0k + 1`, and MATLAB `1 + 0i + 0j + 0k`. Moves `at` to the last lexeme of one.
std::optional<Item> quaternion_sum(Lexemes lexemes, std::size_t& at);

}  // namespace plumb::paste
