#pragma once

#include <string>

#include "hunt/case.h"

namespace plumb::hunt {

/// Of an expression after those lines of a scene. Throws std::runtime_error if it has a mistake.
Value value_in(const std::string& definitions, const std::string& expression);

Value exact_answer(const Query& query, const Case& numbers);

/// Requires a number, which is then in x, or a point or vector.
Triple nearest_to(const Value& value);

/// Whether it is undefined because the shapes do not meet, which a program must notice. Any other undefined
/// value, such as the yaw of straight up, is the answer to a question that makes no sense.
bool is_miss(const Value& exact);

/// A key that is the same for two answers if a program most likely finds them in the same branch: it has the
/// verdict, whether the shapes overlap, and the kinds of feature that answer.
std::string outcome_of(const Value& exact);

}  // namespace plumb::hunt
