#include "explain/styles.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "explain/crowd.h"
#include "scene/edit/edit.h"

namespace plumb {
namespace {

void add(Appearance& to, const Appearance& from) {
  if (from.hue) to.hue = from.hue;
  if (from.label) to.label = from.label;
  if (from.colouring) to.colouring = from.colouring;
  if (from.faults) to.faults = from.faults;
  for (const auto flag : {&Appearance::hidden, &Appearance::unlisted, &Appearance::dashed, &Appearance::thin,
                          &Appearance::thick, &Appearance::faint, &Appearance::solid, &Appearance::character,
                          &Appearance::trail}) {
    to.*flag = to.*flag || from.*flag;
  }
  to.hidden = to.hidden && !from.shown;
  to.trail = to.trail && !from.untrailed;
}

/// `nth` counts the earlier objects of the same family, so that two vectors or two solids differ.
Hue default_hue(Type type, bool is_input, std::size_t nth, bool has_mesh) {
  constexpr std::array kVectors{Hue::Green, Hue::Purple, Hue::Pink, Hue::Gold};
  constexpr std::array kShapes{Hue::Sky, Hue::Purple, Hue::Green, Hue::Pink, Hue::Gold};
  if (type == Type::Point) return is_input ? Hue::Blue : Hue::Orange;
  const auto among = [&](const auto& hues) {
    const Hue hue = hues[nth % hues.size()];
    return hue == Hue::Green && has_mesh ? Hue::Ink : hue;  // It would be lost against the mesh.
  };
  if (type == Type::Vector) return among(kVectors);
  if (type == Type::Mesh) return Hue::Green;
  if (is_transform(type)) return nth % 2 == 0 ? Hue::Purple : Hue::Gold;
  if (is_shape(type) || type == Type::List) return among(kShapes);
  return is_input ? Hue::Gold : Hue::Orange;
}

/// Unless the scene picks out results of its own, which then share the usual colour.
void tell_measurements_apart(const Scene& scene, std::vector<Appearance>& appearances) {
  constexpr std::array kHues{Hue::Orange, Hue::Pink, Hue::Gold, Hue::Red};
  if (std::ranges::any_of(scene.directives(),
                          [](const Statement& s) { return std::holds_alternative<Result>(s.body); }))
    return;
  std::size_t count = 0;
  for (std::size_t i = 0; i < appearances.size(); ++i) {
    const std::optional<Value>& value = scene.objects()[i].last_value;
    if (value && value->is_found() && value->type != Type::Vector)
      appearances[i].hue = kHues[count++ % kHues.size()];
    if (value && scene.origin_of(i) == Definition::Origin::Corner) appearances[i].hue = Hue::Ink;
    if (value && scene.definition(i)->calls(Fn::On)) appearances[i].hue = Hue::Blue;
  }
}

std::vector<Appearance> appearances_of(const Scene& scene, const std::vector<std::size_t>& style_statements) {
  std::vector<Appearance> appearances(scene.objects().size());
  std::size_t vectors = 0;
  std::size_t shapes = 0;
  const bool has_mesh = std::ranges::any_of(
      scene.objects(), [](const Object& o) { return o.last_value && o.last_value->type == Type::Mesh; });
  for (std::size_t i = 0; i < appearances.size(); ++i) {
    const std::optional<Value>& value = scene.objects()[i].last_value;
    if (!value) continue;
    appearances[i].hue = default_hue(value->type, input_at(scene, {i, {}}).has_value(),
                                     value->type == Type::Vector ? vectors : shapes, has_mesh);
    vectors += static_cast<std::size_t>(value->type == Type::Vector);
    shapes += static_cast<std::size_t>(is_shape(value->type) || is_transform(value->type) ||
                                       value->type == Type::List);
  }
  tell_measurements_apart(scene, appearances);
  for (const std::size_t statement : style_statements) {
    const auto& style = std::get<Style>(scene.statements()[statement].body);
    for (const Expr& name : style.names) {
      if (const std::optional<std::size_t> object = scene.find(name.text))
        add(appearances[*object], style.appearance);
    }
  }
  return appearances;
}

}  // namespace

Styles::Appearances::Appearances(std::vector<Appearance> all) : each(std::move(all)) {
  for (const Appearance& appearance : each) {
    hidden.push_back(appearance.hidden);
    unlisted.push_back(appearance.unlisted);
  }
}

Styles::Styles(const Scene& scene, const Styles* earlier)
    : scene_(&scene),
      structure_id_(scene.structure_id()),
      edit_count_(scene.edit_count()),
      walk_settings_(walk_settings_of(scene)) {
  for (const Statement& statement : scene.directives()) {
    if (const auto* view = std::get_if<View>(&statement.body); view != nullptr && scene.applies(statement))
      flat_ = view->is_flat;
    if (std::holds_alternative<Style>(statement.body) && scene.applies(statement))
      applied_.push_back(scene.index_of(statement));
  }
  const bool is_like =
      earlier != nullptr && earlier->structure_id_ == structure_id_ && earlier->applied_ == applied_;
  appearances_ =
      is_like ? earlier->appearances_ : std::make_shared<const Appearances>(appearances_of(scene, applied_));
}

bool Styles::is_in_crowd(std::size_t object) const {
  return crowd && object < crowd->members->has.size() && crowd->members->has[object];
}

std::vector<std::size_t> Styles::individuals() const {
  std::vector<std::size_t> objects =
      crowd ? crowd->members->others : std::vector<std::size_t>(appearances_->each.size());
  if (!crowd) std::iota(objects.begin(), objects.end(), 0);
  for (const std::size_t object : singled_out) {
    const auto place = std::ranges::lower_bound(objects, object);
    if (object < appearances_->each.size() && (place == objects.end() || *place != object))
      objects.insert(place, object);
  }
  return objects;
}

void Styles::veil(const std::vector<bool>& objects) {
  veiled_.resize(objects.size());
  for (std::size_t i = 0; i < objects.size(); ++i) veiled_[i] = veiled_[i] || objects[i];
}

Ink Styles::ink(const std::string& name) const {
  const std::optional<std::size_t> object = scene_->find(name);
  return object ? ink(*object) : Ink{};
}

}  // namespace plumb
