#include "algebra/real_roots.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "algebra/effort.h"
#include "algebra/factors.h"
#include "multiprecision/intervals.h"
#include "number/rational_gmp.h"
#include "number/root_sum.h"

namespace plumb::algebra {

/// From the constant up.
struct RealRoot::Coefficients : std::vector<mpz_class> {};

namespace {

using Dense = RealRoot::Coefficients;

std::size_t bit_length(const mpz_class& n) { return mpz_sizeinbase(n.get_mpz_t(), 2); }

/// Requires whole coefficients.
Dense dense(const Polynomial& p) {
  Dense all;
  all.resize(p.degree() + 1);
  for (const Term& term : p.terms()) all[term.monomial.degree] = to_gmp(term.coefficient).get_num();
  return all;
}

Rational dense_value(const Dense& p, const Rational& at) {
  const mpq_class x = to_gmp(at);
  mpz_class top = p.back();
  mpz_class bottom = 1;
  for (std::size_t i = p.size() - 1; i-- > 0;) {
    bottom *= x.get_den();
    top = top * x.get_num() + p[i] * bottom;
  }
  spend((2 + std::ssize(p) / 8) * cost_of_bits(bit_length(top)));
  mpq_class value(top, bottom);
  value.canonicalize();
  return from_gmp(value);
}

/// p(x + 1).
Dense shifted(Dense p) {
  spend(std::ssize(p) * std::ssize(p) * static_cast<std::int64_t>(4 + bit_length(p[p.size() / 2]) / 256) /
        16);
  for (std::size_t i = 0; i + 1 < p.size(); ++i) {
    for (std::size_t j = p.size() - 1; j-- > i;) p[j] += p[j + 1];
  }
  return p;
}

/// By Descartes's rule of signs: at least the number of roots between 0 and 1, and just that if it is 0 or 1.
int bound_on_roots(Dense p) {
  std::ranges::reverse(p);
  int changes = 0;
  int last = 0;
  for (const mpz_class& coefficient : shifted(std::move(p))) {
    changes += static_cast<int>(last * sgn(coefficient) < 0);
    if (coefficient != 0) last = sgn(coefficient);
  }
  return changes;
}

using Interval = std::pair<Rational, Rational>;

/// Bisects until each part holds one root (Collins and Akritas, 1976). Requires a square-free polynomial.
std::vector<Interval> isolate(const Dense& p) {
  // Every root is smaller than twice the largest kth root of a coefficient over the leading one.
  std::size_t reach_bits = 1;
  for (std::size_t k = 1; k < p.size(); ++k) {
    const std::size_t bits = std::max(bit_length(p[p.size() - 1 - k]), bit_length(p.back()));
    reach_bits = std::max(reach_bits, 2 + (bits - bit_length(p.back()) + 1) / k);
  }
  struct Part {
    Dense polynomial;  ///< With 0 at `from` and 1 at `to`.
    Rational from;
    Rational to;
  };
  std::vector<Part> waiting;
  for (const int side : {1, -1}) {
    Dense scaled = p;
    for (std::size_t i = 0; i < p.size(); ++i)
      scaled[i] = (i % 2 == 1 ? side : 1) * (p[i] << static_cast<mp_bitcnt_t>(i * reach_bits));
    waiting.push_back({std::move(scaled), 0, side * Rational::power(2, static_cast<int>(reach_bits))});
  }
  std::vector<Interval> found;
  if (p[0] == 0) found.emplace_back(0, 0);
  while (!waiting.empty()) {
    auto [part, from, to] = std::move(waiting.back());
    waiting.pop_back();
    const int bound = bound_on_roots(part);
    if (bound == 1) found.push_back((to - from).sign() > 0 ? Interval(from, to) : Interval(to, from));
    if (bound <= 1) continue;
    for (std::size_t i = 0; i < part.size(); ++i) part[i] <<= static_cast<mp_bitcnt_t>(part.size() - 1 - i);
    const Rational middle = (from + to) / 2;
    waiting.push_back({shifted(part), middle, to});
    if (waiting.back().polynomial[0] == 0) found.emplace_back(middle, middle);
    waiting.push_back({std::move(part), from, middle});
  }
  std::ranges::sort(found, [](const Interval& a, const Interval& b) {
    return (a.first + a.second - b.first - b.second).sign() < 0;
  });
  return found;
}

/// Empty unless it is within a millionth of one.
std::optional<Rational> nearly_whole(const Rational& x) {
  const Rational whole = (x + Rational::fraction(1, 2)).floor();
  return (x - whole).abs().to_double() < 1e-6 ? std::optional(whole) : std::nullopt;
}

}  // namespace

Rational value_at(const Polynomial& p, const Rational& x) {
  return p.content() * dense_value(dense(p.primitive()), x);
}

RealRoot::RealRoot(std::shared_ptr<const Coefficients> polynomial, Rational lower, Rational upper)
    : polynomial_(std::move(polynomial)), lower_(std::move(lower)), upper_(std::move(upper)) {}

// Quadratic interval refinement (Abbott, 2006): the secant picks one of many cells, and signs check it.
void RealRoot::narrow() {
  if (lower_ == upper_) return;
  const Rational at_lower = dense_value(*polynomial_, lower_);
  const Rational cells = Rational::power(2, step_bits_);
  const Rational cell = width() / cells;
  const Rational share = at_lower / (at_lower - dense_value(*polynomial_, upper_));
  const Rational guess = lower_ + (share * cells).floor() * cell;
  for (const Rational& x : {guess, guess + cell}) {
    if (!overlaps(x, x)) continue;
    const int side = dense_value(*polynomial_, x).sign() * at_lower.sign();
    if (side >= 0) lower_ = x;
    if (side <= 0) upper_ = x;
  }
  step_bits_ = width() == cell ? 2 * step_bits_ : std::max(1, step_bits_ / 2);
}

void RealRoot::narrow_to(const Rational& width) {
  while ((this->width() - width).sign() > 0) {
    step_bits_ = std::min(step_bits_, static_cast<int>((this->width() / width).floor().bits()));
    narrow();
  }
}

RealRoots::RealRoots(const Polynomial& p) : polynomial_(square_free_part(p)) {
  if (polynomial_.is_constant()) return;
  const Dense whole = dense(polynomial_);
  if (polynomial_.degree() == 1) {
    const Rational root = -polynomial_.constant_term() / polynomial_.leading().coefficient;
    roots_.emplace_back(nullptr, root, root);
    return;
  }
  const std::vector<Interval> intervals = isolate(whole);
  // A root that was hit is the end of its neighbours' intervals, so theirs is a polynomial without it.
  const Polynomial x = Polynomial::variable(members(polynomial_.variables())[0]);
  Polynomial rest = polynomial_;
  for (const auto& [lower, upper] : intervals) {
    if (lower == upper) rest = rest / (x - lower);
  }
  const auto shared = std::make_shared<const Dense>(dense(rest.primitive()));
  for (const auto& [lower, upper] : intervals) roots_.emplace_back(shared, lower, upper);
  for (std::size_t i = 1; i < size(); ++i) {
    while (roots_[i - 1].upper() == roots_[i].lower()) {
      roots_[i - 1].narrow();
      roots_[i].narrow();
    }
  }
}

/// The first of 1, 2 or 4 roots, if they are a ± b√c ± d√e ± f√(ce) with its possible signs. Adding them with
/// each pattern of signs then leaves one term, and the leading coefficient times a root is an algebraic
/// integer, so the first sum and the squares of the others are whole.
std::optional<Number> RealRoots::from_conjugates(std::span<const std::size_t> indices) const {
  const Rational& lead = polynomial_.leading().coefficient;
  const Rational scale = lead * static_cast<int>(indices.size());
  Number candidate;
  for (std::size_t pattern = 0; pattern < indices.size(); ++pattern) {
    Rational sum;
    for (std::size_t k = 0; k < indices.size(); ++k)
      sum = sum + (std::popcount(k & pattern) % 2 == 0 ? lead : -lead) * roots_[indices[k]].middle();
    spend(4 * cost_of_bits(sum.bits()));
    const std::optional<Rational> whole = nearly_whole(pattern == 0 ? sum : sum * sum);
    if (!whole) return std::nullopt;
    candidate = candidate +
                (pattern == 0 ? Number(*whole / scale) : sum.sign() * sqrt(Number(*whole / scale / scale)));
  }
  if (!candidate.is_exact()) return std::nullopt;
  const UnlimitedDigits unlimited;
  const Number residue = polynomial_.at(std::vector(kMaxVariables, candidate));
  if (!residue.is_exact() || sign(residue) != 0) return std::nullopt;
  const RootSum* sum = candidate.root_sum();
  const Number place = sum != nullptr ? Number(close_rational(*sum)) : candidate;
  const RealRoot& root = roots_[indices[0]];
  const bool is_it = compare(place, Number(root.lower())) >= 0 && compare(place, Number(root.upper())) <= 0;
  return is_it ? std::optional(candidate) : std::nullopt;
}

std::optional<Number> RealRoots::exact_value(std::size_t i) {
  constexpr std::size_t kMaxRootsForFours = 16;
  const Rational& lead = polynomial_.leading().coefficient;
  const Rational reach = 1 + roots_.front().lower().abs() + roots_.back().upper().abs();
  for (RealRoot& root : roots_) root.narrow_to(Rational::power(2, -32) / (lead * lead * reach));
  if (std::optional<Number> found = from_conjugates(std::array{i})) return found;
  std::vector<std::size_t> others;
  for (std::size_t j = 0; j < size(); ++j) {
    if (j == i) continue;
    if (std::optional<Number> found = from_conjugates(std::array{i, j})) return found;
    if (size() <= kMaxRootsForFours && lead.to_integer()) others.push_back(j);
  }
  for (std::size_t j = 0; j < others.size(); ++j) {
    for (std::size_t k = 0; k < j; ++k) {
      for (std::size_t l = 0; l < k; ++l) {
        if (auto found = from_conjugates(std::array{i, others[j], others[k], others[l]})) return found;
      }
    }
  }
  return std::nullopt;
}

Number RealRoots::value(std::size_t i) {
  constexpr int kEnclosedBits = 300;
  RealRoot& root = roots_[i];
  if (root.lower() == root.upper()) return Number(root.lower());
  if (std::optional<Number> exact = exact_value(i)) return std::move(*exact);
  while (root.overlaps(0, 0)) root.narrow();
  root.narrow_to(Rational::power(2, -kEnclosedBits) * root.middle().abs());
  const Rational middle = root.middle().rounded(2 * kEnclosedBits, -100'000);
  const IntervalArithmetic precision(2 * kEnclosedBits);
  return Number(middle) * (1 + Number(Bounded{0, std::ldexp(1, 1 - kEnclosedBits), 1}));
}

}  // namespace plumb::algebra
