#include "value/export_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/ranges.h>
#include "number/elementary.h"
#include "text/escaping.h"
#include "text/number_text.h"
#include "value/shape_table.h"
#include "value/transform_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

using Spelling = std::string (*)(const Number&);

std::string scene_number(const Number& number) { return exact_text(number).value_or(short_decimal(number)); }

/// With a point or an exponent, so that C++ and NumPy take it for a double.
std::string double_literal(const Number& number) {
  const std::string text = full_decimal(number);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string latex_number(const Number& number) {
  std::optional<ExactForm> form = exact_form(number);
  const std::optional<std::string> decimal = terminating_decimal(number);
  if (decimal || !form) {
    const std::string text = decimal.value_or(full_decimal(number));
    const std::size_t e = text.find('e');
    return e == std::string::npos
               ? text
               : fmt::format("{} \\times 10^{{{}}}", text.substr(0, e), text.substr(e + 1));
  }
  const bool is_negated = form->terms.size() == 1 && sign(number) < 0;
  if (is_negated) form->terms[0].multiple = -form->terms[0].multiple;
  const std::string top =
      numerator_text(*form, [](const std::string& inside) { return "\\sqrt{" + inside + "}"; }, "\\pi");
  return (is_negated ? "-" : "") +
         (form->denominator == 1 ? top : "\\frac{" + top + "}{" + form->denominator.to_string() + "}");
}

/// Such as "2x - y + 3", from each coefficient and its letter.
std::string sum_of(const std::vector<std::pair<Number, std::string_view>>& terms, Spelling spell) {
  std::string text;
  for (const auto& [coefficient, letter] : terms) {
    if (sign(coefficient) == 0) continue;
    if (sign(coefficient) < 0) text += text.empty() ? "-" : " - ";
    if (sign(coefficient) > 0 && !text.empty()) text += " + ";
    std::string size = spell(abs(coefficient));
    const bool is_compound =
        size.find_first_of(" /e") != std::string::npos || size.find("√") != std::string::npos;
    if (is_compound && (!letter.empty() || size.find(' ') != std::string::npos))
      size = fmt::format("({})", size);
    text.append(size == "1" && !letter.empty() ? "" : size).append(letter);
  }
  return text.empty() ? "0" : text;
}

/// The factor that makes the numbers whole with no common divisor, if they are rational and that keeps them
/// short.
Number tidying_factor(const std::array<Number, 4>& numbers) {
  Rational divisor;
  for (const Number& number : numbers) {
    if (number.rational() == nullptr) return 1;
    // The greatest common divisor of two fractions is one of them over the denominator of their quotient.
    if (sign(number) != 0)
      divisor = divisor.sign() == 0 ? number.rational()->abs()
                                    : divisor / (*number.rational() / divisor).denominator();
  }
  for (const Number& number : numbers) {
    if (compare(abs(number / Number(divisor)), 999) > 0) return 1;
  }
  return 1 / Number(divisor);
}

std::string plane_equation(const geo::Plane<Number>& plane, Spelling spell) {
  const Vec& n = plane.normal;
  return sum_of({{n.x, "x"}, {n.y, "y"}, {n.z, "z"}}, spell) + " = " + spell(dot(n, plane.origin));
}

std::string sphere_equation(const geo::Sphere<Number>& sphere, Spelling spell) {
  const auto square = [&](std::string_view letter, const Number& centre) {
    const std::string inside = sum_of({{1, letter}, {-centre, ""}}, spell);
    return (inside == letter ? inside : "(" + inside + ")") + (spell == latex_number ? "^2" : "²");
  };
  const auto& [centre, radius] = sphere;
  return fmt::format("{} + {} + {} = {}", square("x", centre.x), square("y", centre.y), square("z", centre.z),
                     spell(radius * radius));
}

std::optional<std::string> equation(const Value& value, Spelling spell, std::string_view between) {
  if (value.type == Type::Sphere) return sphere_equation(std::get<geo::Sphere<Number>>(value.shape()), spell);
  if (value.type == Type::Plane) {
    const auto plane = std::get<geo::Plane<Number>>(value.shape());
    return plane_equation({plane.origin, equation_factor(plane) * plane.normal}, spell);
  }
  if (value.type != Type::Line) return std::nullopt;
  const auto line = std::get<geo::Span<Number>>(value.shape());
  const auto part = [&](std::size_t axis) {
    return sum_of({{line.origin[axis], ""}, {line.direction[axis], "t"}}, spell);
  };
  return fmt::format("x = {1}{0}y = {2}{0}z = {3}", between, part(0), part(1), part(2));
}

std::string vec_text(const Vec& v, bool is_point, Dialect dialect) {
  const auto all = [&](Spelling spell) {
    return fmt::format("{}, {}, {}", spell(v.x), spell(v.y), spell(v.z));
  };
  if (dialect == Dialect::Glm) return "glm::dvec3(" + all(double_literal) + ")";
  if (dialect == Dialect::NumPy) return "[" + all(double_literal) + "]";
  if (dialect == Dialect::Numbers) return all(full_decimal);
  return is_point ? "\\left(" + all(latex_number) + "\\right)"
                  : R"(\left\langle )" + all(latex_number) + R"( \right\rangle)";
}

std::string shape_code(const Value& value, Dialect dialect) {
  const bool is_latex = dialect == Dialect::Latex;
  if (const std::optional<std::string> text =
          is_latex ? equation(value, latex_number, ",\\; ") : std::nullopt)
    return *text;
  std::string list;
  std::string after;
  for (const Value& part : shape_parts(value)) {
    if (!has_coordinates(part.type) && dialect == Dialect::NumPy) {
      after += ", " + export_text(part, dialect);
      continue;
    }
    if (!list.empty()) list += dialect == Dialect::Numbers ? "\n" : ", ";
    list += has_coordinates(part.type) ? vec_text(part.vec(), part.type == Type::Point, dialect)
                                       : export_text(part, dialect);
  }
  if (dialect == Dialect::NumPy) return "np.array([" + list + "])" + after;
  if (is_latex) return fmt::format(R"(\operatorname{{{}}}\left({}\right))", name_of(value.type), list);
  return dialect == Dialect::Glm ? "{" + list + "}" : list;
}

std::string matrix_code(const geo::Matrix& matrix, Dialect dialect) {
  if (dialect == Dialect::NumPy) return "np.array(" + matrix_text(matrix, double_literal) + ")";
  const bool by_columns = dialect == Dialect::Glm;
  const bool is_latex = dialect == Dialect::Latex;
  const Spelling plain = is_latex ? latex_number : full_decimal;
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < (by_columns ? matrix.columns : matrix.rows); ++i) {
    std::vector<std::string> entries(by_columns ? matrix.rows : matrix.columns);
    for (std::size_t j = 0; j < entries.size(); ++j)
      entries[j] = by_columns ? double_literal(matrix.at[j][i]) : plain(matrix.at[i][j]);
    lines.push_back(fmt::format("{}", fmt::join(entries, is_latex ? " & " : ", ")));
  }
  if (by_columns)
    return fmt::format("glm::dmat{}x{}({})", matrix.columns, matrix.rows, fmt::join(lines, ",  "));
  if (!is_latex) return fmt::format("{}", fmt::join(lines, "\n"));
  return fmt::format(R"(\begin{{pmatrix}} {} \end{{pmatrix}})", fmt::join(lines, R"( \\ )"));
}

std::string rotation_code(const geo::Rotation& rotation, Dialect dialect) {
  if (dialect == Dialect::Latex || dialect == Dialect::Numbers)
    return matrix_code(geo::Matrix(rotation.axes), dialect);
  const auto [w, v] = geo::normalised(geo::quaternion_of(rotation));
  return fmt::format(fmt::runtime(dialect == Dialect::Glm ? "glm::dquat({3}, {0}, {1}, {2})"
                                                          : "Rotation.from_quat([{}, {}, {}, {}])"),
                     double_literal(v.x), double_literal(v.y), double_literal(v.z), double_literal(w));
}

std::string list_code(const Value& list, Dialect dialect) {
  std::vector<std::string> items;
  for (const Value& item : list.items()) items.push_back(export_text(item, dialect));
  if (dialect == Dialect::Numbers) return fmt::format("{}", fmt::join(items, "\n"));
  if (dialect == Dialect::Latex) return fmt::format(R"(\left[{}\right])", fmt::join(items, ",\\; "));
  return fmt::format(fmt::runtime(dialect == Dialect::Glm ? "{{{}}}" : "[{}]"), fmt::join(items, ", "));
}

std::string words_text(const std::string& words, Dialect dialect) {
  if (dialect == Dialect::Numbers) return words;
  return dialect == Dialect::Latex ? "\\text{" + latex_text(words) + "}" : text_literal(words);
}

}  // namespace

Number equation_factor(const geo::Plane<Number>& plane) {
  const Vec& n = plane.normal;
  const bool is_negative = std::max({sign(n.x), sign(n.y), sign(n.z)}) <= 0;
  std::array numbers{n.x, n.y, n.z, dot(n, plane.origin)};
  // A root that they all share is taken out.
  const Number first = abs(sign(n.x) != 0 ? n.x : n[sign(n.y) != 0 ? 1 : 2]);
  if (first.is_exact() && first.rational() == nullptr) {
    std::array divided = numbers;
    for (Number& number : divided) number = number / first;
    if (std::ranges::all_of(divided, [](const Number& number) { return number.rational() != nullptr; }))
      return (is_negative ? -1 : 1) * tidying_factor(divided) / first;
  }
  return (is_negative ? -1 : 1) * tidying_factor(numbers);
}

std::string export_text(const Value& value, Dialect dialect) {
  switch (category_of(value.type)) {
    case Category::Scalar:
      if (dialect == Dialect::Numbers) return full_decimal(value.number());
      if (dialect != Dialect::Latex) return double_literal(value.number());
      return value.type == Type::Angle ? "{" + latex_number(to_degrees(value.number())) + "}^\\circ"
                                       : latex_number(value.number());
    case Category::Boolean:
      if (dialect == Dialect::NumPy) return value.boolean() ? "True" : "False";
      return words_text(readable_text(value), dialect == Dialect::Latex ? dialect : Dialect::Numbers);
    case Category::Text: return words_text(value.text(), dialect);
    case Category::Shape: return shape_code(value, dialect);
    case Category::Rotation: return rotation_code(value.rotation(), dialect);
    case Category::Matrix: return matrix_code(value.matrix(), dialect);
    case Category::Mesh: return words_text(readable_text(value), dialect);
    case Category::List: return list_code(value, dialect);
    case Category::Coordinates: break;
  }
  const std::string text = vec_text(value.vec(), value.type == Type::Point, dialect);
  return dialect == Dialect::NumPy ? "np.array(" + text + ")" : text;
}

std::optional<std::pair<Vec, std::size_t>> tidy_point_of(const geo::Span<Number>& line) {
  constexpr int kTries = 25;
  const auto all = [](const Vec& v, const auto& test) { return test(v.x) && test(v.y) && test(v.z); };
  const auto is_rational = [](const Number& number) { return number.rational() != nullptr; };
  if (!all(line.origin, is_rational) || !all(line.direction, is_rational)) return std::nullopt;
  std::optional<std::pair<Vec, std::size_t>> first;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const int level = attempt % 2 == 1 ? (attempt + 1) / 2 : -attempt / 2;
    for (const std::size_t axis : {2, 0, 1}) {
      if (sign(line.direction[axis]) == 0) continue;
      std::pair found(line.at((level - line.origin[axis]) / line.direction[axis]), axis);
      const auto is_whole = [&](const Number& number) {
        return is_rational(number) && number.rational()->is_integer();
      };
      if (all(found.first, is_whole)) return found;
      if (!first) first = std::move(found);
    }
  }
  return first;
}

std::string unscaled_equation(const geo::Plane<Number>& plane) { return plane_equation(plane, scene_number); }

std::optional<std::string> equation_text(const Value& value) { return equation(value, scene_number, ", "); }

std::optional<std::string> brief_equation(const Value& value) {
  constexpr std::size_t kLongest = 56;
  std::optional<std::string> exact = equation_text(value);
  if (!exact || (exact->size() <= kLongest && exact_text(value))) return exact;
  std::string rounded = equation(value, short_decimal, ", ").value_or("");
  for (std::size_t at = rounded.find('='); at != std::string::npos && rounded != *exact;
       at = rounded.find('='))
    rounded.replace(at, 1, "≈");
  return rounded;
}

}  // namespace plumb
