#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "hunt/case.h"
#include "hunt/random.h"

// What is special about a case, and the same case without that.

namespace plumb::hunt {

/// Where a case has several, the first is the likeliest cause of a failure.
enum class Condition : std::uint8_t {
  NegativeZero,
  FarAway,
  Small,
  Large,
  Collapsed,
  LongRange,
  MixedScales,
  Thin,
  Parallel,
  Shallow,  ///< What is parallel is this too.
  AxisAligned,
  Borderline,  ///< Any other coincidence, such as shapes that just touch. Every case may have one.
};

class Conditions {
 public:
  void set(Condition condition, bool holds) { bits_[static_cast<std::size_t>(condition)] = holds; }
  [[nodiscard]] bool has(Condition condition) const { return bits_[static_cast<std::size_t>(condition)]; }
  [[nodiscard]] bool includes(const Conditions& other) const { return (bits_ & other.bits_) == other.bits_; }
  [[nodiscard]] std::size_t count() const { return bits_.count(); }
  /// Borderline if it has no other.
  [[nodiscard]] Condition first() const;
  /// Whether it has one that jiggled() does not take away.
  [[nodiscard]] bool is_out_of_proportion() const {
    return has(Condition::LongRange) || has(Condition::MixedScales) || has(Condition::Thin);
  }
  friend bool operator==(const Conditions&, const Conditions&) = default;

 private:
  std::bitset<static_cast<std::size_t>(Condition::Borderline)> bits_;
};

Conditions conditions_of(const Query& query, const Case& numbers);

/// These can be taken away with no change to the figure, so that a fault which then goes must need them.
inline constexpr std::array kRemovableConditions{Condition::NegativeZero, Condition::FarAway,
                                                 Condition::Small, Condition::Large};
/// Requires one of those.
Case without(Condition condition, const Query& query, Case numbers);

/// With every number changed by up to about an eighth, which leaves no coincidence. It may not be well
/// formed.
Case jiggled(const Query& query, Case numbers, Random& random);

}  // namespace plumb::hunt
