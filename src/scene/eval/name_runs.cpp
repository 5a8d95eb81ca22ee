#include "scene/eval/name_runs.h"

#include <algorithm>

#include "scene/eval/equation_variables.h"
#include "scene/syntax/parser.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

constexpr std::size_t kLongestRun = 64;
constexpr int kMaxCuts = 200;

bool is_capital_letter(const std::string& name) { return is_capital(name) && is_letter_name(name); }

/// A small letter may name anything, so it stands for its capital only among other letters.
bool has_position_vector(const std::string& piece, const RunContext& context, bool is_alone) {
  const std::string object = object_behind(piece, context.scope);
  return object != piece && object != context.owner && (!is_alone || object[0] == 'O');
}

bool is_variable(const std::string& piece, const RunContext& context) {
  if (!context.in_equation) return false;
  const bool is_parameter = piece == "t" || piece == "s" || piece == "r" || piece == "λ" || piece == "μ";
  return coordinate_axis(piece, context.scope) || (is_parameter && !context.scope.defines(piece));
}

/// The X or the P of |PA| = 2|PB|.
bool is_moving_point(const std::string& piece, const RunContext& context) {
  return context.in_equation && (piece == "X" || piece == "P") &&
         !context.scope.defines(object_behind(piece, context.scope));
}

bool is_known(const std::string& piece, const RunContext& context, bool is_alone) {
  if (is_variable(piece, context) || (!is_alone && is_moving_point(piece, context))) return true;
  if (context.scope.defines(piece)) return piece != context.owner;
  return piece == "O" || unit_vector_axis(piece) || has_position_vector(piece, context, is_alone);
}

void add_splits(std::string_view rest, const RunContext& context, Pieces& so_far, std::vector<Pieces>& all,
                int& cuts) {
  if (rest.empty()) all.push_back(so_far);
  for (std::size_t end = 0; end < rest.size() && cuts < kMaxCuts;) {
    next_character(rest, end);
    std::string piece(rest.substr(0, end));
    if (!is_known(piece, context, so_far.empty() && end == rest.size())) continue;
    ++cuts;
    so_far.push_back(std::move(piece));
    add_splits(rest.substr(end), context, so_far, all, cuts);
    so_far.pop_back();
  }
}

/// Empty if a capital's small letter is no position vector.
std::optional<Run> run_from(Pieces pieces, const Expr& place, const RunContext& context) {
  Run run{std::move(pieces), {}};
  for (const std::string& piece : run.pieces) {
    if (is_moving_point(piece, context)) {
      run.values.push_back(vector_value({}, Type::Point));
      continue;
    }
    const std::string object = object_behind(piece, context.scope);
    Value& value = run.values.emplace_back(
        is_variable(piece, context) ? number_value(0) : evaluate(name_at(object, place), context.scope));
    if (object == piece) continue;
    if (!has_coordinates(value.type)) return std::nullopt;
    value = {Type::Point, value.data};
  }
  // Side by side, capitals are points, even if they are given as position vectors.
  const auto is_place = [&](std::size_t i) {
    return is_capital_letter(run.pieces[i]) && has_coordinates(run.values[i].type);
  };
  for (std::size_t i = 1; i < run.pieces.size(); ++i) {
    if (is_place(i - 1) && is_place(i)) run.values[i - 1].type = run.values[i].type = Type::Point;
  }
  return run;
}

/// Numbers times at most one vector, which may be two points; or matrices in a row, and what they act on.
bool is_product(const Run& run, const RunContext& context) {
  const auto is_axis = [&](const std::string& piece) {
    return is_variable(piece, context) && coordinate_axis(piece, context.scope);
  };
  std::vector<Type> others;
  for (std::size_t i = 0; i < run.values.size(); ++i) {
    const Type type = run.values[i].type;
    if (type == Type::Point && i + 1 < run.values.size() && run.values[i + 1].type == Type::Point) ++i;
    if (!is_scalar(type)) others.push_back(type);
  }
  if (others.empty()) return true;
  // In kx, a k that is not defined is no unit vector.
  if (std::ranges::any_of(run.pieces, is_axis)) return false;
  return (has_coordinates(others.back()) || is_transform(others.back())) &&
         std::all_of(others.begin(), others.end() - 1, is_transform);
}

/// Whether the first cuts the name wherever the second does, and elsewhere too.
bool is_finer(const Pieces& fine, const Pieces& coarse) {
  const auto cuts_of = [](const Pieces& pieces) {
    std::vector<std::size_t> cuts{0};
    for (const std::string& piece : pieces) cuts.push_back(cuts.back() + piece.size());
    return cuts;
  };
  return fine.size() > coarse.size() && std::ranges::includes(cuts_of(fine), cuts_of(coarse));
}

}  // namespace

bool Run::is_all_points() const {
  return std::ranges::count(values, Type::Point, &Value::type) == std::ssize(values);
}

std::vector<Pieces> splits_of(const std::string& name, const RunContext& context) {
  std::vector<Pieces> all;
  if (name.size() > kLongestRun || name == context.owner || context.scope.defines(name) ||
      built_in_value(name) || is_variable(name, context))
    return all;
  if (name[0] == 'O' && is_moving_point(name.substr(1), context))
    return all;  // OP is the whole point itself.
  Pieces so_far;
  int cuts = 0;
  add_splits(name, context, so_far, all, cuts);
  return all;
}

std::string object_behind(const std::string& piece, const Scope& scope) {
  if (scope.defines(piece) || piece == "O" || !is_capital_letter(piece)) return piece;
  if (scope.defines("O" + piece) && !scope.defines("O")) return "O" + piece;
  const std::string small = static_cast<char>(piece[0] - 'A' + 'a') + piece.substr(1);
  return scope.defines(small) ? small : piece;
}

std::optional<std::string> same_name_in(const Scope& scope, const std::string& name) {
  // In an equation x1 is a coordinate, whatever the scene calls x_1.
  if (!is_letter_name(name) || scope.defines(name) || coordinate_axis(name, scope)) return std::nullopt;
  std::size_t at = 0;
  next_character(name, at);
  const std::string letter = name.substr(0, at);
  std::string digits;
  std::string lowered;
  for (at += name[at] == '_' ? 1 : 0; at < name.size();) {
    const char32_t c = next_character(name, at);
    const char32_t digit = c >= U'₀' ? c - U'₀' : c - U'0';
    if (digit > 9) return std::nullopt;
    digits += static_cast<char>('0' + digit);
    lowered += std::array{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"}[digit];
  }
  for (const std::string& subscript : {digits, '_' + digits, lowered}) {
    if (!digits.empty() && scope.defines(letter + subscript)) return letter + subscript;
  }
  return std::nullopt;
}

std::vector<Run> runs_of(const Expr& name, const RunContext& context) {
  std::vector<Run> all;
  for (Pieces& pieces : splits_of(name.text, context)) {
    std::optional<Run> run = run_from(std::move(pieces), name, context);
    if (run && (run->is_all_points() || (run->pieces.size() > 1 && is_product(*run, context))))
      all.push_back(std::move(*run));
  }
  // A name that the scene defines wins over its own letters: kAB is k times the scene's AB, if it has one.
  std::vector<Run> kept;
  for (const Run& run : all) {
    if (std::ranges::none_of(all, [&](const Run& other) { return is_finer(run.pieces, other.pieces); }))
      kept.push_back(run);
  }
  return kept;
}

std::optional<std::string> why_no_run(const std::string& name, const Scope& scope) {
  if (name.size() == 2 && name[0] >= 'a' && name[0] < 'x' && name[1] >= 'x' && name[1] <= 'z' &&
      !scope.defines(name.substr(0, 1)))
    return tr("'{0}' is not defined; add a line such as '{0} = …', or to solve for it, 'unknown {0}'",
              name[0]);
  constexpr std::size_t kMaxLetters = 8;
  if (name.size() > kMaxLetters || !std::ranges::all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }))
    return std::nullopt;
  const auto is_known = [&](char c) { return scope.defines({c}); };
  for (const char c : name) {
    const std::string letter{c};
    for (char from = 'A'; from <= 'Z' && !is_known(c) && c != 'O'; ++from) {
      if (is_known(from) && scope.defines(from + letter))
        return tr("'{0}' needs the point {1}; add the line '{1} = {2} + {2}{1}'", name, c, from);
    }
    if (std::ranges::none_of(name, is_known)) continue;
    const std::optional<Value> value = try_evaluate(name_at(letter, {}), scope);
    if (!value && !is_known(c)) return tr("'{}' is not defined, and neither is its point {}", name, c);
    if (value && !has_coordinates(value->type))
      return tr("'{}' is made of points, but {} is {}", name, c, with_article(value->type));
  }
  return std::nullopt;
}

}  // namespace plumb
