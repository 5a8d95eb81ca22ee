#include "interact/saved_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "interact/round_numbers.h"

namespace plumb {
namespace {

const Statement* last_view(const Scene& scene) {
  const Statement* last = nullptr;
  for (const Statement& statement : scene.directives()) {
    if (std::holds_alternative<View>(statement.body) && scene.applies(statement)) last = &statement;
  }
  return last;
}

std::string mesh_options(const MeshView& view) {
  std::string text;
  if (const std::optional<Cutaway>& cutaway = view.cutaway) {
    text += fmt::format(", cutaway {} {} {}", "xyz"[cutaway->axis], cutaway -> side > 0 ? '>' : '<',
                        cutaway->level + 0.0);
  }
  if (view.is_see_through) text += ", see-through";
  if (view.back_faces != BackFaces::Shown)
    text += view.back_faces == BackFaces::Hidden ? ", backfaces hidden" : ", backfaces coloured";
  return text;
}

bool is_in_plain_numbers(const View& view) {
  return (!view.cutaway_level || is_plain_number(*view.cutaway_level)) &&
         std::ranges::all_of(view.from_and_to, [](const Expr& point) {
           return point.kind == Expr::Kind::Point && std::ranges::all_of(point.parts, is_plain_number);
         });
}

std::string view_line(Camera camera) {
  // From straight above, the two points alone would not say which way is up on the screen.
  constexpr double kSteepest = std::numbers::pi / 2 - 0.004;
  if (std::abs(camera.azimuth + std::numbers::pi / 2) > 1e-9)
    camera.elevation = std::clamp(camera.elevation, -kSteepest, kSteepest);
  const double step = std::pow(
      10.0, std::floor(std::log10(camera.distance * (std::abs(camera.elevation) > 1.5 ? 1e-5 : 1e-3))));
  const Vec target = rounded_to(camera.target, step);
  const Vec eye = target - rounded_to(camera.distance * Lens(camera, dvec2(1)).forward(), step);
  const char* projection = camera.orthographic ? "orthographic " : "";
  return fmt::format("view {}from {} to {}{}", camera.flat ? "flat " : projection, point_text(eye),
                     point_text(target), mesh_options(camera.meshes));
}

}  // namespace

bool has_view_line(const Scene& scene) { return last_view(scene) != nullptr; }

bool are_same_view(const Camera& a, const Camera& b) {
  constexpr double kSlack = 0.005;
  const Lens first(a, dvec2(1));
  const Lens second(b, dvec2(1));
  return mesh_options(a.meshes) == mesh_options(b.meshes) && a.flat == b.flat &&
         first.is_parallel() == second.is_parallel() && std::abs(a.distance / b.distance - 1) < kSlack &&
         glm::distance(a.target, b.target) < kSlack * a.distance &&
         glm::distance(first.forward(), second.forward()) < kSlack &&
         glm::distance(first.up(), second.up()) < kSlack;
}

void write_view(Scene& scene, const Camera& camera) {
  const Statement* last = last_view(scene);
  const bool is_plain = last != nullptr && scene.line(last->line).find('#') == std::string::npos &&
                        is_in_plain_numbers(std::get<View>(last->body));
  if (is_plain) {
    scene.replace_line(last->line, view_line(camera));
  } else {
    scene.append_line(view_line(camera));
  }
}

}  // namespace plumb
