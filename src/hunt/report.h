#pragma once

#include <string>

#include "hunt/search.h"

// A hunt in words, in the current language.

namespace plumb::hunt {

/// A few words for the symptom and the cause, such as "a false miss at a shallow angle".
std::string title_of(const Counterexample& counterexample);

/// The part of the report that is about one fault.
std::string case_report(const Plan& plan, const HuntResult& result, const Counterexample& counterexample);

/// One sentence that says what the program did.
std::string headline_of(const Plan& plan, const Judgement& judgement);

/// The start of what a program printed, on one line, and safe for a terminal.
std::string printable(std::string_view text);

std::string report_of(const Plan& plan, const HuntResult& result);

}  // namespace plumb::hunt
