#include "interact/mends.h"

#include <fmt/format.h>

#include <algorithm>

#include "interact/in_words.h"
#include "scene/ambiguity/questions.h"
#include "scene/ambiguity/spelling_questions.h"
#include "scene/eval/book_notation.h"
#include "scene/functions/function_table.h"
#include "scene/syntax/formula_finding.h"
#include "scene/syntax/lexer.h"
#include "scene/syntax/statement_parser.h"
#include "text/ascii.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Empty if it has a mistake, or reads two ways.
std::optional<Value> tried(Expr expr, const Scene& scene, std::string_view line,
                           std::string_view owner = {}) {
  try {
    spell_out(expr, scene, owner);
    return value_without_question(expr, scene, line);
  } catch (const LineError&) {
    return std::nullopt;
  }
}

bool is_good(const Scene& scene, const std::string& line) {
  const ParsedLine parsed = parse_line(line);
  return !parsed.error && parsed.statement &&
         std::ranges::all_of(expressions_of(*parsed.statement), [&](const Expr* expr) {
           const std::optional<Value> value = tried(*expr, scene, line);
           const bool must_be_test = line.starts_with("given ") && expr->kind == Expr::Kind::Call;
           return value && (!must_be_test || value->type == Type::Boolean);
         });
}

constexpr std::size_t kMaxMendedLine = 300;

/// What is often asked for under another's name.
constexpr auto kKin =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"volume", "area"},
                                                                  {"area", "length"},
                                                                  {"length", "perimeter"},
                                                                  {"length", "distance"},
                                                                  {"distance", "length"},
                                                                  {"height", "altitude"},
                                                                  {"altitude", "distance"},
                                                                  {"midpoint", "centroid"},
                                                                  {"centre", "centroid"},
                                                                  {"centre", "midpoint"},
                                                                  {"normal", "direction"},
                                                                  {"direction", "normal"},
                                                                  {"project", "closest"},
                                                                  {"triangle", "polygon"},
                                                                  {"tetrahedron", "pyramid"},
                                                                  {"line", "plane"},
                                                                  {"plane", "line"},
                                                                  {"sphere", "cylinder"}});

/// Collects other spellings of a line.
class Spellings {
 public:
  explicit Spellings(const std::string& line) : line_(line) {}

  void replace(std::size_t begin, std::size_t end, const std::string& text) {
    all.push_back({text, std::string(line_).replace(begin, end - begin, text)});
  }

  /// Of the calls in it that hold the error: a kindred function, the arguments the other way round, and a run
  /// of points as the line or the plane through them.
  void vary_calls(const Expr& expr, std::size_t error) {
    constexpr std::size_t kMaxArguments = 6;
    for (const Expr& part : expr.parts) vary_calls(part, error);
    if (expr.kind != Expr::Kind::Call || error < expr.begin || error >= expr.end || expr.parts.empty() ||
        expr.parts.size() > kMaxArguments || expr.parts[0].begin <= expr.begin)
      return;
    const std::size_t count = expr.parts.size();
    const auto write = [&](std::string_view function, const std::string& arguments) {
      replace(expr.begin, expr.end,
              fmt::format(fmt::runtime(expr.parenthesised ? "({}({}))" : "{}({})"), function, arguments));
    };
    const auto run = [&](std::size_t first, std::size_t last) {
      return line_.substr(expr.parts[first].begin, expr.parts[last].end - expr.parts[first].begin);
    };
    if (count == 2) write(expr.text, run(1, 1) + ", " + run(0, 0));
    if (count == 3 || count == 4) {
      const char* shape = count == 3 ? "line" : "plane";
      write(expr.text, fmt::format("{}, {}({})", run(0, 0), shape, run(1, count - 1)));
      write(expr.text, fmt::format("{}({}), {}", shape, run(0, count - 2), run(count - 1, count - 1)));
    }
    if (count == 4) write(expr.text, fmt::format("line({}), line({})", run(0, 1), run(2, 3)));
    if (count == 2) write(expr.text, fmt::format("{}, plane({})", run(0, 0), run(1, 1)));
    constexpr std::array kShapes{"plane", "segment", "triangle", "tetrahedron"};
    if (count <= kShapes.size())
      write(expr.text, fmt::format("{}({})", kShapes[count - 1], run(0, count - 1)));
    if (count > 1) write(expr.text, fmt::format("({})", run(0, count - 1)));
    for (const auto& [typed, meant] : kKin) {
      if (function_key(expr.text) == typed) write(meant, run(0, count - 1));
    }
  }

  void vary_punctuation() {
    const auto open = std::ranges::count(line_, '(') - std::ranges::count(line_, ')');
    if (open > 0) replace(0, line_.size(), line_ + std::string(static_cast<std::size_t>(open), ')'));
    if (open < 0 && line_.ends_with(')')) replace(0, line_.size(), line_.substr(0, line_.size() - 1));
    for (const char closing : {'>', '|'}) replace(0, line_.size(), line_ + closing);
    const std::size_t equals = line_.find('=');
    if (equals == std::string::npos) return;
    const std::size_t value = std::min(line_.find_first_not_of(' ', equals + 1), line_.size());
    if (const std::size_t comma = line_.find(',', value);
        std::ranges::count(line_, ',') == 1 && comma != std::string::npos)
      replace(0, line_.size(), std::string(line_).replace(comma, 1, "."));
    if (line_.find(',', value) != std::string::npos)
      replace(value, line_.size(), "(" + line_.substr(value) + ")");
  }

  std::vector<Reading> all;

 private:
  const std::string& line_;
};

}  // namespace

std::optional<Value> value_of_line(const Scene& scene, std::string_view line) {
  const ParsedLine parsed = parse_line(line);
  const auto* definition =
      parsed.statement && !parsed.error ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  if (definition == nullptr || !definition->value) return std::nullopt;
  return tried(*definition->value, scene, line, definition->name);
}

std::vector<Reading> mends_for(const Scene& scene, const std::string& line, std::size_t column) {
  constexpr std::size_t kMaxMends = 3;
  if (line.size() > kMaxMendedLine) return {};
  Spellings spellings(line);
  const auto [begin, end] = word_at(line, column);
  const std::string word = line.substr(begin, end - begin);
  const bool is_called = end < line.size() && line[end] == '(';
  if (!word.empty() && !(is_called ? find_function(word) != nullptr : scene.defines(word))) {
    const std::string similar = is_called ? similar_function(word, 0) : scene.similar_name(word);
    if (!similar.empty()) spellings.replace(begin, end, similar);
  }
  const ParsedLine parsed = parse_line(line);
  if (parsed.error || !parsed.statement) {
    spellings.vary_punctuation();
  } else {
    for (const Expr* expr : expressions_of(*parsed.statement)) spellings.vary_calls(*expr, begin);
  }
  std::vector<Reading> mends;
  for (Reading& spelling : spellings.all) {
    if (mends.size() < kMaxMends && std::ranges::count(mends, spelling.text, &Reading::text) == 0 &&
        is_good(scene, spelling.text))
      mends.push_back({tr("Write {}", spelling.label), std::move(spelling.text)});
  }
  return mends;
}

std::vector<Reading> introductions_for(const Scene& scene, const std::string& line, std::size_t column) {
  const auto [begin, end] = word_at(line, column);
  // In pj and bz, it is a coefficient.
  const bool is_product =
      end - begin == 2 && std::string_view("ijkxyz").find(line[end - 1]) != std::string_view::npos;
  const std::string letter = line.substr(begin, is_product ? 1 : end - begin);
  const bool is_letter =
      character_count(letter) == 1 && (letter.size() == 2 || (letter[0] >= 'a' && letter[0] < 'x'));
  if (!is_letter || scene.defines(letter) || parse_line(line).error) return {};
  return {{tr("Make {} an unknown, to solve for", letter), fmt::format("unknown {}\n{}", letter, line)},
          {tr("Make {} a slider", letter), fmt::format("{} = slider(1, -5, 5)\n{}", letter, line)}};
}

Diagnostic with_mends(const Scene& scene, const std::string& line, Diagnostic problem) {
  const WordedLine worded = line.size() <= kMaxMendedLine ? read_in_words(scene, line) : WordedLine{};
  const auto meant = std::ranges::find_if(
      worded.lines, [&](const std::string& one) { return one != line && is_good(scene, one); });
  const bool is_ambiguous = !problem.readings.empty();
  if (!is_ambiguous && !(worded.is_prose && meant != worded.lines.end()))
    problem.readings = mends_for(scene, line, problem.column);
  if (meant != worded.lines.end() && (worded.is_prose || problem.readings.empty())) {
    problem.message = tr("Is this what you mean?");
    problem.is_question = true;
    problem.readings = {{tr("Write {}", *meant), *meant}};
  } else if ((has_sentence(line) || (worded.known_words >= 3 && problem.readings.empty())) &&
             !parse_line(line).statement.value_or(Statement{}).condition && !line.starts_with("given ") &&
             line.find('"') == std::string::npos) {
    problem.message =
        tr("This sentence could not be read. Ask one thing at a time, about objects that are in the "
           "list: “angle between g and E”, or angle(g, E).");
    problem.readings.clear();
  } else if (!is_ambiguous) {
    std::ranges::copy(introductions_for(scene, line, problem.column), std::back_inserter(problem.readings));
  }
  return problem;
}

std::optional<Diagnostic> doubt_about(const Scene& scene, const std::string& line) {
  const ParsedLine parsed = parse_line(line);
  const auto* definition =
      parsed.statement && !parsed.error ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  if (definition == nullptr || !definition->value || !definition->value->calls(Fn::Height) ||
      definition->value->parts.size() != 2 || !value_of_line(scene, line))
    return std::nullopt;
  const Expr& call = *definition->value;
  const std::string_view point = source_of(call.parts[0], line);
  const std::string_view flat = source_of(call.parts[1], line);
  for (const char* form : {"distance({}, plane({}))", "distance({}, {})"}) {
    const std::string above = std::string(line).replace(call.begin, call.end - call.begin,
                                                        fmt::format(fmt::runtime(form), point, flat));
    if (tried(call.parts[1], scene, line).value_or(Value{}).type == Type::Mesh || !is_good(scene, above))
      continue;
    Diagnostic doubt;
    doubt.message = tr("Which height is meant?");
    doubt.is_question = true;
    doubt.readings = {{tr("How high {} is above {}", point, flat), above},
                      {tr("The ground's height under {}", point), line}};
    return doubt;
  }
  return std::nullopt;
}

ByteRange word_at(std::string_view line, std::size_t column) {
  std::size_t begin = 0;
  for (std::size_t i = 1; i < column && begin < line.size(); ++i) next_character(line, begin);
  std::size_t end = begin;
  const bool is_word = end < line.size() && continues_name(next_character(line, end));
  for (std::size_t next = end; is_word && next < line.size() && continues_name(next_character(line, next));)
    end = next;
  return {begin, end};
}

}  // namespace plumb
