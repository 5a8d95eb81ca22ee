#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hunt/case.h"

// Reading the line that a program printed.

namespace plumb::hunt {

struct PrintedNumber {
  double value = 0;
  int digits = 0;    ///< Significant ones, as printed.
  int decimals = 0;  ///< After the point. Negative if there is an exponent.
};

struct Answer {
  bool is_none = false;
  std::string word;                    ///< "true", "false" or a text, for a query that gives one.
  std::vector<PrintedNumber> numbers;  ///< Three for a point or vector, and six for a line, even when flat.

  [[nodiscard]] bool is_finite() const;
};

/// Three of its numbers, with zeros for those that it lacks.
Triple triple_at(const Answer& answer, std::size_t first);

/// How many numbers the program should print. Zero for a boolean or text.
std::size_t numbers_due(const Query& query);

/// Empty if the line is not an answer to such a query.
std::optional<Answer> read_answer(const Query& query, std::string_view line);

/// How many digits a program prints. One answer cannot tell, since "0.5" may be exact or rounded.
class PrintStyle {
 public:
  void learn(const Answer& answer);

  /// Each is zero unless the program seems to round to that many, as `%f` and `%g` do to six.
  [[nodiscard]] int decimals() const;
  [[nodiscard]] int digits() const;
  /// Whether that can lose some of the program's precision.
  [[nodiscard]] bool is_short(const Conventions& conventions) const;
  /// The most that printing can have changed any of its numbers.
  [[nodiscard]] double loss_in(const Answer& answer) const;

 private:
  std::optional<int> decimals_;  ///< Negative once two numbers have differed.
  int max_digits_ = 0;
};

}  // namespace plumb::hunt
