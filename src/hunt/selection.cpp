#include "hunt/selection.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "hunt/exact_answer.h"
#include "hunt/proportions.h"
#include "scene/ambiguity/questions.h"
#include "scene/scene.h"
#include "scene/syntax/parser.h"
#include "text/language.h"

namespace plumb::hunt {
namespace {

/// The stream gives up when it has tried this many cases, and this many more for each that it admitted.
constexpr std::uint64_t kFirstTries = 10'000;
constexpr std::uint64_t kTriesForEach = 50;

SizeRange range_for_directions(const SizeRange& sizes) {
  return {std::min(sizes.min, 0.5), std::max(sizes.max, 2.0)};
}

/// The power of two nearest to 1 that brings lengths from `shortest` to `longest` into the range, if one
/// does.
double power_to_fit(double shortest, double longest, const SizeRange& sizes) {
  double factor = 1;
  while (shortest > 0 && factor * shortest < sizes.min) factor *= 2;
  while (factor * longest > sizes.max) factor /= 2;
  return factor;
}

/// What must be at least the least size. Points and planes have only their distances.
double least_of(const Proportions& sizes) { return sizes.shortest > 0 ? sizes.shortest : sizes.diameter; }

/// Scales the case, which keeps what is special about it, so far as that can give it the sizes.
void fit(const Query& query, Case& numbers, const SizeRange& sizes) {
  const Case before = numbers;
  const Proportions own = proportions_of(query, numbers);
  scale_lengths(query, numbers, power_to_fit(least_of(own), std::max(own.longest, own.extent), sizes));
  for (const std::size_t i : free_directions(query)) {
    const double length = length_of(before[i]);
    numbers[i] = power_to_fit(length, length, range_for_directions(sizes)) * before[i];
  }
  make_representable(query, numbers);
}

bool has_sizes(const Query& query, const Case& numbers, const SizeRange& sizes) {
  const Proportions own = proportions_of(query, numbers);
  const SizeRange lengths = range_for_directions(sizes);
  const double least = least_of(own);
  return (least >= sizes.min || least == 0) && (!own.is_collapsed || sizes.min <= 0) &&
         std::max(own.longest, own.extent) <= sizes.max &&
         std::ranges::all_of(free_directions(query), [&](std::size_t i) {
           return length_of(numbers[i]) >= lengths.min && length_of(numbers[i]) <= lengths.max;
         });
}

std::string names_in(const Query& query) {
  std::string names;
  for (const Argument& argument : query.arguments) {
    names += (names.empty() ? "" : ", ") + argument.name;
    for (std::size_t i = argument.first_input; i < argument.end_input && !is_simple(argument.type); ++i)
      names += ", " + query.inputs[i].name;
  }
  return names;
}

}  // namespace

bool Selection::admits(const Query& query, const Case& numbers) const {
  if (sizes && !has_sizes(query, numbers, *sizes)) return false;
  return std::ranges::all_of(tests, [&](const std::string& test) {
    const Value verdict = value_in(definitions_of(query, numbers), test);
    return verdict.is_defined() && verdict.type == Type::Boolean && verdict.boolean();
  });
}

std::string test_of(const Query& query, const std::string& text) {
  const Scene inputs(definitions_of(query, placeholder_case(query)));
  try {
    if (text.find_first_of("\r\n") != std::string::npos) throw LineError(0, tr("a test has just one line"));
    std::vector<Token> tokens;
    tokenise(text, tokens);
    Parser parser(text, tokens);
    const Expr whole = parser.expression();
    if (parser.at_equals()) throw LineError(0, tr("to compare two values, write =="));
    parser.require_end();
    for_each_name(whole, [&](const Expr& name) {
      for (const Argument& argument : query.arguments) {
        if (argument.is_mesh() && name.text == argument.vertex_stem + "0")
          throw LineError(0, tr("a test cannot name a vertex, since each case has others"));
      }
    });
    if (const Type type = value_without_question(whole, inputs, text).type; type != Type::Boolean)
      throw LineError(0, tr("it is {}, and not a test", with_article(type)));
    return "(" + text.substr(0, tokens[tokens.size() - 2].end) + ")";
  } catch (const LineError& error) {
    throw std::runtime_error(tr("cannot use the test '{}': {}. The query is {}, and its names are {}", text,
                                error.what(), query.expression, names_in(query)));
  }
}

std::optional<NumberedCase> CaseStream::next() {
  while (tried_ < kFirstTries + kTriesForEach * admitted_) {
    const std::uint64_t index = index_++;
    if (!selection_.families[static_cast<std::size_t>(family_of(index))]) continue;
    ++tried_;
    Case numbers = generate(query_, seed_, index);
    if (selection_.sizes) fit(query_, numbers, *selection_.sizes);
    if ((selection_.sizes && !is_well_formed(query_, numbers)) || !selection_.admits(query_, numbers))
      continue;
    ++admitted_;
    return NumberedCase{index, std::move(numbers)};
  }
  return std::nullopt;
}

}  // namespace plumb::hunt
