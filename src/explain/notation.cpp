#include "explain/notation.h"

#include <algorithm>
#include <utility>

#include "number/elementary.h"
#include "scene/eval/book_notation.h"
#include "scene/eval/equation_variables.h"
#include "scene/eval/evaluate.h"
#include "scene/functions/function_table.h"
#include "text/ascii.h"
#include "text/conventions.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "value/export_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

int digit_count(const std::string& text) { return static_cast<int>(std::ranges::count_if(text, is_digit)); }

Formula exact_formula(const ExactForm& form, Ink ink) {
  const bool one_term = form.terms.size() == 1;
  const bool negative = form.terms[0].multiple.sign() < 0;
  Formula top;
  for (const auto& [multiple, radicand, has_pi] : form.terms) {
    if (!top.parts.empty()) top += symbol(multiple.sign() < 0 ? " − " : " + ", ink);
    if (top.parts.empty() && negative && !one_term) top += symbol("−", ink);
    if (multiple.abs() != 1 || (radicand == 1 && !has_pi)) top += symbol(multiple.abs().to_string(), ink);
    if (radicand != 1) top += radical(symbol(radicand.to_string(), ink), ink);
    if (has_pi) top += symbol("π", ink);
  }
  if (form.denominator != 1) top = fraction(std::move(top), symbol(form.denominator.to_string(), ink), ink);
  return negative && one_term ? row({symbol("−", ink), std::move(top)}) : top;
}

/// The A of AB, even where the scene has only its position vector. Empty once it is a value.
std::string letter_of(const Expr& piece) {
  if (piece.kind == Expr::Kind::Name) return piece.text;
  if (!piece.joined || piece.kind != Expr::Kind::Call || piece.parts[0].kind != Expr::Kind::Name) return {};
  std::string name = piece.parts[0].text;
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name.substr(name.size() > 1 && name[0] == 'O' && name[1] >= 'A' && name[1] <= 'Z' ? 1 : 0);
}

/// As a school book prints it, where exact values come first.
Formula function_formula(const std::string& name, Ink ink) {
  const bool is_inverse = conventions().exact_first && (name == "acos" || name == "asin");
  return is_inverse ? power(symbol(name.substr(1), ink), symbol("−1", ink)) : symbol(name, ink);
}

/// A, P0 or B′.
bool is_capital_name(std::string_view name) {
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z' &&
         std::ranges::none_of(name.substr(1), is_ascii_letter) && name.find('_') == std::string_view::npos;
}

/// A line that was found is given by a tidy point and a small direction. `typed` may be null.
geo::Span<Number> shown_line(const Value& value, const Expr* typed) {
  auto line = std::get<geo::Span<Number>>(value.shape());
  const auto tidy = typed != nullptr && typed->calls(Fn::Intersect) ? tidy_point_of(line) : std::nullopt;
  if (!tidy) return line;
  const Number factor = abs(equation_factor({{}, line.direction}));
  return {tidy->first, compare(factor, 1) < 0 ? factor * line.direction : line.direction};
}

/// The letter that a line was typed with, or else t.
std::string parameter_of(const Expr* typed, const Scene& scene) {
  if (typed == nullptr || typed->kind != Expr::Kind::Equations) return "t";
  const std::vector<std::string> parameters = variables_of(*typed, scene).back().parameters;
  return parameters.empty() || parameters[0] == "k" ? "t" : parameters[0];
}

class Writer {
 public:
  Writer(const Vocabulary* styles, bool flat, int digits) : styles_(styles), flat_(flat), digits_(digits) {}

  Notation result(Formula formula) const { return {std::move(formula), rounded_}; }

  Formula value(const Value& shown, Ink ink) {
    if (shown.is_defined() && shown.type == Type::List) return items(shown, ink);
    if (shown.is_defined() && shown.type == Type::Matrix) return entries(shown.matrix(), ink);
    if (shown.is_defined() && shown.type == Type::Rotation)
      rounded_ = rounded_ || exact_text(shown) != short_text(shown);
    if (!shown.is_defined() || !is_numeric(shown.type)) {
      return words(shown.type == Type::Text ? short_text(shown) : as_printed(short_text(shown)), ink);
    }
    if (shown.type == Type::Number) return number(shown.number(), ink);
    if (shown.type == Type::Angle) {
      rounded_ =
          rounded_ || terminating_decimal(to_degrees(shown.number())).value_or("") + "°" != short_text(shown);
      return symbol(as_printed(short_text(shown)), ink);
    }
    const Vec& v = shown.vec();
    std::vector<Formula> parts{number(v.x, ink), number(v.y, ink)};
    if (!flat_ || sign(v.z) != 0) parts.push_back(number(v.z, ink));
    return coordinates(shown.type == Type::Vector, std::move(parts), ink);
  }

  Formula expression(const Expr& expr) {
    Formula inside = bare(expr);
    return expr.parenthesised && expr.kind != Expr::Kind::Literal && !is_shown_joined(expr)
               ? fenced("()", std::move(inside))
               : inside;
  }

  /// A point that is added or subtracted stands for its position vector, so it is a column among columns.
  [[nodiscard]] Formula coordinates(bool is_vector, std::vector<Formula> parts, Ink ink) const {
    if (conventions().vectors == VectorForm::Column && (is_vector || in_arithmetic_))
      return column_formula(std::move(parts), std::string(coordinate_separator()) + " ", ink);
    return listed(is_vector && conventions().vectors == VectorForm::Angled ? "⟨⟩" : "()", std::move(parts),
                  ink);
  }

 private:
  Formula items(const Value& list, Ink ink) {
    if (list_depth_++ == 0) room_ = kMaxItemsAtAGlance;
    std::vector<Formula> parts;
    for (const Value& item : list.items()) {
      if (room_ == 0) {
        parts.push_back(symbol("…", ink));
        break;
      }
      --room_;
      parts.push_back(value(item, ink));
    }
    --list_depth_;
    return row({symbol("list", ink), listed("()", std::move(parts), ink)});
  }

  Formula entries(const geo::Matrix& matrix, Ink ink) {
    std::vector<Formula> all;
    for (std::size_t i = 0; i < matrix.rows; ++i) {
      for (std::size_t j = 0; j < matrix.columns; ++j) all.push_back(number(matrix.at[i][j], ink));
    }
    return matrix_formula(std::move(all), matrix.columns, ink);
  }

  Formula entries(const Expr& matrix) {
    std::vector<Formula> all;
    all.reserve(matrix.parts.size());
    for (const Expr& part : matrix.parts) all.push_back(bare(part));
    return matrix_formula(std::move(all), matrix.column_count());
  }

  Formula number(const Number& shown, Ink ink) {
    const std::string approximation = short_decimal(shown);
    if (const auto decimal = terminating_decimal(shown, std::max(digits_, 17));
        decimal && (*decimal == approximation || digit_count(*decimal) <= std::max(digits_, 5))) {
      return symbol(as_printed(*decimal), ink);
    }
    // A fraction inside a fraction is hard to read, and √2.75 says the same as √11/2.
    if (const Surd* s = shown.surd(); in_fraction_ && s != nullptr && s->whole.sign() == 0 &&
                                      exact_form(shown).value_or(ExactForm{}).denominator != 1) {
      if (const std::optional<std::string> square = terminating_decimal(shown * shown, digits_)) {
        return row({symbol(sign(shown) < 0 ? "−" : "", ink), radical(symbol(as_printed(*square), ink), ink)});
      }
    }
    const Rational* q = shown.rational();
    if (shown.is_exact() && digits_ > 0 && (q == nullptr || q->bits() < 128)) {
      const std::optional<ExactForm> form = exact_form(shown);
      Formula exact = form ? exact_formula(*form, ink) : Formula{};
      if (digit_count(plain_text(exact)) <= digits_) return exact;
    }
    rounded_ = true;
    return symbol(as_printed(approximation), ink);
  }

  static Formula listed(std::string fences, std::vector<Formula> parts, Ink ink) {
    Formula inside;
    for (Formula& part : parts) {
      if (!inside.parts.empty()) inside += row({symbol(std::string(coordinate_separator()), ink), joint()});
      inside += std::move(part);
    }
    return fenced(std::move(fences), std::move(inside), ink);
  }

  std::vector<Formula> arguments(const Expr& expr) {
    const bool was_in_arithmetic = std::exchange(in_arithmetic_, false);
    std::vector<Formula> parts;
    parts.reserve(expr.parts.size());
    for (const Expr& part : expr.parts) parts.push_back(bare(part));
    in_arithmetic_ = was_in_arithmetic;
    return parts;
  }

  /// Whether it is a name of that type.
  [[nodiscard]] bool names(const Expr& expr, Type type) const {
    if (expr.kind != Expr::Kind::Name) return false;
    const std::optional<Value> named = try_evaluate(expr, styles_->scope());
    return named && named->type == type;
  }

  /// AB, while it still has its names. Under an arrow, B − A is shown so too.
  [[nodiscard]] bool is_shown_joined(const Expr& expr) const {
    if (is_joined_vector(expr)) return !letter_of(expr.parts[0]).empty() && !letter_of(expr.parts[1]).empty();
    return conventions().arrows && expr.is_operator("-") &&
           std::ranges::all_of(expr.parts, [&](const Expr& end) {
             return is_capital_name(end.text) && names(end, Type::Point);
           });
  }

  Formula joined(const Expr& vector) {
    Formula ends = row({bare(vector.parts[1]), bare(vector.parts[0])});
    if (!conventions().arrows) return ends;
    for (Formula& end : ends.parts) end.text = with_subscripts(end.text);
    return arrowed(std::move(ends));
  }

  [[nodiscard]] Formula name(const Expr& expr) const {
    const Ink ink = styles_->ink(expr.text);
    return name_formula(expr.text == "pi" ? "π" : expr.text,
                        conventions().arrows && names(expr, Type::Vector), ink);
  }

  /// In parentheses if it is a substituted number with a sign or a sum in it, or for `tight`, any structure.
  Formula operand(const Expr& expr, bool tight = false) {
    Formula shown = expression(expr);
    // An arrow shows as its vector alone, which has lost the call's parentheses.
    if (expr.calls(Fn::Arrow) && !expr.parenthesised && expr.parts[1].kind == Expr::Kind::Operator)
      return fenced("()", std::move(shown));
    if (expr.kind != Expr::Kind::Literal || !is_scalar(expr.literal->type)) return shown;
    const std::string text = plain_text(shown);
    const bool is_sum = text.find(' ') != std::string::npos && shown.kind != Formula::Kind::Fraction;
    const bool needs = text.starts_with("−") || is_sum ||
                       (tight && (shown.kind != Formula::Kind::Text || text.find('e') != std::string::npos));
    return needs ? fenced("()", std::move(shown), styles_->ink(expr.text)) : shown;
  }

  Formula product(const Expr& expr) {
    const Expr* leading = &expr.parts[1];
    while (leading->is_operator("^") && !leading->parenthesised) leading = leading->parts.data();
    const bool number_follows = leading->kind == Expr::Kind::Literal && is_scalar(leading->literal->type);
    const Expr& trailing = expr.parts[0].is_operator("*") ? expr.parts[0].parts[1] : expr.parts[0];
    const bool word_ends = trailing.text.starts_with('.') ||
                           (trailing.kind == Expr::Kind::Name && leading->kind == Expr::Kind::Name);
    const bool word_follows = leading->kind == Expr::Kind::Call || expr.parts[0].kind == Expr::Kind::Name ||
                              leading->text == "rad" || word_ends;
    std::string sign = "·";
    if (expr.implied && !number_follows) sign = word_follows ? "\u2009" : "";
    return row({operand(expr.parts[0]), symbol(sign), operand(expr.parts[1])});
  }

  Formula quotient(const Expr& expr) {
    const bool was_in_fraction = std::exchange(in_fraction_, true);
    Formula shown = fraction(bare(expr.parts[0]), bare(expr.parts[1]));
    in_fraction_ = was_in_fraction;
    return shown;
  }

  Formula operation(const Expr& expr) {
    const std::string& op = expr.text;
    const Expr& first = expr.parts[0];
    if (is_shown_joined(expr)) return joined(expr);
    if (op == "*") return product(expr);
    if (op == "/") return quotient(expr);
    if (op == "^") return power(operand(first, true), bare(expr.parts[1]));
    if (op == "√") return radical(bare(first));
    if (op == "||") return fenced("||", bare(first));
    if (op == "°") return row({operand(first), symbol("°")});
    if (op == "negate") return row({symbol("−"), operand(first)});
    if (op == "not") return row({symbol("not "), operand(first)});
    if (op[0] == '.') return row({operand(first), symbol(op, styles_->ink(first.text))});
    std::string sign = with_minus_signs(op);
    for (const auto& [typed, printed] : {std::pair{"<=", "≤"}, {">=", "≥"}, {"==", "="}, {"!=", "≠"}}) {
      if (op == typed) sign = printed;
    }
    const bool is_sum = op == "+" || op == "-";
    return row({is_sum ? expression(first) : operand(first), line_break(), symbol(sign + " "),
                operand(expr.parts[1])});
  }

  Formula call(const Expr& expr) {
    if (expr.calls(Fn::Arrow)) return bare(expr.parts[1]);
    if (expr.calls(Fn::Sqrt)) return radical(bare(expr.parts[0]));
    const std::string_view called =
        expr.function != nullptr ? std::string_view(expr.function->front().name) : std::string_view();
    if (called == "skyward") return value(evaluate(expr, styles_->scope()), {});
    if (called == "perpendicular_vector")
      return row({name_formula("n", true, {}), fenced("()", bare(expr.parts[0]))});
    return row({function_formula(expr.text, {}), listed("()", arguments(expr), {})});
  }

  /// Without the parentheses that the source put around it.
  Formula bare(const Expr& expr) {
    if (expr.kind == Expr::Kind::Call && !letter_of(expr).empty())
      return symbol(letter_of(expr), styles_ != nullptr ? styles_->ink(expr.parts[0].text) : Ink{});
    switch (expr.kind) {
      case Expr::Kind::Literal: return value(*expr.literal, styles_->ink(expr.text));
      case Expr::Kind::Unknown:
      case Expr::Kind::Name: return name(expr);
      case Expr::Kind::Point:
      case Expr::Kind::Vector: return coordinates(expr.kind == Expr::Kind::Vector, arguments(expr), {});
      case Expr::Kind::Matrix: return entries(expr);
      case Expr::Kind::Call: return call(expr);
      case Expr::Kind::Operator: {
        const bool was_in_arithmetic = std::exchange(in_arithmetic_, true);
        Formula shown = operation(expr);
        in_arithmetic_ = was_in_arithmetic;
        return shown;
      }
      default: break;
    }
    Formula all;
    for (const Expr& part : expr.parts) {
      if (!all.parts.empty()) all += words(expr.kind == Expr::Kind::Chain ? " = " : ", ");
      all += bare(part);
    }
    return all;
  }

  const Vocabulary* styles_;  ///< Needed only for expressions.
  bool flat_;
  int digits_;
  bool rounded_ = false;
  bool in_fraction_ = false;
  bool in_arithmetic_ = false;
  int list_depth_ = 0;
  std::size_t room_ = 0;  ///< For more items of a list.
};

}  // namespace

std::string with_subscripts(std::string_view name) {
  std::string shown;
  for (std::size_t at = 0; at < name.size();) {
    const char32_t c = next_character(name, at);
    append_character(shown, c >= '0' && c <= '9' ? U'₀' + (c - '0') : c);
  }
  return shown;
}

Formula name_formula(const std::string& name, bool is_vector, Ink ink) {
  const bool is_numbered = character_count(trimmed_end(name, U"0123456789")) == 1 && name[0] != '_';
  Formula shown = symbol(conventions().exact_first && is_numbered ? with_subscripts(name) : name, ink);
  // A word takes no arrow.
  const bool is_word =
      std::ranges::count_if(name.substr(0, name.find('_')), [](char c) { return c >= 'a' && c <= 'z'; }) > 1;
  return is_vector && conventions().arrows && !is_word ? arrowed(std::move(shown), ink) : shown;
}

Notation leading_notation(const Value& value, Ink ink, bool flat) {
  constexpr int kDigitsAtAGlance = 7;
  Notation exact = notation(value, ink, flat, conventions().exact_first ? kDigitsAtAGlance : 0);
  return exact.rounded && conventions().exact_first ? notation(value, ink, flat, 0) : exact;
}

Notation notation(const Value& value, Ink ink, bool flat, int digits) {
  Writer writer(nullptr, flat, digits);
  return writer.result(writer.value(value, ink));
}

std::optional<Formula> arc_notation(const Value& value, Ink ink, int digits) {
  const std::optional<Number> cosine =
      value.type == Type::Angle && value.is_defined() ? short_cosine(value.number()) : std::nullopt;
  if (!cosine) return std::nullopt;
  Formula inside = exact_formula(exact_form(*cosine).value_or(ExactForm{}), ink);
  if (digit_count(plain_text(inside)) > digits) return std::nullopt;
  Formula arc = row({function_formula("acos", ink), fenced("()", std::move(inside), ink)});
  return to_double(value.number()) < 0 ? row({symbol("−", ink), std::move(arc)}) : arc;
}

Notation notation(const Expr& expr, const Vocabulary& styles, int digits) {
  Writer writer(&styles, styles.is_flat(), digits);
  return writer.result(writer.expression(expr));
}

Formula prose_formula(const Prose& prose, const Styles& styles, Ink plain, int digits) {
  Formula formula;
  for (const ProsePart& part : styles.scene().translated(prose).parts) {
    const bool is_named = part.kind != ProsePart::Kind::Words && part.expr.kind == Expr::Kind::Name;
    const Ink ink = is_named ? styles.ink(part.expr.text) : plain;
    if (part.kind == ProsePart::Kind::Words && part.words == " = ") {
      formula += symbol(part.words, ink);  // A name stays on the line of its value.
    } else if (part.kind == ProsePart::Kind::Tinted && is_named && part.words == part.expr.text) {
      formula += notation(part.expr, styles).formula;
    } else if (part.kind != ProsePart::Kind::Value) {
      formula += words(part.words, ink);
    } else if (const std::optional<Value> value = styles.scene().try_evaluate(part.expr)) {
      const std::optional<std::string> equation = own_equation(*value, ink.object, styles.scene());
      formula += equation ? words(as_printed(*equation), ink)
                          : notation(*value, ink, styles.is_flat(), digits).formula;
    }
  }
  return formula;
}

Ink first_ink(const Prose& prose, const Styles& styles) {
  for (const ProsePart& part : prose.parts) {
    if (part.kind != ProsePart::Kind::Words && part.expr.kind == Expr::Kind::Name)
      return styles.ink(part.expr.text);
  }
  return {};
}

Formula vector_equation(const Value& line, Ink ink, const Styles& styles) {
  const Expr* typed = ink.object ? styles.scene().definition(*ink.object) : nullptr;
  const geo::Span<Number> span = shown_line(line, typed);
  const bool flat = styles.is_flat() && sign(span.origin.z) == 0 && sign(span.direction.z) == 0;
  std::vector<Formula> axes{symbol("x", ink), symbol("y", ink)};
  if (!flat) axes.push_back(symbol("z", ink));
  Writer writer(nullptr, flat, kWorkingDigits);
  const Formula start = writer.value(vector_value(span.origin), ink);
  const Formula direction = writer.value(vector_value(span.direction), ink);
  return row({writer.coordinates(true, std::move(axes), ink), joint(),
              symbol(writer.result({}).rounded ? "≈ " : "= ", ink), start, line_break(),
              symbol("+ " + parameter_of(typed, styles.scene()), ink), direction});
}

std::optional<std::string> own_equation(const Value& value, std::optional<std::size_t> object,
                                        const Scene& scene) {
  std::optional<std::string> equation = value.is_defined() ? brief_equation(value) : std::nullopt;
  const Expr* typed = object ? scene.definition(*object) : nullptr;
  if (equation && typed != nullptr && typed->calls(Fn::Intersect) && value.type == Type::Line)
    return brief_equation(shape_value(Type::Line, shown_line(value, typed)));
  if (!equation || typed == nullptr || typed->kind != Expr::Kind::Equations) return equation;
  const std::vector<std::string> parameters = variables_of(*typed, scene).back().parameters;
  // The working takes the normal from the coefficients as they were typed, so those are what is shown.
  if (value.type == Type::Plane && parameters.empty() && equation == equation_text(value))
    return unscaled_equation(std::get<geo::Plane<Number>>(value.shape()));
  const std::string parameter = parameter_of(typed, scene);
  std::string text;
  for (const char c : *equation) text += c == 't' ? parameter : std::string(1, c);
  return text;
}

}  // namespace plumb
