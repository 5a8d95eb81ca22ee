#include "trace/frame.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "mesh/store.h"
#include "scene/ambiguity/questions.h"
#include "scene/eval/expectations.h"
#include "text/language.h"
#include "text/utf8.h"
#include "trace/answer_text.h"
#include "trace/claim_query.h"
#include "trace/lines.h"
#include "trace/perturbation.h"
#include "value/value_text.h"

namespace plumb {
namespace {

using Kind = Verdict::Kind;

Verdict verdict_at(const Place& place, Kind kind, std::string message = {}, std::size_t offset = 0) {
  Verdict verdict;
  verdict.kind = kind;
  verdict.is_marked = kind != Kind::Agrees && kind != Kind::Untested && kind != Kind::BadLine;
  verdict.place = place;
  verdict.file = place.block().file();
  verdict.line = place.about().line;
  verdict.column = character_count(place.text().substr(0, offset)) + 1;
  verdict.source = source_of(place.text());
  verdict.message = std::move(message);
  return verdict;
}

Verdict bad_line(const Place& place, const LineError& error) {
  return verdict_at(place, Kind::BadLine, error.what(), error.offset());
}

/// Throws its error, if it has one.
Evaluated evaluated(const Expr& expr, const Place& place) {
  Evaluated result = place.bindings->evaluate(expr, place.entry);
  if (result.error) throw LineError(*result.error);
  return result;
}

/// A claim's three parts, evaluated.
struct Claim {
  explicit Claim(const Place& place) {
    const Expectation& written = expectation_at(place);
    query = evaluated(written.actual, place);
    if (!query.value) return;
    read_answer(written, place, query.value->type);
    if (!written.tolerance) return;
    const std::optional<Value> given = evaluated(*written.tolerance, place).value;
    if (!given || !is_scalar(given->type) || !given->is_defined() || sign(given->number()) < 0)
      throw LineError(written.tolerance->begin, tr("a tolerance is a number that is not negative"));
    tolerance = to_double(given->number());
  }

  /// Python's and JavaScript's words for these serve too.
  void read_answer(const Expectation& written, const Place& place, Type type) {
    const std::string word =
        written.expected && written.expected->kind == Expr::Kind::Name ? written.expected->text : "";
    const bool is_miss = word == "undefined" || word == "None" || word == "null";
    if (!written.expected || word == "True" || word == "False") {
      answer.value = boolean_value(word != "False");
    } else if (is_miss) {
      answer.value = Value{type, Reason::Miss};
    } else {
      answer = evaluated(*written.expected, place);
    }
    if (!answer.value) return;
    Value& given = *answer.value;
    // In C, any whole number but 0 is true.
    if (type == Type::Boolean && given.is_defined() && given.type == Type::Number &&
        to_double(given.number()) == std::floor(to_double(given.number())))
      given = boolean_value(sign(given.number()) != 0);
    if (!is_simple(type) && given.is_defined())
      throw LineError(written.actual.begin,
                      tr("this is {}, but a claim is about a number, a test, a text, a point or a vector",
                         with_article(type)));

    // A NaN is marked whatever the query, and an infinite number is a miss.
    if (!are_alike(given.type, type) && !is_miss && !answer.lineage.has_nan && !answer.lineage.has_infinity)
      throw LineError(written.actual.begin,
                      tr("this is {}, but the claim is {}", with_article(type), with_article(given.type)));
    if (!is_miss && !given.is_defined() && !answer.lineage.has_nan && !answer.lineage.has_infinity)
      throw LineError(written.actual.begin,
                      tr("the claimed answer has no value, since {}; a miss is written undefined",
                         tr(describe(given.reason()))));
    given.type = type;
  }

  [[nodiscard]] Query moving(const Place& place) const {
    return query_of_claim(expectation_at(place).actual, place, query.lineage.precision,
                          answer.lineage.precision);
  }

  Evaluated query;
  Evaluated answer;
  double tolerance = 0;
};

/// Points and vectors print alike in most languages. Says so if the claim would be right with one for the
/// other.
std::string other_reading(const Query& query, const Value& exact, const Value& claimed, double tolerance) {
  if (!perturbation::is_numeric(claimed)) return {};
  for (const Query::Input& input : query.inputs) {
    const Type type = input.value->type;
    if (!has_coordinates(type)) continue;
    input.value->type = type == Type::Point ? Type::Vector : Type::Point;
    const std::optional<Value> other = try_evaluate(query.expr, perturbation::EmptyScope(query));
    const bool fits = other && perturbation::is_numeric(*other) &&
                      is_scalar(other->type) == is_scalar(claimed.type) &&
                      (!exact.is_defined() || difference(*other, exact) > 0) &&
                      rounding_tolerance(query, *other, claimed, tolerance).explains;
    input.value->type = type;
    if (fits)
      return tr(type == Type::Point
                    ? phrase("the claim fits if {} is a vector, so print it in square brackets")
                    : phrase("the claim fits if {} is a point, so print it in round brackets"),
                input.name);
  }
  return {};
}

std::string disagreement(const Place& place, const Query& query, const Value& exact, const Value& claimed,
                         double reach) {
  const Expectation& written = expectation_at(place);
  const bool is_float = query.is_float;
  std::string text =
      tr("{} is {}, but the program claimed {}", text_of(written.actual, place), answer_text(exact, is_float),
         claimed.is_defined() ? answer_text(claimed, is_float) : tr("a miss"));
  if (!claimed.is_defined() && exact.on_mesh)
    return tr("{}: it fell through the mesh at triangle {}", text, exact.on_mesh->triangle + 1);
  if (!exact.is_defined() || !claimed.is_defined() || exact.type == Type::Boolean || exact.type == Type::Text)
    return text;
  if (exact.type == Type::Angle && difference(exact, claimed) > 1 &&
      std::abs(to_double(claimed.number()) * std::numbers::pi / 180 - to_double(exact.number())) < 1e-4)
    return tr("{}: for an answer in degrees, claim degrees({})", text, text_of(written.actual, place));
  return tr(written.tolerance ? phrase("{}: off by {:.3g}, where the tolerance and rounding explain {:.2g}")
                              : phrase("{}: off by {:.3g}, where rounding explains {:.2g}"),
            text, difference(exact, claimed), reach);
}

Verdict untested(const Place& place, const Lineage& lineage) {
  Verdict verdict =
      verdict_at(place, Kind::Untested,
                 lineage.missing.empty()
                     ? tr("not tested, since an input is not finite")
                     : tr("not tested, since '{}' is not in this frame or the one before", lineage.missing));
  verdict.missing = lineage.missing;
  return verdict;
}

bool spells_nan(const Expr& expr, const Place& place) {
  bool has_nan = false;
  for_each_name(expr, [&](const Expr& name) {
    has_nan = has_nan || (is_nan_word(name.text) && !place.bindings->find(name.text, place.entry));
  });
  return has_nan;
}

/// Whether the file may have stopped in the claim's last number, whose other digits would have made it right.
bool is_cut_short(const Place& place, const Value& exact, const Value& claimed) {
  const Expectation& written = expectation_at(place);
  if (place.about().line != place.bindings->surroundings().cut_line || !place.block().file().empty() ||
      !written.expected)
    return false;
  if (written.tolerance) return true;
  if (!exact.is_defined() || !claimed.is_defined() || !is_scalar(exact.type)) return false;
  const std::string_view text = text_of(*written.expected, place);
  std::string digits;
  std::ranges::copy_if(text.substr(0, text.find('e')), std::back_inserter(digits), is_digit);
  digits.erase(0, digits.find_first_not_of('0'));
  // The place of the point is lost with an exponent, and the program's answer may be just over or under.
  return std::ranges::any_of(std::array{1 - 1e-6, 1.0, 1 + 1e-6}, [&](double factor) {
    return fmt::format("{:.17e}", std::abs(to_double(exact.number())) * factor)
        .erase(1, 1)
        .starts_with(digits);
  });
}

/// Of a claim whose numbers are all finite.
Verdict compared(const Place& place, const Claim& claim, const Value& exact, const Value& claimed) {
  const Query query = claim.moving(place);
  const RoundingTolerance rounding = rounding_tolerance(query, exact, claimed, claim.tolerance);
  if (rounding.explains) return verdict_at(place, Kind::Agrees);
  if (is_cut_short(place, exact, claimed))
    return verdict_at(place, Kind::Untested,
                      tr("not tested, since the trace seems to stop in the middle of this number"));
  std::string message = disagreement(place, query, exact, claimed, rounding.reach);
  if (const std::string hint = other_reading(query, exact, claimed, claim.tolerance); !hint.empty())
    message = tr("{}; {}", message, hint);
  return verdict_at(place, !claimed.is_defined() && exact.on_mesh ? Kind::Crack : Kind::Disagrees, message);
}

Verdict judge_claim(const Place& place) {
  const Claim claim(place);
  const Lineage& inputs = claim.query.lineage;
  if (!claim.query.value) return untested(place, inputs);
  if (!claim.answer.value) return untested(place, claim.answer.lineage);
  const Value& exact = *claim.query.value;
  const Value& claimed = *claim.answer.value;
  const Expectation& written = expectation_at(place);
  // Programs return an infinite distance or fraction for a miss. An infinite point is no answer at all.
  const bool is_lost = claim.answer.lineage.has_nan ||
                       (claim.answer.lineage.has_infinity && (exact.is_defined() || !is_scalar(exact.type)));
  Verdict verdict = verdict_at(place, Kind::Agrees);
  if (is_lost && written.expected) {
    verdict = verdict_at(place, claim.answer.lineage.has_nan ? Kind::NotANumber : Kind::Disagrees,
                         tr("{} is {}, but the program claimed {}", text_of(written.actual, place),
                            answer_text(exact, inputs.precision.is_float()),
                            without_suffixes(text_of(*written.expected, place))));
  } else if (spells_nan(written.actual, place)) {
    verdict = verdict_at(place, Kind::NotANumber, tr("{} has a NaN", text_of(written.actual, place)));
  } else if (inputs.has_nan || inputs.has_infinity) {
    return untested(place, inputs);
  } else if (is_unknown(exact)) {
    return verdict_at(place, Kind::Untested, tr("not tested, since {}", tr(describe(exact.reason()))));
  } else {
    verdict = compared(place, claim, exact, claimed);
    verdict.claimed = claimed;
  }
  verdict.exact = exact;
  return verdict;
}

/// Throws for `expect angle(u, v) = 90 +- 1`. `values` has a literal for each part of `written`.
void reject_plain_degrees(const Expectation& written, const Expectation& values, const Scope& scope,
                          std::string_view line) {
  if (!written.expected || !values.expected) return;
  const Questions questions(scope, line);
  const std::array<Questions::Operand, 2> sides{
      {{&written.actual, values.actual.literal->type}, {&*written.expected, values.expected->literal->type}}};
  questions.meet(sides);
  if (written.tolerance && values.tolerance)
    questions.take_as_tolerance({&*written.tolerance, values.tolerance->literal->type}, sides);
  questions.raise_about_degrees();
}

/// Empty for a rule that is about nothing of this frame's.
std::optional<Verdict> judge_expect(const Place& place, bool is_opening) {
  const Expectation& written = expectation_at(place);
  Lineage lineage;
  const auto part = [&](const Expr& expr) {
    const Evaluated found = evaluated(expr, place);
    lineage.add(found.lineage);
    return literal(found.value.value_or(Value{}));
  };
  Expectation values{part(written.actual), {}, {}};
  if (written.expected) values.expected = part(*written.expected);
  if (written.tolerance) values.tolerance = part(*written.tolerance);
  if (!lineage.missing.empty() || lineage.has_nan || lineage.has_infinity) return untested(place, lineage);
  if (place.bindings->role() == Bindings::Role::Rules && !lineage.uses_frame && !is_opening)
    return std::nullopt;
  const Value& actual = *values.actual.literal;
  if (!written.expected && actual.type != Type::Boolean)
    throw LineError(
        written.actual.begin,
        tr("this is {}, but a rule is a test, or compares two values with =", with_article(actual.type)));
  if (values.tolerance && (!is_scalar(values.tolerance->literal->type) ||
                           !(is_scalar(actual.type) || has_coordinates(actual.type))))
    throw LineError(written.actual.begin,
                    tr("a tolerance is a number, and is for numbers, points and vectors"));
  static const Scene kNothing;
  reject_plain_degrees(written, values, kNothing, place.text());
  if (holds(values, kNothing)) return verdict_at(place, Kind::Agrees);
  const Expr& subject = subject_of(place);
  const std::string_view line = place.text();
  const std::size_t end = written.tolerance.value_or(written.expected.value_or(written.actual)).end;
  Verdict verdict = verdict_at(place, Kind::Broken);
  for_each_name(written.actual, [&](const Expr& name) {  // A rule has no source, but what it is about has.
    const std::optional<Place> about = place.bindings->find(name.text, place.entry);
    if (verdict.source.empty() && about && !name_in_prev(name.text) &&
        about->bindings->role() == Bindings::Role::Frame)
      verdict.source = source_of(about->text());
  });
  verdict.exact = evaluated(subject, place).value;
  verdict.message =
      tr("expect {} fails: {} is {}", line.substr(written.actual.begin, end - written.actual.begin),
         text_of(subject, place), answer_text(verdict.exact.value_or(actual), lineage.precision.is_float()));
  return verdict;
}

/// Whether a body needs no evaluating to find what is wrong with it. A NaN is marked where it is recorded.
bool has_sound_model(const Place& body) {
  const std::optional<Place> model = body.bindings->model_of(body.entry);
  if (!model) return false;
  if (model->about().kind == Block::Kind::Outline && !model->about().is_body)
    return has_place(model->about().type);
  const std::optional<Value>& value = model->bindings->value(model->entry).value;
  return value && has_place(value->type);
}

std::optional<Verdict> judge_definition(const Place& place) {
  const Block::Entry& about = place.about();
  bool has_nan = about.has_nan;
  if (about.is_body && has_sound_model(place)) return std::nullopt;
  if (about.kind != Block::Kind::Outline || about.is_body) {
    const Evaluated& found = place.bindings->value(place.entry);
    if (found.error) throw LineError(*found.error);
    if (place.bindings->role() == Bindings::Role::Rules)
      return found.value ? verdict_at(place, Kind::Agrees) : untested(place, found.lineage);
    has_nan = found.lineage.has_nan;
  }
  if (!has_nan) return std::nullopt;
  return verdict_at(place, Kind::NotANumber,
                    tr("{} has a NaN", place.name().empty() ? tr("this line") : std::string(place.name())));
}

/// Throws for a line that opens a second run in the file otherwise than the first run opened, since its
/// frames would be judged on the first's shapes.
void reject_other_opening(const Place& place, const Bindings& opening) {
  const std::size_t header = place.block().header_line();
  if (header == 0 || place.about().line < header || place.bindings->role() != Bindings::Role::Frame ||
      place.name().empty() || place.about().kind == Block::Kind::Mesh)
    return;
  const auto statement = [](const Place& at) { return at.text().substr(0, at.text().find('#')); };
  if (const std::optional<Place> first = opening.find(place.name());
      first && statement(*first) != statement(place))
    throw LineError(0, tr("another run starts at line {}, but its frames would see the first run's '{}'; "
                          "give each run a file of its own",
                          header, place.name()));
}

std::optional<Verdict> judge(const Place& place, const Frame& frame) {
  const Block::Kind kind = place.about().kind;
  try {
    reject_other_opening(place, *frame.layers.front());
    if (kind == Block::Kind::Claim) return judge_claim(place);
    if (kind == Block::Kind::Expect) return judge_expect(place, frame.index == 0);
    if (kind != Block::Kind::Other && kind != Block::Kind::Note) return judge_definition(place);
  } catch (const LineError& error) {
    return bad_line(place, error);
  }
  const ParsedLine& parsed = place.bindings->parsed(place.entry);
  if (parsed.error) return bad_line(place, *parsed.error);
  const auto* axis = parsed.statement ? std::get_if<UpAxis>(&parsed.statement->body) : nullptr;
  if (axis != nullptr && axis->up != place.bindings->surroundings().up)
    return verdict_at(place, Kind::BadLine, tr("an earlier line chose the other up axis; keep one of them"));
  return std::nullopt;
}

}  // namespace

bool is_unknown(const Value& exact) {
  return !exact.is_defined() &&
         (exact.reason() == Reason::PrecisionLost || exact.reason() == Reason::Overflow ||
          exact.reason() == Reason::TooManyTriangles);
}

std::vector<Verdict> verdicts_of(const Frame& frame) {
  std::vector<Verdict> verdicts;
  for (std::size_t layer = frame.own; layer < frame.layers.size(); ++layer) {
    const Bindings& bindings = *frame.layers[layer];
    for (std::size_t entry = 0; entry < bindings.block()->entries().size(); ++entry) {
      if (std::optional<Verdict> verdict = judge({&bindings, entry}, frame))
        verdicts.push_back(std::move(*verdict));
    }
  }
  return verdicts;
}

double reach_of_claim(const Place& claim) {
  const Claim parts(claim);
  if (!parts.query.value) return parts.tolerance;
  return rounding_tolerance(parts.moving(claim), *parts.query.value, *parts.query.value, parts.tolerance,
                            true)
      .reach;
}

const Expectation& expectation_at(const Place& place) {
  const std::optional<Statement>& statement = place.bindings->parsed(place.entry).statement;
  if (!statement) throw std::logic_error("not a claim or an expect");
  return std::get<Expectation>(statement->body);
}

std::string_view text_of(const Expr& expr, const Place& place) {
  return place.text().substr(expr.begin, expr.end - expr.begin);
}

const Expr& subject_of(const Place& place) {
  const Expr* subject = &expectation_at(place).actual;
  if (place.about().kind == Block::Kind::Claim) return *subject;
  const auto is_test = [](const Expr& expr) {
    return expr.calls(Fn::Undefined) ||
           (expr.kind == Expr::Kind::Operator && expr.function->front().result == Type::Boolean);
  };
  while (is_test(*subject) && !subject->parts.empty())
    subject = is_plain_number(subject->parts.front()) ? &subject->parts.back() : &subject->parts.front();
  return *subject;
}

}  // namespace plumb
