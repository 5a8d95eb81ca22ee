#include "lesson/problem.h"

#include <algorithm>
#include <random>
#include <span>

#include "explain/notation.h"
#include "explain/working.h"
#include "interact/tidy.h"
#include "lesson/walkthrough.h"
#include "number/elementary.h"
#include "scene/expectations.h"
#include "scene/export_text.h"
#include "scene/value_text.h"
#include "text/language.h"
#include "text/number_text.h"

namespace plumb {
namespace {

/// It stops asking for a tidy answer after that many that would otherwise do.
constexpr int kTriesForTidy = 60;
constexpr int kMostTries = 20'000;
constexpr std::int64_t kMostValues = 1'000'000;

const Exercise& exercise_at(const Scene& scene, std::size_t statement) {
  return std::get<Exercise>(scene.statements()[statement].body);
}

/// The good statements of that kind between the exercise and the next.
template <class Kind>
std::vector<const Statement*> below(const Scene& scene, std::size_t exercise) {
  std::vector<const Statement*> found;
  for (const Statement& statement : std::span(scene.statements()).subspan(exercise + 1)) {
    if (std::holds_alternative<Exercise>(statement.body)) break;
    if (std::holds_alternative<Kind>(statement.body) && !scene.is_bad(statement.line))
      found.push_back(&statement);
  }
  return found;
}

/// The scene with other inputs. It evaluates only what it is asked for, so a try that fails costs little.
class Trial final : public Scope {
 public:
  explicit Trial(const Scene& scene) : scene_(scene) {}

  void set(const std::string& name, Value value) {
    const std::size_t object = scene_.find(name).value_or(0);
    value.type = scene_.objects()[object].value.value_or(value).type;
    value.evidence.reset();
    inputs_.insert_or_assign(object, std::move(value));
    derived_.clear();
  }
  [[nodiscard]] const std::map<std::size_t, Value>& inputs() const { return inputs_; }

  [[nodiscard]] bool defines(const std::string& name) const override { return scene_.defines(name); }
  [[nodiscard]] Value value_of(const Expr& name) const override {
    const std::size_t object = scene_.find(name.text).value_or(0);
    if (const auto input = inputs_.find(object); input != inputs_.end()) return input->second;
    if (const auto known = derived_.find(object); known != derived_.end()) return known->second;
    Value value = scene_.value_of(name);
    if (scene_.objects()[object].needs.empty()) return value;
    if (depth_ == kDeepest)
      throw std::runtime_error(tr("its answer is more than {} definitions deep", kDeepest));
    ++depth_;
    const std::optional<Value> fresh = try_evaluate(*scene_.definition(object), *this);
    --depth_;
    if (!fresh) throw LineError(name.begin, name.text);
    return derived_.emplace(object, *fresh).first->second;
  }
  [[nodiscard]] std::string similar_name(const std::string& /*name*/) const override { return {}; }
  [[nodiscard]] Up up() const override { return scene_.up(); }
  [[nodiscard]] MeshStore* meshes() const override { return scene_.meshes(); }

 private:
  static constexpr int kDeepest = 100;

  const Scene& scene_;
  std::map<std::size_t, Value> inputs_;
  mutable std::map<std::size_t, Value> derived_;
  mutable int depth_ = 0;
};

/// The standard fixes this engine's output, but not that of any distribution.
using Random = std::mt19937_64;

Number pick_between(const Number& one, const Number& other, const Number& step, Random& random) {
  const double steps = sign(step) == 0 ? 0 : std::abs(to_double((other - one) / step));
  const auto count = static_cast<std::uint64_t>(std::min(steps + 1e-9, static_cast<double>(kMostValues))) + 1;
  return (compare(one, other) < 0 ? one : other) + Number(static_cast<int>(random() % count)) * abs(step);
}

/// Empty if a part is undefined for this try.
std::optional<Value> pick(const Variation& variation, Type type, const Trial& trial, bool is_flat,
                          Random& random) {
  if (!variation.choices.empty()) {
    std::optional<Value> choice = try_evaluate(variation.choices[random() % variation.choices.size()], trial);
    return choice && choice->is_defined() ? choice : std::nullopt;
  }
  const Number usual_step = type == Type::Angle ? from_degrees(15) : Number(1);
  std::array<Vec, 3> range{Vec{}, Vec{}, Vec{usual_step, usual_step, usual_step}};
  for (std::size_t i = 0; i < variation.range.size(); ++i) {
    const std::optional<Value> bound = try_evaluate(variation.range[i], trial);
    if (!bound || !bound->is_defined()) return std::nullopt;
    range[i] = is_scalar(bound->type) ? Vec{bound->number(), bound->number(), is_flat ? 0 : bound->number()}
                                      : bound->vec();
  }
  if (is_scalar(type)) return number_value(pick_between(range[0].x, range[1].x, range[2].x, random));
  Vec point;
  for (std::size_t axis = 0; axis < 3; ++axis)
    point[axis] = pick_between(range[0][axis], range[1][axis], range[2][axis], random);
  return vector_value(point);
}

bool is_tidy(const Value& key) {
  const auto is_short = [](const Number& number, std::ptrdiff_t digits) {
    const std::optional<std::string> text = exact_text(number);
    return text && std::ranges::count_if(*text, [](char c) { return c >= '0' && c <= '9'; }) <= digits;
  };
  if (key.type == Type::Angle) return is_short(to_degrees(key.number()), 3);
  if (key.type == Type::Number) return is_short(key.number(), 3);
  return !has_coordinates(key.type) ||
         (is_short(key.vec().x, 2) && is_short(key.vec().y, 2) && is_short(key.vec().z, 2));
}

/// How far a draw of numbers got, from worst to best.
enum class Outcome : std::uint8_t { NotDrawn, Unwanted, NoAnswer, WrongKey, SolvedAlready, Usable };

struct Draw {
  Outcome outcome = Outcome::NotDrawn;
  Value key;  ///< Set if it is Usable.
};

Draw judged(const Statement& statement, const Trial& trial) {
  const auto& exercise = std::get<Exercise>(statement.body);
  if (statement.condition && !holds({*statement.condition, {}, {}}, trial)) return {Outcome::Unwanted, {}};
  const std::optional<Value> key = try_evaluate(exercise.key, trial);
  if (!key || !key->is_defined()) return {Outcome::NoAnswer, {}};
  if (!exercise.drag) return {Outcome::Usable, *key};
  Trial solved = trial;
  solved.set(exercise.drag->who.text, *key);
  if (!holds(exercise.drag->goal, solved)) return {Outcome::WrongKey, {}};
  return {holds(exercise.drag->goal, trial) ? Outcome::SolvedAlready : Outcome::Usable, *key};
}

/// Why no draw got any further.
std::string cause_of(Outcome best) {
  switch (best) {
    case Outcome::NotDrawn: return tr("no numbers were found, since a value in a 'vary' line is undefined");
    case Outcome::Unwanted:
      return tr("no numbers were found for which the 'when' holds; loosen it, or vary more widely");
    case Outcome::NoAnswer: return tr("no numbers were found for which the answer is defined");
    case Outcome::WrongKey: return tr("the test does not hold at the key; give a key that solves it");
    default: return tr("the test holds before anything is dragged; start from another place");
  }
}

Site input_named(const Scene& scene, const std::string& name) {
  const std::optional<Site> input = input_at(scene, {scene.find(name).value_or(0), {}});
  if (!input)
    throw std::runtime_error(tr(
        "'{}' follows from other objects; only one written in plain numbers can be varied or dragged", name));
  return *input;
}

void write_input(Scene& scene, const std::string& name, const Value& value) {
  if (is_scalar(value.type)) {
    set_number(scene, input_named(scene, name), value.number());
  } else {
    set_coordinates(scene, input_named(scene, name), value.vec());
  }
}

bool vary_all(const Scene& scene, const std::vector<const Statement*>& variations, bool is_flat, Trial& trial,
              Random& random) {
  for (const Statement* statement : variations) {
    const auto& variation = std::get<Variation>(statement->body);
    for (const Expr& name : variation.names) {
      const std::optional<Value> value = pick(variation, scene.value_of(name).type, trial, is_flat, random);
      if (!value) return false;
      trial.set(name.text, *value);
    }
  }
  return true;
}

/// The inputs of the first usable draw whose answer is tidy, or else of the last of `most_usable`. Throws
/// std::runtime_error with the cause if none is usable.
std::map<std::size_t, Value> choose_inputs(const Scene& scene, std::size_t exercise, std::uint64_t seed,
                                           int most_usable) {
  for (const Variation* variation : variations_of(scene, exercise)) {
    for (const Expr& name : variation->names) input_named(scene, name.text);
  }
  if (const auto& drag = exercise_at(scene, exercise).drag) input_named(scene, drag->who.text);
  const std::vector<const Statement*> variations = below<Variation>(scene, exercise);
  const bool is_flat = Looks(scene).is_flat();
  Random random(seed);
  std::map<std::size_t, Value> chosen;
  Outcome best = Outcome::NotDrawn;
  for (int tries = 0, usable = 0; tries < (variations.empty() ? 1 : kMostTries) && usable < most_usable;
       ++tries) {
    Trial trial(scene);
    if (!vary_all(scene, variations, is_flat, trial, random)) continue;
    const Draw draw = judged(scene.statements()[exercise], trial);
    best = std::max(best, draw.outcome);
    if (draw.outcome != Outcome::Usable) continue;
    chosen = trial.inputs();
    usable = is_tidy(draw.key) ? most_usable : usable + 1;
  }
  if (best != Outcome::Usable) throw std::runtime_error(cause_of(best));
  return chosen;
}

Formula key_line(const Exercise& exercise, const Value& key, const Looks& looks) {
  const Expr& subject = exercise.drag ? exercise.drag->who : exercise.key;
  const Ink ink = looks.ink(subject.text);
  if (key.is_defined() && key.type > Type::Point)
    return words(with_minus_signs(brief_equation(key).value_or("")), ink);
  if (key.type == Type::Boolean && key.is_defined()) return words(key.boolean() ? tr("Yes") : tr("No"), ink);
  if (key.type == Type::Text) return notation(key, ink, false).formula;
  Expr value = literal(key);
  if (exercise.drag) value = literal({looks.scene().value_of(subject).type, key.data, nullptr, false});
  return worked_line(subject.kind == Expr::Kind::Name || !key.is_defined() ? subject : value, value, looks);
}

/// The objects whose values the prose gives, as in {=n}.
std::vector<bool> stated_by(const Prose& prompt, const Scene& scene) {
  std::vector<const Expr*> stated;
  for (const ProsePart& part : prompt.parts) {
    if (part.kind == ProsePart::Kind::Value && part.expr.kind == Expr::Kind::Name)
      stated.push_back(&part.expr);
  }
  return objects_in(scene, stated, false);
}

/// The working of the measurements that the formula uses by name and that are not known yet, innermost first.
void add_groundwork(const Expr& formula, const Looks& looks, std::vector<bool>& is_known,
                    std::vector<WorkedStep>& steps) {
  constexpr std::size_t kMostSteps = 24;
  constexpr std::ptrdiff_t kMostKnown = 100;  // Which bounds the depth.
  const Scene& scene = looks.scene();
  if (formula.calls("arrow")) {
    add_groundwork(formula.parts[1], looks, is_known, steps);
    return;
  }
  for_each_name(formula, [&](const Expr& name) {
    const std::optional<std::size_t> object = scene.find(name.text);
    if (!object || is_known[*object] || !is_measurement(scene, *object) ||
        scene.value_of(name).type > Type::Point || std::ranges::count(is_known, true) > kMostKnown)
      return;
    is_known[*object] = true;
    add_groundwork(*scene.definition(*object), looks, is_known, steps);
    if (steps.size() < kMostSteps)
      std::ranges::move(solution_of(*object, looks).steps, std::back_inserter(steps));
  });
}

/// What the expressions name and follow from. A number that is stated needs nothing.
std::vector<bool> needed_for(const std::vector<const Expr*>& expressions, const Prose& prompt,
                             const Scene& scene) {
  const std::vector<bool> is_stated = stated_by(prompt, scene);
  std::vector<bool> is_needed = objects_in(scene, expressions, false);
  std::vector<std::size_t> waiting;
  for (std::size_t i = 0; i < is_needed.size(); ++i) {
    if (is_needed[i]) waiting.push_back(i);
  }
  while (!waiting.empty()) {
    const Object& object = scene.objects()[waiting.back()];
    const bool is_given = is_stated[waiting.back()] && is_scalar(object.value.value_or(Value{}).type);
    waiting.pop_back();
    for (const std::size_t need : object.needs) {
      if (is_given || is_needed[need]) continue;
      is_needed[need] = true;
      waiting.push_back(need);
    }
  }
  return is_needed;
}

}  // namespace

std::vector<std::size_t> exercises_of(const Scene& scene) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < scene.statements().size(); ++i) {
    const Statement& statement = scene.statements()[i];
    if (std::holds_alternative<Exercise>(statement.body) && !scene.is_bad(statement.line)) found.push_back(i);
  }
  return found;
}

std::vector<const Variation*> variations_of(const Scene& scene, std::size_t exercise) {
  std::vector<const Variation*> all;
  for (const Statement* statement : below<Variation>(scene, exercise))
    all.push_back(&std::get<Variation>(statement->body));
  return all;
}

void pose(Scene& scene, std::size_t exercise, std::uint64_t seed) {
  std::map<std::size_t, Value> chosen;
  try {
    chosen = choose_inputs(scene, exercise, seed, kTriesForTidy);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("line {}: {}", scene.statements()[exercise].line + 1, error.what()));
  }
  for (const auto& [object, value] : chosen)
    write_input(scene, std::string(scene.objects()[object].name), value);
}

std::optional<std::string> why_impossible(const Scene& scene, std::size_t exercise) {
  try {
    choose_inputs(scene, exercise, 0, 1);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return std::nullopt;
}

Problem problem_of(std::size_t exercise, const Looks& looks) {
  const Scene& scene = looks.scene();
  const Exercise& asked = exercise_at(scene, exercise);
  Problem problem;
  problem.prompt = prose_formula(asked.prompt, looks, {}, kWorkingDigits);
  problem.key = scene.try_evaluate(asked.key).value_or(Value{});
  problem.key_line = key_line(asked, problem.key, looks);
  const Expr& sought = asked.drag ? asked.drag->goal.actual : asked.key;
  if (sought.kind == Expr::Kind::Name) problem.subject = scene.find(sought.text);
  problem.is_drag = asked.drag.has_value();
  problem.is_reached = asked.drag && holds(asked.drag->goal, scene);
  problem.solution = solution_of(sought, looks);
  std::vector<bool> is_known = stated_by(asked.prompt, scene);
  std::vector<WorkedStep> groundwork;
  add_groundwork(problem.subject ? *scene.definition(*problem.subject) : sought, looks, is_known, groundwork);
  problem.solution.steps.insert(problem.solution.steps.begin(), groundwork.begin(), groundwork.end());
  std::vector<Slip> own;
  for (const Statement* statement : below<NamedSlip>(scene, exercise)) {
    const auto& slip = std::get<NamedSlip>(statement->body);
    const std::optional<Value> value =
        scene.applies(*statement) ? scene.try_evaluate(slip.value) : std::nullopt;
    if (value && value->is_defined() && !are_equal(*value, problem.key))
      own.push_back({plain_text(prose_formula(slip.text, looks)), *value});
  }
  problem.solution.slips.insert(problem.solution.slips.begin(), own.begin(), own.end());
  return problem;
}

void veil_problem(std::size_t exercise, Looks& looks, bool is_answered) {
  const Scene& scene = looks.scene();
  const Exercise& asked = exercise_at(scene, exercise);
  std::vector<const Expr*> named;
  for (const ProsePart& part : asked.prompt.parts) {
    if (part.kind != ProsePart::Kind::Words) named.push_back(&part.expr);
  }
  if (asked.drag) named.push_back(&asked.drag->who);
  const Expr& sought = asked.drag ? asked.drag->goal.actual : asked.key;
  const std::vector<bool> is_named = objects_in(scene, named, false);
  named.push_back(&sought);
  const std::vector<bool> is_needed = needed_for(named, asked.prompt, scene);
  const std::optional<std::size_t> answer =
      sought.kind == Expr::Kind::Name ? scene.find(sought.text) : std::nullopt;
  std::vector<bool> veiled(scene.objects().size());
  for (std::size_t i = 0; i < veiled.size(); ++i) {
    const Type type = scene.objects()[i].value.value_or(Value{}).type;
    const bool is_input = input_at(scene, {i, {}}).has_value();
    const bool is_sought = answer == i && (!asked.drag || type < Type::Vector);
    const bool is_given = is_input || type > Type::Point || (is_named[i] && type >= Type::Vector);
    veiled[i] = !is_needed[i] || (!is_answered && (is_sought || !is_given) && !(is_input && asked.drag));
  }
  looks.veil(std::move(veiled));
  looks.veils_decorations = !is_answered;
  if (asked.drag) looks.fix_all_but(scene.find(asked.drag->who.text));
  if (!asked.drag && !is_answered) looks.fix_all_but(std::nullopt);
}

Camera camera_for_problem(std::size_t exercise, const Looks& looks, const Figure& figure, dvec2 size) {
  const Scene& scene = looks.scene();
  const Exercise& asked = exercise_at(scene, exercise);
  std::vector<dvec3> points{dvec3(0)};
  const Value key = scene.try_evaluate(asked.key).value_or(Value{});
  if (asked.drag && key.is_defined() && has_coordinates(key.type)) {
    const bool is_tip = scene.value_of(asked.drag->who).type == Type::Vector;
    points.push_back(to_glm(key.vec()) +
                     (is_tip ? tail_of(scene, scene.find(asked.drag->who.text).value_or(0)) : dvec3(0)));
  } else if (key.is_defined() && key.type == Type::Point) {
    points.push_back(to_glm(key.vec()));
  }
  for (const Landmark& landmark : figure.landmarks) {
    if (landmark.object && !looks.is_veiled(*landmark.object)) points.push_back(landmark.at);
  }
  return framing(points, opening_camera(looks.scene(), figure, size), size);
}

void drag_to_key(Scene& scene, std::size_t exercise) {
  const Exercise asked = exercise_at(scene, exercise);
  const std::optional<Value> key = scene.try_evaluate(asked.key);
  if (asked.drag && key && key->is_defined()) write_input(scene, asked.drag->who.text, *key);
}

}  // namespace plumb
