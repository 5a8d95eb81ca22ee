// Rotations and matrices. The reference is the product q·v·q⁻¹ in rationals, and GLM in long double.

#include <gtest/gtest.h>
#include <plumbline/transforms.h>

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

#include "property/reach.h"

namespace plumb::test {
namespace {

using Turn = glm::qua<long double>;
using Long4x4 = glm::mat<4, 4, long double>;

constexpr double kHalfTurn = std::numbers::pi;
/// Of a unit quaternion. The library promises 1e-12 for each of its parts.
constexpr long double kTurnSlack = 2e-12L;

Turn turn_of(const api::Quaternion& q) { return glm::normalize(Turn(q.w, q.x, q.y, q.z)); }

Turn turn_about(const Long3& axis, long double angle) { return glm::angleAxis(angle, glm::normalize(axis)); }

Long3 axis_named(char letter) {
  Long3 axis(0);
  axis[letter - (letter < 'a' ? 'X' : 'x')] = 1;
  return axis;
}

Turn turn_of(const std::string& order, const std::array<double, 3>& angles) {
  Turn whole(1, 0, 0, 0);
  for (std::size_t i = 0; i < 3; ++i) {
    const Turn next = turn_about(axis_named(order[i]), angles[i]);
    whole = order[0] < 'a' ? whole * next : next * whole;
  }
  return whole;
}

void require_same_turn(const Turn& found, const Turn& truth, const std::string& what) {
  require_near(std::min(glm::length(found - truth), glm::length(found + truth)), 0, kTurnSlack, what);
}

void require_turn(const api::Quaternion& found, const Turn& truth, const std::string& what) {
  require(found.w >= 0, what + " has a negative w");
  require_same_turn(Turn(found.w, found.x, found.y, found.z), truth, "the error of " + what);
}

std::string any_order(Case& made) {
  const std::uint32_t first = made.pick(3);
  const std::uint32_t second = (first + 1 + made.pick(2)) % 3;
  const std::string_view letters = made.pick(2) == 0 ? "XYZ" : "xyz";
  return {letters[first], letters[second], letters[made.pick(2) == 0 ? first : 3 - first - second]};
}

double small_or_none(Case& made) {
  return made.pick(2) == 0 ? 0 : std::pow(10.0, -1.0 - made.pick(20)) * (made.pick(2001) / 1000.0 - 1);
}

double awkward_angle(Case& made) {
  if (made.pick(3) == 0) return made.pick(1U << 30U) / 1e8 - 5;
  return (made.pick(9) - 4.0) * kHalfTurn / 2 + small_or_none(made);
}

/// Each of its three turns has a quaternion of whole numbers, so many are exactly in gimbal lock, or half
/// turns.
api::Quaternion awkward_rotation(Case& made, const std::string& order) {
  api::Quaternion q = made.rotation();
  if (made.pick(2) == 1) {
    Turn whole(1, 0, 0, 0);
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t most = i == 1 ? 1 : 9;
      const long double sine = made.pick(2 * most + 1) - static_cast<long double>(most);
      const Turn next(sine == 0 ? 1 : made.pick(most + 1), sine * axis_named(order[i]));
      whole = order[0] < 'a' ? whole * next : next * whole;
    }
    const glm::dquat plain(whole);
    q = api::Quaternion::wxyz(plain.w + small_or_none(made), plain.x, plain.y, plain.z);
  }
  const double scale = made.pick(8) == 7 ? -std::ldexp(1.0, 100 * static_cast<int>(made.pick(17)) - 800) : 1;
  return api::Quaternion::wxyz(scale * q.w, scale * q.x, scale * q.y, scale * q.z);
}

void check_euler_angles(const api::Quaternion& q, const std::string& order, const api::EulerAngles& found) {
  const auto [a, b, c] = found.angles;
  require_same_turn(turn_of(order, found.angles), turn_of(q), "the error of the angles " + order);
  const double least = order[0] == order[2] ? 0 : -kHalfTurn / 2;
  require(std::abs(a) <= kHalfTurn && std::abs(c) <= kHalfTurn && b >= least && b <= least + kHalfTurn,
          "an angle is out of its range");
  // In gimbal lock, the axis of the innermost turn is taken onto that of the outermost.
  const auto axis = [&](std::size_t i) {
    return exact(dvec3(axis_named(order[order[0] < 'a' ? i : 2 - i])));
  };
  require(found.is_locked == is_zero(cross(rotated(q, axis(2)), axis(0))), "it is wrong about gimbal lock");
  require(!found.is_locked || c == 0, "the last angle is not 0 in gimbal lock");
}

/// A case goes once round: quaternion, Euler angles, quaternion, matrix, quaternion, axis and angle,
/// quaternion.
TEST(Property, ARotationGoesRoundTheCircleOfForms) {
  for_all_cases(8000, [](Case& made) {
    const std::string order = any_order(made);
    const api::Quaternion start = awkward_rotation(made, order);
    const api::EulerAngles angles = api::euler_angles(start, order).value();
    check_euler_angles(start, order, angles);
    const api::Quaternion q = api::euler(order, angles.angles[0], angles.angles[1], angles.angles[2]).value();
    require_turn(q, turn_of(start), "the rotation from angles");

    const api::Quaternion next = made.pick(2) == 0 ? start : q;
    const glm::dmat4 matrix = api::transform(dvec3(0), next).value();
    const Long4x4 truth = glm::mat4_cast(turn_of(next));
    for (int i = 0; i < 4; ++i)
      require_near(glm::length(Long4x4(matrix)[i] - truth[i]), 0, kTurnSlack, "the error of a column");
    const api::Quaternion back = api::decompose(matrix).value().rotation;
    require_turn(back, turn_of(start), "the rotation from a matrix");

    const api::Quaternion last = made.pick(2) == 0 ? start : back;
    const long double sine = glm::length(Long3(last.x, last.y, last.z));
    const long double true_angle = 2 * std::atan2(sine, std::abs(static_cast<long double>(last.w)));
    const double angle = api::angle(last).value();
    require_near(angle, true_angle, 1e-12L * true_angle, "the angle");
    const api::Result<dvec3> axis = api::axis(last);
    require(axis.defined() ? sine > 0 : sine == 0 && axis.reason() == api::Reason::NoAxis,
            "it is wrong about having an axis");
    if (!axis.defined()) return;
    require_near(glm::length(glm::cross(Long3(axis.value()), Long3(last.x, last.y, last.z) / sine)), 0,
                 kTurnSlack, "the axis's error");
    require_turn(api::rotation(axis.value(), angle).value(), turn_of(start), "the rotation from an axis");
  });
}

TEST(Property, RotationsAreMadeComposedAndBlended) {
  for_all_cases(
      2000,
      [](Case& made) {
        const std::string order = any_order(made);
        const std::array angles{awkward_angle(made), awkward_angle(made), awkward_angle(made)};
        const api::Quaternion p = api::euler(order, angles[0], angles[1], angles[2]).value();
        require_turn(p, turn_of(order, angles), "the rotation from angles");
        check_euler_angles(p, order, api::euler_angles(p, order).value());

        const api::Quaternion a = awkward_rotation(made, order);
        const api::Quaternion b = made.rotation();
        require_turn(api::product(a, b).value(), turn_of(a) * turn_of(b), "the product");
        require_turn(api::inverse(a).value(), glm::conjugate(turn_of(a)), "the inverse");
        Turn between = glm::conjugate(turn_of(a)) * turn_of(b);
        if (between.w < 0) between = -between;
        const Long3 along(between.x, between.y, between.z);
        const long double apart = 2 * std::atan2(glm::length(along), between.w);
        require_near(api::angle(a, b).value(), apart, 1e-12L * apart + 1e-18L, "the angle between them");
        const double t = made.pick(9) / 4.0 - 0.5;
        const Turn blend = turn_of(api::slerp(a, b, t).value());
        const auto part_way = [&](long double angle) {
          return apart == 0 ? turn_of(a) : turn_of(a) * turn_about(along, angle);
        };
        // At a half turn, either way is as short.
        const bool goes_back =
            between.w < 1e-18L && std::abs(glm::dot(blend, part_way(-t * apart))) > 1 - 1e-9L;
        require_same_turn(blend, part_way(goes_back ? -t * apart : t * apart), "the error of slerp");

        const dvec3 u = made.vector();
        const dvec3 v = made.vector();
        const Q3 image = rotated(a, exact(u));
        require_near(glm::length(Long3(api::rotate(a, u).value()) -
                                 Long3(real(image[0]), real(image[1]), real(image[2]))),
                     0, kTurnSlack * glm::length(u), "the error of a turned vector");
        const api::Result<api::Quaternion> shortest = api::rotation(u, v);
        require(shortest.defined() == (u != dvec3(0) && v != dvec3(0)), "it is wrong about a zero vector");
        if (!shortest.defined()) return;
        const Turn found = turn_of(shortest.value());
        const Long3 from = glm::normalize(Long3(u));
        require(shortest.value().w >= 0, "w is negative");
        require_near(glm::length(found * from - glm::normalize(Long3(v))), 0, 2 * kTurnSlack,
                     "the miss of u's image");
        require_near(glm::dot(Long3(found.x, found.y, found.z), from), 0, kTurnSlack, "the twist about u");
      },
      10);
}

glm::dmat4 awkward_matrix(Case& made, bool has_perspective) {
  glm::dmat4 m(1);
  for (int i = 0; i < 4; ++i) m[i] = glm::dvec4(made.vector(), i / 3);
  for (int i = 0; has_perspective && i < 4; ++i) m[i].w = made.pick(5) - 2.0;
  return m;
}

Q3 row_without(const glm::dmat4& m, int row, int column) {
  return {m[column > 0 ? 0 : 1][row], m[column > 1 ? 1 : 2][row], m[column > 2 ? 2 : 3][row]};
}

Q cofactor_of(const glm::dmat4& m, int row, int column) {
  return ((row + column) % 2 == 0 ? 1 : -1) *
         dot(row_without(m, row > 0 ? 0 : 1, column),
             cross(row_without(m, row > 1 ? 1 : 2, column), row_without(m, row > 2 ? 2 : 3, column)));
}

Q weight_at(const glm::dmat4& m, const Q3& p, int row = 3) {
  return dot({m[0][row], m[1][row], m[2][row]}, p) + m[3][row];
}

Q3 mapped(const glm::dmat4& m, const Q3& p) {
  return Q(1 / weight_at(m, p)) * Q3{weight_at(m, p, 0), weight_at(m, p, 1), weight_at(m, p, 2)};
}

void check_decomposition(const glm::dmat4& m, const Q& volume) {
  const api::Decomposition parts = api::decompose(m).value();
  require(parts.translation == dvec3(m[3]) && (parts.scale.x < 0) == (volume < 0),
          "the shift or the mirror is wrong");
  // Undoing the rotation leaves the scales on the diagonal, and any shear above it.
  long double shear = 0;
  for (int i = 0; i < 3; ++i) {
    const Long3 column(m[i]);
    const Long3 rest = glm::conjugate(turn_of(parts.rotation)) * column;
    for (int j = i; j < 3; ++j)
      require_near(rest[j], j == i ? parts.scale[i] : 0, 2 * kTurnSlack * glm::length(column),
                   "what is left");
    shear =
        std::max(shear, std::abs(glm::dot(glm::normalize(column), glm::normalize(Long3(m[(i + 1) % 3])))));
  }
  require_near(parts.shear, shear, 1e-12L, "the shear");
  require_near(static_cast<long double>(parts.scale.x) * parts.scale.y * parts.scale.z, real(volume),
               3e-12L * std::abs(real(volume)), "the scales' product");
}

TEST(Property, MatricesAreInvertedAndTakenApart) {
  for_all_cases(
      2000,
      [](Case& made) {
        const bool has_perspective = made.pick(2) == 1;
        const glm::dmat4 m = awkward_matrix(made, has_perspective);
        Q volume = 0;
        for (int i = 0; i < 4; ++i) volume += m[i][0] * cofactor_of(m, 0, i);
        require_near(api::det(m).value(), real(volume), 1e-12L * std::abs(real(volume)), "the determinant");
        const api::Result<glm::dmat4> undone = api::inverted(m);
        require(undone.defined() ? volume != 0 : volume == 0 && undone.reason() == api::Reason::Singular,
                "it is wrong about being singular");
        if (volume == 0) return;
        for (int row = 0; row < 4; ++row) {
          glm::vec<4, long double> truth;
          for (int i = 0; i < 4; ++i) truth[i] = real(cofactor_of(m, i, row) / volume);
          require_near(glm::length(glm::transpose(Long4x4(undone.value()))[row] - truth), 0,
                       kTurnSlack * glm::length(truth), "the error of a row of the inverse");
        }
        if (!has_perspective) check_decomposition(m, volume);
      },
      10);
}

/// How far along that direction the image of a shape reaches is decided by the images of its corners.
TEST(Property, AnImageHasTheImagesOfItsCorners) {
  for_all_cases(
      1500,
      [](Case& made) {
        const api::Shape shape = made.shape(std::array{0, 3, 5, 10, 11, 12, 14}[made.pick(7)]);
        const std::vector<Polyhedron> pieces = pieces_of(shape, made);
        glm::dmat4 m = awkward_matrix(made, made.pick(3) == 2);
        if (made.pick(3) == 2) m = glm::dmat4({0, 2, 0, 0}, {3, 0, 0, 0}, {0, 0, 1, 0}, m[3]);
        const api::Result<api::Shape> image = api::image(m, shape);
        const int side = sgn(weight_at(m, pieces[0].points[0]));
        bool is_torn = side == 0;
        for (const Polyhedron& piece : pieces) {
          for (const Q3& p : piece.points) is_torn = is_torn || sgn(weight_at(m, p)) != side;
        }
        if (!image.defined()) {
          const bool was_rounded =
              image.reason() == api::Reason::NotFlat || image.reason() == api::Reason::SelfCrossing;
          require(is_torn ? image.reason() == api::Reason::AtInfinity : was_rounded && pieces.size() > 1,
                  "it has no image: " + std::string(describe(image.reason())));
          return;
        }
        require(!is_torn, "it is torn, but has an image");
        const Q3 direction = exact(dvec3(made.pick(7) - 3.0, made.pick(7) - 3.0, 1));
        long double size = 0;
        long double furthest = -HUGE_VALL;
        for (const Polyhedron& piece : pieces) {
          for (const Q3& p : piece.points) {
            size = std::max(size, std::sqrt(real(dot(mapped(m, p), mapped(m, p)))));
            furthest = std::max(furthest, real(dot(direction, mapped(m, p))));
          }
        }
        const dvec3 normal(direction[0].get_d(), direction[1].get_d(), 1);
        const api::Plane beyond{{0, 0, static_cast<double>(furthest + size)}, normal};
        require_near(api::distance(image.value(), beyond).value() * glm::length(normal), size, 1e-11L * size,
                     "the image's distance from a plane beyond it");
      },
      10);
}

TEST(Property, AFrustumHoldsWhatItsCameraSees) {
  for_all_cases(
      500,
      [](Case& made) {
        const dvec3 eye = made.vector();
        const dvec3 target = made.vector();
        const dvec3 up = made.vector();
        const api::Result<glm::dmat4> view = api::look_at(eye, target, up);
        require(view.defined() != is_zero(cross(exact(target) - exact(eye), exact(up))),
                "it is wrong about having a view");
        if (!view.defined()) return;
        const Long4x4 v(view.value());
        const long double range = glm::distance(Long3(eye), Long3(target));
        const long double slack = 4 * kTurnSlack * (glm::length(eye) + glm::length(target));
        require_near(glm::length(Long3(v * glm::vec<4, long double>(target, 1)) - Long3(0, 0, -range)), 0,
                     slack, "the target's miss");
        const Long3 raised = glm::mat<3, 3, long double>(v) * glm::normalize(Long3(up));
        require(std::abs(raised.x) <= kTurnSlack && raised.y >= -kTurnSlack, "up is not up");
        require_near(glm::determinant(v), 1, 4 * kTurnSlack, "the view's determinant");

        const double fovy =
            made.pick(2) == 0 ? 0.1 + made.pick(30) / 10.0 : kHalfTurn - std::pow(10.0, -1.0 - made.pick(9));
        const double nearest = made.size() / (1 + made.pick(100));
        const glm::dmat4 lens = api::perspective(fovy, 1.5, nearest, 3 * made.size()).value();
        const Long4x4 truth = glm::perspective<long double>(fovy, 1.5, nearest, 3 * made.size());
        for (int i = 0; i < 16; ++i)
          require_near(lens[i / 4][i % 4], truth[i / 4][i % 4], kTurnSlack * std::abs(truth[i / 4][i % 4]),
                       "an entry of the lens");
        if (fovy > 3) return;
        const glm::dmat4 both = lens * view.value();
        const api::Hull seen = api::frustum(both).value();
        require(seen.corners().size() == 8, "it has not eight corners");
        for (const dvec3& corner : seen.corners()) {
          for (const Q& part : mapped(both, exact(corner)))
            require_near(std::abs(real(part)), 1, 1e-10L, "a corner's place in the cube");
        }
      },
      20);
}

}  // namespace
}  // namespace plumb::test
