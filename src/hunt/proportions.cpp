#include "hunt/proportions.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace plumb::hunt {
namespace {

/// The directions in one argument.
struct Directions {
  Triples lines;
  Triples normals;
};

double sine_between(const Triple& u, const Triple& v) {
  return length_of(cross(u, v)) / (length_of(u) * length_of(v));
}

class Measurer {
 public:
  Measurer(const Query& query, const Case& numbers) : query_(query), numbers_(numbers) {}

  Proportions measure() {
    const Triple* last_point = nullptr;
    for (const Argument& argument : query_.arguments) {
      directions_.emplace_back();
      const Layout layout = layout_of(query_, numbers_, argument);
      add_argument(argument.type, layout);
      if (argument.type != Type::Point || query_.has_shapes()) continue;
      // With no shapes, the points themselves are the figure.
      const Triple& point = numbers_[layout.first];
      if (last_point != nullptr && largest(point - *last_point) > 0) add_side(point - *last_point);
      last_point = &point;
    }
    add_positions();
    for (std::size_t i = 0; i < directions_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add_angles(directions_[i], directions_[j]);
    }
    return found_;
  }

 private:
  void add_length(double length) {
    found_.is_collapsed |= length == 0;
    if (length == 0) return;
    found_.shortest = found_.shortest == 0 ? length : std::min(found_.shortest, length);
    found_.longest = std::max(found_.longest, length);
    own_shortest_ = std::min(own_shortest_, length);
    own_longest_ = std::max(own_longest_, length);
  }

  void add_direction(Triples& list, const Triple& v) {
    if (largest(v) == 0) return;
    list.push_back(v);
    found_.has_zero_component |= v.x == 0 || v.y == 0 || (v.z == 0 && !query_.conventions.is_flat);
  }

  void add_side(const Triple& side) {
    add_length(length_of(side));
    add_direction(directions_.back().lines, side);
  }

  void add_triangle(const Triple& a, const Triple& b, const Triple& c) {
    for (const Triple& side : {b - a, c - b, a - c}) add_side(side);
    const Triple normal = cross(b - a, c - a);
    found_.is_collapsed |= largest(normal) == 0;
    if (largest(normal) == 0) return;
    if (!query_.conventions.is_flat) add_direction(directions_.back().normals, normal);
    const double longest = std::max({squared_length(b - a), squared_length(c - b), squared_length(a - c)});
    found_.triangle_thinness = std::max(found_.triangle_thinness, longest / length_of(normal));
  }

  void add_box(const Triple& size) {
    for (std::size_t axis = 0; axis < query_.size_of(Part::Point); ++axis) add_length(size[axis]);
  }

  /// Of an argument that has several.
  void add_points(Type type, const Triple* points, std::size_t count) {
    if (type == Type::Box) {
      add_box(points[1] - points[0]);
      for (std::size_t axis = 0; axis < query_.size_of(Part::Point); ++axis)
        directions_.back().normals.push_back(geo::unit_axis<double>(axis));
    } else if (type == Type::Triangle || type == Type::Mesh) {
      for (std::size_t i = 2; i < count; ++i) add_triangle(points[0], points[i - 1], points[i]);
    } else if (type == Type::Hull) {
      geo::Box<double> box{points[0], points[0]};
      for (std::size_t i = 1; i < count; ++i) include(box, points[i]);
      add_length(largest(box.max - box.min));
    } else {
      for (std::size_t i = 1; i < count; ++i) add_side(points[i] - points[i - 1]);
    }
  }

  void add_argument(Type type, const Layout& layout) {
    own_shortest_ = INFINITY;
    own_longest_ = 0;
    const Triple* parts = &numbers_[layout.first];
    std::size_t points = 0;
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      const Part part = query_.part(i);
      const Triple& v = numbers_[i];
      points += static_cast<std::size_t>(part == Part::Point);
      if (part == Part::Extents) add_box(v);
      if (part == Part::Radius) add_radius(v.x);
      if (part != Part::Vector) continue;
      if (type == Type::Vector || type == Type::Matrix) add_length(length_of(v));
      add_direction(has_normal(type) ? directions_.back().normals : directions_.back().lines, v);
    }
    for (const auto& [a, b, c] : layout.triangles) add_triangle(parts[a], parts[b], parts[c]);
    if (points > 1 && layout.triangles.empty()) add_points(type, parts, points);
    found_.thinness = std::max({found_.thinness, found_.triangle_thinness, own_longest_ / own_shortest_});
  }

  void add_radius(double radius) {
    add_length(radius);
    if (radius > 0 && (found_.least_radius == 0 || radius < found_.least_radius))
      found_.least_radius = radius;
  }

  void add_positions() {
    std::optional<geo::Box<double>> box;
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      if (query_.part(i) != Part::Point) continue;
      if (!box) box = {numbers_[i], numbers_[i]};
      include(*box, numbers_[i]);
      found_.extent = std::max(found_.extent, largest(numbers_[i]));
    }
    found_.diameter = std::max(box ? length_of(box->max - box->min) : 0, found_.longest);
  }

  void add_angles(const Directions& a, const Directions& b) {
    const auto each_pair = [](const Triples& us, const Triples& vs, const auto& visit) {
      for (const Triple& u : us) {
        for (const Triple& v : vs) visit(u, v);
      }
    };
    const auto alike = [&](const Triple& u, const Triple& v) { found_.sines.push_back(sine_between(u, v)); };
    const auto to_face = [&](const Triple& line, const Triple& normal) {
      found_.sines_to_faces.push_back(std::abs(dot(line, normal)) / (length_of(line) * length_of(normal)));
    };
    each_pair(a.lines, b.lines, alike);
    each_pair(a.normals, b.normals, alike);
    each_pair(a.lines, b.normals, to_face);
    each_pair(b.lines, a.normals, to_face);
  }

  const Query& query_;
  const Case& numbers_;
  Proportions found_;
  std::vector<Directions> directions_;
  double own_shortest_ = 0;  ///< In the argument that is being added.
  double own_longest_ = 0;
};

}  // namespace

double Proportions::unit() const {
  if (shortest > 0) return shortest;
  return diameter > 0 ? diameter : 1;
}

Proportions proportions_of(const Query& query, const Case& numbers) {
  return Measurer(query, numbers).measure();
}

std::vector<std::size_t> free_directions(const Query& query) {
  std::vector<std::size_t> found;
  for (const Argument& argument : query.arguments) {
    for (std::size_t i = argument.first_input; i < argument.end_input; ++i) {
      if (query.part(i) == Part::Vector && is_shape(argument.type)) found.push_back(i);
    }
  }
  return found;
}

double power_towards(const Triple& v, double goal) {
  return largest(v) > 0 ? std::ldexp(goal, -std::ilogb(largest(v))) : 1;
}

}  // namespace plumb::hunt
