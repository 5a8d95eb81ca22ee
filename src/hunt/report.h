#pragma once

#include <string>

#include "hunt/search.h"

// A hunt in words, in the current language.

namespace plumb::hunt {

/// The named queries, one a line, name first.
std::string query_list();

/// Which numbers go in and what should come out, with an example.
std::string protocol_of(const Query& query);

/// The value as the program should print it.
std::string right_line(const Query& query, const Value& exact);

/// One sentence that says what the program did.
std::string headline_of(const Plan& plan, const Judgement& judgement);

/// The start of what a program printed, on one line, and safe for a terminal.
std::string printable(std::string_view text);

std::string report_of(const Plan& plan, const HuntResult& result);

}  // namespace plumb::hunt
