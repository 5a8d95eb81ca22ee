#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

// Four floats at once, in the vector registers that every x86-64 and 64-bit Arm processor has.

namespace plumb {

using Lanes = float __attribute__((vector_size(16)));

inline Lanes in_all_lanes(float value) { return Lanes{value, value, value, value}; }
inline Lanes lanes_min(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes lanes_max(Lanes a, Lanes b) { return a > b ? a : b; }

/// Asks for a cache line, that many on from the address. It need not exist.
inline void prefetch(const void* start, std::size_t line) {
  __builtin_prefetch(std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(start) + 64 * line));
}

/// A bit for each lane in which a comparison holds.
inline unsigned lanes_set(decltype(Lanes{} < Lanes{1}) holds) {
#ifdef __SSE__
  return static_cast<unsigned>(__builtin_ia32_movmskps(__builtin_bit_cast(Lanes, holds)));
#else
  return static_cast<unsigned>((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
#endif
}

}  // namespace plumb
