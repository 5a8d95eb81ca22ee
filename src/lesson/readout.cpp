#include "lesson/readout.h"

#include "explain/notation.h"
#include "scene/edit/edit.h"
#include "scene/functions/function_table.h"
#include "scene/syntax/expr.h"
#include "text/conventions.h"
#include "text/language.h"
#include "text/number_text.h"
#include "value/case_text.h"
#include "value/export_text.h"
#include "value/shape_table.h"
#include "value/value_text.h"

namespace plumb {
namespace {

/// So that a line's three equations break between each other, if at all.
Formula joined_at_commas(std::string_view text, Ink ink) {
  Formula formula;
  const std::string parting = std::string(coordinate_separator()) + " ";
  for (std::size_t comma = text.find(parting); comma != std::string_view::npos; comma = text.find(parting)) {
    formula += words(text.substr(0, comma + 1), ink);
    formula += joint();
    text.remove_prefix(comma + 2);
  }
  return formula += words(text, ink);
}

/// What it does in words, and under that a matrix's entries.
Readout transform_readout(const std::optional<Formula>& name, const Value& value, Ink ink) {
  constexpr int kDigitsOfEntry = 3;
  Readout result{{}, {}, {}, case_text_alone(value), ink};
  if (name)
    result.large = row({*name, line_break(), words(tr_as("between a name and its value", "is "), ink)});
  result.large += words(with_minus_signs(description_of(value)), ink);
  if (value.type == Type::Matrix) result.exact = notation(value, ink, false, kDigitsOfEntry).formula;
  return result;
}

/// A circle's centre and radius, or a section's corners. Empty for any other shape.
std::optional<Formula> parts_formula(const Value& shape, Ink ink, bool flat) {
  constexpr std::size_t kMaxCorners = 8;
  if (shape.type != Type::Circle && shape.find<SectionEvidence>() == nullptr) return std::nullopt;
  const std::vector<Value> parts = shape_parts(shape);
  if (shape.type == Type::Circle) {
    return row({words(tr("centre "), ink), notation(parts[0], ink, flat).formula,
                symbol(std::string(coordinate_separator()), ink), joint(), words(tr("radius "), ink),
                notation(parts[1], ink, flat).formula});
  }
  Formula corners;
  for (const Value& corner : parts) {
    if (!corners.parts.empty()) corners += row({symbol(std::string(coordinate_separator()), ink), joint()});
    corners += notation(corner, ink, flat).formula;
  }
  return parts.size() <= kMaxCorners ? std::optional(std::move(corners)) : std::nullopt;
}

/// A formula in unknowns is written when they are solved for, in the plain conventions.
Formula in_own_conventions(Formula formula) {
  if (formula.kind == Formula::Kind::Fenced && formula.text == "⟨⟩" &&
      conventions().vectors != VectorForm::Angled)
    formula.text = "()";
  if (formula.kind == Formula::Kind::Text) formula.text = as_printed(formula.text);
  for (Formula& part : formula.parts) part = in_own_conventions(std::move(part));
  return formula;
}

/// "volume 8", "area 3√3" or "length 5". Empty for a shape that has none, or too many corners to ask at a
/// glance.
std::optional<Formula> size_formula(const Value& shape, Ink ink, const Styles& styles) {
  constexpr std::size_t kMaxCorners = 64;
  const geo::Core<Number> core = geo::rounded(shape.shape()).core;
  if (const geo::Vertices* corners = geo::shared_vertices(core);
      corners != nullptr && corners->size() > kMaxCorners)
    return std::nullopt;
  for (const auto& [function, word] :
       {std::pair("volume", phrase("volume ")), std::pair("area", phrase("area ")),
        std::pair("length", phrase("length "))}) {
    const Function* form = choose_form(*find_function(function), {&shape, 1});
    const Value size = form != nullptr ? apply(*form, {&shape, 1}, styles.scene().up()) : Value{};
    if (form == nullptr || !size.is_defined()) continue;
    const Notation shown = leading_notation(size, ink, false);
    Formula all = row({words(tr(word), ink), symbol(shown.rounded ? "≈ " : "", ink), shown.formula});
    if (const Notation decimal = notation(size, ink, false, 0); decimal.rounded && !shown.rounded)
      all += row({joint(), symbol("≈ ", ink), decimal.formula});
    return all;
  }
  return std::nullopt;
}

/// A list as a book gives it: solutions in a row, a net by its faces, and a cut solid by its pieces' volumes.
/// Empty for any other value.
std::optional<Formula> pieces_formula(const Value& list, Ink ink, const Styles& styles) {
  constexpr std::size_t kMaxMeasured = 3;
  if (list.type != Type::List || !list.is_defined() || list.items().size() < 2) return std::nullopt;
  const auto are_all = [&](std::initializer_list<Type> types) {
    return std::ranges::all_of(list.items(), [&](const Value& item) {
      return item.is_defined() && std::ranges::count(types, item.type) > 0;
    });
  };
  if (conventions().exact_first && list.items().size() <= kMaxItemsAtAGlance &&
      are_all({Type::Number, Type::Point})) {
    Formula all;
    for (const Value& item : list.items()) {
      if (!all.parts.empty()) all += row({symbol(std::string(coordinate_separator()), ink), joint()});
      all += leading_notation(item, ink, styles.is_flat()).formula;
    }
    return all;
  }
  if (are_all({Type::Polygon, Type::Triangle})) return words(tr("{} faces", list.items().size()), ink);
  if (!are_all({Type::Hull})) return std::nullopt;
  Formula pieces = words(tr("{} pieces", list.items().size()), ink);
  for (const Value& piece : list.items()) {
    if (list.items().size() > kMaxMeasured) break;
    pieces += row({symbol(tr_as("between a shape and its size", ","), ink), joint(),
                   size_formula(piece, ink, styles).value_or(symbol("…", ink))});
  }
  return pieces;
}

/// Empty unless the shape has one. Books that write vectors their own way give a line's as a sum of vectors.
std::optional<Formula> equation_formula(const Value& shape, Ink ink, const Styles& styles) {
  if (shape.type == Type::Line && conventions().vectors != VectorForm::Angled)
    return vector_equation(shape, ink, styles);
  const std::optional<std::string> equation = own_equation(shape, ink.object, styles.scene());
  return equation ? std::optional(joined_at_commas(as_printed(*equation), ink)) : std::nullopt;
}

/// It leads with the equation, or else with what the shape is and its size.
void add_shape(const Value& shape, const Styles& styles, Readout& result) {
  const Ink ink = result.ink;
  if (std::optional<Formula> equation = equation_formula(shape, ink, styles)) {
    result.large += std::move(*equation);
  } else {
    result.large += words(shape_name(shape), ink);
    if (std::optional<Formula> size = size_formula(shape, ink, styles))
      result.large +=
          row({symbol(tr_as("between a shape and its size", ","), ink), joint(), std::move(*size)});
  }
  result.exact = parts_formula(shape, ink, styles.is_flat());
  if (const auto* separation = shape.find<SeparationEvidence>()) {
    result.exact = row({words(tr_as("before a line's direction", "along "), ink),
                        notation(vector_value(separation->axis), ink, styles.is_flat(), 0).formula});
  } else if (shape.type == Type::Line && conventions().vectors != VectorForm::Angled) {
    result.exact =
        joined_at_commas(as_printed(own_equation(shape, ink.object, styles.scene()).value_or("")), ink);
  }
}

/// The exact value beside a decimal that leads, or the other way round. Empty if they are the same.
std::optional<Formula> other_form_of(const Value& value, const Notation& leading, Ink ink, bool flat) {
  constexpr int kExactDigits = 18;
  if (!leading.rounded) {
    Notation decimal = notation(value, ink, flat, 0);
    if (plain_text(decimal.formula) == plain_text(leading.formula)) return std::nullopt;
    return row({symbol(decimal.rounded ? "≈ " : "= ", ink), std::move(decimal.formula)});
  }
  Notation exact = notation(value, ink, flat, kExactDigits);
  std::optional<Formula> other = exact.rounded ? arc_notation(value, ink) : std::move(exact.formula);
  return other ? std::optional(row({symbol("= ", ink), std::move(*other)})) : std::nullopt;
}

/// Unknowns that may take many values have a range or a family to show, and no fault.
bool has_many_values(const Value& value) {
  return !value.is_defined() &&
         (value.reason() == Reason::InfinitelyMany || value.reason() == Reason::ManyFound);
}

}  // namespace

Readout readout_of(const std::optional<Formula>& name, const Value& value, Ink ink, const Styles& styles) {
  const auto lead_in = [&](const std::string& sign) {
    return name ? row({*name, symbol(sign, ink), line_break()}) : Formula{};
  };
  const auto* form = value.find<GeneralForm>();
  const char* equals = has_extent(value.type) ? ":" : " =";
  if (ink.object ? styles.is_concealed(*ink.object) : styles.hides_results())
    return {{}, row({lead_in(equals), symbol("?", ink)}), {}, {}, ink, true};
  if (is_transform(value.type) && value.is_defined()) return transform_readout(name, value, ink);
  Readout result{{}, {}, {}, case_text(value), ink};
  if (form != nullptr) {
    result.large = row({lead_in(equals), in_own_conventions(formula_of(*form))});
  } else if (is_shape(value.type) && value.is_defined()) {
    result.large = row({lead_in(equals)});
    add_shape(value, styles, result);
  } else if (std::optional<Formula> pieces = pieces_formula(value, ink, styles)) {
    result.large = row({lead_in(":"), std::move(*pieces)});
  } else if (has_many_values(value) && name) {
    result.large = row({*name, line_break(), words(tr("has many values"), ink)});
  } else {
    Notation shown = leading_notation(value, ink, styles.is_flat());
    result.exact = other_form_of(value, shown, ink, styles.is_flat());
    const bool is_sentence = !value.is_defined() || value.type == Type::Mesh || value.type == Type::Text;
    const char* sign = shown.rounded ? "≈ " : "= ";
    if (name)
      result.large = row({*name, line_break(),
                          words(is_sentence ? tr_as("between a name and its value", "is ") : sign, ink)});
    result.large += std::move(shown.formula);
  }
  return result;
}

Readout readout_of(std::size_t object, const Styles& styles) {
  return readout_of(heading_of(object, styles), styles.scene().value(object).value_or(Value{}),
                    styles.ink(object), styles);
}

std::optional<Formula> heading_of(std::size_t object, const Styles& styles) {
  const Scene& scene = styles.scene();
  const Object& shown = scene.objects()[object];
  const Type type = shown.last_value ? shown.last_value->type : Type::Number;
  if (scene.defines(shown.name)) return name_formula(shown.name, type == Type::Vector, styles.ink(object));
  const Expr* definition = scene.definition(object);
  if (definition == nullptr || !shown.last_value || has_extent(type) || input_at(scene, {object, {}}))
    return std::nullopt;
  return notation(*definition, styles).formula;
}

Formula brief_formula(const Value& value, Ink ink, const Styles& styles) {
  if (const auto* form = value.find<GeneralForm>()) return in_own_conventions(formula_of(*form));
  if (has_many_values(value)) return words(tr("many values"), ink);
  if (!value.is_defined())
    return words(value.reason() == Reason::StillLoading ? tr("loading") : short_text(value), ink);
  if (is_transform(value.type)) return words(with_minus_signs(description_of(value)), ink);
  if (std::optional<Formula> pieces = pieces_formula(value, ink, styles)) return std::move(*pieces);
  if (!is_shape(value.type)) {
    const Notation shown = leading_notation(value, ink, styles.is_flat());
    return row({symbol(shown.rounded ? "≈ " : "", ink), shown.formula});
  }
  const std::optional<std::string> equation = own_equation(value, ink.object, styles.scene());
  return equation ? joined_at_commas(as_printed(*equation), ink) : words(shape_name(value), ink);
}

}  // namespace plumb
