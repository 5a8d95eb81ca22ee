#include "paste/tables/columns.h"

#include <algorithm>
#include <array>
#include <map>

#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using Use = Column::Use;
using Columns = std::vector<Column>;

/// `x (mm)`, `x [m]`, `x/mm`, `x in mm` and `x_mm`. ParaView's `Points:0` is an index.
Column titled(std::string_view title) {
  Column column;
  const std::size_t bracket = title.find_first_of("([");
  const std::size_t cut = bracket != std::string_view::npos ? bracket : title.find_last_of("/_ ");
  if (cut != std::string_view::npos && cut > 0) {
    column.unit = unit_in_cell(title.substr(bracket != std::string_view::npos ? cut : cut + 1));
    if (bracket != std::string_view::npos && title.size() == cut + 3 && among(title[cut + 1], "012")) {
      column.label = std::string(title.substr(0, cut)) + "." + "xyz"[title[cut + 1] - '0'];
      return column;
    }
    if (bracket != std::string_view::npos || !column.unit.empty()) title = title.substr(0, cut);
    if (!column.unit.empty() && title.ends_with(" in")) title.remove_suffix(3);
  }
  column.label = trimmed_end(title, U" ");
  const std::size_t size = column.label.size();
  if (size > 2 && column.label[size - 2] == ':' && among(column.label.back(), "012"))
    column.label.replace(size - 2, 2, {'.', "xyz"[column.label.back() - '0']});
  return column;
}

/// A surveyor's titles stand for any axis that has no column of its own.
void name_surveyed_axes(Columns& columns) {
  constexpr std::array<std::string_view, 3> kTitles{"x easting east rechtswert ostwert e",
                                                    "y northing north hochwert nordwert n",
                                                    "z elevation elev height altitude alt up höhe 標高 h u"};
  std::array<Column*, 3> chosen{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const std::string_view title : split_at(kTitles[axis], ' ')) {
      const auto found = std::ranges::find_if(columns, [&](const Column& column) {
        const std::optional<AxisLabel> label = axis_label(column.label);
        return lower_case(column.label) == title || (label && label->axis == axis && label->owner.empty());
      });
      if (chosen[axis] == nullptr && found != columns.end()) chosen[axis] = &*found;
    }
  }
  if (chosen[0] == nullptr || chosen[1] == nullptr) return;
  // In `x, y, width, height` the height is a rectangle's, and in `x, y, u, v` the u a velocity's.
  const auto is_width = [](const Column& column) { return is_listed(lower_case(column.label), "w width"); };
  if (chosen[2] != nullptr && !axis_label(chosen[2]->label) && axis_label(chosen[0]->label) &&
      (is_listed(lower_case(chosen[2]->label), "h u") || std::ranges::any_of(columns, is_width)))
    chosen[2] = nullptr;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (chosen[axis] != nullptr && !axis_label(chosen[axis]->label)) chosen[axis]->label = "xyz"[axis];
  }
}

bool mark_coordinates(Columns& columns) {
  std::map<std::string, std::array<bool, 4>> axes;
  for (const Column& column : columns) {
    if (const std::optional<AxisLabel> label = axis_label(column.label))
      axes[label->owner][label->axis] = true;
  }
  bool has_any = false;
  for (Column& column : columns) {
    const std::optional<AxisLabel> label = axis_label(column.label);
    if (!label || !axes[label->owner][0] || !axes[label->owner][1]) continue;
    column.use = label->axis == 3 ? Use::Measure : Use::Coordinate;
    has_any = true;
  }
  return has_any;
}

void mark_name(Columns& columns) {
  for (const std::string_view title : split_at("name 名前 label point pt 点 id pointid", ' ')) {
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return key_of(column.label) == title; });
    if (found == columns.end()) continue;
    found->use = Use::Name;
    return;
  }
}

bool has_foreign_fields(const Columns& columns) {
  constexpr std::string_view kNamedAngles = "roll pitch yaw";
  std::vector<std::string> keys;
  for (const Column& column : columns) keys.push_back(key_of(column.label));
  for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
    if (kind_with_fields(std::span(keys).subspan(i, 2)) == kind_named("latlon")) return true;
    if (is_listed(keys[i], kNamedAngles) && is_listed(keys[i + 1], kNamedAngles)) return true;
    if (i + 2 < keys.size() && kind_with_fields(std::span(keys).subspan(i, 3)) != nullptr) return true;
  }
  return false;
}

/// Under `id, a, b`, the columns after the first are x and y, whatever they are called.
bool name_axes_after_id(Columns& columns) {
  const std::string key = key_of(columns[0].label);
  const bool is_id =
      is_listed(key, "id index idx no nr num number pointid frame step 番号") || columns[0].label == "#";
  if (!is_id || columns.size() < 3 || columns.size() > 4) return false;
  for (std::size_t i = 1; i < columns.size(); ++i) {
    if (columns[i].label.empty() || columns[i].use == Use::Name ||
        is_listed(columns[i].label, "of the for and is"))
      return false;
  }
  for (std::size_t i = 1; i < columns.size(); ++i) {
    columns[i].label = "xyz"[i - 1];
    columns[i].use = Use::Coordinate;
    columns[i].is_guessed = true;
  }
  return true;
}

/// That of `pitch`, `m01` or `qw`, if it is a rotation or a matrix.
const ForeignKind* motion_of(const Column& column) {
  const ForeignKind* kind = kind_with_fields(std::array{key_of(column.label)});
  if (const std::optional<AxisLabel> axis = axis_label(column.label); axis && !axis->owner.empty()) {
    Heading owner;
    owner.add_words(axis->owner);
    kind = meaning_of(owner, 4).kind;
  }
  return kind != nullptr && kind->motion != Motion::None ? kind : nullptr;
}

void mark_measures(Columns& columns) {
  std::vector<const ForeignKind*> kinds;
  std::ranges::transform(columns, std::back_inserter(kinds), motion_of);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    // One letter says too little: y, p and r need not be angles.
    if (column.label.size() > 1 && std::ranges::count(kinds, kinds[i]) >= 3) column.field_of = kinds[i];
    if (column.use == Use::Other &&
        (kinds[i] != nullptr || is_part_of_a_shape(column.label) || key_of(column.label).ends_with("radius")))
      column.use = Use::Measure;
  }
}

}  // namespace

std::string_view unit_in_cell(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of("([ "), cell.size()));
  return unit_named(trimmed_end(cell, U")] "));
}

std::optional<std::vector<Column>> columns_of(std::span<const std::string_view> titles) {
  Columns columns;
  for (const std::string_view title : titles) columns.push_back(titled(title));
  name_surveyed_axes(columns);
  mark_name(columns);
  if (!mark_coordinates(columns) && !has_foreign_fields(columns) && !name_axes_after_id(columns))
    return std::nullopt;
  mark_measures(columns);
  return columns;
}

}  // namespace plumb::paste
