#include "hunt/query.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "hunt/case.h"
#include "scene/ambiguity/questions.h"
#include "scene/edit/names.h"
#include "scene/functions/function_table.h"
#include "scene/suggest.h"
#include "scene/syntax/parser.h"
#include "text/language.h"

namespace plumb::hunt {
namespace {

struct Form {
  std::string_view word;
  std::string_view letters;      ///< The names that it likes, best first.
  std::string_view parts;        ///< A letter of kPartLetters for each input.
  std::string_view constructor;  ///< Empty for an argument that is its one input.
};

/// In the order of Kind.
constexpr auto kForms = std::to_array<Form>({
    {"number", "tsc", "#", ""},
    {"angle", "abc", "a", ""},
    {"point", "PQRS", "P", ""},
    {"vector", "vwu", "v", ""},
    {"line", "LM", "Pv", "line({}, {})"},
    {"ray", "RL", "Pv", "ray({}, {})"},
    {"segment", "SL", "PP", "segment({}, {})"},
    {"plane", "EF", "Pn", "plane({}, {})"},
    {"triangle", "TU", "PPP", "triangle({}, {}, {})"},
    {"quad", "MN", "PPPP", "surface(triangle({0}, {1}, {2}), triangle({0}, {2}, {3}))"},
    {"sphere", "SK", "Pr", "sphere({}, {})"},
    {"capsule", "KL", "PPr", "capsule({}, {}, {})"},
    {"cylinder", "KL", "PPr", "cylinder({}, {}, {})"},
    {"tube", "KL", "Pvr", "tube(line({}, {}), {})"},
    {"box", "KL", "PP", "box({}, {})"},
});

/// A part's letter in a form, the part, and the names that it likes.
struct PartLetter {
  char letter;
  Part part;
  std::string_view names;
};
constexpr auto kPartLetters = std::to_array<PartLetter>({{'P', Part::Point, "ABCDGHIJ"},
                                                         {'v', Part::Vector, "vwu"},
                                                         {'n', Part::Vector, "nm"},
                                                         {'r', Part::Radius, "rs"},
                                                         {'#', Part::Number, "t"},
                                                         {'a', Part::Angle, "a"}});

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
  const auto* form = std::ranges::find(kForms, tokens[at].text, &Form::word);
  return form == kForms.end() ? nullptr : form;
}

void add_argument(Query& query, const Form& form, const std::string& name, Letters& letters) {
  if (!is_valid_name(name) || query.unused_name(name) != name)
    throw std::runtime_error(tr("'{}' cannot be an argument's name, or is given a type twice", name));
  std::array<std::string, 4> names;
  const std::size_t first = query.inputs.size();
  for (std::size_t i = 0; i < form.parts.size(); ++i) {
    const PartLetter& part = *std::ranges::find(kPartLetters, form.parts[i], &PartLetter::letter);
    names[i] = form.constructor.empty() ? name : letters.take(part.names);
    query.inputs.push_back({part.part, names[i]});
  }
  query.arguments.push_back(
      {static_cast<Kind>(&form - kForms.data()), name, first, query.inputs.size(),
       fmt::format(fmt::runtime(form.constructor), names[0], names[1], names[2], names[3])});
}

/// Fills in the arguments, and the expression with their names in place of the types.
void read_arguments(Query& query, std::string_view text) {
  std::vector<Token> tokens;
  tokenise(text, tokens);
  Letters letters(tokens);
  std::size_t copied = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind == Token::Kind::String) query.words.push_back(tokens[at].text);
    if (function_key(tokens[at].text) == "locate")
      query.words.insert(query.words.end(), {"inside", "edge", "vertex", "outside"});
    if (function_key(tokens[at].text) == "relation")
      query.words.insert(query.words.end(), {"identical", "parallel", "intersecting", "skew", "contained"});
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
  for (const Form& form : kForms) all += (all.empty() ? "" : ", ") + std::string(form.word);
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
  if (query.result > Type::Line)
    throw LineError(0, tr("its answer is {}, which a program cannot print", with_article(query.result)));
  if (whole.kind != Expr::Kind::Call) return;
  query.function = function_key(whole.text);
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

bool Query::has(Kind kind) const { return std::ranges::count(arguments, kind, &Argument::kind) > 0; }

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
