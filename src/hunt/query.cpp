#include "hunt/query.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "hunt/case.h"
#include "scene/ambiguity/questions.h"
#include "scene/edit/names.h"
#include "scene/functions/function_table.h"
#include "scene/suggest.h"
#include "scene/syntax/parser.h"
#include "text/language.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

/// An input, and the names that it likes, best first.
struct InputForm {
  Part part;
  std::string_view letters;
};

constexpr InputForm kPointInput{Part::Point, "ABCDGHIJ"};
constexpr InputForm kColumnInput{Part::Vector, "abc"};

std::vector<InputForm> inputs_for(ShapePart::Role role) {
  switch (role) {
    case ShapePart::Role::Direction: return {{Part::Vector, "vwu"}};
    case ShapePart::Role::Normal: return {{Part::Vector, "nm"}};
    case ShapePart::Role::Radius: return {{Part::Radius, "rs"}};
    case ShapePart::Role::HalfExtents: return {{Part::Extents, "hg"}};
    case ShapePart::Role::Rotation: return {{Part::Imaginary, "qp"}, {Part::Real, "wu"}};
    case ShapePart::Role::Point: break;
  }
  return {kPointInput};
}

struct Form {
  std::string_view word;
  Type type;
  std::string_view letters;  ///< The names that it likes, best first.
  std::vector<InputForm> inputs;
  MeshKind mesh = MeshKind::None;
};

const std::vector<Form>& forms() {
  static const std::vector<Form> kForms = [] {
    std::vector<Form> all{{"number", Type::Number, "tsc", {{Part::Number, ""}}},
                          {"angle", Type::Angle, "abc", {{Part::Angle, ""}}},
                          {"point", Type::Point, "PQRS", {{Part::Point, ""}}},
                          {"vector", Type::Vector, "vwu", {{Part::Vector, ""}}}};
    for (const ShapeKind& kind : shape_kinds()) {
      Form& form = all.emplace_back(Form{word_for(kind.type), kind.type, kind.letters, {}});
      for (const ShapePart& part : kind.parts)
        std::ranges::copy(inputs_for(part.role), std::back_inserter(form.inputs));
      if (kind.repeats) form.inputs.assign(kind.is_solid ? kHullPoints : kPolygonCorners, kPointInput);
      if (kind.type == Type::Triangle) all.push_back({"quad", Type::Mesh, "MN", std::vector(4, kPointInput)});
    }
    all.push_back({"rotation", Type::Rotation, "RS", inputs_for(ShapePart::Role::Rotation)});
    all.push_back(
        {"matrix", Type::Matrix, "MN", {kColumnInput, kColumnInput, kColumnInput, {Part::Point, "T"}}});
    all.push_back({"mesh", Type::Mesh, "MN", {}, MeshKind::Any});
    all.push_back({"closed_mesh", Type::Mesh, "MN", {}, MeshKind::Closed});
    all.push_back({"terrain", Type::Mesh, "MN", {}, MeshKind::Terrain});
    return all;
  }();
  return kForms;
}

/// From its inputs' names.
std::string definition_of(Type type, const std::vector<std::string>& names) {
  const auto quaternion = [&] {
    return fmt::format("quat_xyzw({0}.x, {0}.y, {0}.z, {1})", names[names.size() - 2], names.back());
  };
  if (type == Type::Rotation) return quaternion();
  if (type == Type::Matrix) return fmt::format("columns({})", fmt::join(names, ", "));
  if (type == Type::OrientedBox) return shape_kind(type).call(std::array{names[0], names[1], quaternion()});
  if (is_shape(type)) return shape_kind(type).call(names);
  if (type != Type::Mesh || names.empty()) return {};
  return fmt::format("surface(triangle({0}, {1}, {2}), triangle({0}, {2}, {3}))", names[0], names[1],
                     names[2], names[3]);
}

/// Hands out letters that the expression does not use.
class Letters {
 public:
  explicit Letters(const std::vector<Token>& tokens) {
    for (const Token& token : tokens) taken_.insert(token.text);
  }

  std::string take(std::string_view liked) {
    for (std::size_t i = 0;; ++i) {
      const std::string name =
          i < liked.size() ? std::string(1, liked[i]) : liked[0] + std::to_string(i - liked.size() + 2);
      if (taken_.insert(name).second) return name;
    }
  }

  /// One that starts no name, so that any number may follow it.
  std::string take_stem() {
    std::string stem = taken_.contains("V") ? "W" : "V";
    while (std::ranges::any_of(taken_, [&](const std::string& name) { return name.starts_with(stem); }))
      stem += "v";
    taken_.insert(stem);
    return stem;
  }

 private:
  std::set<std::string> taken_;
};

/// Null unless the token is a type that stands for an argument, as opposed to a call or an argument's name.
const Form* form_at(const std::vector<Token>& tokens, std::size_t at) {
  if (tokens[at].kind != Token::Kind::Name || tokens[at + 1].is("(") || tokens[at + 1].is(":"))
    return nullptr;
  const auto form = std::ranges::find(forms(), tokens[at].text, &Form::word);
  return form == forms().end() ? nullptr : &*form;
}

void add_argument(Query& query, const Form& form, const std::string& name, Letters& letters) {
  if (!is_valid_name(name) || query.unused_name(name) != name)
    throw std::runtime_error(tr("'{}' cannot be an argument's name, or is given a type twice", name));
  std::vector<std::string> names;
  const std::size_t first = query.inputs.size();
  for (const InputForm& input : form.inputs) {
    names.push_back(!is_simple(form.type) ? letters.take(input.letters) : name);
    query.inputs.push_back({input.part, names.back()});
  }
  query.arguments.push_back({form.type, name, first, query.inputs.size(), definition_of(form.type, names),
                             form.mesh, form.mesh == MeshKind::None ? "" : letters.take_stem()});
}

/// Fills in the arguments, and the expression with their names in place of the types.
void read_arguments(Query& query, std::string_view text) {
  std::vector<Token> tokens;
  tokenise(text, tokens);
  Letters letters(tokens);
  std::size_t copied = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind == Token::Kind::String) query.words.push_back(tokens[at].text);
    if (const Overloads* function = find_function(tokens[at].text)) {
      for (const std::string_view word : function->front().traits.words) query.words.emplace_back(word);
    }
    const Form* form = form_at(tokens, at);
    if (form == nullptr) continue;
    const bool is_named = at >= 2 && tokens[at - 1].is(":") && tokens[at - 2].begin >= copied;
    const Token& first = tokens[is_named ? at - 2 : at];
    const std::string name = is_named ? first.text : letters.take(form->letters);
    add_argument(query, *form, name, letters);
    query.expression += std::string(text.substr(copied, first.begin - copied)) + name;
    copied = tokens[at].end;
  }
  if (!query.arguments.empty())
    query.expression += text.substr(copied, tokens[tokens.size() - 2].end - copied);
}

std::string type_words() {
  std::string all;
  for (const Form& form : forms()) all += (all.empty() ? "" : ", ") + std::string(form.word);
  return all;
}

/// Evaluates it once, since a type does not depend on the numbers.
void read_result(Query& query) {
  std::vector<Token> tokens;
  tokenise(query.expression, tokens);
  Parser parser(query.expression, tokens);
  const Expr whole = parser.expression();
  parser.require_end();
  for_each_name(whole, [&](const Expr& name) {
    if (query.unused_name(name.text) == name.text && name.text.size() > 2)
      throw LineError(0, tr("'{}' is not a type; the types are {}", name.text, type_words()));
  });
  const Scene inputs(definitions_of(query, placeholder_case(query)));
  query.result = value_without_question(whole, inputs, query.expression).type;
  if (!is_simple(query.result) && query.result != Type::Line && query.result != Type::Rotation)
    throw LineError(0, tr("its answer is {}, which a program cannot print", with_article(query.result)));
  if (whole.kind != Expr::Kind::Call) return;
  query.function = function_key(whole.text);
  query.traits = whole.traits();
  for (const Expr& part : whole.parts) query.operands.emplace_back(parser.source(part.begin, part.end));
}

[[noreturn]] void refuse_name(std::string_view text) {
  Suggestion suggestion(text);
  for (const NamedQuery& row : named_queries()) suggestion.offer(row.name);
  // A function's name is no misspelling, however like another query it is.
  std::string best = find_function(text) != nullptr ? "" : suggestion.best();
  for (const NamedQuery& row : named_queries()) {
    const bool is_like =
        row.name.find(text) != std::string_view::npos || row.expression.starts_with(std::string(text) + "(");
    if (best.empty() && is_like && text.size() > 2) best = row.name;
  }
  if (best.empty()) best = suggestion.best();
  if (best.empty()) throw std::runtime_error(tr("there is no query '{}'; see plumbline hunt --list", text));
  throw std::runtime_error(tr("there is no query '{}'; did you mean '{}'?", text, best));
}

}  // namespace

std::string_view word_for(Type type) { return type == Type::OrientedBox ? "oriented_box" : name_of(type); }

std::size_t Query::size_of(Part part) const {
  if (part == Part::Extents || part == Part::Imaginary) return 3;
  if (!has_axes(part)) return 1;
  return conventions.is_flat ? 2 : 3;
}

bool Query::has(Type type) const { return std::ranges::count(arguments, type, &Argument::type) > 0; }

bool Query::has(Part wanted) const {
  return std::ranges::count(inputs, wanted, &Input::part) > 0 || (wanted == Part::Point && has(Type::Mesh));
}

bool Query::has(MeshKind kind) const { return std::ranges::count(arguments, kind, &Argument::mesh) > 0; }

bool Query::has_shapes() const { return !std::ranges::all_of(arguments, is_simple, &Argument::type); }

std::string Query::unused_name(std::string_view wanted) const {
  std::string found(wanted);
  for (int number = 2; std::ranges::count(arguments, found, &Argument::name) +
                           std::ranges::count(inputs, found, &Input::name) >
                       0;
       ++number)
    found = fmt::format("{}{}", wanted, number);
  return found;
}

Query query_of(std::string_view text, Conventions conventions) {
  Query query;
  query.conventions = conventions;
  if (text.starts_with("lesson:")) text.remove_prefix(text.find(':') + 1);
  const std::span<const NamedQuery> rows = named_queries();
  if (const auto row = std::ranges::find(rows, text, &NamedQuery::name); row != rows.end()) {
    query.name = row->name;
    query.conventions.is_flat |= row->is_flat;
    text = row->expression;
  } else if (text.find_first_of("(:| ") == std::string_view::npos) {
    refuse_name(text);
  }
  try {
    read_arguments(query, text);
    if (query.arguments.empty())
      throw LineError(0, tr("it has no arguments; write their types, from {}", type_words()));
    const auto needs_depth = [](const Argument& one) {
      return is_general_shape(one.type) || is_transform(one.type) || one.is_mesh();
    };
    if (query.conventions.is_flat && std::ranges::any_of(query.arguments, needs_depth))
      throw LineError(0, tr("it has an argument that cannot be flat"));
    read_result(query);
  } catch (const LineError& error) {
    throw std::runtime_error(tr("cannot use the query '{}': {}", text, error.what()));
  }
  return query;
}

}  // namespace plumb::hunt
