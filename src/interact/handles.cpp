#include "interact/handles.h"

#include <algorithm>

#include "explain/scene_drawing.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

/// Empty unless the site has a defined value.
std::optional<Value> value_at(const Scene& scene, const Site& site) {
  std::optional<Value> value = scene.try_evaluate(expression_at(scene, site));
  return value && value->is_defined() ? value : std::nullopt;
}

std::optional<Site> input_behind(const Scene& scene, const Site& site) {
  return input_at(scene, resolved(scene, site));
}

/// On the surface, level with the middle of the axis.
void add_radius(const Scene& scene, const Site& shape, std::vector<Handle>& handles) {
  const Expr& expr = expression_at(scene, shape);
  const Site radius = shape.part(expr.parts.size() - 1);
  const std::optional<Site> input = input_behind(scene, radius);
  const std::optional<Value> value = value_at(scene, shape);
  if (!input || !value) return;
  dvec3 middle(0);
  dvec3 axis(0);
  double size = 0;
  const Shape solid = value->shape();
  geo::for_each_part(
      solid, [&](const Vec& point) { middle = to_glm(point); },
      [&](const Vec& vector) { axis = to_glm(vector); },
      [&](const Number& number) { size = to_double(number); });
  const dvec3 outward = across(axis, scene.up())[0];
  middle += axis / 2.0;
  const bool shared = std::ranges::any_of(handles, [&](const Handle& other) {
    return other.kind == Handle::Kind::Radius && other.inputs[0] == *input;
  });
  if (!shared)
    handles.push_back({Handle::Kind::Radius,
                       shape.object,
                       {*input},
                       middle + size * outward,
                       outward,
                       {},
                       middle,
                       direction_of(axis)});
}

/// Handles for the points and vectors written inside the definition of a shape or a list, and for a radius.
void add_inner(const Scene& scene, const Site& shape, std::vector<Handle>& handles) {
  const Expr& expr = expression_at(scene, shape);
  const ShapeKind* kind = expr.traits().builds;
  if (kind == nullptr && !expr.calls(Fn::List)) return;
  dvec3 tail(0);
  for (std::size_t i = 0; i < expr.parts.size(); ++i) {
    add_inner(scene, shape.part(i), handles);
    const std::optional<Value> value = value_at(scene, shape.part(i));
    if (!value || !has_coordinates(value->type)) continue;
    const bool is_tip = value->type == Type::Vector &&
                        (kind == nullptr || (i == 1 && expr.parts.size() == 2 && kind->has_vector()));
    const dvec3 at = to_glm(value->vec()) + (is_tip ? tail : dvec3(0));
    if (const std::optional<Site> input = input_at(scene, shape.part(i))) {
      handles.push_back(
          {is_tip ? Handle::Kind::Tip : Handle::Kind::Point, shape.object, {*input}, at, at - tail, {}});
    }
    if (kind != nullptr) tail = at;
  }
  if (kind != nullptr && kind->has_radius()) add_radius(scene, shape, handles);
}

void add_derived_point(const Styles& styles, std::size_t object, const dvec3& at,
                       std::vector<Handle>& handles) {
  const Scene& scene = styles.scene();
  const Site site{object, {}};
  const Expr& expr = expression_at(scene, site);
  if (expr.calls(Fn::Stand)) {
    if (const std::optional<Site> input = input_behind(scene, site.part(0))) {
      const std::optional<dvec3> head =
          styles.of(object).character ? std::optional(at + styles.character_size() * up_vector(scene.up()))
                                      : std::nullopt;
      handles.push_back({Handle::Kind::Walker, object, {*input}, at, dvec3(0), head});
    }
  } else if (expr.calls(Fn::On)) {
    if (const std::optional<Site> input = input_behind(scene, site.part(1)))
      handles.push_back({Handle::Kind::OnShape, object, {*input}, at, dvec3(0), {}});
  } else if (expr.calls(Fn::Lerp)) {
    const std::optional<Site> input = input_behind(scene, site.part(2));
    const std::optional<Value> a = value_at(scene, site.part(0));
    const std::optional<Value> b = value_at(scene, site.part(1));
    const dvec3 rate = a && b ? to_glm(b->vec() - a->vec()) : dvec3(0);
    if (input && rate != dvec3(0)) handles.push_back({Handle::Kind::Along, object, {*input}, at, rate, {}});
  }
}

/// False if one of the shape's points is not an input.
bool add_defining_points(const Scene& scene, const Site& shape, std::vector<Site>& inputs) {
  const Expr& expr = expression_at(scene, shape);
  if (expr.traits().builds == nullptr) return false;
  for (std::size_t i = 0; i < expr.parts.size(); ++i) {
    const std::optional<Value> value = value_at(scene, shape.part(i));
    if (!value) return false;
    if (has_extent(value->type) && !add_defining_points(scene, resolved(scene, shape.part(i)), inputs))
      return false;
    if (value->type != Type::Point) continue;
    const std::optional<Site> input = input_behind(scene, shape.part(i));
    if (!input) return false;
    if (std::ranges::find(inputs, *input) == inputs.end()) inputs.push_back(*input);
  }
  return true;
}

}  // namespace

std::vector<Handle> handles_of(const Styles& styles) {
  const Scene& scene = styles.scene();
  std::vector<Handle> handles;
  for (std::size_t object = 0; object < scene.objects().size(); ++object) {
    const std::optional<Value>& value = scene.objects()[object].value;
    if (!value || !styles.is_drawn(object)) continue;
    if (!is_simple(value->type)) add_inner(scene, {object, {}}, handles);
    if (!has_coordinates(value->type) || !value->is_defined()) continue;
    const std::optional<Site> input = input_at(scene, {object, {}});
    const dvec3 at = to_glm(value->vec());
    if (value->type == Type::Vector) {
      if (input)
        handles.push_back({Handle::Kind::Tip, object, {*input}, tail_of(scene, object) + at, at, {}});
    } else if (input) {
      handles.push_back({Handle::Kind::Point, object, {*input}, at, dvec3(0), {}});
    } else {
      add_derived_point(styles, object, at, handles);
    }
  }
  std::erase_if(handles, [&](const Handle& handle) { return !may_move(handle, styles); });
  return handles;
}

bool may_move(const Handle& handle, const Styles& styles) {
  return std::ranges::none_of(handle.inputs,
                              [&](const Site& input) { return styles.is_fixed(input.object); });
}

std::optional<Handle> body_handle(const Scene& scene, std::size_t object, const dvec3& at) {
  Handle handle{Handle::Kind::Body, object, {}, at, dvec3(0), {}};
  if (!scene.objects()[object].value || !add_defining_points(scene, {object, {}}, handle.inputs) ||
      handle.inputs.empty())
    return std::nullopt;
  return handle;
}

Handle as_seen(Handle handle, const Lens& lens) {
  if (handle.kind != Handle::Kind::Radius) return handle;
  const dvec3 sideways = glm::cross(handle.axis, lens.forward());
  const bool is_end_on = glm::length(sideways) < 0.2;
  handle.rate =
      direction_of(is_end_on ? lens.right() - glm::dot(lens.right(), handle.axis) * handle.axis : sideways);
  if (glm::dot(handle.rate, lens.right() + lens.up()) < 0) handle.rate = -handle.rate;
  handle.at = handle.centre + glm::distance(handle.at, handle.centre) * handle.rate;
  return handle;
}

Figure radius_marks(const std::vector<Handle>& handles, const Styles& styles, const Lens& lens) {
  Figure figure;
  for (const Handle& handle : handles) {
    if (handle.kind == Handle::Kind::Radius)
      figure.dots.push_back({as_seen(handle, lens).at, styles.ink(handle.object), Dot::Kind::SmallHandle});
  }
  return figure;
}

void draw_handles(const std::vector<Handle>& handles, const Styles& styles, Figure& figure) {
  for (const Handle& handle : handles) {
    if (handle.kind == Handle::Kind::Radius) continue;
    const Ink ink = styles.ink(handle.object);
    const bool is_free = handle.kind == Handle::Kind::Point || handle.kind == Handle::Kind::Tip;
    figure.dots.push_back({handle.at, ink, handle.top ? Dot::Kind::SmallHandle : Dot::Kind::Handle, is_free});
    const bool is_inner_tip = handle.kind == Handle::Kind::Tip && !handle.inputs[0].path.empty() &&
                              !styles.scene().definition(handle.object)->calls(Fn::Arrow);
    if (is_inner_tip) figure.paths.push_back({{handle.at - handle.rate, handle.at}, ink, 2, 1, false, true});
    if (is_free) figure.landmarks.push_back({handle.at, handle.object});
  }
  const Scene& scene = styles.scene();
  for (std::size_t object = 0; object < scene.objects().size(); ++object) {
    const std::optional<Value>& value = scene.objects()[object].value;
    if (!styles.is_fixed(object) || !styles.is_drawn(object) || !value || !value->is_defined() ||
        !has_coordinates(value->type) || !input_at(scene, {object, {}}))
      continue;
    const dvec3 tail = value->type == Type::Vector ? tail_of(scene, object) : dvec3(0);
    figure.dots.push_back({tail + to_glm(value->vec()), styles.ink(object), Dot::Kind::DropLineOnly, true});
  }
}

}  // namespace plumb
