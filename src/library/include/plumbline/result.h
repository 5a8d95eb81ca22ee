#pragma once

#include <plumbline/cases.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace plumbline {

/// Thrown on reading the value of a Result that has none.
class Undefined : public std::runtime_error {
 public:
  explicit Undefined(Reason reason) : std::runtime_error(std::string(describe(reason))), reason_(reason) {}
  [[nodiscard]] Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

/// A value, or the reason that there is none. It does not convert to bool, since `if (overlaps(a, b))` would
/// then test the wrong thing.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)), defined_(true) {}
  Result(Reason reason) : reason_(reason) {}

  [[nodiscard]] bool defined() const { return defined_; }
  /// Throws Undefined if there is none.
  [[nodiscard]] Value value() const {
    if (!defined_) throw Undefined(reason_);
    return value_;
  }
  [[nodiscard]] Value value_or(const Value& otherwise) const { return defined_ ? value_ : otherwise; }
  /// Means nothing when there is a value.
  [[nodiscard]] Reason reason() const { return reason_; }

 private:
  Value value_{};
  Reason reason_{};
  bool defined_ = false;
};

}  // namespace plumbline
