#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "paste/labels/words.h"
#include "paste/motions/written.h"
#include "text/language.h"
#include "text/lookup.h"
#include "text/utf8.h"
#include "value/engines.h"

namespace plumb::paste {
namespace {

using AngleKeys = std::array<std::string_view, 3>;

/// How a call or a label that names its program gives three angles with no labels.
struct EulerCall {
  std::string_view words;
  std::string_view engine;
  std::array<std::size_t, 3> places;  ///< Where each of the engine's own three angles is.
  std::string_view unit;              ///< Empty if it may be either.
};

/// Quake has ROS's three angles, in the order pitch, yaw and roll.
constexpr std::array<std::size_t, 3> kQuakePlaces{2, 0, 1};

constexpr std::array<EulerCall, 15> kEulerCalls{{
    {"=frotatormakefromeuler =fquatmakefromeuler", "Unreal", {1, 2, 0}, kDegreeUnit},
    {"f+rotator", "Unreal", {0, 1, 2}, kDegreeUnit},
    {"unreal+rotator", "Unreal", {1, 2, 0}, kDegreeUnit},  // In Python the roll is first.
    {"=quaternioneuler local+euler transform+euler", "Unity", {0, 1, 2}, kDegreeUnit},
    {"=rotationdegrees", "Godot", {0, 1, 2}, kDegreeUnit},
    {"=quaternionfromeuler+vector =basisfromeuler", "Godot", {0, 1, 2}, kRadianUnit},
    {"set+rpy =in+rpy urdf =quaternionfromeuler transformations+euler", "ROS", {0, 1, 2}, kRadianUnit},
    {"rpy", "ROS", {0, 1, 2}, ""},
    {"ypr", "ROS", {2, 1, 0}, ""},
    {"setang viewangles quake", "ROS", kQuakePlaces, kDegreeUnit},
    {"create+yaw glm+yaw", "Unity", {1, 0, 2}, kRadianUnit},  // Their yaw is about y.
    {"xm+yaw", "Unity", {0, 1, 2}, kRadianUnit},  // DirectXMath's RollPitchYaw takes pitch, yaw and roll.
    {"three", "three.js", {0, 1, 2}, kRadianUnit},
    {"blender mathutils bpy =rotationeuler", "Blender", {0, 1, 2}, kRadianUnit},
    {"glm+quat", "GLM", {0, 1, 2}, kRadianUnit},
}};

std::string euler_in(const Engine& engine, const Written& written, const std::vector<Numeral>& numbers,
                     std::array<std::size_t, 3> places, std::string_view unit) {
  const std::vector<std::string> angles = written.angles(numbers, unit);
  return euler_call(engine, {angles[places[0]], angles[places[1]], angles[places[2]]});
}

std::size_t ask_whose(const Written& written, const std::vector<std::string>& labels) {
  return written.found.choose(
      tr("programs turn by the angles on line {} in different ways", written.item.line), labels);
}

/// The numbers are the roll, the pitch and the yaw.
std::string from_named_angles(const Written& written, const std::vector<Numeral>& numbers) {
  const std::string& first = written.notation.fields[0];
  const bool is_unreals = written.says("rotator unreal") || first == "P" || first == "Pitch" ||
                          written.item.heading.spelling == "R";
  std::size_t choice = is_unreals ? 1 : 0;
  if (!is_unreals && !is_listed(key_of(first), "roll r") && !written.says("rpy") && !are_all_zero(numbers))
    choice = ask_whose(written,
                       {tr("Yaw about z, as in ROS"), tr("As in Unreal"), tr("Yaw about y, as in Unity")});
  if (choice == 1) return euler_in(engine_named("Unreal"), written, numbers, {1, 2, 0}, kDegreeUnit);
  if (choice == 2) return euler_in(engine_named("Unity"), written, numbers, {1, 2, 0}, "");
  return euler_in(engine_named("ROS"), written, numbers, {0, 1, 2}, "");
}

std::string in_capitals(std::string order) {
  for (char& axis : order) axis = static_cast<char>(axis - 'x' + 'X');
  return order;
}

std::optional<std::string> from_stated_order(const Written& written, const std::vector<Numeral>& numbers) {
  std::string order = written.notation.order;
  // SciPy and ROS's Python take the angles in the order of the turns.
  const bool is_in_turn = order.size() == 4 || (written.says("from+euler") && written.says("leading"));
  if (order.size() == 4) order = order[0] == 's' ? order.substr(1) : in_capitals(lower_case(order.substr(1)));
  if (is_in_turn) {
    if (!geo::euler_order(order)) return std::nullopt;
    return fmt::format(R"(euler("{}", {}))", order, fmt::join(written.angles(numbers, kRadianUnit), ", "));
  }
  // The others take the angles about x, y and z, whatever the order.
  order = lower_case(order);
  if (!std::ranges::is_permutation(order, std::string_view("xyz"))) return std::nullopt;
  const bool is_blenders = written.says("blender mathutils");
  const bool is_threes =
      written.says("three is+euler intrinsic") ||
      (written.has_fields() && written.notation.fields[0] == "_x") ||
      (!written.notation.is_nested && !written.has_fields() && written.item.grouping != Grouping::Axes);
  const bool is_known = is_blenders || is_threes;
  const bool turns_with_body = is_known ? !is_blenders
                                        : ask_whose(written, {tr("About turning axes, as in three.js"),
                                                              tr("About fixed axes, as in Blender")}) == 0;
  if (turns_with_body) order = in_capitals(order);
  Engine engine = engine_named("Blender");
  engine.order = order;
  return euler_in(engine, written, numbers, {0, 1, 2}, is_known ? kRadianUnit : "");
}

/// The numbers are the angles about x, y and z.
std::optional<std::string> from_unknown_program(const Written& written, const std::vector<Numeral>& numbers) {
  if (written.item.motion() != Motion::Euler ||
      written.says("rotator hpr yaw pitch roll set+euler eigen+euler xzy yxz yzx zxy zyx zyz zxz"))
    return std::nullopt;
  constexpr std::array<std::string_view, 3> kEngines{"Unity", "Blender", "three.js"};
  std::vector<std::string> labels{tr("As in Unity and Godot"), tr("As in Blender and ROS"),
                                  tr("As in three.js")};
  const bool may_be_quakes = written.says("ang angles") && !written.says("euler") && !written.has_fields();
  if (may_be_quakes) labels.push_back(tr("Pitch, yaw and roll, as in Quake"));
  // Robot arms print a rotation vector under these labels.
  if (written.has_fields() && key_of(written.notation.fields[0]).starts_with('r'))
    labels.push_back(tr("A rotation vector"));
  // One turn alone is the same in any order.
  const bool do_differ = std::ranges::count(numbers, 0.0, rough_value) < (may_be_quakes ? 3 : 2);
  const std::size_t choice = do_differ ? ask_whose(written, labels) : 1;
  if (choice == kEngines.size() && may_be_quakes)
    return euler_in(engine_named("ROS"), written, numbers, kQuakePlaces, kDegreeUnit);
  if (choice == kEngines.size()) return read_rotation_vector(written);
  return euler_in(engine_named(kEngines[choice]), written, numbers, {0, 1, 2}, "");
}

}  // namespace

std::optional<std::string> read_euler_angles(const Written& written) {
  if (const auto numbers = written.by_fields(AngleKeys{"roll r", "pitch p", "yaw y"}))
    return from_named_angles(written, *numbers);
  const auto by_axes = written.by_fields(AngleKeys{"x rx 0", "y ry 1", "z rz 2"});
  if (!by_axes && written.has_fields()) return std::nullopt;
  const std::vector<Numeral>& numbers = by_axes ? *by_axes : written.item.numbers;
  if (!written.notation.order.empty()) return from_stated_order(written, numbers);
  const EulerCall* call =
      find_row_if(kEulerCalls, [&](const EulerCall& row) { return written.says(row.words); });
  if (call == nullptr) return from_unknown_program(written, numbers);
  const bool is_unity_mathematics = written.notation.callee.ends_with("quaternion.Euler");
  return euler_in(engine_named(call->engine), written, numbers, call->places,
                  is_unity_mathematics ? kRadianUnit : call->unit);
}

}  // namespace plumb::paste
