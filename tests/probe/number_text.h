#pragma once

#include <plumbline/probe.h>

#include <array>
#include <string>

namespace plumb::test {

/// A number as the C probe writes it.
template <class T>
std::string text_of(T x) {
  std::array<char, 64> text{};
  const plumb_i_value value = PLUMB_I_N(x);
  return {text.data(), plumb_i_put_number(text.data(), value.bits[0], value.kinds[0])};
}

}  // namespace plumb::test
