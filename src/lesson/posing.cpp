#include "lesson/posing.h"

#include <algorithm>
#include <map>
#include <random>

#include "explain/scene_drawing.h"
#include "interact/round_numbers.h"
#include "mesh/mesh.h"
#include "number/elementary.h"
#include "scene/edit/edit.h"
#include "scene/eval/expectations.h"
#include "text/ascii.h"
#include "text/language.h"
#include "text/number_text.h"
#include "value/export_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

constexpr std::int64_t kMaxValues = 1'000'000;

/// The scene with other inputs. It evaluates only what it is asked for, so a try that fails costs little.
class Trial final : public Scope {
 public:
  Trial(const Scene& scene, MeshStore& meshes, PosingCost& cost)
      : scene_(scene), meshes_(meshes), cost_(cost) {}

  void set(const std::string& name, Value value) {
    const std::size_t object = scene_.find(name).value_or(0);
    value.type = scene_.value(object).value_or(value).type;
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
  [[nodiscard]] const Expr* definition_of(const std::string& name) const override {
    return inputs_.contains(scene_.find(name).value_or(0)) ? nullptr : scene_.definition_of(name);
  }
  [[nodiscard]] std::string similar_name(const std::string& /*name*/) const override { return {}; }
  [[nodiscard]] Up up() const override { return scene_.up(); }
  [[nodiscard]] MeshStore* meshes() const override { return &meshes_; }
  void review(const Expr& /*expr*/, std::span<const Value> arguments) const override {
    ++cost_.operations;
    for (const Value& argument : arguments) {
      if (argument.type == Type::Mesh && argument.is_defined() &&
          cost_.meshes.insert(argument.mesh().serial()).second)
        cost_.triangles += argument.mesh().size();
    }
  }

 private:
  static constexpr int kDeepest = 100;

  const Scene& scene_;
  MeshStore& meshes_;
  PosingCost& cost_;
  std::map<std::size_t, Value> inputs_;
  mutable std::map<std::size_t, Value> derived_;
  mutable int depth_ = 0;
};

using Random = std::mt19937_64;

Number pick_between(const Number& one, const Number& other, const Number& step, Random& random) {
  const double steps = sign(step) == 0 ? 0 : std::abs(to_double((other - one) / step));
  const auto count = static_cast<std::uint64_t>(std::min(steps + 1e-9, static_cast<double>(kMaxValues))) + 1;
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
  const auto one = [&](std::size_t axis) {
    return pick_between(range[0][axis], range[1][axis], range[2][axis], random);
  };
  if (is_scalar(type)) return number_value(one(0));
  const Vec first{one(0), one(1), one(2)};
  if (has_coordinates(type)) return vector_value(first);
  // The numbers in an equation: a, b, c and d; a point and a direction; or a centre and a radius.
  Shape shape;
  if (type == Type::Plane) {
    shape = geo::Plane<Number>{is_zero(first) ? first : (one(0) / squared_length(first)) * first, first};
  } else if (type == Type::Line) {
    shape = geo::Span<Number>{first, {one(0), one(1), one(2)}};
  } else {
    const Number radius = abs(one(0));
    shape = geo::Sphere<Number>{first, sign(radius) == 0 ? -1 : radius};
  }
  return geo::flaw(shape) ? std::nullopt : std::optional(shape_value(type, std::move(shape)));
}

bool is_tidy(const Value& key) {
  const auto is_short = [](const Number& number, std::ptrdiff_t digits) {
    const std::optional<std::string> text = exact_text(number);
    return text && std::ranges::count_if(*text, is_digit) <= digits;
  };
  if (key.type == Type::Angle) return is_short(to_degrees(key.number()), 3);
  if (key.type == Type::Number) return is_short(key.number(), 3);
  return !has_coordinates(key.type) ||
         (is_short(key.vec().x, 2) && is_short(key.vec().y, 2) && is_short(key.vec().z, 2));
}

using Outcome = Posing::Outcome;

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

bool is_equation(const Scene& scene, const std::string& name) {
  return scene.definition_of(name) != nullptr && scene.definition_of(name)->kind == Expr::Kind::Equations;
}

void write_input(Scene& scene, const std::string& name, const Value& value) {
  if (is_shape(value.type)) {
    const Shape shape = value.shape();
    const auto* plane = std::get_if<geo::Plane<Number>>(&shape);
    define(scene,
           name + ": " + (plane != nullptr ? unscaled_equation(*plane) : equation_text(value).value_or("")));
  } else if (is_scalar(value.type)) {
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

}  // namespace

double PosingCost::share() const {
  const auto part = [](std::size_t spent, std::size_t max) {
    return static_cast<double>(spent) / static_cast<double>(max);
  };
  return std::max({part(draws, kMaxDraws), part(operations, kMaxOperations), part(triangles, kMaxTriangles)});
}

Posing::Posing(const Scene& scene, std::size_t exercise, std::uint64_t seed, MeshStore::Manner manner,
               int max_usable)
    : scene_(scene),
      exercise_(exercise),
      variations_(lines_below<Variation>(scene, exercise)),
      is_flat_(Styles(scene).is_flat()),
      usable_left_(max_usable),
      random_(seed),
      meshes_(scene.meshes()->folder, manner) {
  for (const Variation* variation : variations_of(scene, exercise)) {
    for (const Expr& name : variation->names) {
      if (!is_equation(scene, name.text)) input_named(scene, name.text);
    }
  }
  if (const auto& drag = exercise_at(scene, exercise).drag) input_named(scene, drag->who.text);
  for (const Object& object : scene.objects()) {
    if (object.last_value && object.last_value->type == Type::Mesh && object.last_value->is_defined())
      cost_.meshes.insert(object.last_value->mesh().serial());
  }
}

Posing::State Posing::draw() {
  if (meshes_.loading() && !meshes_.has_news()) return State::AwaitingMesh;
  Random random = random_;
  const std::size_t operations = cost_.operations;
  Trial trial(scene_, meshes_, cost_);
  const Draw found = vary_all(scene_, variations_, is_flat_, trial, random)
                         ? judged(scene_.statements()[exercise_], trial)
                         : Draw{};
  if (meshes_.loading()) {  // The same draw is made again when the mesh is there.
    cost_.operations = operations;
    return State::AwaitingMesh;
  }
  meshes_.begin_round();
  random_ = random;
  ++cost_.draws;
  best_ = std::max(best_, found.outcome);
  if (found.outcome == Outcome::Usable) {
    chosen_ = trial.inputs();
    usable_left_ = is_tidy(found.key) ? 0 : usable_left_ - 1;
  }
  return after_a_draw();
}

Posing::State Posing::after_a_draw() const {
  if (usable_left_ > 0 && !variations_.empty() && cost_.share() < 1) return State::Searching;
  if (best_ == Outcome::Usable) return State::Done;
  const bool is_cut_short = !variations_.empty() && cost_.draws < PosingCost::kMaxDraws;
  throw std::runtime_error(is_cut_short
                               ? tr("{} (the limit on work allowed {} tries)", cause_of(best_), cost_.draws)
                               : cause_of(best_));
}

void Posing::write_to(Scene& scene) const {
  for (const auto& [object, value] : chosen_)
    write_input(scene, std::string(scene.objects()[object].name), value);
}

std::runtime_error posing_error(const Scene& scene, std::size_t exercise, const std::runtime_error& cause) {
  return std::runtime_error(tr("line {}: {}", scene.statements()[exercise].line + 1, cause.what()));
}

std::vector<std::size_t> exercises_of(const Scene& scene) {
  std::vector<std::size_t> found;
  for (const Statement& statement : scene.directives()) {
    if (std::holds_alternative<Exercise>(statement.body) && !scene.is_bad(statement.line))
      found.push_back(scene.index_of(statement));
  }
  return found;
}

std::vector<const Variation*> variations_of(const Scene& scene, std::size_t exercise) {
  std::vector<const Variation*> all;
  for (const Statement* statement : lines_below<Variation>(scene, exercise))
    all.push_back(&std::get<Variation>(statement->body));
  return all;
}

void pose(Scene& scene, std::size_t exercise, std::uint64_t seed) {
  try {
    Posing posing(scene, exercise, seed);
    while (posing.draw() != Posing::State::Done) {
    }
    posing.write_to(scene);
  } catch (const std::runtime_error& error) {
    throw posing_error(scene, exercise, error);
  }
}

std::optional<std::string> why_impossible(const Scene& scene, std::size_t exercise) {
  try {
    Posing posing(scene, exercise, 0, MeshStore::Manner::Wait, 1);
    while (posing.draw() != Posing::State::Done) {
    }
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return std::nullopt;
}

void drag_to_key(Scene& scene, std::size_t exercise) {
  const Exercise asked = exercise_at(scene, exercise);
  const std::optional<Value> key = scene.try_evaluate(asked.key);
  if (asked.drag && key && key->is_defined()) write_input(scene, asked.drag->who.text, *key);
}

}  // namespace plumb
