#pragma once

#include <plumbline/cases.h>

#include <utility>
#include <variant>

namespace plumb::geo {

using plumbline::Reason;

/// A value, or the reason that there is none.
template <class Value>
class Answer {
 public:
  Answer(Value value) : held_(std::move(value)) {}  // Implicit, so that a query can return either.
  Answer(Reason reason) : held_(reason) {}

  explicit operator bool() const { return held_.index() == 0; }
  const Value& operator*() const { return std::get<0>(held_); }
  const Value* operator->() const { return &std::get<0>(held_); }
  [[nodiscard]] Reason reason() const { return std::get<1>(held_); }

 private:
  std::variant<Value, Reason> held_;
};

}  // namespace plumb::geo
