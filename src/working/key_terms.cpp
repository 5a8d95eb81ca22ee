#include "working/key_terms.h"

#include <algorithm>

#include "scene/functions/function_table.h"

namespace plumb {
namespace {

using Terms = std::vector<Expr>;

Expr between(const Expr& from, const Expr& to) {
  Expr difference = operation("-", {to, from});
  difference.parenthesised = true;
  return difference;
}

Expr cross_of(const Expr& u, const Expr& v) {
  Expr product = operation("×", {u, v});
  product.parenthesised = true;
  return product;
}

Terms triple_product(const Expr& u, const Expr& v, const Expr& w) {
  return {u, v, w, cross_of(u, v), operation("·", {cross_of(u, v), w})};
}

Terms cosine(const Expr& u, const Expr& v) {
  return {u, v, operation("·", {u, v}), operation("||", {u}), operation("||", {v})};
}

class Finder {
 public:
  explicit Finder(const Scope& scope) : scope_(scope) {}

  [[nodiscard]] Terms of(const Expr& query) const {
    const Fn id = query.traits().id;
    const Terms& in = query.parts;
    const bool are_places =
        std::ranges::all_of(in, [&](const Expr& part) { return has_coordinates(type(part)); });
    if (id == Fn::Volume && in.size() == 1) return of_solid(defined(in[0]));
    if ((id == Fn::Volume || id == Fn::Coplanar) && are_places) return of_solid(query);
    if (id == Fn::Area && in.size() == 1 && defined(in[0]).builds(Type::Triangle))
      return of(call_of("area", defined(in[0]).parts));
    if ((id == Fn::Area || id == Fn::Collinear || query.builds(Type::Plane)) && in.size() == 3 &&
        std::ranges::all_of(in, [&](const Expr& part) { return type(part) == Type::Point; })) {
      const Terms sides{between(in[0], in[1]), between(in[0], in[2])};
      return {sides[0], sides[1], cross_of(sides[0], sides[1])};
    }
    if (id == Fn::Angle && in.size() == 3) return cosine(between(in[1], in[0]), between(in[1], in[2]));
    if (in.size() != 2) return {};
    if (id == Fn::Distance) return of_distance(in[0], in[1]);
    const std::optional<Expr> u = vector_of(in[0]);
    const std::optional<Expr> v = vector_of(in[1]);
    if (!u || !v) return {};
    if (id == Fn::Angle) return cosine(*u, *v);
    // Two lines that meet lie in one plane.
    const Expr first = defined(in[0]);
    const Expr second = defined(in[1]);
    if (id == Fn::Overlaps && starts_at_a_point(first) && starts_at_a_point(second))
      return triple_product(*u, *v, between(first.parts[0], second.parts[0]));
    if (id != Fn::Parallel && id != Fn::Perpendicular) return {};
    const bool is_mixed = (type(in[0]) == Type::Plane) != (type(in[1]) == Type::Plane);
    return {*u, *v, (id == Fn::Parallel) != is_mixed ? cross_of(*u, *v) : operation("·", {*u, *v})};
  }

 private:
  [[nodiscard]] Type type(const Expr& expr) const {
    return try_evaluate(expr, scope_).value_or(Value{}).type;
  }

  [[nodiscard]] Expr defined(const Expr& expr) const {
    const Expr* definition = expr.kind == Expr::Kind::Name ? scope_.definition_of(expr.text) : nullptr;
    return definition != nullptr ? *definition : expr;
  }

  [[nodiscard]] bool starts_at_a_point(const Expr& span) const {
    return span.built() != nullptr && is_span(type(span)) && has_coordinates(type(span.parts[0]));
  }

  /// A vector, a line's direction or a plane's normal.
  [[nodiscard]] std::optional<Expr> vector_of(const Expr& expr) const {
    if (has_coordinates(type(expr))) return expr;
    if (type(expr) == Type::Plane) return call_of("perpendicular_vector", {expr});
    if (!is_span(type(expr))) return std::nullopt;
    const Expr line = defined(expr);
    if (line.built() == nullptr || line.parts.size() != 2 || !has_coordinates(type(line.parts[1])))
      return call_of("direction", {expr});
    return type(line.parts[1]) == Type::Point ? between(line.parts[0], line.parts[1]) : line.parts[1];
  }

  [[nodiscard]] Terms of_solid(const Expr& solid) const {
    const Terms& in = solid.parts;
    if ((solid.calls(Fn::Coplanar) || solid.calls(Fn::Parallelepiped)) && in.size() == 3)
      return triple_product(in[0], in[1], in[2]);
    const bool has_edges = solid.calls(Fn::Parallelepiped);
    if (in.size() != 4 ||
        !(has_edges || solid.calls(Fn::Tetrahedron) || solid.calls(Fn::Volume) || solid.calls(Fn::Coplanar)))
      return {};
    const auto edge = [&](std::size_t i) {
      return has_edges && type(in[i]) == Type::Vector ? in[i] : between(in[0], in[i]);
    };
    return triple_product(edge(1), edge(2), edge(3));
  }

  [[nodiscard]] Terms of_distance(const Expr& a, const Expr& b) const {
    if (type(a) == Type::Point && type(b) == Type::Plane) {
      const Expr normal = call_of("perpendicular_vector", {b});
      return {normal, operation("||", {normal})};
    }
    if (type(b) == Type::Point && type(a) != Type::Point) return of_distance(b, a);
    const Expr second = defined(b);
    const std::optional<Expr> v = vector_of(b);
    if (!second.builds(Type::Line) || !v) return {};
    if (type(a) == Type::Point) return {*v, cross_of(between(second.parts[0], a), *v)};
    const std::optional<Expr> u = vector_of(a);
    if (!defined(a).builds(Type::Line) || !u) return {};
    Terms terms = triple_product(*u, *v, between(defined(a).parts[0], second.parts[0]));
    terms.push_back(operation("||", {cross_of(*u, *v)}));
    return terms;
  }

  const Scope& scope_;
};

}  // namespace

std::vector<Expr> key_terms(const Expr& query, const Scope& scope) {
  return query.kind == Expr::Kind::Call ? Finder(scope).of(query) : Terms();
}

Expr in_book_letters(Expr expr) {
  if (expr.calls(Fn::Distance)) expr.text = "d";
  for (Expr& part : expr.parts) part = in_book_letters(std::move(part));
  return expr;
}

}  // namespace plumb
