#pragma once

#include <plumbline/geometry.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace plumb::test {

namespace api = plumbline;
using glm::dvec3;

template <class Kind>
std::uint32_t kind_of() {
  static const auto kIndex = static_cast<std::uint32_t>(api::Shape(Kind{}).index());
  return kIndex;
}

/// Builds one awkward case from a list of random choices. Each new point may repeat an earlier one, or lie on
/// a line, a plane or a parallel through earlier ones, exactly or all but. The whole case may then be turned,
/// scaled by 1e-9 to 1e9, and moved 1e7 away. Smaller choices make simpler cases, so failures shrink well.
class Case {
 public:
  static constexpr std::size_t kChoices = 96;

  explicit Case(std::vector<std::uint32_t> choices);

  /// From 0 to count - 1.
  std::uint32_t pick(std::uint32_t count);
  dvec3 point();
  /// May be zero.
  dvec3 vector();
  double radius();
  /// Of the kind with that index in api::Shape. It may have collapsed, but it is a shape.
  api::Shape shape(std::size_t kind);
  /// Of the kinds up to Box, whose queries have closed forms or a cylinder.
  api::Shape shape() { return shape(pick(kind_of<api::Box>() + 1)); }
  /// Often none, a quarter or half turn, or an earlier one, exactly or all but. Of any length but zero.
  api::Quaternion rotation();
  /// Of that many points, and sometimes posed.
  api::Hull hull(std::uint32_t count);
  template <class Kind>
  Kind make() {
    return std::get<Kind>(shape(kind_of<Kind>()));
  }

  /// The points of the latest hull, before its pose.
  [[nodiscard]] const std::vector<dvec3>& hull_points() const { return hull_points_; }
  /// Convex quadrilaterals that make up the latest polygon.
  [[nodiscard]] const std::vector<std::array<dvec3, 4>>& columns() const { return columns_; }

  /// The extent of everything made so far, and the rounding of its coordinates.
  [[nodiscard]] double size() const;
  [[nodiscard]] double rounding() const;
  /// Everything made so far, as scene text with exact numbers.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  double coordinate();
  dvec3 fresh();
  dvec3 earlier();
  dvec3 local_point();
  dvec3 local_vector();
  dvec3 nudged(const dvec3& v);
  dvec3 direction();
  dvec3 other_end(const dvec3& start);
  api::Polygon polygon(dvec3 origin);
  [[nodiscard]] dvec3 turned(const dvec3& v) const;

  std::vector<std::uint32_t> choices_;
  std::size_t next_ = 0;
  std::uint32_t lattice_ = 0;  ///< How far whole coordinates reach, or 0 for any doubles.
  std::array<dvec3, 3> frame_{dvec3(1, 0, 0), dvec3(0, 1, 0), dvec3(0, 0, 1)};
  double scale_ = 1;
  dvec3 offset_{0};
  std::vector<dvec3> points_;
  std::vector<dvec3> vectors_;
  std::vector<api::Quaternion> rotations_;
  std::vector<dvec3> hull_points_;
  std::vector<std::array<dvec3, 4>> columns_;
  double size_ = 0;
  std::string text_;
};

/// Tries the property on seeded cases: the share of `usual` that trials() gives, or as many as
/// PLUMBLINE_CASES says, over the number of queries that one case is `worth`.
void for_all_cases(std::uint32_t usual, const std::function<void(Case&)>& property, int worth = 1);

/// Each fails the property. A NaN is near nothing.
void require(bool holds, const std::string& what);
void require_near(long double found, long double expected, long double tolerance, const std::string& what);

}  // namespace plumb::test
