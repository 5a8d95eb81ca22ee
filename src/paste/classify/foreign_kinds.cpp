#include <algorithm>
#include <span>

#include "paste/grouping/notation.h"
#include "paste/labels/words.h"
#include "paste/passes.h"

namespace plumb::paste {
namespace {

/// How many lists from `first` on could be the rows of one matrix: 1 if they could not.
std::size_t count_matrix_rows(const Items& items, std::size_t first) {
  const std::size_t width = items[first].numbers.size();
  std::size_t rows = 1;
  while (rows <= 4 && first + rows < items.size() && items[first + rows].is(Form::List) &&
         items[first + rows].heading.words.empty() && items[first + rows].numbers.size() == width)
    ++rows;
  return rows == width || (rows >= 3 && rows <= 4 && width >= 3 && width <= 4) ? rows : 1;
}

/// Godot prints a basis as X:, Y: and Z:, and a transform with O: too. A debugger shows vectors x, y and z.
std::size_t count_basis_vectors(const Items& items, std::size_t first) {
  std::string labels;
  for (std::size_t i = first; i < items.size() && i < first + 4 && items[i].is(Form::List); ++i) {
    if (items[i].heading.label.size() != 1) break;
    labels += items[i].heading.label;
  }
  if (labels.empty() || (items[first].grouping != Grouping::Axes && items[first].heading.spelling != "X:"))
    return 0;
  if (labels == "XYZO" || labels == "xyzw") return 4;
  return labels.starts_with("XYO") || labels.starts_with("XYZ") || labels.starts_with("xyz") ? 3 : 0;
}

Meaning meaning_within(const Item& list, const Enclosure& enclosure) {
  const Meaning own = meaning_of(list.heading, list.numbers.size());
  const bool is_a_rotation_vector = own.kind != nullptr && own.kind->motion == Motion::RotationVector;
  if (std::ranges::any_of(list.numbers, is_angle) && !is_a_rotation_vector)
    return {Role::None, kind_named("euler")};
  if (own.is_known()) return own;
  if (list.meaning.is_known()) return list.meaning;
  // OpenCV and ROS put a matrix's size beside its data.
  if (list.heading.spelling.find("data") != std::string::npos && enclosure.heading.says("matrix"))
    return meaning_of(enclosure.heading, list.numbers.size());
  const ForeignKind* outer = enclosure.meaning.kind;
  return outer != nullptr && outer->has_parts() && !list.heading.label.empty() ? Meaning()
                                                                               : enclosure.meaning;
}

/// Returns how many items it stands for.
std::size_t mark_list(Items& items, std::size_t at, const Enclosure& enclosure) {
  Item& list = items[at];
  if (const std::size_t count = count_basis_vectors(items, at); count > 0) {
    const bool has_origin = count == 4 || items[at + 2].heading.label == "O";
    list = joined(std::span(items).subspan(at, count), kind_named(has_origin ? "transform" : "matrix"));
    list.heading = {};
    return count;
  }
  if (const std::size_t rows = list.heading.words.empty() ? 1 : count_matrix_rows(items, at); rows > 1) {
    const ForeignKind* kind = meaning_of(list.heading, rows * list.numbers.size()).kind;
    if (kind != nullptr && kind->motion != Motion::Quaternion && kind->motion != Motion::Euler) {
      list = joined(std::span(items).subspan(at, rows), kind);
      return rows;
    }
  }
  const ForeignKind* outer = list.heading.words.empty() ? enclosure.meaning.kind : nullptr;
  // The rows of a YAML block have their label outside it.
  if (const std::size_t rows = outer == nullptr ? 1 : count_matrix_rows(items, at);
      rows > 1 &&
      (outer->motion == Motion::Matrix || outer->motion == Motion::Rotation || outer->has_parts())) {
    list = joined(std::span(items).subspan(at, rows), outer);
    return rows;
  }
  list.meaning = meaning_within(list, enclosure);
  return 1;
}

}  // namespace

void mark_kinds(Items& items, const Enclosure& enclosure) {
  Meaning above;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < items.size(); ++kept) {
    const bool is_list = items[i].is(Form::List);
    const bool is_headed = !items[i].heading.words.empty();
    if (is_list && !is_headed && above.is_known()) items[i].meaning = above;
    const std::size_t count = is_list ? mark_list(items, i, enclosure) : 1;
    if (is_headed) above = items[i].heads_rows && count == 1 ? items[i].meaning : Meaning();
    if (is_list && items[i].meaning.kind != nullptr) items[i].form = Form::Foreign;
    if (kept != i) items[kept] = std::move(items[i]);
    i += count;
  }
  items.resize(kept);
}

}  // namespace plumb::paste
