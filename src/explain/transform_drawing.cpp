#include "explain/transform_drawing.h"

#include <algorithm>
#include <cmath>

#include "figure/solids.h"
#include "geometry/transforms/image.h"
#include "value/value_text.h"

namespace plumb {
namespace {

constexpr std::array kTurnedAxisNames{"x′", "y′", "z′"};

void draw_turned_axis(std::size_t axis, const dvec3& from, const dvec3& to, const Pen& pen, Figure& figure) {
  if (from == to) return;
  const Ink ink{kTurnedAxisHues[axis], pen.ink.object};
  Path arrow = pen.path({from, to}, 2.6F);
  arrow.ink = ink;
  arrow.arrow = true;
  figure.paths.push_back(std::move(arrow));
  if (!pen.appearance->faint && !pen.appearance->thin)
    figure.labels.push_back({to, {}, kTurnedAxisNames[axis], {}, ink, Label::Kind::Small});
}

void draw_cube_edges(const std::vector<dvec3>& corners, Path like, bool from_first, Figure& figure) {
  for (std::size_t from = from_first ? 0 : 1; from < 8; ++from) {
    for (const std::size_t bit : {1U, 2U, 4U}) {
      if ((from & bit) != 0) continue;
      like.points = {corners[from], corners[from | bit]};
      figure.paths.push_back(like);
    }
  }
}

}  // namespace

std::vector<dvec3> image_of_cube(const geo::Matrix& matrix) {
  const SignAudit unreported;
  std::vector<dvec3> corners;
  for (const Vec& corner : geo::corners_of<Number>(geo::Box<Number>{{}, {1, 1, 1}})) {
    if (sign(matrix.weight_of(corner)) * sign(matrix.at[3][3]) <= 0) return {};
    corners.push_back(to_glm(*geo::image_of_point(matrix, corner)));
  }
  return std::ranges::all_of(corners, is_finite) ? corners : std::vector<dvec3>();
}

void draw_rotation(const geo::Rotation& rotation, const dvec3& at, const Pen& pen, const Setting& setting,
                   Figure& figure) {
  const SignAudit unreported;
  const double size = 0.6 * setting.radius;
  for (std::size_t i = 0; i < 3; ++i)
    draw_turned_axis(i, at, at + size * to_glm(rotation.axes[i]), pen, figure);
  const geo::Answer<Vec> found = geo::axis_of(rotation);
  if (!found || pen.appearance->faint || pen.appearance->thin) {
    pen.label_at(figure, at);
    return;
  }
  const dvec3 axis = to_glm(*found);
  figure.paths.push_back({{at - 0.5 * size * axis, at + 1.3 * size * axis}, pen.ink, 1.6F, 0.9F, true});
  pen.label_at(figure, at + 1.3 * size * axis);

  // The arc follows the coordinate axis that moves most.
  const std::size_t moved =
      std::ranges::min({0U, 1U, 2U}, {}, [&](unsigned i) { return std::abs(axis[static_cast<int>(i)]); });
  const dvec3 start = 0.8 * size * axis_vector(moved);
  const dvec3 centre = at + glm::dot(start, axis) * axis;
  const dvec3 radial = at + start - centre;
  const Number angle = geo::angle_of(rotation);
  constexpr int kPieces = 32;
  std::vector<dvec3> arc{centre};
  for (int i = 0; i <= kPieces; ++i) {
    const double turned = to_double(angle) * i / kPieces;
    arc.push_back(centre + std::cos(turned) * radial + std::sin(turned) * glm::cross(axis, radial));
  }
  figure.surfaces.push_back({polygon(arc, false), pen.ink, 0.12F, 1, false});
  arc.erase(arc.begin());
  const dvec3 middle = arc[kPieces / 2];
  figure.labels.push_back({middle,
                           2.0 * middle - centre,
                           short_text(number_value(angle, Type::Angle)),
                           {},
                           pen.ink,
                           Label::Kind::Small,
                           true});
  // An arrowhead is no longer than its path's last piece, so that one is made long.
  const auto spare =
      static_cast<std::ptrdiff_t>(std::clamp(0.2 * kPieces / to_double(angle), 1.0, kPieces - 1.0));
  arc.erase(arc.end() - 1 - spare, arc.end() - 1);
  figure.paths.push_back({std::move(arc), pen.ink, 1.8F, 1, false, true});
}

void draw_matrix(const geo::Matrix& matrix, const Pen& pen, Figure& figure) {
  const std::vector<dvec3> corners = image_of_cube(matrix);
  if (corners.empty()) return;
  if (!pen.appearance->faint && !pen.appearance->thin)
    draw_cube_edges(image_of_cube(geo::Matrix()),
                    {{}, {Hue::Grey, {}}, 1, 0.6F, true, false, Path::Layer::Ground}, true, figure);
  for (const auto& [a, b, c, d] :
       {std::array{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
    figure.surfaces.push_back({polygon(std::array{corners[a], corners[b], corners[c], corners[d]}, true),
                               pen.ink, pen.opacity(0.1F), 1, false});
  }
  draw_cube_edges(corners, pen.path({}, 1.4F), false, figure);
  for (std::size_t i = 0; i < 3; ++i)
    draw_turned_axis(i, corners[0], corners[std::size_t{1} << i], pen, figure);
  pen.label_at(figure, corners[7]);
}

}  // namespace plumb
