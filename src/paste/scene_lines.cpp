#include "paste/scene_lines.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "paste/scene_detection.h"
#include "scene/edit/names.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

/// All but the shapes, and the parts of those.
std::vector<Item*> leaves_of(Items& items) {
  std::vector<Item*> leaves;
  for (Item& item : items) {
    for (Item& part : item.parts) leaves.push_back(&part);
    if (!item.is(Form::Shape)) leaves.push_back(&item);
  }
  return leaves;
}

/// Names each foreign kind once, in a note, or in an error if nothing else is there.
void take_out_foreign(Interpretation& found) {
  struct Seen {
    std::string_view noun;
    std::size_t line;
    std::size_t count;
    bool is_held;  ///< A scene has values of its kind.
  };
  std::vector<Seen> kinds;
  for (const Item& item : found.items) {
    if (!item.is(Form::Foreign)) continue;
    auto seen = std::ranges::find(kinds, item.meaning.kind->noun, &Seen::noun);
    if (seen == kinds.end())
      seen = kinds.insert(seen, {item.meaning.kind->noun, item.line, 0, item.motion() != Motion::None});
    ++seen->count;
  }
  std::erase_if(found.items, [](const Item& item) { return item.is(Form::Foreign); });
  std::string all;
  for (const Seen& seen : kinds) {
    const std::string what = seen.is_held ? tr("{} in a form that cannot be read", tr(seen.noun))
                                          : tr("{}, which a scene cannot hold", tr(seen.noun));
    all = all.empty() ? what : tr("{} and {}", all, what);
    found.notes.insert(seen.count == 1 ? tr("Left out from line {}: {}.", seen.line, what)
                                       : tr("Left out from line {}: {}, and {} more of that kind.", seen.line,
                                            what, seen.count - 1));
  }
  if (!all.empty() &&
      std::ranges::all_of(found.items, [](const Item& item) { return item.is(Form::Scalar); }))
    throw std::runtime_error(tr("it has no points, only {}", all));
}

void unify_units(const std::vector<Item*>& leaves, Interpretation& found) {
  std::vector<std::string_view> units;
  for (const Item* leaf : leaves) {
    for (const Numeral& number : leaf->numbers) {
      if (is_length(number) && std::ranges::find(units, number.unit) == units.end())
        units.push_back(number.unit);
    }
  }
  if (units.size() < 2) return;
  std::vector<std::string> labels;
  labels.reserve(units.size());
  for (const std::string_view unit : units) labels.push_back(tr("All in {}", unit));
  const std::string_view chosen =
      units[found.choose(tr("it mixes the units {} and {}", units[0], units[1]), labels)];
  for (Item* leaf : leaves) {
    for (Numeral& number : leaf->numbers) {
      if (is_length(number) && number.unit != chosen)
        number.text = multiplied(number.text, metres_in(number.unit) / metres_in(chosen));
    }
  }
}

void refuse_unusable(const Item& leaf) {
  std::string problems;
  for (std::size_t axis = 0; axis < leaf.numbers.size(); ++axis) {
    const std::string& text = leaf.numbers[axis].text;
    std::string problem = text == "NaN" || text == phrase("infinity") ? tr(text) : "";
    const bool is_suspect = text.size() > 200 || text.find_first_not_of("-.0123456789") != std::string::npos;
    if (problem.empty() && is_suspect && !exact_value(text)) problem = tr("beyond what a double can hold");
    if (problem.empty()) continue;
    if (leaf.is(Form::Scalar))
      throw std::runtime_error(tr("on line {}, {}", leaf.line, tr("{} is {}", leaf.name, problem)));
    problem = tr("{} is {}", static_cast<char>('x' + axis), problem);
    problems = problems.empty() ? problem : tr_as("two clauses", "{} and {}", problems, problem);
  }
  if (problems.empty()) return;
  throw std::runtime_error(leaf.name.empty()
                               ? tr("in the point on line {}, {}", leaf.line, problems)
                               : tr("in the point '{}' on line {}, {}", leaf.name, leaf.line, problems));
}

std::string literal_of(const Item& leaf) {
  const std::vector<Numeral>& numbers = leaf.numbers;
  if (!leaf.definition.empty()) return leaf.definition;
  if (leaf.is(Form::Scalar))
    return is_angle(numbers[0]) ? angle_text(numbers[0].text, numbers[0].unit) : numbers[0].text;
  const std::string inside =
      fmt::format("{}, {}, {}", numbers[0].text, numbers[1].text, numbers.size() > 2 ? numbers[2].text : "0");
  return leaf.is(Form::Point) ? "(" + inside + ")" : "<" + inside + ">";
}

/// A reading is pasted in its turn, and then a point that a table called Scale or Normal must not be one.
/// Nor must a matrix's rows be points.
void keep_kinds(const std::vector<Item*>& leaves) {
  for (Item* leaf : leaves) {
    Heading heading;
    heading.add_words(as_name(leaf->name));
    const Meaning meaning = meaning_of(heading, 3);
    if (leaf->is(Form::Point) && meaning.is_known() && meaning.role != Role::Place) leaf->name += "_point";
    if (leaf->is(Form::Matrix) && !heading.words.empty() && !names_a_matrix(as_name(leaf->name)))
      leaf->name += "_matrix";
  }
}

/// Those that came with a name take it first.
void give_names(const std::vector<Item*>& leaves, Items& items, const Scene& scene) {
  FreshNames names(scene);
  const auto claim = [&](Item& item) {
    const std::string wanted = as_name(item.name);
    item.name = wanted.empty() ? "" : names.like(wanted);
  };
  for (Item* leaf : leaves) claim(*leaf);
  for (Item& item : items) {
    if (item.is(Form::Shape)) claim(item);
  }
  const bool has_many = std::ranges::count(leaves, Form::Point, &Item::form) > 20;
  for (Item* leaf : leaves) {
    if (!leaf->name.empty()) continue;
    if (leaf->is(Form::Point)) {
      leaf->name = has_many ? names.numbered("P") : names.for_point();
    } else if (!leaf->definition.empty()) {
      leaf->name = names.numbered(leaf->is(Form::Rotation) ? "R" : "M");
    } else {
      leaf->name = names.numbered(leaf->is(Form::Vector) ? "v" : "n");
    }
  }
  for (Item& item : items) {
    if (item.name.empty()) item.name = names.numbered(std::string(item.stem));
  }
}

std::string definition_of(const Item& shape) {
  fmt::dynamic_format_arg_store<fmt::format_context> names;
  for (const Item& part : shape.parts) names.push_back(part.name);
  return fmt::vformat(shape.formula, names);
}

void note_left_out(Interpretation& found) {
  if (found.left_out.empty()) return;
  std::string list;
  for (const std::string& shown : found.left_out) list += (list.empty() ? "" : ", ") + shown;
  const std::size_t more = found.left_out_count - found.left_out.size();
  found.notes.insert(more == 0 ? tr("Left out: {}.", list) : tr("Left out: {}, and {} more.", list, more));
}

}  // namespace

Pasted scene_lines(Interpretation found, const Scene& scene) {
  std::ranges::stable_sort(found.items, {}, &Item::offset);
  take_out_foreign(found);
  const std::vector<Item*> leaves = leaves_of(found.items);
  const auto tuples =
      static_cast<std::size_t>(std::max(std::ranges::count(leaves, Form::Point, &Item::form),
                                        std::ranges::count(leaves, Form::Vector, &Item::form)));
  if (leaves.empty())
    throw std::runtime_error(tr("it has no points: no two or three numbers that belong together"));
  if (tuples > kMaxPastedPoints)
    throw std::runtime_error(tr("it has more than the limit of {} points", kMaxPastedPoints));
  unify_units(leaves, found);
  for (const Item* leaf : leaves) refuse_unusable(*leaf);
  if (std::ranges::any_of(leaves, [](const Item* leaf) { return leaf->numbers.size() == 2; }))
    found.notes.insert(tr("A point with two coordinates has z = 0."));
  note_left_out(found);
  if (!found.decisions.empty()) keep_kinds(leaves);
  give_names(leaves, found.items, scene);
  Pasted pasted{{}, {}, {found.notes.begin(), found.notes.end()}};
  for (std::string& note : pasted.notes) std::ranges::replace(note, '\n', ' ');  // From a quoted cell.
  for (const Item* leaf : leaves) {
    if (leaf->is(Form::Point)) {
      pasted.points.push_back({leaf->name, literal_of(*leaf)});
    } else {
      pasted.others.push_back({leaf->name, literal_of(*leaf)});
    }
  }
  for (const Item& item : found.items) {
    if (item.is(Form::Shape)) pasted.others.push_back({item.name, definition_of(item)});
  }
  return pasted;
}

}  // namespace plumb::paste
