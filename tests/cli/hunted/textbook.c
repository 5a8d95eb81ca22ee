/* Textbook routines, each with faults that can be planted in it. The faults are model-written.
 *
 *   textbook                 lists the routines: a name, a query and the faults, with tabs between
 *   textbook ROUTINE         is the correct routine
 *   textbook ROUTINE FAULT...  has those faults
 *
 * Sections such as 5.1.5 are of Ericson, Real-Time Collision Detection. */
#include <float.h>
#include <string.h>

#include "vectors.h"

static char** planted;
static int fault(const char* name) {
  for (char** one = planted; *one != NULL; ++one)
    if (strcmp(*one, name) == 0) return 1;
  return 0;
}

/* A threshold that is relative has to suit the precision. */
static real either(double in_double, double in_float) {
  return (real)(sizeof(real) == sizeof(double) ? in_double : in_float);
}
static real squared(vec a) { return dot(a, a); }

#include "textbook_distances.h"
#include "textbook_overlaps.h"
#include "textbook_rays.h"
#include "textbook_turns.h"

#include "textbook_meshes.h"

static const struct {
  const char* name;
  void (*answer)(void);
  const char* query;
  const char* faults;
} kRoutines[] = {
    {"ray-aabb", ray_aabb, "intersect(ray, box)",
     "sign-of-zero zero-times-infinity far-limit flat-below-epsilon entry-from-inside box-behind"},
    {"ray-sphere", ray_sphere, "intersect(ray, sphere)",
     "unit-direction miss-from-inside near-limit far-limit discriminant-epsilon speck-culled"},
    {"ray-triangle", ray_triangle, "intersect(ray, triangle)",
     "det-1e-8 det-1e-12 det-flt-epsilon grazing-culled back-culled padded-edges far-limit no-third-edge"},
    {"ray-plane", ray_plane, "intersect(ray, plane)", "grazing-culled plane-behind"},
    {"segment-plane", segment_plane, "intersect(segment, plane)", "beyond-the-end"},
    {"ray-cylinder", ray_cylinder, "intersect(ray, cylinder)", "no-caps along-the-axis"},
    {"ray-disc", ray_disc, "intersect(ray, disc)", "radius-unsquared"},
    {"point-segment", point_to_segment, "distance(point, segment)", "no-far-clamp short-is-point collapsed"},
    {"point-triangle", point_to_triangle, "closest(point, triangle)",
     "edge-bc-reversed no-vertex-c sliver-is-segment"},
    {"two-segments", segment_to_segment, "distance(segment, segment)",
     "denominator-epsilon no-second-clamp wide-parallel short-beside-long"},
    {"two-lines", line_to_line, "distance(line, line)", "wide-parallel"},
    {"point-obb", point_to_obb, "distance(point, oriented_box)", "axes-transposed"},
    {"point-polygon", point_to_polygon, "distance(point, polygon)", "convex-only"},
    {"sphere-aabb", sphere_and_aabb, "overlaps(sphere, box)", "grown-box"},
    {"sphere-triangle", sphere_and_triangle, "overlaps(sphere, triangle)", "margin-by-size plane-only"},
    {"two-spheres", sphere_and_sphere, "overlaps(sphere, sphere)", "sum-of-squares"},
    {"two-obbs", obb_and_obb, "overlaps(oriented_box, oriented_box)", "no-padding last-axis"},
    {"swept-spheres", swept_spheres, "sweep(sphere, vector, sphere)", "slow-is-still no-start-test"},
    {"normalise", normalise, "unit(vector)", "nearly-unit short-is-zero"},
    {"yaw", yaw, "yaw(vector)", "half-turn-by-sign"},
    {"slerp", slerp, "slerp(R: rotation, S: rotation, t: number)", "long-way"},
    {"shortest-arc", shortest_arc, "rotation(u: vector, v: vector)", "fixed-axis wide-opposite"},
    {"rotation-angle", rotation_angle, "angle(rotation)", "negative-w"},
    {"ray-mesh", ray_mesh, "intersect(ray, mesh)", "first-not-nearest open-edges"},
    {"point-mesh", point_to_mesh, "distance(point, mesh)", "nearest-vertex-only"},
    {"inside-mesh", inside_mesh, "encloses(closed_mesh, point)", "ray-along-x"},
    {"sphere-by-foot", ray_sphere_by_foot, "intersect(ray, sphere)",
     "float-direction centre-behind tangent-band best-starts-at-1e9"},
    {"segment-triangle", segment_triangle, "intersect(segment, triangle)",
     "ends-trimmed area-epsilon unit-cosine speck-beside-segment needle"},
    {"segment-obb", segment_obb, "overlaps(segment, oriented_box)",
     "least-thickness zero-made-tiny parallel-unchecked"},
    {"ray-hits-aabb", ray_hits_aabb, "overlaps(ray, box)",
     "reach-of-1000 two-axes not-below-zero thin-interval"},
    {"two-planes", plane_and_plane, "intersect(plane, plane)", "sine-squared-epsilon opposed-normals"},
    {"two-capsules", capsule_and_capsule, "overlaps(capsule, capsule)", "bound-without-radii skin"},
    {"triangle-aabb", triangle_and_aabb, "overlaps(triangle, box)",
     "one-edge-axis no-face-axis short-axis-skipped zero-axis-parts"},
    {"out-of-aabb", sphere_out_of_aabb, "contact_normal(sphere, box)",
     "tie-falls-to-z always-up sign-of-nought"},
    {"swept-plane", swept_sphere_and_plane, "sweep(sphere, vector, plane)", "front-only gliding"},
    {"point-cylinder", point_to_cylinder, "signed_distance(point, cylinder)", "coin-is-disc square-rim"},
    {"point-circle", point_to_circle, "distance(point, circle)", "on-the-axis"},
    {"barycentric", barycentric, "barycentric(point, triangle)", "signed-largest first-not-zero"},
    {"triangle-area", triangle_area, "area(triangle)", "heron about-the-origin"},
    {"angle", angle_between, "angle(vector, vector)", "lopsided snaps-to-zero"},
    {"reflection", reflection, "reflect(vector, vector)", "zero-is-negative south-pole"},
    {"product", product_by_matrix, "R: rotation * S: rotation", "diagonal-tie trace-only"},
    {"normal", transformed_normal, "normal(matrix * plane)", "singular-below-epsilon mirror"},
    {"sphere-mesh", sphere_and_mesh, "overlaps(sphere, mesh)",
     "first-32-triangles one-sided flat-box-is-empty"},
    {"mesh-depth", depth_in_mesh, "signed_distance(point, closed_mesh)", "sign-by-nearest-face"},
    {"terrain-height", terrain_height, "height(point, terrain)", "from-a-fixed-sky from-the-feet"},
};

int main(int count, char** arguments) {
  for (size_t i = 0; i < sizeof kRoutines / sizeof *kRoutines; ++i) {
    if (count == 1) printf("%s\t%s\t%s\n", kRoutines[i].name, kRoutines[i].query, kRoutines[i].faults);
    if (count == 1 || strcmp(arguments[1], kRoutines[i].name) != 0) continue;
    for (planted = arguments + 2;;) kRoutines[i].answer();
  }
  return count > 1;
}
