#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "geometry/vec3.h"

namespace plumb::geo {

using plumbline::Feature;

template <class T>
struct Contact {
  Vec3<T> point;
  Feature feature = Feature::Point;
  std::size_t index = 0;  ///< Which vertex or edge of a triangle, or which cap or rim. Otherwise 0.
};

/// The closest points of two shapes. Where they meet, both are one common point.
template <class T>
struct Nearest {
  T squared;  ///< The squared distance, which stays rational where the distance would not.
  Contact<T> a;
  Contact<T> b;
  bool parallel = false;  ///< The features run parallel, so other pairs may be as close.
};

template <class T>
Nearest<T> between(Contact<T> a, Contact<T> b, bool parallel = false) {
  T squared = squared_length(b.point - a.point);
  return {std::move(squared), std::move(a), std::move(b), parallel};
}

template <class T>
Nearest<T> meeting(const Contact<T>& a, Feature on_b, std::size_t index = 0) {
  return {0, a, {a.point, on_b, index}};
}

template <class T>
Nearest<T> swapped(Nearest<T> pair) {
  std::swap(pair.a, pair.b);
  return pair;
}

/// The closest of the pairs offered to it. A tie keeps the earlier.
template <class T>
class Closest {
 public:
  explicit Closest(Nearest<T> first) : best_(std::move(first)) {}
  void offer(Nearest<T> pair) {
    if (compare(pair.squared, best_.squared) < 0) best_ = std::move(pair);
  }
  [[nodiscard]] const Nearest<T>& best() const { return best_; }

 private:
  Nearest<T> best_;
};

}  // namespace plumb::geo
