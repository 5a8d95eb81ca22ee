#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "scene/eval/expectations.h"
#include "scene/syntax/statement_parser.h"
#include "support/scenes.h"
#include "working/solution.h"

namespace plumb::test {

/// What a stage of a printed line comes to. Empty if it has names in it.
inline std::optional<Value> value_printed(const std::string& stage, Up up) {
  static const Scene kZUp;
  static const Scene kYUp("up y");
  const ParsedLine parsed = parse_line("it = " + stage);
  EXPECT_FALSE(parsed.error && stage.find_first_of("abcdfghlmnpqrstuvwxyz") == std::string::npos) << stage;
  if (!parsed.statement || parsed.error) return std::nullopt;
  return (up == Up::Y ? kYUp : kZUp).try_evaluate(*expressions_of(*parsed.statement).at(0));
}

inline double gap_between(const Value& a, const Value& b) {
  if (is_scalar(a.type))
    return std::abs(to_double(a.number() - b.number())) / (1 + std::abs(to_double(b.number())));
  return to_double(length(a.vec() - b.vec())) / (1 + to_double(length(b.vec())));
}

/// Reads the line as a student would, from its printed text: each stage that is in numbers alone has the
/// value of the one before, exactly after = and roughly after ≈. Returns how many it compared exactly.
inline int expect_true_line(const Formula& line, Up up) {
  std::string rest = plain_text(line);
  if (rest.find(':') != std::string::npos)
    return 0;  // A test, an equation, or a reason why there is no value.
  std::optional<Value> before;
  int compared = 0;
  for (bool is_exact = true; !rest.empty();) {
    const std::size_t equals = rest.find(" = ");
    const std::size_t end = std::min({equals, rest.find(" ≈ "), rest.size()});
    const std::optional<Value> value = value_printed(rest.substr(0, end), up);
    if (value && before && is_simple(value->type) && is_exact) {
      EXPECT_TRUE(are_equal(*value, *before)) << plain_text(line);
      ++compared;
    } else if (value && before && value->is_defined() && before->is_defined() && is_simple(value->type) &&
               value->type != Type::Boolean && value->type != Type::Text) {
      EXPECT_LT(gap_between(*before, *value), 0.06) << plain_text(line);
    }
    before = value;
    is_exact = end == equals;
    rest.erase(0, end + (is_exact ? 3 : 5));
  }
  return compared;
}

inline int expect_true_steps(const std::vector<WorkedStep>& steps, Up up) {
  int compared = 0;
  for (const WorkedStep& step : steps) {
    EXPECT_FALSE(plain_text(step.caption).empty());
    for (const Formula& line : step.lines) compared += expect_true_line(line, up);
  }
  return compared;
}

}  // namespace plumb::test
