#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace plumb::hunt {

/// SplitMix64. The standard library's distributions differ between platforms, and this does not. C++ leaves
/// the order of arguments and operands open too, so throw once in a statement, or within braces.
class Random {
 public:
  /// Each stream of a seed is independent.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(seed) {
    state_ = next() + stream * 0xD1342543DE82EF95U;
  }

  /// Both ends included.
  int whole(int min, int max) {
    return min + static_cast<int>(next() % static_cast<std::uint64_t>(max - min + 1));
  }
  bool one_in(int count) { return whole(1, count) == 1; }
  double sign() { return one_in(2) ? 1 : -1; }
  /// With every bit random.
  double between(double min, double max) {
    return min + (max - min) * (static_cast<double>(next() >> 11U) * 0x1p-53);
  }
  double among(std::initializer_list<double> all) { return all.begin()[next() % all.size()]; }
  /// Requires a size above 0.
  std::size_t index_below(std::size_t size) { return static_cast<std::size_t>(next() % size); }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace plumb::hunt
