#include "paste/classify/printed_shapes.h"

#include <algorithm>

#include "text/language.h"

namespace plumb::paste {
namespace {

using enum Known;

constexpr ShapePart point_part(std::string_view labels) { return {Form::Point, labels}; }
constexpr ShapePart vector_part(std::string_view labels) { return {Form::Vector, labels}; }
constexpr ShapePart number_part(std::string_view labels) { return {Form::Scalar, labels}; }

constexpr ShapePart kAnyPoint = point_part("");
constexpr ShapePart kCentre = point_part("center centre origin");
constexpr ShapePart kStart = point_part("start begin from a p0 p1 point0 point1 pointa center1 base bottom");
constexpr ShapePart kEnd = point_part("end to b p1 p2 point1 point2 pointb center2 tip top");
constexpr ShapePart kPosition = point_part("position pos origin");
constexpr ShapePart kRadius = number_part("radius r rad");
constexpr ShapePart kDirection = vector_part("dir direction d");
constexpr ShapePart kNormal = vector_part("normal n planenormal");
constexpr ShapePart kOffset = number_part("d distance dist offset constant w");
constexpr ShapePart kSize = vector_part("size dimensions");
constexpr ShapePart kMiddle = point_part("center centre origin position pos c");
constexpr ShapePart kHalves = vector_part(
    "extents halfextents halfextent halfsize halfsizes halfwidths halflengths boxextent m_Extent Extent=");
constexpr ShapePart kTurn{Form::Rotation, "rotation rot orientation"};
constexpr std::array kCoefficients{number_part("a"), number_part("b"), number_part("c"), number_part("d")};

constexpr std::string_view kThroughOffset = "plane((0, 0, 0) + {1}*{0}/dot({0}, {0}), {0})";  // n·p = d
constexpr std::string_view kSumIsZero = "plane((0, 0, 0) - {1}*{0}/dot({0}, {0}), {0})";      // n·p + d = 0
/// Unity's height takes in the caps, and its direction is the number of an axis.
constexpr std::string_view kCollider =
    "capsule({0} - max({2}/2 - {1}, 0)*if({3} == 0, <1, 0, 0>, if({3} == 1, <0, 1, 0>, <0, 0, 1>)), "
    "{0} + max({2}/2 - {1}, 0)*if({3} == 0, <1, 0, 0>, if({3} == 1, <0, 1, 0>, <0, 0, 1>)), {1})";
constexpr std::string_view kCorners = "box({0}, {1})";
constexpr std::string_view kHalfSize = "box({0} - {1}, {0} + {1})";
constexpr std::string_view kFullSize = "box({0} - {1}/2, {0} + {1}/2)";
constexpr std::string_view kTurnedHalfSize = "box({0}, {1}, {2})";
constexpr std::string_view kTurnedFullSize = "box({0}, {1}/2, {2})";
constexpr std::string_view kFromCorner = "box({0}, {0} + {1})";

constexpr std::string_view kThroughOffsetReading = "n·p = d";
constexpr std::string_view kSumIsZeroReading = "n·p + d = 0";
constexpr std::string_view kCentreAndSize = phrase("Centre and size");
constexpr std::string_view kCentreAndHalf = phrase("Centre and half the size");
constexpr std::string_view kCornerAndSize = phrase("Corner and size");

/// A ray's hit has a normal and a distance too.
constexpr std::string_view kHit = "point position pos location hit contact collider";
constexpr std::string_view kTurned = "rotation obb oriented";
constexpr std::string_view kPlanesSummingToZero =
    "three+plane px+plane babylon+plane hyperplane coef normal+constant";
constexpr std::string_view kPlanesThroughOffset = "f+plane unreal+plane bt+plane";

// clang-format off
constexpr std::array<ShapeRow, 50> kShapeRows{{
    {"cylinder", "cylinder", ByLabels, {kStart, kEnd, kRadius}, "cylinder({0}, {1}, {2})", "", ""},
    {"capsule", "", ByLabels, {kStart, kEnd, kRadius}, "capsule({0}, {1}, {2})", "cone tube arc circle", ""},
    {"capsule", "", ByLabels, {kCentre, kRadius, number_part("m_Height"), number_part("m_Direction")},
     kCollider, "", ""},
    {"segment", "", ByLabels, {point_part("start"), point_part("end")}, "segment({0}, {1})", "radius", ""},
    {"line", "line", ByLabels, {point_part("origin point position pos p o"), kDirection}, "line({0}, {1})",
     "ray", ""},
    {"ray", "", ByLabels, {point_part("origin orig org o"), kDirection}, "ray({0}, {1})",
     "cylinder cone radius", ""},
    {"ray", "", ByLabels, {point_part("Position:"), vector_part("Direction:")}, "ray({0}, {1})", "radius",
     ""},
    {"ray", "ray", ByLabels, {point_part("position pos start from p"), kDirection}, "ray({0}, {1})", "", ""},

    {"box", "", ByLabels, {kMiddle, kHalves, kTurn}, kTurnedHalfSize, "scale", ""},
    {"box", "", ByLabels, {kMiddle, vector_part("extent"), kTurn}, kTurnedHalfSize, "scale", kCentreAndHalf},
    {"box", "", ByLabels, {kMiddle, vector_part("extent"), kTurn}, kTurnedFullSize, "scale", kCentreAndSize},
    {"box", "", ByLabels, {point_part("center centre"), kSize, kTurn}, kTurnedFullSize, "scale", ""},
    {"box", "obb box", ByLabels, {kPosition, kSize, kTurn}, kTurnedFullSize, "scale", ""},
    {"box", "obb", ByLabels, {point_part("c"), vector_part("e"), kTurn}, kTurnedHalfSize, "scale", ""},
    {"box", "", ByLabels,
     {point_part("min mins minimum lower lowerbound lo bmin minbound minpoint mincorner"),
     point_part("max maxs maximum upper upperbound hi bmax maxbound maxpoint maxcorner")}, kCorners, "", ""},
    {"box", "", ByLabels, {kMiddle, kHalves}, kHalfSize, kTurned, ""},
    {"box", "", ByLabels, {kCentre, vector_part("extent")}, kHalfSize, kTurned, kCentreAndHalf},
    {"box", "", ByLabels, {kCentre, vector_part("extent")}, kFullSize, kTurned, kCentreAndSize},
    {"box", "", ByLabels, {point_part("center centre"), kSize}, kFullSize, kTurned, ""},
    {"box", "", ByLabels, {point_part("P: min corner"), vector_part("S: size")}, kFromCorner, kTurned, ""},
    {"box", "aabb rect", ByLabels, {kPosition, kSize}, kFromCorner, "", ""},
    {"box", "", ByLabels, {kPosition, kSize}, kFromCorner, kTurned, kCornerAndSize},
    {"box", "", ByLabels, {kPosition, kSize}, kFullSize, kTurned, kCentreAndSize},

    {"plane", "plane", ByLabels, {point_part("point origin position pos p p0 center centre"), kNormal},
     "plane({0}, {1})", "", ""},
    {"plane", "px+plane babylon+plane hyperplane", ByLabels, {kNormal, kOffset}, kSumIsZero, "", ""},
    {"plane", "", ByLabels, {kNormal, number_part("constant")}, kSumIsZero, "", ""},  // three.js
    {"plane", "", ByLabels, {vector_part("normal: m_Normal"), number_part("distance: m_Distance")},
     kSumIsZero, kHit, ""},  // Unity
    {"plane", "", ByLabels, {vector_part("Normal:"), number_part("D:")}, kSumIsZero, "", ""},  // .NET
    {"plane", "", ByLabels, {vector_part("N:"), number_part("D:")}, kThroughOffset, "", ""},  // Godot
    {"plane", "", ByLabels, {kNormal, number_part("planeconstant")}, kThroughOffset, "", ""},  // Bullet
    {"plane", "", ByLabels, {kNormal, kOffset}, kSumIsZero, kHit, kSumIsZeroReading},
    {"plane", "", ByLabels, {kNormal, kOffset}, kThroughOffset, kHit, kThroughOffsetReading},
    {"plane", "plane", ByLabels, kCoefficients,
     "plane((0, 0, 0) - {3}*<{0}, {1}, {2}>/({0}^2 + {1}^2 + {2}^2), <{0}, {1}, {2}>)", "", ""},

    {"sphere", "", ByLabels, {point_part("center centre c origin position pos location *"), kRadius},
     "sphere({0}, {1})", "capsule cylinder cone circle disc disk torus arc height halfheight axis", ""},
    {"sphere", "", ByLabels, {point_part("Center="), number_part("W=")}, "sphere({0}, {1})", "",
     ""},  // Unreal

    {"triangle", "triangle tri", ByCount, {kAnyPoint, kAnyPoint, kAnyPoint}, "triangle({0}, {1}, {2})", "",
     ""},
    {"segment", "segment linesegment line+3", ByCount, {kAnyPoint, kAnyPoint}, "segment({0}, {1})", "", ""},
    {"capsule", "capsule", ByCount, {kAnyPoint, kAnyPoint, kRadius}, "capsule({0}, {1}, {2})", "", ""},
    {"sphere", "sphere", ByOrder, {kCentre, kRadius}, "sphere({0}, {1})", "", ""},
    {"ray", "ray", ByOrder, {point_part("origin"), kDirection}, "ray({0}, {1})", kHit, ""},
    {"plane", kPlanesSummingToZero, ByOrder, {kNormal, kOffset}, kSumIsZero, "", ""},
    {"plane", kPlanesThroughOffset, ByOrder, {kNormal, kOffset}, kThroughOffset, "", ""},
    {"plane", "plane", ByOrder, {kNormal, kOffset}, kSumIsZero, "", kSumIsZeroReading},
    {"plane", "plane", ByOrder, {kNormal, kOffset}, kThroughOffset, "", kThroughOffsetReading},
    {"plane", "plane", ByOrder, {kAnyPoint, kNormal}, "plane({0}, {1})", "", phrase("Point and normal")},
    {"plane", "plane", ByOrder, {kNormal, kAnyPoint}, "plane({1}, {0})", "", phrase("Normal and point")},
    {"box", "box bbox px+bounds", ByOrder, {point_part("min"), point_part("max")}, kCorners, "", ""},
    {"box", "aabb bounds", ByOrder, {point_part("min"), point_part("max")}, kCorners, "",
     phrase("Two corners")},
    {"box", "aabb", ByOrder, {kPosition, kSize}, kFromCorner, "", kCornerAndSize},
    {"box", "bounds", ByOrder, {kCentre, kSize}, kFullSize, "", kCentreAndSize},
}};
// clang-format on

}  // namespace

std::span<const ShapePart> ShapeRow::used_parts() const {
  return {parts.begin(), std::ranges::find(parts, Form::Shape, &ShapePart::form)};
}

std::span<const ShapeRow> shape_rows() { return kShapeRows; }

}  // namespace plumb::paste
