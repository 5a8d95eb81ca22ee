#include "precision/trial.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "mesh/mesh.h"
#include "precision/nearby_triangles.h"
#include "precision/rules/rule.h"
#include "value/shape_table.h"

namespace plumb::precision {
namespace {

/// As an exact number, or as a double with a bound, whose arithmetic is much quicker.
Number number_of(double value, bool is_exact) {
  return is_exact ? Number::from_double(value) : Number(Bounded{value, 0, std::abs(value)});
}

/// The input as it is held. Requires a number, point or vector.
template <class T>
Value value_of(const Held<T>& held, bool is_exact) {
  if (!std::isfinite(held.x) || !std::isfinite(held.a.x) || !std::isfinite(held.a.y) ||
      !std::isfinite(held.a.z))
    return {held.type, Reason::Overflow};
  if (is_scalar(held.type)) return number_value(number_of(held.x, is_exact), held.type);
  return vector_value(
      {number_of(held.a.x, is_exact), number_of(held.a.y, is_exact), number_of(held.a.z, is_exact)},
      held.type);
}

/// The same for a rotation, a matrix, or a shape that is held by its corners, which the scene has as `like`.
template <class T>
Value compound_of(const Held<T>& held, const Value& like) {
  const auto exactly = [](V<T> v) { return geo::from_doubles({v.x, v.y, v.z}); };
  Value value{like.type, Reason::Overflow};
  if (like.type == Type::Rotation)
    return rotation_value(*geo::rotation_of({Number::from_double(held.x), exactly(held.c)}));
  if (like.type == Type::Matrix) {
    geo::Matrix matrix = like.matrix();
    for (std::size_t i = 0; i < 16; ++i)
      matrix.at[i / 4][i % 4] =
          Number::from_double(held.matrix()[static_cast<int>(i % 4)][static_cast<int>(i / 4)]);
    value = matrix_value(matrix);
    reject_unusable_numbers(value);
    return value;
  }
  std::vector<Value> corners;
  for (const V<T>& corner : held.corners) {
    if (!std::isfinite(corner.x + corner.y + corner.z)) return value;
    corners.push_back(vector_value(exactly(corner), Type::Point));
  }
  const geo::Answer<Shape> shape = shape_kind(like.type).build(corners);
  return shape ? shape_value(like.type, *shape) : Value(like.type, shape.reason());
}

/// A rotation's are its matrix's, since a quaternion could have either sign.
template <class T>
std::vector<T> entries_of(const Held<T>& transform) {
  const glm::mat<4, 4, T> m = transform.matrix();
  const int size = transform.type == Type::Rotation ? 3 : 4;
  std::vector<T> entries(static_cast<std::size_t>(size * size));
  for (int i = 0; i < size * size; ++i) entries[static_cast<std::size_t>(i)] = m[i % size][i / size];
  return entries;
}

bool is_connective(const Node& node) { return node.calls(Fn::And) || node.calls(Fn::Or); }

double largest_coordinate(const Computation& computation) {
  double max = 0;
  for (const std::size_t point : computation.points())
    max = std::max(max, largest(to_double(computation.nodes[point].value.vec())));
  return max;
}

template <class T>
class TrialIn final : public Trial {
 public:
  TrialIn(const Computation& computation, double reach)
      : computation_(computation), held_(computation.nodes.size()) {
    for (const Node& node : computation.nodes) {
      std::vector<Type> types(node.arguments.size());
      std::ranges::transform(node.arguments, types.begin(),
                             [&](std::size_t i) { return computation.nodes[i].value.type; });
      rules_.push_back(node.function != nullptr ? rule_for<T>(*node.function, types) : nullptr);
      exact_.values.push_back(node.value);
      exact_.is_stale.push_back(true);
    }
    rough_ = exact_;
    reach += 16 * step_at(Format::Float, largest_coordinate(computation));
    for (std::size_t i = 0; i < held_.size(); ++i) {
      const Node& node = computation.nodes[i];
      if (node.function == nullptr) hold(i);
      for (const std::size_t argument : node.arguments) {
        if (held_[argument].type == Type::Mesh) hold_mesh(argument, patch_for(computation, node, reach));
      }
    }
  }

  void move(std::size_t input, const Point& to) override {
    held_[input].a = {static_cast<T>(to[0]), static_cast<T>(to[1]), static_cast<T>(to[2])};
    exact_.is_stale[input] = rough_.is_stale[input] = true;
  }

  Result computed() override {
    for (std::size_t i = 0; i < held_.size(); ++i) {
      if (rules_[i] != nullptr) compute(i);
    }
    const Held<T>& answer = held_.back();
    if (answer.is_missing) return {computation_.can_miss() ? Verdict::Miss : Verdict::Undefined, {}};
    if (answer.type == Type::Boolean) return {answer.x != 0 ? Verdict::True : Verdict::False, {}};
    if (answer.type == Type::Text)
      return {std::isnan(answer.x) ? Verdict::NotFinite : verdict_named(answer.word), {}};
    std::vector<T> parts{answer.a.x, answer.a.y, answer.a.z};
    if (is_scalar(answer.type)) parts = {answer.x};
    if (is_transform(answer.type)) parts = entries_of(answer);
    if (answer.type == Type::Plane)
      parts = {answer.v.x, answer.v.y, answer.v.z,
               answer.v.x * answer.a.x + answer.v.y * answer.a.y + answer.v.z * answer.a.z};
    std::vector<Number> numbers;
    for (const T part : parts) {
      if (!std::isfinite(part)) return {Verdict::NotFinite, {}};
      numbers.push_back(number_of(part, true));
    }
    return result_of(computation_, std::move(numbers));
  }

  Result exact() override { return checked(result_of(computation_, answer_of(exact_, true))); }

  Result exact_enough(const Result& said) override {
    // Doubles cannot measure the error of a double.
    if (kFormat == Format::Double && !said.numbers.empty()) return exact();
    const SignAudit audit;
    const Value& answer = answer_of(rough_, false);
    Result found = result_of(computation_, answer);
    // An undefined value does not say whether it rests on rounding.
    if (!answer.is_defined() || answer.within_rounding || audit.certainty() != Certainty::Proven ||
        std::ranges::any_of(rough_.values, [](const Value& one) { return !one.is_defined(); }))
      return exact();
    const double error = error_between(said, found).value_or(Error{HUGE_VAL, false}).size;
    const auto is_sharp = [&](const Number& number) { return 1000 * number.bounded().error <= error; };
    return std::ranges::all_of(found.numbers, is_sharp) ? found : exact();
  }

  [[nodiscard]] std::size_t triangle_count() const override {
    std::size_t count = 0;
    for (const auto& [node, part] : meshes_) count += part.corners.size();
    return count;
  }

 private:
  static constexpr Format kFormat = std::is_same_v<T, float> ? Format::Float : Format::Double;

  struct Run {
    std::vector<Value> values;
    std::vector<bool> is_stale;
  };

  struct MeshPart {
    Patch patch;
    std::vector<std::array<V<T>, 3>> corners;
  };

  static T rounded(const Number& number) { return static_cast<T>(rounded_to(kFormat, number)); }
  static V<T> rounded(const Vec& v) { return {rounded(v.x), rounded(v.y), rounded(v.z)}; }

  void hold(std::size_t input) {
    const Value& value = computation_.nodes[input].value;
    Held<T>& held = held_[input];
    if (!value.is_defined()) {
      held = Held<T>::missing();
    } else if (is_scalar(value.type)) {
      held = rounded(value.number());
    } else if (has_coordinates(value.type)) {
      held = rounded(value.vec());
    } else if (value.type == Type::Rotation) {
      const auto [w, v] = geo::normalised(geo::quaternion_of(value.rotation()));
      held = glm::qua<T>(rounded(w), rounded(v));
    } else if (value.type == Type::Matrix) {
      const geo::Matrix matrix = value.matrix();
      glm::mat<4, 4, T> entries;
      for (std::size_t i = 0; i < 16; ++i)
        entries[static_cast<int>(i % 4)][static_cast<int>(i / 4)] = rounded(matrix.at[i / 4][i % 4]);
      held = entries;
    } else if (is_shape(value.type)) {
      for (const Value& corner : shape_parts(value)) held.corners.push_back(rounded(corner.vec()));
    } else if (value.type == Type::Boolean) {
      held = value.boolean();
    } else if (value.type == Type::Text) {
      held = std::string_view(value.text());
    }
    held.type = value.type;
  }

  void hold_mesh(std::size_t input, Patch patch) {
    if (patch.triangles.empty()) return;
    MeshPart& part = meshes_[input];
    Soup soup;
    for (const std::size_t triangle : patch.triangles) {
      const auto first = static_cast<std::uint32_t>(soup.vertices.size());
      const auto [a, b, c] = patch.mesh->triangle(triangle).corners;
      part.corners.push_back({rounded(a), rounded(b), rounded(c)});
      for (const V<T>& corner : part.corners.back()) soup.vertices.push_back({corner.x, corner.y, corner.z});
      soup.triangles.push_back({first, first + 1, first + 2});
    }
    part.patch = std::move(patch);
    held_[input].triangles = part.corners;
    exact_.values[input].data = Reason::Overflow;
    if (std::ranges::all_of(soup.vertices, [](const Double3& v) { return std::isfinite(largest(v)); })) {
      weld(soup);
      exact_.values[input].data = std::make_shared<const Mesh>(std::move(soup));
    }
    rough_.values[input] = exact_.values[input];
  }

  void compute(std::size_t index) {
    const Node& node = computation_.nodes[index];
    Given<T> given{{}, node.arguments.size(), computation_.up};
    bool lacks_one = false;
    for (std::size_t i = 0; i < given.count; ++i) {
      given.arguments[i] = &held_[node.arguments[i]];
      lacks_one = lacks_one || given[i].is_missing;
    }
    const bool gives_up = lacks_one && !node.traits().sees_undefined && !is_connective(node);
    held_[index] = (gives_up ? std::nullopt : rules_[index](given)).value_or(Held<T>::missing());
    held_[index].type = node.value.type;
  }

  /// Runs again only what follows from an input that has moved.
  const Value& answer_of(Run& run, bool is_exact) const {
    for (std::size_t i = 0; i < held_.size(); ++i) {
      const Node& node = computation_.nodes[i];
      for (const std::size_t argument : node.arguments)
        run.is_stale[i] = run.is_stale[i] || run.is_stale[argument];
      if (!run.is_stale[i]) continue;
      if (node.function != nullptr) {
        run.values[i] = exact_step(computation_, i, run.values);
      } else if (node.value.is_defined() && is_numeric(node.value.type)) {
        run.values[i] = value_of(held_[i], is_exact);
      } else if (node.value.is_defined() && (is_transform(node.value.type) || is_shape(node.value.type))) {
        run.values[i] = compound_of(held_[i], node.value);
      }
    }
    run.is_stale.assign(held_.size(), false);
    return run.values.back();
  }

  /// A miss on a patch proves nothing if the whole mesh is hit elsewhere.
  [[nodiscard]] Result checked(Result found) const {
    if (found.verdict != Verdict::Miss) return found;
    for (const std::size_t argument : computation_.answer().arguments) {
      const auto part = meshes_.find(argument);
      if (part == meshes_.end()) continue;
      const Patch& patch = part->second.patch;
      if (patch.triangles.size() == patch.mesh->size()) continue;
      std::vector<Value> values = exact_.values;
      values[argument] = computation_.nodes[argument].value;
      const Value whole = exact_step(computation_, values.size() - 1, values);
      if (whole.on_mesh && std::ranges::count(patch.triangles, whole.on_mesh->triangle) == 0) return {};
    }
    return found;
  }

  const Computation& computation_;
  std::vector<Rule<T>> rules_;
  std::vector<Held<T>> held_;
  std::map<std::size_t, MeshPart> meshes_;
  Run exact_;
  Run rough_;
};

}  // namespace

Value exact_step(const Computation& computation, std::size_t node, const std::vector<Value>& values) {
  const Node& step = computation.nodes[node];
  std::vector<Value> arguments;
  arguments.reserve(step.arguments.size());
  for (const std::size_t argument : step.arguments) arguments.push_back(values[argument]);
  if (is_connective(step) && arguments[0].is_defined() && arguments[0].boolean() == step.calls(Fn::Or))
    return arguments[0];
  return apply(*step.function, arguments, computation.up);
}

std::unique_ptr<Trial> Trial::make(const Computation& computation, Format format, double reach) {
  if (format == Format::Float) return std::make_unique<TrialIn<float>>(computation, reach);
  return std::make_unique<TrialIn<double>>(computation, reach);
}

}  // namespace plumb::precision
