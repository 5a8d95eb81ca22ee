#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/syntax/expr.h"
#include "value/value.h"

// Backward error analysis of a program's answer. The answer passes if rounding the inputs could explain its
// error, which is all that a backward stable formula promises (Higham, Accuracy and Stability of Numerical
// Algorithms, section 1.5). In float at x = 500, a coordinate may move by about 0.0002.

namespace plumb {

class MeshStore;

/// An expression with no names, whose inputs can be moved.
struct Query {
  struct Input {
    std::shared_ptr<Value> value;  ///< A literal of the expression: a number, a point or a vector.
    std::string_view name;         ///< Or else its text. Valid for as long as the frame is.
    double error = 0;              ///< The most that printing can have changed it.
    bool is_position = false;
    bool is_radius = false;
    bool is_array = false;  ///< It is in square brackets.
  };

  /// What the roundings of a short formula can do to a number of that size. Each costs a unit roundoff.
  [[nodiscard]] double rounding(double size) const {
    constexpr double kRoundings =
        8;  // A difference (1), a cross product (2), a dot product (3), a root and a division.
    return kRoundings * (is_float ? 0x1p-24 : 0x1p-53) * size;
  }
  /// The same for the program's answer, which was then printed.
  [[nodiscard]] double error_in_answer(double size) const { return rounding(size) + answer_error; }

  Expr expr;
  std::vector<Input> inputs;
  bool is_float = false;
  double fixed_error = 0;   ///< What printing can have changed in what cannot be moved, such as a mesh.
  double answer_error = 0;  ///< What it can have changed in the answer.
  Up up = Up::Z;
  MeshStore* meshes = nullptr;
};

struct RoundingTolerance {
  bool explains = false;
  /// How far each coordinate may be from the exact answer's, the tolerance included. If that does not explain
  /// the claim, or `in_full` was asked for, it is the most that was found.
  double reach = 0;
};

/// `claimed` is undefined for a miss, and otherwise of the exact answer's kind. The tolerance is in the
/// answer's units where both are numbers or points, and is otherwise a length. The inputs end as they began.
RoundingTolerance rounding_tolerance(const Query& query, const Value& exact, const Value& claimed,
                                     double tolerance, bool in_full = false);

/// The greatest difference in a coordinate. Requires two defined numbers, or points or vectors.
double difference(const Value& a, const Value& b);

}  // namespace plumb
