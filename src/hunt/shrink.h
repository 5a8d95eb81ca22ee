#pragma once

#include <functional>

#include "hunt/case.h"

namespace plumb::hunt {

/// How hard the numbers are to read: more for each digit, power of ten, minus sign and triangle.
double clutter_of(const Query& query, const Case& numbers);

/// The least cluttered case that it finds for which `still_fails` holds. That is asked only of well-formed
/// cases with less clutter than the last for which it held, and only once of each.
Case shrink(const Query& query, Case failing, const std::function<bool(const Case&)>& still_fails);

}  // namespace plumb::hunt
