#pragma once

#include "algebra/polynomial.h"

// Common and repeated factors. Nothing here factorises fully, and the solver does not need it to.

namespace plumb::algebra {

/// It is primitive.
Polynomial gcd(const Polynomial& a, const Polynomial& b);

/// The greatest factor that is free of the variable.
Polynomial factor_without(const Polynomial& p, std::size_t variable);

struct Factor {
  Polynomial base;  ///< Primitive, square-free and not constant.
  int exponent = 1;

  friend bool operator==(const Factor&, const Factor&) = default;
};

/// Coprime factors whose product is p over its content. None for a constant.
std::vector<Factor> square_free_factors(const Polynomial& p);
/// The product of those factors, each once: it has the same zeros. Requires a polynomial that is not zero.
Polynomial square_free_part(const Polynomial& p);

/// Adds the factors of p to a set of square-free, coprime polynomials, splitting those that it must.
void add_to_coprime_basis(std::vector<Polynomial>& basis, const Polynomial& p);

/// Up to a constant factor. Requires that a has the variable, and that b is not zero.
Polynomial resultant(Polynomial a, Polynomial b, std::size_t variable);

}  // namespace plumb::algebra
