#include "property/polyhedron.h"

#include <algorithm>
#include <cmath>

namespace plumb::test {
namespace {

using Z = mpz_class;
using Z3 = std::array<Z, 3>;

// These write into what they are given, since allocating would take most of the time.

void set_dot(Z& to, const Z3& a, const Z3& b) {
  to = a[0] * b[0];
  for (std::size_t i = 1; i < 3; ++i) mpz_addmul(to.get_mpz_t(), a[i].get_mpz_t(), b[i].get_mpz_t());
}

/// False if it is zero.
bool set_cross(Z3& to, const Z3& a, const Z3& b) {
  for (std::size_t i = 0; i < 3; ++i) {
    to[i] = a[(i + 1) % 3] * b[(i + 2) % 3];
    mpz_submul(to[i].get_mpz_t(), a[(i + 2) % 3].get_mpz_t(), b[(i + 1) % 3].get_mpz_t());
  }
  return to[0] != 0 || to[1] != 0 || to[2] != 0;
}

bool set_difference(Z3& to, const Z3& a, const Z3& b) {
  for (std::size_t i = 0; i < 3; ++i) to[i] = a[i] - b[i];
  return to[0] != 0 || to[1] != 0 || to[2] != 0;
}

int bits_of(const Z& n) { return static_cast<int>(mpz_sizeinbase(n.get_mpz_t(), 2)); }
int bits_of(const Z3& v) { return std::max({bits_of(v[0]), bits_of(v[1]), bits_of(v[2])}); }

/// Over two to that power.
dvec3 roughly(const Z3& v, int bits) {
  dvec3 rough;
  for (int i = 0; i < 3; ++i) {
    mp_exp_t exponent = 0;
    const double head = mpz_get_d_2exp(&exponent, v[i].get_mpz_t());
    rough[i] = std::ldexp(head, static_cast<int>(exponent) - bits);
  }
  return rough;
}

void include_denominators(Z& common, const Q3& v) {
  for (const Q& q : v) {
    if (mpz_divisible_p(common.get_mpz_t(), q.get_den_mpz_t()) == 0) common = lcm(common, q.get_den());
  }
}

Z3 whole(const Q3& v, const Z& common) {
  return {common / v[0].get_den() * v[0].get_num(), common / v[1].get_den() * v[1].get_num(),
          common / v[2].get_den() * v[2].get_num()};
}

/// Both cores in whole numbers, with the first point of the second at the origin.
class BruteForce {
 public:
  BruteForce(const Polyhedron& a, const Polyhedron& b) {
    for (const Polyhedron* shape : {&a, &b}) {
      for (const Q3& point : shape->points) include_denominators(common_, point);
    }
    const Z3 origin = whole(b.points[0], common_);
    add(bodies_[0], a, origin, 1);
    add(bodies_[1], b, origin, -1);
    for (Body& body : bodies_) {
      for (const Z3& point : body.points) body.rough.push_back(roughly(point, bits_));
    }
  }

  std::optional<Slab> widest() {
    for (std::size_t i = 0; i < directions_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        set_cross(axis_, directions_[i], directions_[j]);
        offer();
      }
    }
    // By the separating axis theorem, those settle an overlap.
    if (!has_best_ || best_square_ >= 0) offer_corners();
    if (!has_best_) return std::nullopt;
    Q square(best_square_, best_length_ * common_ * common_);
    square.canonicalize();
    return Slab{square, {best_[0], best_[1], best_[2]}};
  }

 private:
  struct Body {
    std::vector<Z3> points;
    std::vector<dvec3> rough;
    std::vector<std::pair<std::size_t, Z3>> edges;
  };

  void add(Body& body, const Polyhedron& shape, const Z3& origin, int sense) {
    for (const Q3& point : shape.points) {
      set_difference(body.points.emplace_back(), whole(point, common_), origin);
      bits_ = std::max(bits_, bits_of(body.points.back()));
    }
    for (const auto& [from, to] : shape.edges) {
      if (set_difference(step_, body.points[to], body.points[from])) body.edges.emplace_back(from, step_);
    }
    for (const Q3& direction : shape.endless) {
      Z own = 1;
      include_denominators(own, direction);
      endless_.push_back(whole(direction, sense * own));
      for (std::size_t i = 0; i < body.points.size(); ++i) body.edges.emplace_back(i, endless_.back());
    }
    for (const auto& edge : body.edges) {
      if (std::ranges::all_of(directions_, [&](const Z3& old) { return set_cross(axis_, old, edge.second); }))
        directions_.push_back(edge.second);
    }
  }

  void offer_corners() {
    for (const Z3& p : bodies_[0].points) {
      for (const Z3& q : bodies_[1].points) {
        if (set_difference(axis_, p, q)) offer();
      }
    }
    for (std::size_t side = 0; side < 2; ++side) {
      for (const auto& [from, direction] : bodies_[side].edges) {
        for (const Z3& corner : bodies_[1 - side].points) {
          set_difference(axis_, corner, bodies_[side].points[from]);
          if (set_cross(step_, axis_, direction) && set_cross(axis_, step_, direction)) offer();
        }
      }
    }
  }

  /// Both ways along axis_. Doubles are good to 1e-14 here, and pass over only what is far worse than the
  /// best.
  void offer() {
    const dvec3 n = roughly(axis_, bits_of(axis_));
    std::array<double, 2> min{INFINITY, INFINITY};
    std::array<double, 2> max{-HUGE_VAL, -HUGE_VAL};
    for (std::size_t side = 0; side < 2; ++side) {
      for (const dvec3& p : bodies_[side].rough) {
        const double along = n.x * p.x + n.y * p.y + n.z * p.z;
        min[side] = std::min(min[side], along);
        max[side] = std::max(max[side], along);
      }
    }
    const double length = std::sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    for (const double gap : {(min[0] - max[1]) / length, (min[1] - max[0]) / length}) {
      if (gap > rough_best_ - 1e-13 && offer_exactly()) rough_best_ = gap;
      for (Z& part : axis_) part = -part;
    }
  }

  bool offer_exactly() {
    for (const Z3& direction : endless_) {
      set_dot(along_, axis_, direction);
      if (along_ < 0) return false;
    }
    for (std::size_t side = 0; side < 2; ++side) {
      set_dot(ends_[side], axis_, bodies_[side].points[0]);
      for (const Z3& point : bodies_[side].points) {
        set_dot(along_, axis_, point);
        if (side == 0 ? along_ < ends_[0] : along_ > ends_[1]) ends_[side] = along_;
      }
    }
    const Z square = (ends_[0] - ends_[1]) * abs(ends_[0] - ends_[1]);
    set_dot(along_, axis_, axis_);
    if (has_best_ && square * best_length_ <= best_square_ * along_) return false;
    has_best_ = true;
    best_ = axis_;
    best_square_ = square;
    best_length_ = along_;
    return true;
  }

  Z common_ = 1;
  int bits_ = 0;
  std::array<Body, 2> bodies_;
  std::vector<Z3> endless_;  ///< Those of the difference a − b.
  std::vector<Z3> directions_;
  bool has_best_ = false;
  double rough_best_ = -HUGE_VAL;
  Z3 best_;
  Z best_square_;
  Z best_length_;
  Z3 axis_;
  Z3 step_;
  Z along_;
  std::array<Z, 2> ends_;
};

Polyhedron parallelepiped(const Q3& corner, const std::array<Q3, 3>& sides) {
  Polyhedron made{{corner}, {}, {}, 0};
  for (const Q3& side : sides) made = swept(made, side);
  return made;
}

}  // namespace

Polyhedron hull_of(std::vector<Q3> points) {
  Polyhedron made{std::move(points), {}, {}, 0};
  for (std::size_t i = 0; i < made.points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) made.edges.push_back({j, i});
  }
  return made;
}

Polyhedron polyhedron_of(const Exact& s) {
  using enum Exact::Kind;
  if (s.kind == Triangle) return hull_of({s.a, s.b, s.c});
  if (s.kind == Box) {
    const Q3 size = s.b - s.a;
    return parallelepiped(s.a, {Q3{size[0], 0, 0}, Q3{0, size[1], 0}, Q3{0, 0, size[2]}});
  }
  Polyhedron made{{s.a}, {}, {}, s.radius};
  if (s.kind == Segment) return swept(made, s.b);
  made.endless = {s.b};
  if (s.kind == Plane) {
    const Q3 u = s.b[0] == 0 ? Q3{1, 0, 0} : Q3{-s.b[1], s.b[0], 0};
    made.endless = {u, cross(u, s.b), cross(s.b, u)};
  }
  if (s.kind != Ray) made.endless.push_back(Q(-1) * made.endless[0]);
  return made;
}

Polyhedron polyhedron_of(const api::OrientedBox& box) {
  const std::array sides{rotated(box.rotation, {2 * box.half.x, 0, 0}),
                         rotated(box.rotation, {0, 2 * box.half.y, 0}),
                         rotated(box.rotation, {0, 0, 2 * box.half.z})};
  return parallelepiped(exact(box.centre) - Q(1, 2) * (sides[0] + sides[1] + sides[2]), sides);
}

Polyhedron polyhedron_of(const api::Hull& hull, const std::vector<dvec3>& points) {
  const api::Quaternion& q = hull.rotation;
  const bool is_turned = q.x != 0 || q.y != 0 || q.z != 0;
  std::vector<Q3> posed;
  posed.reserve(points.size());
  for (const dvec3& point : points)
    posed.push_back((is_turned ? rotated(q, exact(point)) : exact(point)) + exact(hull.translation));
  return hull_of(std::move(posed));
}

std::vector<Polyhedron> pieces_of(const api::Shape& shape, const Case& made) {
  if (const auto* box = std::get_if<api::OrientedBox>(&shape)) return {polyhedron_of(*box)};
  if (const auto* hull = std::get_if<api::Hull>(&shape)) return {polyhedron_of(*hull, made.hull_points())};
  if (!std::holds_alternative<api::Polygon>(shape)) return {polyhedron_of(exact(shape))};
  std::vector<Polyhedron> pieces;
  for (const auto& [a, b, c, d] : made.columns())
    pieces.push_back({{exact(a), exact(b), exact(c), exact(d)}, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}, {}, 0});
  return pieces;
}

Polyhedron moved(Polyhedron shape, const Q3& by) {
  for (Q3& point : shape.points) point = point + by;
  return shape;
}

Polyhedron swept(const Polyhedron& shape, const Q3& by) {
  Polyhedron made = shape;
  if (is_zero(by)) return made;
  const std::size_t count = shape.points.size();
  for (const auto& [from, to] : shape.edges) made.edges.push_back({count + from, count + to});
  for (std::size_t i = 0; i < count; ++i) {
    made.points.push_back(shape.points[i] + by);
    made.edges.push_back({i, count + i});
  }
  return made;
}

long double Slab::gap(const Q& radii) const {
  if (signed_square <= 0) return -std::sqrt(-real(signed_square)) - real(radii);
  return real(signed_square - radii * radii) / (std::sqrt(real(signed_square)) + real(radii));
}

std::optional<Slab> widest_slab(const Polyhedron& a, const Polyhedron& b) {
  std::optional<Slab> slab = BruteForce(a, b).widest();
  if (!slab || slab->signed_square >= 0) return slab;
  // Only on one line can an overlap's direction come from corners, and any move off that line separates them.
  const auto is_on_line = [&](const Polyhedron& shape) {
    const auto is_along = [&](const Q3& v) { return is_zero(cross(v, slab->normal)); };
    return std::ranges::all_of(shape.points, [&](const Q3& p) { return is_along(p - b.points[0]); }) &&
           std::ranges::all_of(shape.endless, is_along);
  };
  return is_on_line(a) && is_on_line(b) ? std::nullopt : slab;
}

long double signed_gap(const Polyhedron& a, const Polyhedron& b) {
  return widest_slab(a, b).value_or(Slab{}).gap(a.radius + b.radius);
}

long double signed_gap(const std::vector<Polyhedron>& a, const std::vector<Polyhedron>& b) {
  long double min = INFINITY;
  for (const Polyhedron& p : a) {
    for (const Polyhedron& q : b) min = std::min(min, signed_gap(p, q));
  }
  return min;
}

}  // namespace plumb::test
