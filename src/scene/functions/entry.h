#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <string>
#include "scene/functions/traits.h"
#include "value/value.h"

// What the files that fill the table of functions are written with.

namespace plumb {

class MeshStore;

/// Arguments whose types fit the signature, and which are defined unless its traits say that it sees
/// undefined ones.
struct Call {
  std::span<const Value> arguments;
  Up up = Up::Z;
  MeshStore* meshes = nullptr;
  const Traits* traits = nullptr;  ///< Of the function that is called.

  [[nodiscard]] const Number& number(std::size_t i) const { return arguments[i].number(); }
  [[nodiscard]] const Vec& vec(std::size_t i) const { return arguments[i].vec(); }
  [[nodiscard]] bool boolean(std::size_t i) const { return arguments[i].boolean(); }
  [[nodiscard]] Shape shape(std::size_t i) const { return arguments[i].shape(); }
  [[nodiscard]] const geo::Rotation& rotation(std::size_t i) const { return arguments[i].rotation(); }
  [[nodiscard]] geo::Matrix matrix(std::size_t i) const { return arguments[i].matrix(); }
  /// Where the first argument that says so is drawn from, or else the origin.
  [[nodiscard]] Vec anchor() const {
    for (const Value& argument : arguments) {
      if (const Vec* origin = argument.anchor()) return *origin;
    }
    return {};
  }
  /// Of arguments that are all points or vectors.
  [[nodiscard]] std::vector<Vec> vecs() const {
    std::vector<Vec> all;
    all.reserve(arguments.size());
    for (const Value& argument : arguments) all.push_back(argument.vec());
    return all;
  }
  /// A shape of one kind, such as geo::Plane.
  template <template <class> class Kind>
  [[nodiscard]] const Kind<Number>& as(std::size_t i) const {
    return std::get<Kind<Number>>(*std::get<std::shared_ptr<const Shape>>(arguments[i].data));
  }
};

/// What a function returns. The conversions are implicit, so that most functions are a single expression.
struct Outcome {
  Value::Data data;
  std::shared_ptr<const Evidence> evidence;
  std::optional<Type> type;  ///< Set only to override the signature.
  ItemType item_type;
  std::shared_ptr<const MeshEvidence> on_mesh;

  Outcome(Reason reason) : data(reason) {}
  Outcome(Number number) : data(std::move(number)) {}
  Outcome(Vec vec) : data(std::move(vec)) {}
  Outcome(bool truth) : data(truth) {}
  Outcome(std::string_view text) : data(std::string(text)) {}
  Outcome(const char* text) : Outcome(std::string_view(text)) {}
  /// Null while it loads.
  Outcome(std::shared_ptr<const Mesh> mesh)
      : data(mesh ? Value::Data(std::move(mesh)) : Reason::StillLoading) {}
  Outcome(const Value& value)
      : data(value.data),
        evidence(value.evidence),
        type(value.type),
        item_type(value.item_type),
        on_mesh(value.on_mesh) {}
  Outcome(geo::Rotation rotation) : data(std::make_shared<const geo::Rotation>(std::move(rotation))) {}
  Outcome(geo::Matrix matrix) : data(std::make_shared<const geo::Matrix>(std::move(matrix))) {}
  /// Undefined if the shape has a flaw.
  Outcome(Shape shape);
  template <class Held>
  Outcome(const geo::Answer<Held>& answer) : Outcome(answer ? Outcome(*answer) : Outcome(answer.reason())) {}

  [[nodiscard]] Outcome with(Evidence found) && {
    if (!std::holds_alternative<Reason>(data)) evidence = std::make_shared<const Evidence>(std::move(found));
    return std::move(*this);
  }
  [[nodiscard]] Outcome by(MeshEvidence found) && {
    if (!std::holds_alternative<Reason>(data))
      on_mesh = std::make_shared<const MeshEvidence>(std::move(found));
    return std::move(*this);
  }
};

/// Empty unless it is a whole number in that range.
std::optional<std::int64_t> whole_number(const Number& number, std::int64_t min, std::int64_t max);

/// `declaration` reads "name(parameter: type|type, …) -> type". Besides the types there are `span` (a line,
/// ray or segment), `flat` (a plane, triangle or polygon), `solid`, `shape` and `any`; "…" lets the
/// last parameter repeat. The result `same` is the first argument's, `second` is the second's, and `item` is
/// set by `run`. That may throw std::runtime_error, which makes the line an error.
struct Entry {
  std::string declaration;
  std::string_view summary;
  Outcome (*run)(const Call&);
  Traits traits = {};
};

std::vector<Entry> operator_entries();
std::vector<Entry> number_entries();
std::vector<Entry> list_entries();
std::vector<Entry> vector_entries();
std::vector<Entry> shape_entries();
std::vector<Entry> construction_entries();
std::vector<Entry> solid_entries();
std::vector<Entry> section_entries();
std::vector<Entry> size_entries();
std::vector<Entry> sphere_entries();
std::vector<Entry> figure_entries();
std::vector<Entry> contact_entries();
std::vector<Entry> measure_entries();
std::vector<Entry> rotation_entries();
std::vector<Entry> matrix_entries();
std::vector<Entry> transform_operator_entries();
std::vector<Entry> convex_entries();
std::vector<Entry> ground_entries();
std::vector<Entry> mesh_entries();
std::vector<Entry> mesh_query_entries();
std::vector<Entry> quake_entries();

// Shared by an operator and a function.
Outcome square_root(const Call& call);
Outcome dot_product(const Call& call);
Outcome cross_product(const Call& call);
Outcome vector_sum(const Call& call);
Outcome vector_difference(const Call& call);
Outcome vector_negation(const Call& call);
Outcome vector_length(const Call& call);
Outcome unit_vector(const Call& call);
Outcome values_equal(const Call& call);

/// Undefined for that reason if the normal is zero.
Outcome plane_or(Reason reason, const Vec& origin, const Vec& normal);
/// Of shapes of that type, which an empty list has too.
Outcome list_of(Type type, const std::vector<Shape>& shapes);
/// Onto a plane or a line for 1, and as far again for 2.
geo::Answer<geo::Matrix> map_through_flat(const Value& flat, int times);

/// Of a point, a vector, a shape or a mesh.
Outcome image_under(const geo::Matrix& matrix, const Value& value, const Call& call);
Outcome image_of_mesh(const geo::Matrix& matrix, const Value& value, const Call& call);

// Shared by a query on shapes and its form for a mesh, which passes the triangle that answers.
Outcome distance_between(const Call& call);
Outcome closest_point(const Call& call);
Outcome overlap(const Call& call);
Outcome placed_on(const Call& call);
Outcome signed_distance_between(const Call& call);
Outcome contact_normal(const Call& call);
Outcome first_point(const Call& call);
Outcome first_touch(const Call& call);

}  // namespace plumb
