#include "mesh/mesh.h"

#include <fmt/format.h>

#include <charconv>
#include <mutex>
#include <optional>

#include "mesh/bvh/bvh.h"
#include "mesh/lod.h"
#include "mesh/topology.h"
#include "system/work.h"

namespace plumb {
namespace {

/// By fmt, since libc++'s std::to_chars would add 100 KB of tables to a browser's download.
Number shortest_decimal(double value) {
  std::array<char, 32> text{};
  const char* const end = fmt::format_to(text.data(), "{}", std::abs(value));  // 12.5, 0.001 or 1.25e+20.
  std::int64_t digits = 0;
  int places = 0;
  bool is_past_point = false;
  const char* at = text.data();
  for (; at != end && *at != 'e'; ++at) {
    if (*at != '.') digits = 10 * digits + (*at - '0');
    places += static_cast<int>(is_past_point);
    is_past_point = is_past_point || *at == '.';
  }
  int exponent = 0;
  if (at != end) std::from_chars(at + (at[1] == '+' ? 2 : 1), end, exponent);
  return Number(Rational::fraction(value < 0 ? -digits : digits, 1) * Rational::power(10, exponent - places));
}

/// Exact until the sum is no longer one radical, which for a curved surface is within a few triangles.
Number area_of(const Mesh& mesh) {
  constexpr std::size_t kMaxExact = 100'000;
  const SignAudit unreported;
  Number head;
  std::size_t next = 0;
  for (; next < mesh.size() && head.is_exact() && mesh.size() <= kMaxExact; ++next)
    head = head + length(mesh.triangle(next).normal()) / 2;
  if (next == mesh.size()) return head;
  const double scale = mesh.bvh().scale;
  double sum = 0;
  double lost = 0;  // Kahan's summation, whose error does not grow with the count.
  double error = 0;
  for (; next < mesh.size(); ++next) {
    const auto [a, b, c] = mesh.corners(next);
    const Double3 u = scale * (b - a);
    const Double3 v = scale * (c - a);
    const double term = std::sqrt(squared_length(cross(u, v))) / 2 - lost;
    const double more = sum + term;
    lost = (more - sum) - term;
    sum = more;
    const double slack = 2 * scale * mesh.rounding();
    error += 0x1p-49 * largest(u) * largest(v) + 2 * slack * (largest(u) + largest(v) + slack);
  }
  const double total = sum / scale / scale;
  const double summing = 0x1p-51 + static_cast<double>(mesh.size()) * 0x1p-100;
  return head + Number(Bounded{total, error / scale / scale + summing * total, total});
}

template <class Held>
class Once {
 public:
  template <class Make>
  const Held& get(const Make& make) {
    const std::scoped_lock lock(mutex_);
    if (!held_) held_.emplace(make());
    return *held_;
  }

  /// For work that pauses, and so cannot hold the lock.
  Task<> prepare(Task<Held> make) {
    if (has_value()) co_return;
    Held made = co_await make;
    get([&] { return std::move(made); });
  }

 private:
  bool has_value() {
    const std::scoped_lock lock(mutex_);
    return held_.has_value();
  }

  std::mutex mutex_;
  std::optional<Held> held_;
};

}  // namespace

struct Mesh::Later {
  Once<Number> area;
  Once<Topology> topology;
  Once<Lod> lod;
  Progress unwatched;
};

Mesh::Mesh(Soup soup, Unindexed /*tag*/) : soup_(std::move(soup)), later_(std::make_unique<Later>()) {}

Mesh::Mesh(Soup soup) : Mesh(std::move(soup), Unindexed{}) { index(later_->unwatched).finish(); }

Task<std::shared_ptr<const Mesh>> Mesh::make(Soup soup, Progress& progress) {
  const std::shared_ptr<Mesh> mesh(new Mesh(std::move(soup), Unindexed{}));
  co_await mesh->index(progress);
  co_return mesh;
}

Mesh::~Mesh() = default;

Task<> Mesh::index(Progress& progress) {
  static std::atomic<std::uint64_t> made = 0;
  serial_ = ++made;
  bounds_ = bounds_of(soup_);
  if (soup_.is_decimal) rounding_ = 0x1p-53 * std::max(largest(bounds_.min), largest(bounds_.max)) + 1e-320;
  progress.begin(Progress::Stage::Indexing);
  Bvh built = co_await build_bvh(soup_, bounds_, processor_count(), progress);
  bvh_ = std::make_unique<const Bvh>(std::move(built));
}

geo::Vec3<Number> Mesh::exactly(const Double3& vertex) const {
  if (!soup_.is_decimal) return from_doubles(vertex);
  return {shortest_decimal(vertex.x), shortest_decimal(vertex.y), shortest_decimal(vertex.z)};
}

geo::Triangle<Number> Mesh::triangle(std::size_t index) const {
  const auto [a, b, c] = corners(index);
  return {{exactly(a), exactly(b), exactly(c)}};
}

const Number& Mesh::area() const {
  return later_->area.get([&] { return area_of(*this); });
}

const Topology& Mesh::topology() const {
  return later_->topology.get([&] { return topology_of(*this, later_->unwatched).finish(); });
}

const Lod& Mesh::lod() const {
  return later_->lod.get([&] { return lod_of(*this, later_->unwatched).finish(); });
}

Task<> Mesh::prepare_to_show(Progress& progress) const {
  co_await progress.pause();
  later_->area.get([&] { return area_of(*this); });
  co_await later_->topology.prepare(topology_of(*this, progress));
  co_await later_->lod.prepare(lod_of(*this, progress));
}

}  // namespace plumb
