#pragma once

#include <string>
#include <vector>

#include "paste/items.h"
#include "paste/lex/lexemes.h"

namespace plumb::paste {

/// Numbers on one line, with nothing but separators between them.
struct Run {
  Heading heading;
  std::vector<const Lexeme*> numbers;
  std::string gaps;              ///< Before each number but the first: a comma, semicolon, bar or space.
  bool is_broken = false;        ///< A word beside it may stand for one more number.
  bool starts_a_column = false;  ///< The next line is a number alone.
  bool heads_rows = false;       ///< As in an Item.
  bool runs_on = false;          ///< The same.
};

/// What else is on a run's line.
struct LineContext {
  int words = 0;
  bool has_points = false;
};

/// Adds the run as one list or several. Numbers that only happen to stand together are added as scalars.
void add_rows(const Run& run, LineContext line, Items& items);

}  // namespace plumb::paste
