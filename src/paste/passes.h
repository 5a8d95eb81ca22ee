#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "paste/items.h"
#include "paste/lex/lexemes.h"

// The steps from plain text to items, in the order in which they run. Each throws std::runtime_error for
// numbers that it cannot group, and asks Interpretation::choose about those that it can group in two ways.

namespace plumb::paste {

/// With full-width forms, typographic dashes and odd spaces made plain, and every line ending "\n". Tabs are
/// kept. A terminal's colours and Markdown's fences are dropped.
std::string plain_form(std::string_view text);

/// Reads the rows under a header, or the columns beside one. False if the text has no such header.
bool read_table(std::string_view text, Interpretation& found);

/// For a table with no header: the same text with its cells' numbers in plain digits, and tabs between them.
std::optional<std::string> plain_table(std::string_view text, Interpretation& found);

/// The text's lexemes, with its commas and spaces taken as separators, decimal marks or marks of thousands.
std::vector<Lexeme> read_lexemes(std::string text, Interpretation& found);

/// Reads brackets, labels and rows of numbers, through all the steps below.
void read_structure(const std::vector<Lexeme>& lexemes, Interpretation& found);

/// Makes lists of scalars whose labels are axes or indices, and foreign items of other sets of fields.
/// `non_numbers` are the labels of that sort whose values are not numbers. Throws if a point needs one.
void gather_components(Items& items, const Items& non_numbers, const Enclosure& enclosure,
                       const Interpretation& found);

/// Makes one list of a column of numbers, and of a list that is wrapped over lines.
void join_rows(Items& items, const Enclosure& enclosure, Interpretation& found);

/// Gives each list its meaning, and makes a foreign item of what is no point or vector.
void mark_kinds(Items& items, const Enclosure& enclosure);

/// Makes a shape of a list whose type names one, as `Sphere(1, 2, 3, 0.5)` does.
void read_flat_shape(Item& list, const Enclosure& enclosure, const Interpretation& found);

/// Makes points and vectors of the lists that are left.
void read_lists(Items& items, const Enclosure& enclosure, Interpretation& found);

/// Makes rotations and matrices of the foreign items that are such, where their notation is known.
void read_motions(Items& items, const Enclosure& enclosure, Interpretation& found);

/// Makes shapes of their parts.
void gather_shapes(Items& items, const Enclosure& enclosure, const Interpretation& found);
/// Whether a scalar with this label can be part of a shape.
bool is_part_of_a_shape(std::string_view label);

/// Makes a transform of a position, a rotation and any scale, and a matrix of a scale that is left.
void gather_poses(Items& items);

/// Runs the steps from mark_kinds on, and moves the items to `found`.
void classify(Items items, const Enclosure& enclosure, Interpretation& found);

}  // namespace plumb::paste
