#pragma once

#include <string>

#include "precision/map.h"
#include "precision/report.h"

// The facts in words, for the panel and the command line alike. Minus signs are ASCII.

namespace plumb::precision {

/// 1e-07 as 1e-7, and 1e+20 as 1e20.
std::string with_plain_exponent(const std::string& text);
/// "65,536".
std::string count_text(std::size_t count);
/// Two figures, or a whole number up to a million: "0.031", "1.2e-7", "11,972".
std::string rough_text(double size);
/// Enough figures to tell it from its neighbours in that format.
std::string held_text(double value, Format format);
std::string point_text(const Point& point, Format format);

std::string verdict_text(Verdict verdict);
/// Its numbers, or else its verdict. With no format, it is exact.
std::string answer_text(const Computation& computation, const Result& result, std::optional<Format> format);
/// "correct", or what is wrong. Empty if there is no verdict to judge.
std::string judgement_text(const Attempt& attempt, const Result& exact);
/// The error and where it came from, in a sentence or two. May be empty.
std::string error_text(const Attempt& attempt);
/// Empty if there is no verdict.
std::string flip_text(const Computation& computation, std::size_t input, const std::optional<Flip>& flip);
/// What the formula was run on, where that is not all of the query.
std::vector<std::string> caveats(const Computation& computation, const Report& report);
std::string no_formula_text(const std::string& name);

/// Which numbers the map's cells are.
std::string grid_text(const Computation& computation, const MapPlan& plan);
/// The count of wrong cells, or the worst error. Requires a finished map.
std::string tally_text(const Map& map, bool of_verdicts);

}  // namespace plumb::precision
