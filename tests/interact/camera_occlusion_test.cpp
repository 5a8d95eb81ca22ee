#include "interact/camera_occlusion.h"

#include <gtest/gtest.h>

#include "mesh/mesh.h"

namespace plumb::test {
namespace {

/// The solid from (-10, -10, -10) to (10, 10, 10).
std::vector<MeshPart> solid_cube() {
  Soup soup;
  for (const double z : {-10, 10}) {
    for (const double y : {-10, 10}) {
      for (const double x : {-10, 10}) soup.vertices.push_back({x, y, z});
    }
  }
  soup.triangles = {{0, 2, 1}, {1, 2, 3}, {4, 5, 6}, {5, 7, 6}, {0, 1, 4}, {1, 5, 4},
                    {2, 6, 3}, {3, 6, 7}, {0, 4, 2}, {2, 4, 6}, {1, 3, 5}, {3, 7, 5}};
  MeshPart part;
  part.mesh = std::make_shared<const Mesh>(std::move(soup));
  return {part};
}

/// From the side of +X, and a little above.
Camera aimed_at(const dvec3& target, double distance) {
  return {.target = target, .distance = distance, .azimuth = 0.1, .elevation = 0.1};
}

dvec3 eye_position(const Camera& camera) { return Lens(camera, {100, 100}).sight({50, 50}).origin; }

TEST(CameraOcclusion, AClearViewIsKeptEvenOfWhatIsJustUnderASurface) {
  for (const double x : {11.0, 9.5}) {
    const Camera camera = aimed_at({x, 0, 0}, 5);
    EXPECT_EQ(with_clear_view(camera, solid_cube()), camera) << x;
  }
}

TEST(CameraOcclusion, AnEyeInsideOrBeyondASolidGoesRoundToTheTargetsSide) {
  for (const double distance : {5, 25}) {
    const Camera moved = with_clear_view(aimed_at({-10.1, 0, 0}, distance), solid_cube());
    EXPECT_LT(eye_position(moved).x, -10) << distance;
    EXPECT_EQ(moved.target, dvec3(-10.1, 0, 0));
    EXPECT_EQ(moved.distance, distance);
  }
}

TEST(CameraOcclusion, ATargetDeepInsideIsLaidOpenByACutawayBetweenItAndTheEye) {
  const Camera moved = with_clear_view(aimed_at({0, 0, 0}, 5), solid_cube());
  const Cutaway cutaway = moved.meshes.cutaway.value_or(Cutaway{.level = NAN});
  EXPECT_EQ(cutaway.axis, 2);
  EXPECT_EQ(cutaway.side, 1);
  EXPECT_GT(cutaway.level, 0);
  EXPECT_GT(eye_position(moved).z, cutaway.level);
}

}  // namespace
}  // namespace plumb::test
