#pragma once

#include <gmpxx.h>

#include "number/rational.h"

// For the few files that hand rationals to another library.

namespace plumb {

struct Rational::Big {
  mpq_class value;
};

inline mpq_class to_gmp(const Rational& q) {
  Rational::Big scratch;
  return q.widened(scratch).value;
}

inline Rational from_gmp(const mpq_class& q) { return Rational::from_big({q}); }

}  // namespace plumb
