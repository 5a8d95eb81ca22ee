#include "mesh/topology.h"

#include <numeric>
#include <span>
#include <unordered_map>

#include "mesh/seams.h"
#include "system/work.h"

namespace plumb {
namespace {

using Edge = std::array<std::uint32_t, 2>;

/// Disjoint sets, in which each member also knows whether it is turned over from its set's first.
class Sets {
 public:
  struct Member {
    std::uint32_t root;
    bool is_turned;
  };

  explicit Sets(std::size_t count) : parents_(count), turned_(count) {
    std::iota(parents_.begin(), parents_.end(), 0U);
  }

  Member find(std::uint32_t item) {
    bool is_turned = false;
    for (; parents_[item] != item; item = parents_[item]) {
      turned_[item] ^= turned_[parents_[item]];
      parents_[item] = parents_[parents_[item]];
      is_turned = is_turned != (turned_[item] != 0);
    }
    return {item, is_turned};
  }

  void join(std::uint32_t a, std::uint32_t b, bool differ = false) {
    const Member first = find(a);
    const Member second = find(b);
    if (first.root == second.root) return;
    const auto [kept, joined] = std::minmax(first.root, second.root);
    parents_[joined] = kept;
    turned_[joined] = static_cast<std::uint8_t>(differ != (first.is_turned != second.is_turned));
  }

 private:
  LargeVector<std::uint32_t> parents_;
  LargeVector<std::uint8_t> turned_;
};

bool repeats_a_corner(const Corners& c) { return c[0] == c[1] || c[1] == c[2] || c[2] == c[0]; }

bool is_collapsed(const Mesh& mesh, std::size_t triangle) {
  if (repeats_a_corner(mesh.soup().triangles[triangle])) return true;
  const auto [a, b, c] = mesh.corners(triangle);
  const double size = largest(b - a) + largest(c - a) + 2 * mesh.rounding();
  if (largest(cross(b - a, c - a)) > size * (0x1p-50 * size + 8 * mesh.rounding()) + 1e-300) return false;
  const UnlimitedDigits exact;
  return is_zero(mesh.triangle(triangle).normal());
}

/// A side is one triangle's use of an edge, numbered three to a triangle.
class TopologyBuilder {
 public:
  TopologyBuilder(const Mesh& mesh, Progress& progress)
      : mesh_(mesh), soup_(mesh.soup()), progress_(progress), pieces_(mesh.size()) {}

  Task<Topology> run() {
    co_await match_sides();
    co_await find_bad_triangles();
    co_await chain_open_sides();
    std::ranges::stable_sort(topology_.faults, {},
                             [](const Fault& f) { return std::pair(f.kind, f.triangle); });
    for (const Fault& fault : topology_.faults) ++topology_.counts[static_cast<std::size_t>(fault.kind)];
    topology_.open_edges = open_.size();
    co_return std::move(topology_);
  }

 private:
  struct Chain {
    std::vector<std::uint32_t> sides;
    geo::Box<double> box;
    bool is_crack = false;
  };

  [[nodiscard]] std::uint32_t triangle_count() const { return static_cast<std::uint32_t>(mesh_.size()); }
  [[nodiscard]] Edge edge_of(std::uint32_t side) const {
    const Corners& corners = soup_.triangles[side / 3];
    return {corners[side % 3], corners[(side + 1) % 3]};
  }
  [[nodiscard]] bool rises(std::uint32_t side) const { return edge_of(side)[0] < edge_of(side)[1]; }

  void add(Fault::Kind kind, std::span<const std::uint32_t> sides) {
    topology_.faults.push_back({kind, sides[0] / 3, static_cast<std::uint32_t>(topology_.edges.size()),
                                static_cast<std::uint32_t>(sides.size())});
    for (const std::uint32_t side : sides) topology_.edges.push_back(edge_of(side));
  }

  /// Sorts the sides by their lower vertex, and then by the higher, which brings each edge's together.
  Task<> match_sides() {
    const auto for_each_side = [this](auto act) {
      return for_each_index(3 * triangle_count(), progress_, [this, act](std::uint32_t side) {
        if (!repeats_a_corner(soup_.triangles[side / 3])) act(side, std::ranges::min(edge_of(side)));
      });
    };
    LargeVector<std::uint32_t> starts(soup_.vertices.size() + 1);
    co_await for_each_side([&](std::uint32_t /*side*/, std::uint32_t vertex) { ++starts[vertex]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    LargeVector<std::uint32_t> sides(starts.back());
    co_await for_each_side([&](std::uint32_t side, std::uint32_t vertex) { sides[--starts[vertex]] = side; });
    const auto higher = [&](std::uint32_t side) { return std::ranges::max(edge_of(side)); };
    co_await for_each_index(soup_.vertices.size(), progress_, [&](std::size_t vertex) {
      if (vertex % 65536 == 0) progress_.report(vertex, soup_.vertices.size());
      const auto around = std::span(sides).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
      std::ranges::sort(around, {}, [&](std::uint32_t side) { return std::pair(higher(side), side); });
      for (std::size_t first = 0, next = 0; first < around.size(); first = next) {
        while (next < around.size() && higher(around[next]) == higher(around[first])) ++next;
        judge_edge(around.subspan(first, next - first));
      }
    });
  }

  void judge_edge(std::span<const std::uint32_t> sides) {
    const auto rising = static_cast<std::size_t>(
        std::ranges::count_if(sides, [&](std::uint32_t side) { return rises(side); }));
    if (sides.size() == 1) {
      open_.push_back(sides[0]);
      return;
    }
    topology_.is_closed = topology_.is_closed && sides.size() % 2 == 0;
    topology_.is_oriented = topology_.is_oriented && 2 * rising == sides.size();
    if (sides.size() == 2) pieces_.join(sides[0] / 3, sides[1] / 3, rising != 1);
    if (sides.size() > 2) add(Fault::Kind::Crowded, sides.first(1));
  }

  Task<> find_bad_triangles() {
    LargeVector<std::int32_t> votes(mesh_.size());  // For each piece: how many more are turned than are not.
    progress_.report(1, 1);
    co_await for_each_index(triangle_count(), progress_, [&](std::uint32_t i) {
      votes[pieces_.find(i).root] += pieces_.find(i).is_turned ? 1 : -1;
    });
    co_await for_each_index(triangle_count(), progress_, [&](std::uint32_t i) {
      const std::array sides{3 * i, 3 * i + 1, 3 * i + 2};
      if (is_collapsed(mesh_, i)) {
        add(Fault::Kind::Collapsed, sides);
      } else if (const Sets::Member member = pieces_.find(i); member.is_turned != (votes[member.root] > 0)) {
        add(Fault::Kind::Flipped, sides);
      }
    });
  }

  Task<> chain_open_sides() {
    if (open_.empty()) co_return;
    std::ranges::sort(open_);
    std::vector<Edge> edges(open_.size());
    std::ranges::transform(open_, edges.begin(), [&](std::uint32_t side) { return edge_of(side); });
    const std::vector<bool> is_paired = find_seams(edges, mesh_, topology_);
    Sets joined(soup_.vertices.size());
    for (const auto& [from, to] : edges) joined.join(topology_.sealed(from), topology_.sealed(to));
    std::unordered_map<std::uint32_t, Chain> chains;
    co_await for_each_index(open_.size(), progress_, [&](std::size_t i) {
      const std::uint32_t side = open_[i];
      // A crack that runs in from a rim is a fault of its own.
      Chain& chain = chains[2 * joined.find(topology_.sealed(edges[i][0])).root + (is_paired[i] ? 1 : 0)];
      chain.is_crack = is_paired[i];
      topology_.is_closed = topology_.is_closed && is_paired[i];
      if (chain.sides.empty())
        chain.box = {soup_.vertices[edge_of(side)[0]], soup_.vertices[edge_of(side)[0]]};
      chain.sides.push_back(side);
      for (const std::uint32_t vertex : edge_of(side)) include(chain.box, soup_.vertices[vertex]);
    });
    co_await add_chains(chains);
  }

  Task<> add_chains(const std::unordered_map<std::uint32_t, Chain>& chains) {
    struct Piece {
      const Chain* widest;
      geo::Box<double> box;
    };
    const auto width = [](const geo::Box<double>& box) { return largest(box.max - box.min); };
    const auto rank = [&](const Chain& chain) {
      return std::tuple(!chain.is_crack, width(chain.box), chain.sides.size(), chain.sides[0]);
    };
    const auto piece_of = [&](const Chain& chain) { return pieces_.find(chain.sides[0] / 3).root; };
    std::unordered_map<std::uint32_t, Piece> pieces;
    for (const auto& [vertex, chain] : chains) {
      Piece& piece = pieces.try_emplace(piece_of(chain), Piece{&chain, chain.box}).first->second;
      if (rank(chain) > rank(*piece.widest)) piece.widest = &chain;
    }
    co_await for_each_index(triangle_count(), progress_, [&](std::uint32_t i) {
      const auto piece = pieces.find(pieces_.find(i).root);
      if (piece == pieces.end()) return;
      for (const Double3& corner : mesh_.corners(i)) include(piece->second.box, corner);
    });
    for (const auto& [vertex, chain] : chains) {
      const Piece& piece = pieces.at(piece_of(chain));
      const bool is_rim = piece.widest == &chain && 2 * width(chain.box) >= width(piece.box);
      const Fault::Kind kind = is_rim ? Fault::Kind::Rim : Fault::Kind::Hole;
      add(chain.is_crack ? Fault::Kind::Crack : kind, chain.sides);
    }
  }

  const Mesh& mesh_;
  const Soup& soup_;
  Progress& progress_;
  Sets pieces_;
  std::vector<std::uint32_t> open_;
  Topology topology_;
};

}  // namespace

Task<Topology> topology_of(const Mesh& mesh, Progress& progress) {
  progress.begin(Progress::Stage::Topology);
  TopologyBuilder builder(mesh, progress);
  co_return co_await builder.run();
}

}  // namespace plumb
