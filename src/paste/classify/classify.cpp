#include <algorithm>

#include "paste/labels/words.h"
#include "paste/passes.h"

namespace plumb::paste {
namespace {

/// A record's name goes to its shape, or else to its point. Several points each take it before their labels.
void give_own_name(Items& items, const std::string& name) {
  for (const Form form : {Form::Shape, Form::Point, Form::Vector, Form::Rotation, Form::Matrix}) {
    const auto count = std::ranges::count(items, form, &Item::form);
    for (Item& item : items) {
      if (!item.is(form) || !item.name.empty()) continue;
      item.name = count == 1 || item.heading.label.empty() ? name : name + "_" + item.heading.label;
    }
    if (count > 0) return;
  }
}

bool is_worth_keeping(const Item& scalar, const Interpretation& found) {
  if (found.is_scene) return !scalar.heading.label.empty();
  return key_of(scalar.heading.label).ends_with("radius");
}

}  // namespace

void classify(Items items, const Enclosure& enclosure, Interpretation& found) {
  mark_kinds(items, enclosure);
  read_lists(items, enclosure, found);
  read_motions(items, enclosure, found);
  if (!found.is_scene) gather_shapes(items, enclosure, found);
  gather_poses(items);
  if (!enclosure.own_name.empty()) give_own_name(items, enclosure.own_name);
  // One way to read `1,5` is as a number.
  const bool is_whole_reading =
      !found.decisions.empty() && found.items.empty() && items.size() == 1 && enclosure.has_lines;
  for (Item& item : items) {
    if (item.is(Form::Scalar) && !is_whole_reading && !is_worth_keeping(item, found)) {
      found.leave_out(item.heading.label, item.numbers[0].text);
      continue;
    }
    if (item.name.empty()) item.name = item.heading.label.empty() ? enclosure.name : item.heading.label;
    found.items.push_back(std::move(item));
  }
  refuse_too_many(found.items.size());
}

}  // namespace plumb::paste
