#include "hunt/mesh_poses.h"

#include <algorithm>
#include <array>
#include <utility>

namespace plumb::hunt {
namespace {

class MeshPoser {
 public:
  MeshPoser(Pose pose, bool is_rough, Random& random) : pose_(pose), is_rough_(is_rough), random_(random) {}

  void add_to(Case& numbers, MeshKind kind) {
    const int style =
        kind == MeshKind::Any ? random_.whole(0, 3) : static_cast<int>(kind == MeshKind::Closed);
    if (style == 0) add_terrain(random_.among({3, 3, 6}), 0);
    if (style == 1) add_closed();
    if (style > 1) add_awkward();
    const Triple origin = anchor();
    if (kind == MeshKind::Any && pose_ == Pose::Collapsed) add_collapsed();
    for (const Triple& vertex : vertices_) numbers.triples.push_back(vertex - origin);
    shuffle();
    numbers.meshes.push_back({vertices_.size(), triangles_});
  }

 private:
  double size() { return is_rough_ ? random_.between(1, 3) : random_.whole(1, 3); }
  double coordinate() { return is_rough_ ? random_.between(-2, 2) : random_.whole(-2, 2); }

  /// Triangles share the vertices that are equal.
  std::uint32_t index_of(const Triple& point) {
    const auto known =
        std::ranges::find_if(vertices_, [&](const Triple& v) { return largest(v - point) == 0; });
    const auto index = static_cast<std::uint32_t>(known - vertices_.begin());
    if (known == vertices_.end()) vertices_.push_back(point);
    return index;
  }
  void add_triangle(const Triple& a, const Triple& b, const Triple& c) {
    triangles_.push_back({index_of(a), index_of(b), index_of(c)});
  }
  /// Cut along either diagonal.
  void add_quad(std::array<Triple, 4> corners) {
    if (random_.one_in(2)) std::ranges::rotate(corners, corners.begin() + 1);
    add_triangle(corners[0], corners[1], corners[2]);
    add_triangle(corners[0], corners[2], corners[3]);
  }

  /// A grid of heights, which are all the same where the pose wants something to be parallel to it.
  void add_terrain(double max_cells, double floor) {
    const int columns = random_.whole(1, static_cast<int>(max_cells));
    const int rows = random_.whole(1, static_cast<int>(max_cells));
    const double spacing = size();
    const double relief = pose_ == Pose::Parallel ? 0 : random_.among({0, 0.25, 0.5, 0.5, 1});
    Triples grid;
    for (int x = 0; x <= columns; ++x) {
      for (int z = 0; z <= rows; ++z)
        grid.push_back({spacing * x, floor + relief * coordinate(), spacing * z});
    }
    for (int x = 0; x < columns; ++x) {
      for (int at = x * (rows + 1); at < x * (rows + 1) + rows; ++at)
        add_quad({grid[at], grid[at + 1], grid[at + rows + 2], grid[at + rows + 1]});
    }
  }

  /// From 3 to 8 points in turn about the y axis, with less than half a turn from each to the next.
  Triples ring() {
    constexpr std::array<Triple, 8> kCompass{
        {{0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {1, 0, -1}, {0, 0, -1}, {-1, 0, -1}, {-1, 0, 0}, {-1, 0, 1}}};
    Triples points;
    const int longest_step = random_.whole(1, 3);
    for (int i = 0; i < 8; i += random_.whole(1, longest_step)) points.push_back(size() * kCompass[i]);
    return points;
  }

  void add_fan(const Triple& hub, const Triples& rim) {
    for (std::size_t i = 0; i < rim.size(); ++i) add_triangle(hub, rim[i], rim[(i + 1) % rim.size()]);
  }

  /// Two pyramids on one ring, which is often concave. A negative scale turns it inside out.
  void add_bipyramid(Triples rim, double top, double bottom, double scale, const Triple& centre) {
    for (Triple& point : rim) point = centre + std::abs(scale) * point;
    if (scale < 0) std::ranges::reverse(rim);
    add_fan(centre + Triple{0, std::abs(scale) * top, 0}, rim);
    std::ranges::reverse(rim);
    add_fan(centre - Triple{0, std::abs(scale) * bottom, 0}, rim);
  }

  /// The outside of a few boxes that share faces: one box, an L, or a flight of steps.
  void add_blocks() {
    const Triple block{size(), size(), size()};
    Triples cells{{}};
    for (int count = random_.whole(0, 3); count > 0; --count)
      cells.push_back(cells.back() + geo::unit_axis<double>(random_.index_below(3)));
    const auto placed = [&](const Triple& v) { return Triple{v.x * block.x, v.y * block.y, v.z * block.z}; };
    for (const Triple& cell : cells) {
      for (std::size_t face = 0; face < 6; ++face) {
        const Triple out = (face < 3 ? 1.0 : -1.0) * geo::unit_axis<double>(face % 3);
        if (std::ranges::any_of(cells, [&](const Triple& other) { return largest(cell + out - other) == 0; }))
          continue;
        const Triple u = geo::unit_axis<double>((face + (face < 3 ? 1 : 2)) % 3);
        const Triple v = cross(out, u);
        const Triple a = face < 3 ? cell + out : cell;
        add_quad({placed(a), placed(a + u), placed(a + u + v), placed(a + v)});
      }
    }
  }

  /// At times with a cavity, or with a second piece beside it.
  void add_closed() {
    if (pose_ == Pose::Parallel || random_.one_in(3)) {
      add_blocks();
      return;
    }
    const Triples rim = ring();
    const double top = size();
    const double bottom = random_.one_in(4) ? 0 : size();
    add_bipyramid(rim, top, bottom, 1, {});
    if (bottom > 0 && random_.one_in(5)) add_bipyramid(rim, top, bottom, -0.5, {});
    if (random_.one_in(5)) add_bipyramid(rim, top, bottom, 0.5, {0, top + bottom + 1, 0});
  }

  /// Layers, a fan or loose triangles, with some of the flaws of real files.
  void add_awkward() {
    const int style = random_.whole(0, 2);
    for (int layer = 0; style == 0 && layer < 2; ++layer) add_terrain(2, 3 * layer);
    if (const Triple hub{0, coordinate(), 0}; style == 1) add_fan(hub, ring());
    const auto anywhere = [&] { return Triple{coordinate(), coordinate(), coordinate()}; };
    for (int count = style == 2 ? random_.whole(1, 6) : 0; count > 0;) {
      const std::array corners{anywhere(), anywhere(), anywhere()};
      // Well shaped, since slivers are a family of their own.
      if (length_of(cross(corners[1] - corners[0], corners[2] - corners[0])) < 2) continue;
      add_triangle(corners[0], corners[1], corners[2]);
      --count;
    }
    for (int count = random_.whole(0, 2); count > 0; --count)
      add_flaw(random_.index_below(triangles_.size()));
  }

  void add_flaw(std::size_t triangle) {
    const auto [a, b, c] = triangles_[triangle];
    const int flaw = random_.whole(0, 3);
    if (flaw == 0) triangles_[triangle] = {a, c, b};
    if (flaw == 1) triangles_.push_back({a, c, b});
    if (flaw == 2) {  // A fin, which makes a crowded edge.
      const Triple normal = cross(vertices_[b] - vertices_[a], vertices_[c] - vertices_[a]);
      triangles_.push_back(
          {a, b, index_of(vertices_[c] + std::ldexp(1.0, -std::ilogb(largest(normal))) * normal)});
    }
    if (flaw == 3 && !is_rough_) {  // A T-junction.
      const std::uint32_t middle = index_of(0.5 * (vertices_[a] + vertices_[b]));
      triangles_[triangle] = {a, middle, c};
      triangles_.push_back({middle, b, c});
    }
  }

  void add_collapsed() {
    const auto [a, b, c] = triangles_[random_.index_below(triangles_.size())];
    const bool is_in_line = random_.one_in(2);
    triangles_.push_back({a, b, is_in_line ? index_of(0.5 * (vertices_[a] + vertices_[b])) : a});
  }

  Triple anchor() {
    // A solid rests on the plane y = 0, so it just touches the highest vertex.
    if (pose_ == Pose::Touching && random_.one_in(2)) return std::ranges::max(vertices_, {}, &Triple::y);
    Corners corners = triangles_[random_.index_below(triangles_.size())];
    std::swap(corners[0], corners[random_.index_below(3)]);
    const bool is_on_edge = pose_ == Pose::OnAnEdge || (pose_ != Pose::Loose && random_.one_in(2));
    const double s = is_on_edge ? random_.among({0, 0.25, 0.5}) : 0.25;
    const double t = is_on_edge ? 0 : random_.among({0.25, 0.5});
    const Triple& a = vertices_[corners[0]];
    return a + s * (vertices_[corners[1]] - a) + t * (vertices_[corners[2]] - a);
  }

  /// No triangle, or corner of one, is always the first.
  void shuffle() {
    for (std::size_t i = 0; i < triangles_.size(); ++i) {
      std::ranges::rotate(triangles_[i], triangles_[i].begin() + random_.whole(0, 2));
      std::swap(triangles_[i], triangles_[random_.index_below(i + 1)]);
    }
  }

  Pose pose_;
  bool is_rough_;
  Random& random_;
  Triples vertices_;
  std::vector<Corners> triangles_;
};

}  // namespace

void add_posed_mesh(Case& numbers, MeshKind kind, Pose pose, bool is_rough, Random& random) {
  MeshPoser(pose, is_rough, random).add_to(numbers, kind);
}

}  // namespace plumb::hunt
