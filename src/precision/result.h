#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "precision/computation.h"

// An answer in a form that can be compared, whether exact numbers or a formula gave it.

namespace plumb::precision {

enum class Format : std::uint8_t { Float, Double };
inline constexpr std::array kFormats{Format::Float, Format::Double};

/// "float" or "double".
std::string_view name_of(Format format);
/// The nearest number of that format. Infinite beyond its range.
double rounded_to(Format format, const Number& number);
/// The gap between neighbouring numbers of that format and size.
double step_at(Format format, double size);

enum class Verdict : std::uint8_t {
  Unknown,  ///< Not even the exact numbers could tell.
  Plain,    ///< There is an answer, and nothing to decide.
  Undefined,
  NotFinite,
  Negative,
  Zero,
  Positive,
  False,
  True,
  Miss,
  Hit,
  Inside,
  Edge,
  Vertex,
  Outside,
  Identical,
  Parallel,
  Intersecting,
  Skew,
  Contained,
};

/// In English, as JSON has it. Text that a query gives, such as "skew", is its verdict's name.
std::string_view name_of(Verdict verdict);
/// Unknown if there is none of that name.
Verdict verdict_named(std::string_view name);

struct Result {
  Verdict verdict = Verdict::Unknown;
  /// A number, a point or vector, a point of a line, the a, b, c and d of a plane, or a matrix by rows.
  /// Otherwise empty.
  std::vector<Number> numbers;

  /// The size of the largest.
  [[nodiscard]] double size() const;
};

/// For a defined answer that has these numbers.
Result result_of(const Computation& computation, std::vector<Number> numbers);
/// For a value of the computation's last node.
Result result_of(const Computation& computation, const Value& exact);

bool is_wrong(Verdict said, Verdict exact);

struct Error {
  double size = 0;        ///< For points and vectors, the distance between them.
  bool is_bound = false;  ///< The true answer is itself rounded, and the error is no more than this.
};

/// Empty unless both have numbers.
std::optional<Error> error_between(const Result& a, const Result& b);

}  // namespace plumb::precision
