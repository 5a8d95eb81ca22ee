#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "explain/styles.h"
#include "figure/camera.h"
#include "figure/figure.h"
#include "scene/edit/edit.h"

namespace plumb {

/// Something in the picture that can be dragged, and the inputs in the scene's text that dragging it
/// rewrites.
struct Handle {
  enum class Kind : std::uint8_t {
    Point,
    Tip,     ///< Of a vector.
    Walker,  ///< A standing point. It moves the point that it stands under, and only horizontally.
    Body,    ///< A whole shape. It moves every point that defines it.
    Radius,
    OnShape,  ///< A point made by `on`. It follows the mouse over its shape.
    Along,    ///< A point between two others. It changes the fraction.
    Face,     ///< Of an oriented box. It changes one half extent.
    Ring,     ///< It changes an angle, or a whole rotation.
  };

  Kind kind = Kind::Point;
  std::size_t object = 0;  ///< The object that it is a part of.
  std::vector<Site> inputs;
  dvec3 at{0};
  dvec3 rate{0};  ///< A Tip's vector, or how far a Radius, Along or Face moves for each unit of its number.
  std::optional<dvec3> top;   ///< For a character: its head, since all of it can be grabbed.
  dvec3 centre{0};            ///< For a Radius or Ring: the point that it is measured from,
  dvec3 axis{0};              ///< and the axis that it is perpendicular to, or zero for a sphere.
  std::size_t component = 0;  ///< For a Face or Ring: its axis. 3 for a ring that has none.
  double ring_size = 1;

  [[nodiscard]] bool edits_a_number() const {
    return kind == Kind::Radius || kind == Kind::Along || kind == Kind::Face;
  }
};

/// The handles of every object that is drawn, in the order of the objects.
std::vector<Handle> handles_of(const Styles& styles);

/// False if it would change an input that is fixed.
bool may_move(const Handle& handle, const Styles& styles);

/// The handle that moves the whole shape, held at `at`. Empty unless all of the points that define it are
/// inputs, or it is moved or posed by one.
std::optional<Handle> body_handle(const Scene& scene, std::size_t object, const dvec3& at);

/// Where this camera finds it. A radius is held on the solid's outline, where a pixel is worth the least, and
/// a ring on its near side.
Handle as_seen(Handle handle, const Lens& lens, double scale = 1);

/// The marks for the handles that depend on the camera.
Figure radius_marks(const std::vector<Handle>& handles, const Styles& styles, const Lens& lens);

/// Marks the other handles in the figure, so that what can be dragged looks different from what cannot. A
/// fixed input shows only its height.
void draw_handles(const std::vector<Handle>& handles, const Styles& styles, Figure& figure);

}  // namespace plumb
