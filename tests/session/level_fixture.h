#pragma once

#include <glm/common.hpp>

#include "session/fixture.h"
#include "support/levels.h"

namespace plumb::test {

/// A session on a level, which is the mesh M.
class LevelTest : public SessionTest {
 protected:
  static constexpr const char* kFromAbove = "view from (10, -12, 40) to (10, 8, 0)\n";

  void start_in(const Level& level, const std::string& more = kFromAbove) {
    file("level.obj", level.obj());
    start("M = mesh(\"level.obj\")\n" + more);
    ASSERT_THAT(document().scene().diagnostics(), testing::IsEmpty());
  }

  MeshView shown() { return session().camera.goal().meshes; }
  Cutaway cutaway() { return shown().cutaway.value_or(Cutaway{.level = NAN}); }

  /// Whether the point is in the frame, and nothing that is drawn of the level hides it.
  static bool is_in_sight(const dvec3& point, const Level& level, const Lens& lens) {
    const auto is_kept = [&](const dvec3& at) {
      const std::optional<Cutaway>& cut = lens.camera().meshes.cutaway;
      return !cut || cut->side * (at[static_cast<int>(cut->axis)] - cut->level) <= 0;
    };
    const dvec2 pixel = lens.pixel_of(point).value_or(dvec2(-1));
    const SightLine sight = lens.sight(pixel);
    const dvec3 eye = lens.is_parallel() ? sight.origin - 100.0 * sight.direction : sight.origin;
    return glm::clamp(pixel, dvec2(0), lens.size()) == pixel && is_kept(point) &&
           !level.hides(point, eye, is_kept);
  }
};

}  // namespace plumb::test
