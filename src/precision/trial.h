#pragma once

#include <memory>

#include "precision/result.h"

namespace plumb::precision {

using Point = std::array<double, 3>;

/// Runs one node on exact numbers. `values` has one for each node before it.
Value exact_step(const Computation& computation, std::size_t node, const std::vector<Value>& values);

/// A computation with its inputs rounded to one format, which can be run in that format and exactly.
class Trial {
 public:
  /// The computation must outlive it. `reach` is how far an input will be moved.
  static std::unique_ptr<Trial> make(const Computation& computation, Format format, double reach = 0);
  virtual ~Trial() = default;

  /// Requires one of the computation's points, and coordinates that the format holds.
  virtual void move(std::size_t input, const Point& to) = 0;
  /// What the textbook formulas give.
  virtual Result computed() = 0;
  /// The true answer for the rounded inputs. Unknown if one has overflowed, or has moved off the part of a
  /// mesh that was taken.
  virtual Result exact() = 0;
  /// The same, but perhaps only to a thousandth of the error in `said`. Usually several times quicker.
  virtual Result exact_enough(const Result& said) = 0;
  /// How many of a mesh's triangles the formulas are run on.
  [[nodiscard]] virtual std::size_t triangle_count() const = 0;
};

}  // namespace plumb::precision
