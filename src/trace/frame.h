#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/bindings.h"

// One frame of a trace, and what is right and wrong in it.

namespace plumb {

struct Verdict {
  enum class Kind : std::uint8_t {
    Agrees,
    Untested,  ///< A rule names what the frame lacks, or an input is not finite.
    Disagrees,
    Crack,  ///< A miss was claimed where the query hits a mesh, away from its rim.
    NotANumber,
    Broken,  ///< An `expect` fails.
    BadLine,
  };

  Kind kind = Kind::Agrees;
  bool is_marked = false;  ///< It is the program's fault: not one of the first two kinds, or the last.
  Place place;             ///< Valid for as long as the frame is.
  std::string file;        ///< Empty if the line is the trace's own.
  std::size_t line = 0;
  std::size_t column = 1;
  std::string source;   ///< The program's `file:line`, if the line has one.
  std::string message;  ///< It names both values. Empty when they agree.
  std::string missing;  ///< The name that an untested rule lacks.
  /// Of a claim. `claimed` is undefined for a miss, and empty for a NaN or an infinite point.
  std::optional<Value> exact;
  std::optional<Value> claimed;
};

/// Whether it is that of a claim or an expect, as opposed to a definition among the rules. Requires a place.
inline bool is_of_test(const Verdict& verdict) {
  return verdict.place.about().kind == Block::Kind::Claim ||
         verdict.place.about().kind == Block::Kind::Expect;
}

struct Frame {
  std::size_t index = 0;    ///< 0 for what comes before the first `frame`.
  std::int64_t number = 0;  ///< As the program gave it, or else the index.
  /// What holds for all frames, the meshes that still hold, the frame's own lines, and then the rules.
  std::vector<std::shared_ptr<const Bindings>> layers;
  std::size_t own = 0;  ///< Which of them has the frame's own lines.
  /// The layers of the frame before, if a line looks back.
  std::vector<std::shared_ptr<const Bindings>> earlier;
};

/// Whether the exact answer is undefined for want of arithmetic, and not for a reason of geometry.
bool is_unknown(const Value& exact);

/// One for each of its own claims and expects and each rule, and one for each NaN and bad line, in order.
std::vector<Verdict> verdicts_of(const Frame& frame);

/// How far a sound answer to the claim may be from the exact one, in each coordinate.
double reach_of_claim(const Place& claim);

/// Requires a claim or an expect.
const Expectation& expectation_at(const Place& place);
/// As it is written in that place's line.
std::string_view text_of(const Expr& expr, const Place& place);
/// The measurement that a rule is about: `sweep(…)` in `undefined(sweep(…))`. Of a claim, its query.
const Expr& subject_of(const Place& place);

}  // namespace plumb
