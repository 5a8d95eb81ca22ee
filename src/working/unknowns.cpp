#include "working/unknowns.h"

#include <algorithm>
#include <ranges>

#include "algebra/lettering.h"
#include "algebra/parametrisation.h"
#include "algebra/real_roots.h"
#include "algebra/symbolic.h"
#include "explain/notation.h"
#include "text/number_text.h"
#include "value/case_text.h"
#include "working/in_terms_of_unknowns.h"
#include "working/key_terms.h"

namespace plumb {
namespace {

using algebra::Polynomial;

Formula equals(const std::string& name, const Value& value) {
  constexpr int kDigits = 24;
  Notation shown = notation(value, {}, false, kDigits);
  return row({symbol(name), symbol(shown.rounded ? " ≈ " : " = "), std::move(shown.formula)});
}

class Writer {
 public:
  Writer(const ConstraintProblem& problem, const Findings& findings, const Styles& styles)
      : problem_(problem), findings_(findings), styles_(styles), names_(problem.variables()) {}

  Solution write(const Expr& definition, const Value& unknown) {
    constexpr std::size_t kMaxCases = 6;
    placement();
    conditions();
    if (!findings_.searched.empty()) {
      searched();
    } else if (std::vector<Formula> parts = in_terms_of_unknowns(definition, styles_); !parts.empty()) {
      solution_.steps.push_back(
          {words(tr("Work out their parts, in terms of the unknowns")), std::move(parts), {}});
    }
    for (std::size_t i = 0; i < std::min(findings_.cases.size(), kMaxCases); ++i) {
      one_case(findings_.cases[i],
               findings_.cases.size() == 1
                   ? tr("Write them out in coordinates, and clear any fractions")
                   : tr("Case {}: write them out in coordinates, and clear any fractions", i + 1));
    }
    const auto is_best = [&](const algebra::Case& one) {
      return !findings_.best_case || one.equations.size() >= findings_.best_case->equations.size();
    };
    if (findings_.best_case && std::ranges::none_of(findings_.cases, is_best))
      one_case(*findings_.best_case,
               tr("The best is not inside the range, but on its edge, where these hold"));
    if (findings_.cases.size() > kMaxCases)
      step(tr("{} more cases go the same way", findings_.cases.size() - kMaxCases));
    if (findings_.solutions.empty()) {
      step(tr("The answer"));
      add(words(reason_text(unknown)));
    } else {
      answers();
    }
    return std::move(solution_);
  }

 private:
  [[nodiscard]] algebra::Variables unknowns() const { return algebra::first_variables(names_.size()); }
  void step(const std::string& caption) { solution_.steps.push_back({words(caption), {}, {}}); }
  void add(Formula line) { solution_.steps.back().lines.push_back(std::move(line)); }
  void add_equations(std::span<const Polynomial> equations) {
    for (const Polynomial& equation : equations) add(lettering_.equation(equation));
  }

  void placement() {
    const auto is_placed = [](const ConstraintProblem::Unknown& one) {
      return has_coordinates(one.type) && one.dimension < 3 && one.parameter.empty();
    };
    if (std::ranges::none_of(problem_.unknowns, is_placed)) return;
    step(
        tr("The figure may stand anywhere, so put its first edge along the x axis and its first face in the "
           "xy plane"));
    for (const auto& [name, type, dimension, parameter] : problem_.unknowns | std::views::filter(is_placed)) {
      const std::string inside =
          (dimension > 0 ? name + ".x" : "0") + ", " + (dimension > 1 ? name + ".y" : "0") + ", 0";
      add(row({symbol(name + " = "), fenced(type == Type::Point ? "()" : "⟨⟩", symbol(inside))}));
    }
  }

  void conditions() {
    constexpr std::size_t kMaxDependents = 12;
    step(problem_.conditions.empty() && !problem_.objective ? tr("No condition is given")
                                                            : tr("The conditions"));
    for (const auto& [name, definition] : std::views::take(problem_.dependents, kMaxDependents)) {
      const char* sign = definition.kind == Expr::Kind::Equations ? ": " : " = ";
      add(row({symbol(name, styles_.ink(name)), symbol(sign), notation(definition, styles_).formula}));
    }
    for (const ConstraintProblem::Clause& clause : problem_.conditions)
      add(notation(in_book_letters(clause.expr), styles_).formula);
    if (problem_.objective)
      add(row({words(problem_.maximises ? tr("greatest: ") : tr("least: ")),
               notation(problem_.objective->expr, styles_).formula}));
  }

  void searched() {
    step(findings_.was_too_hard
             ? tr("The algebra reached its limit, so search with Newton's method from many starts")
             : tr("These are not polynomials with exact coefficients, so search with Newton's method from "
                  "many starts"));
    add(words(tr("only {} was searched, and other solutions may exist", findings_.searched)));
  }

  void one_case(const algebra::Case& given, const std::string& caption) {
    lettering_ = {names_, given.radicals};
    std::vector<Polynomial> equations;
    for (const algebra::Equation& equation : given.equations) {
      if (equation.polynomial.is_zero()) continue;
      const Polynomial plain = algebra::without_shared_roots(equation.shown(), given.radicals);
      const Polynomial whole = plain.content().denominator() * plain;
      if (std::ranges::count(equations, whole) == 0) equations.push_back(whole);
    }
    if (!equations.empty()) {
      step(caption);
      add_equations(equations);
    }
    const algebra::Derivation derived = algebra::derive(given, unknowns());
    if (!given.objective && std::exchange(last_cleared_, derived.cleared) == derived.cleared &&
        !equations.empty()) {
      step(tr("Without their roots, these are the equations of the case before"));
      return;
    }
    if (std::ranges::any_of(given.radicals, [&](const algebra::Radical& root) {
          return !root.radicand.is_constant() && std::ranges::any_of(equations, [&](const Polynomial& p) {
            return p.degree(root.variable) > 0;
          });
        })) {
      step(
          tr("Square both sides to clear the roots, and simplify. That may add false solutions, so each is "
             "checked at the "
             "end"));
      add_equations(derived.cleared);
    } else if (!std::ranges::all_of(
                   equations, [](const Polynomial& p) { return p.degree() < 2 || p.content().abs() == 1; })) {
      step(tr("Divide out what all the terms share"));
      add_equations(derived.cleared);
    }
    solve(derived);
    if (given.objective && derived.parameters.any()) optimise(given, derived);
  }

  void solve(const algebra::Derivation& derived) {
    for (const auto& [substitution, rest, subtracted] : derived.steps) {
      if (!subtracted.empty()) {
        step(tr("Subtract multiples of one from another, so that the highest terms cancel"));
        add_equations(subtracted);
      }
      const std::string& name = names_[substitution.variable];
      Formula solved = row({symbol(name + " = "), lettering_.of(substitution.value)});
      const std::vector<Formula>& above = solution_.steps.back().lines;
      if (rest.empty() && !above.empty() && plain_text(above.back()) == plain_text(solved)) continue;
      step(rest.empty() ? tr("Solve for {}", name)
                        : tr("Solve one for {}, put that into the others, and simplify", name));
      add(std::move(solved));
      add_equations(rest);
    }
    if (derived.is_contradictory) {
      step(tr("These cannot all hold"));
    } else if (derived.eliminant) {
      const std::size_t variable = algebra::members(derived.eliminant->variables())[0];
      if (std::ranges::count(derived.rest(), *derived.eliminant) == 0) {
        step(names_.size() == 1
                 ? tr("Keep the factor that they all share")
                 : tr("Eliminate all but {}, by adding multiples of the equations", names_[variable]));
        add(lettering_.equation(*derived.eliminant));
      }
      for (const Number& value : roots(*derived.eliminant, variable))
        go_back(derived.rest(), variable, value);
    }
  }

  /// Puts a root into the equations that it came from, and solves what is left.
  void go_back(const std::vector<Polynomial>& equations, std::size_t variable, const Number& value) {
    if (!value.is_exact() || returns_left_ == 0) return;
    algebra::Choices choices;
    algebra::Path path(names_.size() + 1, choices);
    std::vector<Number> values = algebra::unknowns(names_.size(), path);
    values[variable] = value;
    algebra::Case rest;
    for (const Polynomial& equation : equations) {
      const Polynomial left =
          as_fraction(value_at(equation, lettering_.radicals, values).value_or(0), path).first;
      if (!left.is_zero()) rest.equations.push_back({left.primitive()});
    }
    if (rest.equations.empty()) return;
    --returns_left_;
    rest.radicals = path.radicals();
    const algebra::Lettering before = std::exchange(lettering_, {names_, rest.radicals});
    step(tr("Put {} into the others", plain_text(equals(names_[variable], number_value(value)))));
    algebra::Variables used;
    for (const algebra::Equation& equation : rest.equations) {
      add(lettering_.equation(equation.polynomial));
      used |= equation.polynomial.variables();
    }
    solve(algebra::derive(rest, used & unknowns()));
    lettering_ = before;
  }

  /// Returns those that some solution has.
  std::vector<Number> roots(const Polynomial& p, std::size_t variable) {
    constexpr int kMaxDegreeShown = 12;
    if (p.degree() > kMaxDegreeShown) return {};
    const std::string& name = names_[variable];
    algebra::RealRoots found(p);
    std::vector<Number> values;
    Polynomial rest = p;
    Formula factors;
    for (std::size_t i = 0; i < found.size(); ++i) {
      const Rational* q = values.emplace_back(found.value(i)).rational();
      const Polynomial factor = q != nullptr ? (Polynomial::variable(variable) - *q).primitive() : 1;
      for (; q != nullptr && algebra::exact_quotient(rest, factor); rest = rest / factor)
        factors += fenced("()", lettering_.of(factor));
    }
    if (p.degree() > 1 && !factors.parts.empty()) {
      step(tr("Factorise"));
      if (!rest.is_constant()) factors += fenced("()", lettering_.of(rest));
      add(row({std::move(factors), symbol(" = 0")}));
    }
    if (rest.degree() == 2 && rest.terms().size() == 3) quadratic(rest.coefficients(variable), name);
    if (p.degree() > 1) step(values.empty() ? tr("It has no real root") : tr("Its real roots"));
    std::vector<Number> kept;
    for (const Number& value : values) {
      const bool is_kept = std::ranges::any_of(findings_.solutions, [&](const std::vector<Number>& solution) {
        return compare(solution[variable], value) == 0;
      });
      if (is_kept) kept.push_back(value);
      const bool is_rejected = !problem_.objective && findings_.reason == Reason::NoSolution && !is_kept;
      if (p.degree() > 1 || is_rejected)
        add(row({equals(name, number_value(value)),
                 words(is_rejected ? tr(", which leads to no solution") : "")}));
    }
    return kept;
  }

  void quadratic(const std::vector<Polynomial>& parts, const std::string& name) {
    const Polynomial discriminant = parts[1] * parts[1] - 4 * parts[2] * parts[0];
    const bool has_roots = discriminant.constant_term().sign() >= 0;
    step(has_roots ? tr("By the quadratic formula") : tr("The discriminant is negative"));
    if (has_roots) {
      add(row({symbol(name + " = "),
               fraction(row({lettering_.of(-parts[1]), symbol(" ± "), radical(lettering_.of(discriminant))}),
                        lettering_.of(2 * parts[2]))}));
    } else {
      add(row({symbol("b² − 4ac = "), lettering_.of(discriminant)}));
    }
  }

  /// Where the derivatives vanish, if the objective is a fraction of polynomials or the root of one.
  void optimise(const algebra::Case& given, const algebra::Derivation& derived) {
    auto [top, bottom] = given.objective.value_or(std::pair<Polynomial, Polynomial>(0, 1));
    const bool is_angle = styles_.scene()
                              .try_evaluate(problem_.objective.value_or(ConstraintProblem::Clause{}).expr)
                              .value_or(Value{})
                              .type == Type::Angle;
    if (problem_.maximises != is_angle) top = -top;
    const auto root = std::ranges::find_if(given.radicals, [&](const algebra::Radical& one) {
      return !one.radicand.is_constant() && top.primitive() == Polynomial::variable(one.variable);
    });
    if (root != given.radicals.end()) {
      top = top.content() * top.content() * root->radicand;
      bottom = bottom * bottom;
    }
    top = derived.substituted(top);
    bottom = derived.substituted(bottom);
    if (bottom.is_constant() && !bottom.is_zero()) top = top / std::exchange(bottom, 1);
    const std::array captions{tr("Write out what is to be least or greatest"),
                              tr("A length is least or greatest where its square is"),
                              tr("An angle falls as its cosine rises")};
    step(captions[is_angle ? 2 : static_cast<std::size_t>(root != given.radicals.end())]);
    add(bottom == 1 ? lettering_.of(top) : fraction(lettering_.of(top), lettering_.of(bottom)));
    algebra::Variables used = top.variables() | bottom.variables();
    if ((used >> names_.size()).any() && derived.rest().empty())
      step(tr("Inside the range that is allowed, its derivatives vanish there"));
    if (derived.rest().size() > 1 || (used >> names_.size()).any()) return;
    if (!derived.rest().empty()) used |= derived.rest()[0].variables();
    const std::vector<std::size_t> free = algebra::members(used);
    const auto slope = [&, &f = top, &g = bottom](std::size_t i) {
      return f.derivative(free[i]) * g - f * g.derivative(free[i]);
    };
    algebra::Case critical{{}, given.radicals, {}};
    for (std::size_t i = 0; i < free.size(); ++i) {
      if (derived.rest().empty()) critical.equations.push_back({slope(i)});
      for (std::size_t j = 0; j < i && !derived.rest().empty(); ++j)
        critical.equations.push_back({slope(i) * derived.rest()[0].derivative(free[j]) -
                                      slope(j) * derived.rest()[0].derivative(free[i])});
    }
    step(derived.rest().empty() ? tr("Inside the range that is allowed, its derivatives vanish there")
                                : tr("There its gradient is parallel to the condition's (Lagrange)"));
    for (const algebra::Equation& equation : critical.equations)
      add(lettering_.equation(equation.polynomial));
    for (const Polynomial& equation : derived.rest()) critical.equations.push_back({equation});
    solve(algebra::derive(critical, used));
  }

  void answers() {
    constexpr std::size_t kMaxShown = 24;
    step(problem_.objective ? tr("Compare with the ends of any range, and with all other values. The best is")
                            : tr("Find the rest by going back, and keep what satisfies every condition"));
    if (!problem_.objective && names_.size() == 1)
      solution_.steps.back().caption = words(tr("Keep what satisfies every condition"));
    for (const std::vector<Value>& solution : std::views::take(findings_.values, kMaxShown))
      add(solution_formula(problem_, solution));
    if (findings_.solutions.size() > kMaxShown) add(symbol("…"));
    std::optional<Value> best =
        problem_.objective ? styles_.scene().try_evaluate(problem_.objective->expr) : std::nullopt;
    if (best && best->type == Type::Number && findings_.min_cost)
      best = number_value(problem_.maximises ? -*findings_.min_cost : *findings_.min_cost);
    if (best && problem_.objective)
      add(equals(plain_text(notation(problem_.objective->expr, styles_).formula), *best));
  }

  const ConstraintProblem& problem_;
  const Findings& findings_;
  const Styles& styles_;
  std::vector<std::string> names_;
  algebra::Lettering lettering_;
  std::vector<Polynomial> last_cleared_;
  int returns_left_ = 6;  ///< More would only repeat the method.
  Solution solution_;
};

}  // namespace

Solution solution_of_unknown(std::size_t object, const Styles& styles) {
  const std::optional<Value>& value = styles.scene().value(object);
  const auto* solved = value ? value->find<SolutionEvidence>() : nullptr;
  if (!value || solved == nullptr ||
      (!value->is_defined() &&
       (value->reason() == Reason::StillSolving || value->reason() == Reason::SolvingCancelled)))
    return {};
  return Writer(*styles.scene().definition(object)->problem, *solved->findings, styles)
      .write(*styles.scene().definition(object), *value);
}

Formula solution_formula(const ConstraintProblem& problem, std::span<const Value> values) {
  Formula all;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0) all += row({symbol(","), joint()});
    all += equals(problem.unknowns[i].name, values[i]);
  }
  return all;
}

}  // namespace plumb
