#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "paste/labels/words.h"
#include "paste/motions/written.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

/// What the one number is that stands beside three others, and where.
enum class Fourth : std::uint8_t { WLast, WFirst, AngleLast, AngleFirst };
using Fourths = std::vector<Fourth>;

/// Libraries and files whose quaternions have w last, both in memory and in their constructors.
constexpr std::string_view kWLast =
    "xyzw bt+quaternion bt+quad tf+quaternion px+quat jph f+quat three babylon unity+engine numerics xmfloat "
    "from+quat as+quat coeffs floats gltf =in+quaternion";
constexpr std::string_view kWFirst =
    "wxyz scalar+first blender mathutils ogre gf+quatf gf+quatd =qquaternion";
/// These take an angle about an axis in radians.
constexpr std::string_view kRadianLibraries =
    "glm eigen blender axisd axisf bt tf px jph f+quat three from+axis rotation+axis";

Fourths quaternion_orders(const Written& written) {
  using enum Fourth;
  const Notation& notation = written.notation;
  if (written.says(kWFirst)) return {WFirst};
  if (written.is_plain_call() && written.says("glm eigen")) return {WFirst};
  // Blender's takes a tuple, and Eigen's may have braces.
  if ((notation.callee == "Quaternion" || (written.says("eigen") && written.item.bracket == '(')) &&
      notation.is_nested && notation.inside.words.empty())
    return {WFirst};
  if (written.says(kWLast) || (written.says("eigen") && notation.is_nested) ||
      notation.inside.says("new f+32"))
    return {WLast};
  if (written.is_plain_call() && notation.callee == "Quat") return {WLast};
  if (written.is_plain_call() && written.says("quaterniond quaternionf")) return {WFirst};
  const std::vector<Numeral>& numbers = written.item.numbers;
  if (std::ranges::count(numbers, numbers[0]) == 4) return {WLast};
  // Most rotations are small, and then w is the largest.
  if (std::abs(rough_value(numbers[0])) > std::abs(rough_value(numbers[3]))) return {WFirst, WLast};
  return {WLast, WFirst};
}

/// For three numbers in a bracket of their own, and one more.
Fourths beside_a_vector(const Written& written, bool is_first) {
  using enum Fourth;
  const std::span<const Numeral> numbers = written.item.numbers;
  const std::string key = key_of(written.notation.fields[is_first ? 0 : 3]);
  if (written.item.motion() != Motion::Quaternion || key == "angle" || written.says("px+quat") ||
      written.notation.inside.says("axis axisd axisf"))
    return {is_first ? AngleFirst : AngleLast};
  if (is_first) return {WFirst};
  if (!key.empty() || (has_unit_length(numbers) && !has_unit_length(numbers.first(3)))) return {WLast};
  // .NET has w where the others have the angle.
  return are_all_zero(numbers.last(1)) && written.says("new") ? Fourths{AngleLast, WLast}
                                                              : Fourths{AngleLast};
}

Fourths possible_fourths(const Written& written) {
  using enum Fourth;
  const std::span<const Numeral> numbers = written.item.numbers;
  const std::vector<std::size_t>& runs = written.notation.runs;
  if (is_angle(numbers[0]) != is_angle(numbers[3])) return {is_angle(numbers[0]) ? AngleFirst : AngleLast};
  if (std::ranges::any_of(numbers, is_angle) || written.item.motion() == Motion::Euler) return {};
  if (written.item.motion() == Motion::AxisAngle && written.says("blender")) return {AngleFirst};
  if (runs.size() == 2) return runs[0] == 2 ? Fourths() : beside_a_vector(written, runs[0] == 1);
  const bool is_quaternion = written.item.motion() == Motion::Quaternion;
  const bool starts_with_axis = has_unit_length(numbers.first(3));
  const bool ends_with_axis = has_unit_length(numbers.last(3));
  const bool is_named = written.says("quat quaternion quaterniond quaternionf qua =q xyzw wxyz");
  if (is_quaternion && (is_named || has_unit_length(numbers) || (!starts_with_axis && !ends_with_axis)))
    return written.item.grouping == Grouping::Axes ? Fourths{WLast} : quaternion_orders(written);
  if (starts_with_axis != ends_with_axis) return {starts_with_axis ? AngleLast : AngleFirst};
  return {AngleLast, AngleFirst};
}

std::optional<std::string> about_axis(const Written& written, std::span<const Numeral> axis,
                                      const Numeral& angle) {
  if (are_all_zero(axis)) return std::nullopt;
  std::string_view usual;
  if (written.notation.callee.ends_with("Quaternion.AngleAxis") || written.says("=glrotatef =glrotated")) {
    usual = kDegreeUnit;
  } else if (written.says(kRadianLibraries) || is_listed(written.notation.callee, "Quaternion Quat")) {
    usual = kRadianUnit;
  }
  return fmt::format("rotation(<{}>, {})", listed(axis), written.angles({&angle, 1}, usual)[0]);
}

std::optional<std::string> with_fourth(const Written& written, std::span<const Numeral> numbers,
                                       Fourth fourth) {
  if (fourth == Fourth::AngleLast) return about_axis(written, numbers.first(3), numbers[3]);
  if (fourth == Fourth::AngleFirst) return about_axis(written, numbers.last(3), numbers[0]);
  if (are_all_zero(numbers)) return std::nullopt;
  return fmt::format("quat_{}({})", fourth == Fourth::WLast ? "xyzw" : "wxyz", listed(numbers));
}

}  // namespace

std::optional<std::string> read_four_numbers(const Written& written) {
  using Keys = std::array<std::string_view, 4>;
  constexpr Keys kParts{"x i ix qx q1 b", "y j iy qy q2 c", "z k iz qz q3 d", "w qw q0 s r real a"};
  if (const auto numbers = written.by_fields(kParts))
    return with_fourth(written, *numbers,
                       written.item.motion() == Motion::AxisAngle ? Fourth::AngleLast : Fourth::WLast);
  if (const auto numbers = written.by_fields(Keys{"x", "y", "z", "angle"}))
    return with_fourth(written, *numbers, Fourth::AngleLast);
  const Fourths fourths = possible_fourths(written);
  if (fourths.empty()) return std::nullopt;
  if (fourths.size() == 1) return with_fourth(written, written.item.numbers, fourths[0]);
  const std::array<std::string, 4> names{"x, y, z, w", "w, x, y, z", tr("Axis, then angle"),
                                         tr("Angle, then axis")};
  std::vector<std::string> labels;
  for (const Fourth fourth : fourths) labels.push_back(names[static_cast<std::size_t>(fourth)]);
  const std::size_t line = written.item.line;
  const std::string question =
      std::ranges::max(fourths) <= Fourth::WFirst
          ? tr("the quaternion on line {} could have w first or last", line)
          : tr("programs mean different things by the numbers of the {} on line {}", tr("rotation"), line);
  return with_fourth(written, written.item.numbers, fourths[written.found.choose(question, labels)]);
}

std::optional<std::string> read_rotation_vector(const Written& written) {
  const std::vector<Numeral>& numbers = written.item.numbers;
  if (are_all_zero(numbers)) return "quat_xyzw(0, 0, 0, 1)";
  // A multiple of π has become degrees, as in [0, 0, np.pi/2].
  const auto is_in_degrees = [](const Numeral& number) { return number.unit == kDegreeUnit; };
  const auto is_other = [&](const Numeral& number) {
    return !is_in_degrees(number) && rough_value(number) != 0;
  };
  const bool has_degrees = std::ranges::any_of(numbers, is_in_degrees);
  if (has_degrees && std::ranges::any_of(numbers, is_other)) return std::nullopt;
  const bool in_degrees = has_degrees || written.says("deg degree");
  return fmt::format("rotation(<{0}>, length(<{0}>) * {1})", listed(numbers),
                     angle_text("1", in_degrees ? kDegreeUnit : kRadianUnit));
}

}  // namespace plumb::paste
