#pragma once

#include <string>

#include "hunt/query.h"

// What a program is sent and must print, in the current language.

namespace plumb::hunt {

/// The named queries, one a line, name first.
std::string query_list();

/// Which numbers go in and what should come out, with an example.
std::string protocol_of(const Query& query);
/// Those two parts of it.
std::string names_in_line(const Query& query);
std::string shape_of_answer(const Query& query);

/// The value as the program should print it.
std::string right_line(const Query& query, const Value& exact);

}  // namespace plumb::hunt
