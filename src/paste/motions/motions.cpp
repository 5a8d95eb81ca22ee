#include <algorithm>
#include <array>
#include <stdexcept>

#include "paste/classify/matrices.h"
#include "paste/grouping/notation.h"
#include "paste/labels/words.h"
#include "paste/motions/written.h"
#include "paste/passes.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

bool has_entry_labels(const Item& item) {
  return item.motion() == Motion::Matrix && item.notation &&
         item.notation->runs.size() == item.numbers.size() && item.numbers.size() <= 4;
}

/// .NET puts each row's labelled entries in a bracket of their own.
void join_labelled_rows(Items& items) {
  Items kept;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    for (end = first; end < items.size() && end < first + 4 && has_entry_labels(items[end]);) ++end;
    end = std::max(end, first + 1);
    kept.push_back(end == first + 1
                       ? std::move(items[first])
                       : joined(std::span(items).subspan(first, end - first), items[first].meaning.kind));
  }
  items = std::move(kept);
}

bool ends_with_word(const Item& item, std::string_view list) {
  const std::vector<std::string> words = words_of(item.heading.label);
  return !words.empty() && is_listed(words.back(), list);
}

/// A vector called axis and a number called angle, with nothing beside them that a cone or a joint has.
void join_axis_and_angle(Items& items) {
  const auto is_axis = [](const Item& item) {
    return item.is(Form::Vector) && item.numbers.size() == 3 && ends_with_word(item, "axis");
  };
  const auto is_its_angle = [](const Item& item) {
    return item.is(Form::Scalar) && is_listed(key_of(item.heading.label),
                                              "angle theta rotationangle angledeg anglerad degrees radians");
  };
  const auto is_of_a_cone = [](const Item& item) { return ends_with_word(item, "apex tip height radius"); };
  if (std::ranges::none_of(items, is_axis) || std::ranges::any_of(items, is_of_a_cone)) return;
  Items kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const bool is_pair = i + 1 < items.size() && ((is_axis(items[i]) && is_its_angle(items[i + 1])) ||
                                                  (is_its_angle(items[i]) && is_axis(items[i + 1])));
    if (!is_pair) {
      kept.push_back(std::move(items[i]));
      continue;
    }
    Item& whole = kept.emplace_back(joined(std::span(items).subspan(i, 2), kind_named("axisangle")));
    whole.heading = {};
    whole.heading.add_words(items[is_axis(items[i]) ? i + 1 : i].heading.label);
    ++i;
  }
  items = std::move(kept);
}

/// A transform's constructor takes a position, a rotation and a scale, with no labels.
void tell_parts_of_transforms(Items& items) {
  Items kept;
  for (Item& item : items) {
    if (item.motion() == Motion::Transform && item.numbers.size() == 7 &&
        has_unit_length(std::span(item.numbers).last(4))) {
      Item& position = kept.emplace_back(item);
      position.numbers.resize(3);
      position.form = Form::Point;
      position.heading = {};
      item.numbers.erase(item.numbers.begin(), item.numbers.begin() + 3);
      item.heading = {};
    }
    if (item.motion() == Motion::Transform && item.numbers.size() == 4 && has_unit_length(item.numbers))
      item.meaning.kind = kind_named("quaternion");
    kept.push_back(std::move(item));
  }
  items = std::move(kept);
  const auto is_part = [](const Item& item) {
    return item.motion() == Motion::Transform && item.numbers.size() == 3;
  };
  const auto turns = [](const Item& item) {
    return item.motion() != Motion::None && item.motion() != Motion::Transform;
  };
  if (std::ranges::count_if(items, is_part) > 2 || std::ranges::none_of(items, turns)) return;
  bool has_position = std::ranges::count(items, Form::Point, &Item::form) > 0;
  for (Item& item : items) {
    if (!is_part(item)) continue;
    if (has_position) item.meaning.kind = kind_named("scale");
    if (!has_position) item.form = Form::Point;
    has_position = true;
  }
}

/// Unreal's compact rotator leaves out the angles that are zero.
void fill_compact_rotator(Item& item) {
  if (item.motion() != Motion::Euler || item.heading.spelling != "R" || !item.notation ||
      item.numbers.empty())
    return;
  Notation notation = *item.notation;
  for (const char* field : {"P", "Y", "R"}) {
    if (std::ranges::find(notation.fields, field) != notation.fields.end()) continue;
    notation.fields.emplace_back(field);
    item.numbers.push_back({"0", {}});
  }
  item.notation = std::make_shared<const Notation>(std::move(notation));
}

void take_rotation_mode(Item& item, const Enclosure& enclosure) {
  if (!enclosure.orders_for.contains(key_of(item.heading.label))) return;
  Notation notation = item.notation ? *item.notation : Notation();
  if (notation.order.empty()) notation.order = enclosure.order;
  item.notation = std::make_shared<const Notation>(std::move(notation));
}

/// The programs that the whole record's shape points to, as words.
Heading marks_of_record(const Items& items) {
  const auto has = [&](std::string_view spellings) {
    return std::ranges::any_of(items,
                               [&](const Item& item) { return is_listed(item.heading.spelling, spellings); });
  };
  Heading marks;
  if (has(R"("rotation:)") && !has(R"("position:)") &&
      (has(R"("mesh: "children: "camera:)") || (has(R"("translation:)") && has(R"("scale:)"))))
    marks.add_words("gltf");
  if (has(R"("angles)")) marks.add_words("quake");
  return marks;
}

Heading words_about(const Item& item, const Notation& notation, const Enclosure& enclosure,
                    const Heading& marks) {
  Heading all = item.heading;
  const auto add = [&](const Heading& more) { std::ranges::copy(more.words, std::back_inserter(all.words)); };
  add(notation.inside);
  add(marks);
  if (item.heading.words.empty()) add(enclosure.heading);
  if (item.bracket == '"' && item.heading.spelling == "rpy=") all.words.emplace_back("urdf");
  const std::string& label = item.heading.label;
  if ((notation.callee == "Euler" && notation.is_nested) || label.ends_with("rotation_euler") ||
      label.ends_with("rotation_quaternion") || label.ends_with("rotation_axis_angle"))
    all.words.emplace_back("blender");
  if (item.bracket == '[' && enclosure.has_lines && notation.inside.says("inline"))
    all.words.emplace_back("unreal");
  return all;
}

void read_as_matrix(Item& item, const Written& written) {
  std::optional<std::vector<Numeral>> entries = read_matrix(written);
  if (!entries) return;
  const std::size_t width = entries->size() == 9 ? 3 : 4;
  // Under the word "rotation", three rows may as well be three sets of angles.
  if (item.motion() == Motion::Rotation && !is_orthonormal(*entries, width)) return;
  for (std::size_t first = 0; first < entries->size(); first += width)
    item.definition += (first == 0 ? "[[" : "], [") + listed(std::span(*entries).subspan(first, width));
  item.definition += "]]";
  item.numbers = std::move(*entries);
  item.form = written.is_scipys_matrix() ? Form::Rotation : Form::Matrix;
  if (item.is(Form::Rotation)) item.definition = "rotation(" + item.definition + ")";
}

void read_motion(Item& item, const Written& written) {
  const Motion motion = item.motion();
  const std::size_t count = item.numbers.size();
  // These are vectors that make a rotation, its rate, or its Rodrigues parameters.
  if (written.says("look from+to speed rate mrp") && count <= 9) return;
  if (motion == Motion::Matrix || motion == Motion::Transform || (motion == Motion::Rotation && count > 4)) {
    read_as_matrix(item, written);
    return;
  }
  std::optional<std::string> definition;
  const bool is_a_vector = motion == Motion::RotationVector || motion == Motion::AxisAngle ||
                           written.says("=rotationvector") ||
                           (motion == Motion::Quaternion && written.says("mathutils"));
  if (count == 4 && motion != Motion::RotationVector) definition = read_four_numbers(written);
  if (count == 3) definition = is_a_vector ? read_rotation_vector(written) : read_euler_angles(written);
  if (!definition) return;
  item.definition = std::move(*definition);
  item.form = Form::Rotation;
}

/// The `Quaternion` of `Quaternion(0, 0, 0, 1)` is no name.
bool is_labelled_by_type(const Item& item) {
  const Heading& heading = item.heading;
  if (heading.spelling == "R") return true;
  if (heading.label.size() <= 3 || heading.spelling != heading.label) return false;
  Heading own;
  own.add_words(heading.label);
  return meaning_of(own, item.numbers.size()).kind != nullptr;
}

}  // namespace

void read_motions(Items& items, const Enclosure& enclosure, Interpretation& found) {
  if (!found.is_scene) join_axis_and_angle(items);
  if (std::ranges::all_of(items, [](const Item& item) { return item.motion() == Motion::None; })) return;
  join_labelled_rows(items);
  tell_parts_of_transforms(items);
  const Heading marks = marks_of_record(items);
  const Notation plain;
  for (Item& item : items) {
    if (item.motion() == Motion::None) continue;
    if (std::ranges::any_of(item.numbers, [](const Numeral& number) { return !exact_value(number.text); }))
      throw std::runtime_error(
          tr("on line {}, {} has a number that is not finite", item.line, tr(item.meaning.kind->noun)));
    if (item.motion() == Motion::Scale || std::ranges::any_of(item.numbers, is_length)) continue;
    fill_compact_rotator(item);
    take_rotation_mode(item, enclosure);
    const Notation& notation = item.notation ? *item.notation : plain;
    const bool has_no_name = is_labelled_by_type(item);
    read_motion(item, {item, notation, words_about(item, notation, enclosure, marks), found});
    if (has_no_name) item.heading.label.clear();
  }
}

}  // namespace plumb::paste
