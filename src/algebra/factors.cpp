#include "algebra/factors.h"

#include <algorithm>

#include "algebra/effort.h"
#include "number/rational_gmp.h"

namespace plumb::algebra {
namespace {

mpz_class largest_coefficient(const Polynomial& p) {
  mpz_class max;
  for (const Term& term : p.terms()) max = std::max(max, to_gmp(term.coefficient.abs()).get_num());
  return max;
}

/// The polynomial whose coefficients of each power of the variable are the digits of p's in that base, from
/// −base/2 to base/2.
Polynomial from_digits(const Polynomial& p, const mpz_class& base, std::size_t variable) {
  std::vector<Term> terms;
  for (const auto& [monomial, coefficient] : p.terms()) {
    mpz_class rest = to_gmp(coefficient).get_num();
    for (int place = 0; rest != 0; ++place) {
      spend(cost_of_bits(coefficient.bits()));
      mpz_class digit;
      mpz_fdiv_r(digit.get_mpz_t(), rest.get_mpz_t(), base.get_mpz_t());
      if (2 * digit > base) digit -= base;
      rest = (rest - digit) / base;
      terms.push_back({monomial * Monomial::of(variable, place), from_gmp(digit)});
    }
  }
  return Polynomial(std::move(terms));
}

/// Of polynomials with whole coefficients, with their common whole factor. This is GCDHEU (Char, Geddes and
/// Gonnet, 1989): put in a large number, and read the digits of the values' divisor. If that divides both, it
/// is the greatest.
Polynomial heuristic_gcd(const Polynomial& first, const Polynomial& second) {
  if (first.is_zero() || second.is_zero()) return first + second;
  const Rational whole = gcd(first.content(), second.content());
  if ((first.variables() & second.variables()).none()) return whole;
  const Polynomial a = first.primitive();
  const Polynomial b = second.primitive();
  const std::size_t variable = members(a.variables() | b.variables()).back();
  mpz_class base = 2 * std::min(largest_coefficient(a), largest_coefficient(b)) + 29;
  for (;; base = base * (sqrt(sqrt(base)) + 1) + 1) {
    const Polynomial value = from_gmp(base);
    const Polynomial at_a = a.substituted(variable, value);
    const Polynomial at_b = b.substituted(variable, value);
    if (at_a.is_zero() || at_b.is_zero()) continue;
    const Polynomial guess = from_digits(heuristic_gcd(at_a, at_b), base, variable).primitive();
    if (guess.is_constant() || (exact_quotient(a, guess) && exact_quotient(b, guess))) return whole * guess;
  }
}

void add_factors(const Polynomial& p, std::vector<Factor>& factors) {
  if (p.degree() <= 1) {
    if (p.degree() == 1) factors.push_back({p.primitive()});
    return;
  }
  const std::vector<std::size_t> variables = members(p.variables());
  for (const std::size_t variable : variables) {
    Polynomial part = factor_without(p, variable);
    if (!part.is_constant()) {
      add_factors(part, factors);
      add_factors(p / part, factors);
      return;
    }
  }
  // Every factor now has every variable, so Yun's algorithm may work in any one.
  const std::size_t variable = std::ranges::min(variables, {}, [&](std::size_t v) { return p.degree(v); });
  const Polynomial repeated = gcd(p, p.derivative(variable));
  Polynomial rest = p / repeated;
  Polynomial slope = p.derivative(variable) / repeated;
  for (int exponent = 1; !rest.is_constant(); ++exponent) {
    slope = slope - rest.derivative(variable);
    const Polynomial base = gcd(rest, slope);
    if (!base.is_constant()) factors.push_back({base, exponent});
    rest = rest / base;
    slope = slope / base;
  }
}

/// The remainder of a times b's leading coefficient to the power of one more than their degrees differ by.
Polynomial pseudo_remainder(Polynomial a, const Polynomial& b, std::size_t variable) {
  const int degree = b.degree(variable);
  const Polynomial lead = b.coefficients(variable).back();
  for (int at = a.degree(variable); at >= degree; --at) {
    const Polynomial top = a.degree(variable) == at ? a.coefficients(variable).back() : Polynomial();
    a = lead * a - top * Polynomial::variable(variable, at - degree) * b;
  }
  return a;
}

}  // namespace

Polynomial factor_without(const Polynomial& p, std::size_t variable) {
  std::vector<Polynomial> parts = p.coefficients(variable);
  std::ranges::sort(parts, {}, [](const Polynomial& part) { return part.degree(); });
  Polynomial common;
  for (const Polynomial& part : parts) {
    common = gcd(common, part);
    if (common == 1) break;
  }
  return common;
}

Polynomial gcd(const Polynomial& a, const Polynomial& b) {
  return heuristic_gcd(a.primitive(), b.primitive()).primitive();
}

std::vector<Factor> square_free_factors(const Polynomial& p) {
  std::vector<Factor> factors;
  add_factors(p, factors);
  return factors;
}

Polynomial square_free_part(const Polynomial& p) {
  Polynomial product = 1;
  for (const Factor& factor : square_free_factors(p)) product = product * factor.base;
  return product;
}

void add_to_coprime_basis(std::vector<Polynomial>& basis, const Polynomial& p) {
  for (Factor& factor : square_free_factors(p)) {
    Polynomial& rest = factor.base;
    for (std::size_t i = 0, count = basis.size(); i < count && !rest.is_constant(); ++i) {
      // Each has all of its variables in all of its factors.
      if (basis[i].variables() != rest.variables()) continue;
      Polynomial common = basis[i] == rest ? rest : gcd(basis[i], rest);
      if (common.is_constant()) continue;
      rest = rest / common;
      if (common != basis[i]) basis.push_back(std::exchange(basis[i], common) / common);
    }
    if (!rest.is_constant()) basis.push_back(std::move(rest));
  }
}

// The subresultant algorithm: Cohen, A Course in Computational Algebraic Number Theory, 3.3.7.
Polynomial resultant(Polynomial a, Polynomial b, std::size_t variable) {
  if (a.degree(variable) < b.degree(variable)) std::swap(a, b);
  Polynomial g = 1;
  Polynomial h = 1;
  while (b.degree(variable) > 0) {
    const int drop = a.degree(variable) - b.degree(variable);
    Polynomial next = pseudo_remainder(a, b, variable) / (g * power(h, drop));
    a = std::exchange(b, std::move(next));
    g = a.coefficients(variable).back();
    if (drop > 0) h = power(g, drop) / power(h, drop - 1);
  }
  return power(b, a.degree(variable)) / power(h, a.degree(variable) - 1);
}

}  // namespace plumb::algebra
