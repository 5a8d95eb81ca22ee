#include "value/engines.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "number/elementary.h"
#include "text/ascii.h"
#include "text/lookup.h"

namespace plumb {
namespace {

constexpr std::array<EngineAngle, 3> kXyzAngles{{{"x", 0}, {"y", 1}, {"z", 2}}};

// Unity and Unreal have left-handed axes. That mirrors the picture, and changes none of these numbers.
// clang-format off
constexpr auto kEngines = std::to_array<Engine>({
    {"GLM", "xyz", {{{"pitch", 0}, {"yaw", 1}, {"roll", 2}}}, false, "f",
     "glm::quat({3}, {0}, {1}, {2})",
     "glm::mat3({0}, {3}, {6},  {1}, {4}, {7},  {2}, {5}, {8})",
     "glm::angleAxis({3}, glm::vec3({0}, {1}, {2}))",
     "glm::quat(glm::vec3({}, {}, {}))"},
    {"Unity", "zxy", kXyzAngles, true, "f",
     "new Quaternion({}, {}, {}, {})",
     "new Matrix4x4(new Vector4({0}, {3}, {6}, 0), new Vector4({1}, {4}, {7}, 0), new Vector4({2}, {5}, {8}, 0), new Vector4(0, 0, 0, 1))",
     "Quaternion.AngleAxis({3}, new Vector3({0}, {1}, {2}))",
     "Quaternion.Euler({}, {}, {})"},
    {"Unreal", "xyz", {{{"Pitch", 1, -1}, {"Yaw", 2}, {"Roll", 0, -1}}}, true, "",
     "FQuat({}, {}, {}, {})",
     "FMatrix(FVector({0}, {3}, {6}), FVector({1}, {4}, {7}), FVector({2}, {5}, {8}), FVector::ZeroVector)",
     "FQuat(FVector({}, {}, {}), FMath::DegreesToRadians({}))",
     "FRotator({}, {}, {})"},
    {"Godot", "zxy", kXyzAngles, false, "",
     "Quaternion({}, {}, {}, {})",
     "Basis(Vector3({0}, {3}, {6}), Vector3({1}, {4}, {7}), Vector3({2}, {5}, {8}))",
     "Quaternion(Vector3({}, {}, {}), {})",
     "Quaternion.from_euler(Vector3({}, {}, {}))"},
    {"Blender", "xyz", kXyzAngles, false, "",
     "Quaternion(({3}, {0}, {1}, {2}))",
     "Matrix((({}, {}, {}), ({}, {}, {}), ({}, {}, {})))",
     "Quaternion(({}, {}, {}), {})",
     "Euler(({}, {}, {}), 'XYZ')"},
    {"three.js", "XYZ", kXyzAngles, false, "",
     "new THREE.Quaternion({}, {}, {}, {})",
     "new THREE.Matrix3().set({}, {}, {},  {}, {}, {},  {}, {}, {})",
     "new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3({}, {}, {}), {})",
     "new THREE.Euler({}, {}, {}, 'XYZ')"},
    {"ROS", "xyz", {{{"roll", 0}, {"pitch", 1}, {"yaw", 2}}}, false, "",
     "tf2::Quaternion({}, {}, {}, {})",
     "tf2::Matrix3x3({}, {}, {},  {}, {}, {},  {}, {}, {})",
     "tf2::Quaternion(tf2::Vector3({}, {}, {}), {})",
     "tf2::Quaternion q; q.setRPY({}, {}, {});"},
    {"Eigen", "ZYX", {{{"yaw", 2}, {"pitch", 1}, {"roll", 0}}}, false, "",
     "Eigen::Quaterniond({3}, {0}, {1}, {2})",
     "(Eigen::Matrix3d() << {}, {}, {},  {}, {}, {},  {}, {}, {}).finished()",
     "Eigen::AngleAxisd({3}, Eigen::Vector3d({0}, {1}, {2}))",
     "Eigen::AngleAxisd({}, Eigen::Vector3d::UnitZ()) * Eigen::AngleAxisd({}, Eigen::Vector3d::UnitY()) * Eigen::AngleAxisd({}, Eigen::Vector3d::UnitX())"},
    {"SciPy", "xyz", kXyzAngles, true, "",
     "Rotation.from_quat([{}, {}, {}, {}])",
     "Rotation.from_matrix([[{}, {}, {}], [{}, {}, {}], [{}, {}, {}]])",
     "Rotation.from_rotvec({3} * np.array([{0}, {1}, {2}]), degrees=True)",
     "Rotation.from_euler('xyz', [{}, {}, {}], degrees=True)"},
});
// clang-format on

/// Where the angle is among those that `euler` takes.
std::size_t place_of(const Engine& engine, const EngineAngle& angle) {
  return lower_case(engine.order).find("xyz"[angle.axis]);
}

std::vector<Number> numbers_in(const Engine& engine, RotationForm form, const geo::Rotation& rotation) {
  const auto in_unit = [&](const Number& angle) { return engine.in_degrees ? to_degrees(angle) : angle; };
  if (form == RotationForm::Euler) {
    const auto [a, b, c] = engine_angles(engine, rotation).angles;
    return {in_unit(a), in_unit(b), in_unit(c)};
  }
  if (form == RotationForm::AxisAngle) {
    const geo::Answer<geo::Vec> axis = geo::axis_of(rotation);
    if (!axis) return {0, 0, 1, 0};
    return {axis->x, axis->y, axis->z, in_unit(geo::angle_of(rotation))};
  }
  if (form == RotationForm::Matrix) {
    const auto& [a, b, c] = rotation.axes;
    return {a.x, b.x, c.x, a.y, b.y, c.y, a.z, b.z, c.z};
  }
  const auto [w, v] = geo::normalised(geo::quaternion_of(rotation));
  return {v.x, v.y, v.z, w};
}

}  // namespace

std::span<const Engine> engines() { return kEngines; }

const Engine& engine_named(std::string_view name) {
  const Engine* found = find_row(kEngines, name, &Engine::name);
  return found != nullptr ? *found : kEngines[0];
}

geo::EulerAngles engine_angles(const Engine& engine, const geo::Rotation& rotation) {
  const geo::EulerAngles turns =
      geo::euler_angles(rotation, geo::euler_order(engine.order).value_or(geo::EulerOrder{}));
  geo::EulerAngles own = turns;
  for (std::size_t i = 0; i < 3; ++i)
    own.angles[i] = engine.angles[i].sense * turns.angles[place_of(engine, engine.angles[i])];
  return own;
}

std::string euler_call(const Engine& engine, const std::array<std::string, 3>& angles) {
  std::array<std::string, 3> turns;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::string& text = angles[i];
    std::string& turn = turns[place_of(engine, engine.angles[i])];
    turn = text;
    if (engine.angles[i].sense > 0 || text == "0°") continue;
    if (text.find_first_of("+-", 1) != std::string::npos) {
      turn = fmt::format("-({})", text);
    } else {
      turn = text.starts_with('-') ? text.substr(1) : fmt::format("-{}", text);
    }
  }
  return fmt::format(R"(euler("{}", {}, {}, {}))", engine.order, turns[0], turns[1], turns[2]);
}

std::string engine_code(const Engine& engine, RotationForm form, const geo::Rotation& rotation) {
  const SignAudit unreported;
  fmt::dynamic_format_arg_store<fmt::format_context> numbers;
  for (const Number& number : numbers_in(engine, form, rotation)) {
    const double value = sign(number) == 0 ? 0 : number.nearest_double();
    std::string text =
        engine.suffix.empty() ? fmt::format("{:.15g}", value) : fmt::format("{}", static_cast<float>(value));
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
    numbers.push_back(text.append(engine.suffix));
  }
  const std::array formats{engine.quaternion, engine.quaternion, engine.matrix, engine.axis_angle,
                           engine.euler};
  return fmt::vformat(formats[static_cast<std::size_t>(form)], numbers);
}

}  // namespace plumb
