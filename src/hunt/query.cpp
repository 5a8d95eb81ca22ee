#include "hunt/query.h"

#include <fmt/format.h>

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

InputForm input_for(ShapePart::Role role) {
  switch (role) {
    case ShapePart::Role::Direction: return {Part::Vector, "vwu"};
    case ShapePart::Role::Normal: return {Part::Vector, "nm"};
    case ShapePart::Role::Radius: return {Part::Radius, "rs"};
    case ShapePart::Role::Point: break;
  }
  return {Part::Point, "ABCDGHIJ"};
}

struct Form {
  std::string_view word;
  Type type;
  std::string_view letters;  ///< The names that it likes, best first.
  std::vector<InputForm> inputs;
};

const std::vector<Form>& forms() {
  static const std::vector<Form> kForms = [] {
    std::vector<Form> all{{"number", Type::Number, "tsc", {{Part::Number, ""}}},
                          {"angle", Type::Angle, "abc", {{Part::Angle, ""}}},
                          {"point", Type::Point, "PQRS", {{Part::Point, ""}}},
                          {"vector", Type::Vector, "vwu", {{Part::Vector, ""}}}};
    for (const ShapeKind& kind : shape_kinds()) {
      all.push_back({name_of(kind.type), kind.type, kind.letters, {}});
      for (const ShapePart& part : kind.parts) all.back().inputs.push_back(input_for(part.role));
      if (kind.type == Type::Triangle)
        all.push_back({"quad", Type::Mesh, "MN", std::vector(4, input_for(ShapePart::Role::Point))});
    }
    return all;
  }();
  return kForms;
}

/// From its inputs' names.
std::string definition_of(Type type, const std::vector<std::string>& names) {
  if (is_shape(type)) return shape_kind(type).call(names);
  if (type != Type::Mesh) return {};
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
    names.push_back(has_extent(form.type) ? letters.take(input.letters) : name);
    query.inputs.push_back({input.part, names.back()});
  }
  query.arguments.push_back({form.type, name, first, query.inputs.size(), definition_of(form.type, names)});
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
  constexpr double kLikeNoAngle = 1.234;  // Only the query's own numbers may be taken for degrees.
  const Scene inputs(definitions_of(query, Case(query.inputs.size(), {kLikeNoAngle, 1, 1})));
  query.result = value_without_question(whole, inputs, query.expression).type;
  if (!is_simple(query.result) && query.result != Type::Line)
    throw LineError(0, tr("its answer is {}, which a program cannot print", with_article(query.result)));
  if (whole.kind != Expr::Kind::Call) return;
  query.function = function_key(whole.text);
  query.traits = whole.traits();
  for (const Expr& part : whole.parts) query.operands.emplace_back(parser.source(part.begin, part.end));
}

[[noreturn]] void refuse_name(std::string_view text) {
  Suggestion suggestion(text);
  for (const NamedQuery& row : named_queries()) suggestion.offer(row.name);
  std::string best = suggestion.best();
  for (const NamedQuery& row : named_queries()) {
    const bool is_like =
        row.name.find(text) != std::string_view::npos || row.expression.starts_with(std::string(text) + "(");
    if (best.empty() && is_like && text.size() > 2) best = row.name;
  }
  if (best.empty()) throw std::runtime_error(tr("there is no query '{}'; see plumbline hunt --list", text));
  throw std::runtime_error(tr("there is no query '{}'; did you mean '{}'?", text, best));
}

}  // namespace

std::size_t Query::size_of(Part part) const {
  if (!has_axes(part)) return 1;
  return conventions.is_flat ? 2 : 3;
}

bool Query::has(Type type) const { return std::ranges::count(arguments, type, &Argument::type) > 0; }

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
    read_result(query);
  } catch (const LineError& error) {
    throw std::runtime_error(tr("cannot use the query '{}': {}", text, error.what()));
  }
  return query;
}

}  // namespace plumb::hunt
