#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "paste/classify/matrices.h"
#include "paste/classify/printed_shapes.h"
#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

/// An item that may be part of a shape. In `rayOrigin`, the owner is "ray" and the role "origin".
struct Candidate {
  Item* item = nullptr;
  std::string owner;
  std::string role;
};
using Candidates = std::vector<Candidate>;
using Parts = std::vector<Item*>;

bool is_role(const std::string& key) {
  static const auto kRoles = [] {
    std::unordered_set<std::string> all;
    for (const ShapeRow& row : shape_rows()) {
      for (const ShapePart& part : row.used_parts()) {
        for (const std::string_view label : split_at(part.labels, ' ')) all.insert(key_of(label));
      }
      for (const std::string_view word : split_at(row.unless, ' ')) all.emplace(word);
    }
    all.erase("");
    return all;
  }();
  return kRoles.contains(key);
}

/// The role is the longest ending of the label that is one. It is empty if none is.
Candidate candidate_of(Item& item) {
  if (item.motion() == Motion::Scale) return {&item, "", "scale"};
  if (item.is(Form::Foreign)) return {&item, "", item.motion() == Motion::None ? "" : "rotation"};
  const bool turns = item.is(Form::Rotation) || item.is(Form::Matrix);
  const std::vector<std::string> words = words_of(item.heading.label);
  std::string owner;
  std::string role = key_of(item.heading.label);
  for (const std::string& word : words) {
    if (turns && is_listed(role, "rotation rot orientation")) return {&item, owner, "rotation"};
    if (!turns && is_role(role) && (owner.empty() || role.size() > 1)) return {&item, owner, role};
    owner += word;
    role.erase(0, word.size());
  }
  return turns ? Candidate{&item, "", "rotation"} : Candidate{&item, owner, ""};
}

bool has_form(const Item& item, const ShapePart& part) {
  if (part.form == Form::Scalar) return item.is(Form::Scalar);
  if (part.form == Form::Rotation && item.is(Form::Matrix))
    return item.numbers.size() == 9 && is_orthonormal(item.numbers, 3);
  // A line through two points names them so.
  if (part.form == Form::Vector && item.is(Form::Point)) return !item.heading.says("point to");
  return item.is(part.form);
}

bool has_label(const Candidate& candidate, const ShapePart& part) {
  const Heading& heading = candidate.item->heading;
  return is_listed(candidate.role, part.labels) || is_listed(heading.label, part.labels) ||
         is_listed(heading.spelling, part.labels);
}

/// What a shape may be made from.
struct Pool {
  Candidates candidates;
  Heading types;
  Heading neighbours;          ///< The roles of all that is in the same record.
  Item* only_point = nullptr;  ///< Of that record.
};

Item* find_labelled(const Pool& pool, const ShapePart& part, const Parts& taken) {
  for (const Candidate& candidate : pool.candidates) {
    if (has_form(*candidate.item, part) && has_label(candidate, part) &&
        std::ranges::find(taken, candidate.item) == taken.end())
      return candidate.item;
  }
  const bool takes_any = part.labels.ends_with('*') && pool.only_point != nullptr;
  return takes_any && pool.only_point->is(Form::Point) ? pool.only_point : nullptr;
}

Item* find_in_order(const Pool& pool, const ShapeRow& row, const ShapePart& part, const Parts& taken) {
  for (const Candidate& candidate : pool.candidates) {
    const Item& item = *candidate.item;
    if (item.is(Form::Scalar) != (part.form == Form::Scalar) ||
        std::ranges::find(taken, &item) != taken.end())
      continue;
    const bool may_have_any_label = row.known == Known::ByCount && item.is(Form::Point);
    const bool fits = item.heading.label.empty() || may_have_any_label || has_label(candidate, part);
    return fits && has_form(item, part) ? candidate.item : nullptr;
  }
  return nullptr;
}

/// Empty if the row does not fit.
Parts parts_for(const ShapeRow& row, const Pool& pool) {
  if (row.known != Known::ByLabels && pool.candidates.size() != row.used_parts().size()) return {};
  if (!row.types.empty() && !pool.types.says(row.types)) return {};
  Parts parts;
  for (const ShapePart& part : row.used_parts()) {
    parts.push_back(row.known == Known::ByLabels ? find_labelled(pool, part, parts)
                                                 : find_in_order(pool, row, part, parts));
    if (parts.back() == nullptr) return {};
  }
  const bool is_declared = row.stem == "plane" && pool.types.says("plane");
  return !is_declared && (pool.types.says(row.unless) || pool.neighbours.says(row.unless)) ? Parts() : parts;
}

struct Fit {
  const ShapeRow* row = nullptr;
  Parts parts;
};

std::optional<Fit> best_fit(const Pool& pool, bool by_labels, const Interpretation& found) {
  std::vector<Fit> fits;
  std::vector<std::string> labels;
  for (const ShapeRow& row : shape_rows()) {
    if ((row.known == Known::ByLabels) != by_labels || (!fits.empty() && row.reading.empty())) continue;
    Parts parts = parts_for(row, pool);
    if (parts.empty() || (!fits.empty() && !std::ranges::is_permutation(parts, fits[0].parts))) continue;
    fits.push_back({&row, std::move(parts)});
    if (row.reading.empty()) return fits[0];
    labels.push_back(tr(row.reading));
  }
  if (fits.empty()) return std::nullopt;
  const Item& last = *fits[0].parts.back();
  if (fits.size() == 1 || (last.is(Form::Scalar) && rough_value(last.numbers[0]) == 0)) return fits[0];
  return fits[found.choose(tr("programs mean different things by the numbers of the {} on line {}",
                              tr(fits[0].row->stem), last.line),
                           labels)];
}

/// The shape takes the place of its earliest part. The others are left as shapes with no formula.
Item& make_shape(const Fit& fit, const std::string& name) {
  Item& earliest = **std::ranges::min_element(fit.parts);
  Item shape;
  shape.form = Form::Shape;
  shape.line = earliest.line;
  shape.offset = earliest.offset;
  shape.name = name;
  shape.stem = fit.row->stem;
  shape.formula = fit.row->formula;
  for (std::size_t i = 0; i < fit.parts.size(); ++i) {
    Item& part = shape.parts.emplace_back(std::exchange(*fit.parts[i], {}));
    fit.parts[i]->form = Form::Shape;
    const ShapePart& wanted = fit.row->parts[i];
    if (part.is(Form::Matrix)) part.definition = "rotation(" + part.definition + ")";
    part.form = wanted.form;
    if (part.name.empty()) part.name = part.heading.label;
    if (part.name.empty()) part.name = wanted.labels.substr(0, wanted.labels.find(' '));
  }
  return earliest = std::move(shape);
}

/// The items between one label and its next use.
void read_record(const Candidates& record, const Enclosure& enclosure, const Interpretation& found) {
  std::map<std::string, Pool> pools;
  std::set<std::string> roles;
  Parts points;
  for (const Candidate& candidate : record) {
    if (candidate.item->is(Form::Point)) points.push_back(candidate.item);
    if (candidate.role.empty() && candidate.item->is(Form::Point)) roles.insert("point");
    if (candidate.role.empty()) continue;
    roles.insert(candidate.role);
    Pool& pool = pools[candidate.owner];
    pool.candidates.push_back(candidate);
    if (candidate.item->is(Form::Scalar)) pool.types.add_words(candidate.item->heading.label);
    pool.types.add_words(candidate.item->heading.words);
  }
  for (auto& [owner, pool] : pools) {
    if (pool.candidates.size() == 1 && !pool.candidates[0].item->is(Form::Scalar)) continue;
    pool.types.words.insert(pool.types.words.end(), enclosure.heading.words.begin(),
                            enclosure.heading.words.end());
    pool.neighbours.words.assign(roles.begin(), roles.end());
    pool.only_point = points.size() == 1 ? points[0] : nullptr;
    while (const std::optional<Fit> fit = best_fit(pool, true, found)) make_shape(*fit, owner);
  }
}

void gather_by_labels(Items& items, const Enclosure& enclosure, const Interpretation& found) {
  Candidates record;
  std::set<std::pair<std::string, std::string>> seen;
  const auto shares_line = [&](std::size_t i) {
    return i + 1 < items.size() && items[i].line == items[i + 1].line;
  };
  bool line_was_shared = false;
  for (std::size_t i = 0; i < items.size(); ++i) {
    Candidate candidate = candidate_of(items[i]);
    const bool starts_line = i > 0 && record.back().item->line != items[i].line;
    const bool stands_apart = enclosure.has_lines && starts_line && (line_was_shared || shares_line(i));
    const bool counts = !candidate.role.empty() || items[i].is(Form::Point);
    line_was_shared = i > 0 && !starts_line;
    if (stands_apart || (counts && seen.contains({candidate.owner, candidate.role}))) {
      read_record(record, enclosure, found);
      record.clear();
      seen.clear();
    }
    if (counts) seen.emplace(candidate.owner, candidate.role);
    record.push_back(std::move(candidate));
  }
  read_record(record, enclosure, found);
}

bool names_a_shape(const Heading& heading) {
  static const auto kTypes = [] {
    std::unordered_set<std::string_view> all;
    for (const ShapeRow& row : shape_rows()) {
      for (const std::string_view type : split_at(row.types, ' '))
        all.insert(type.substr(type.find('+') + 1));
    }
    return all;
  }();
  return std::ranges::any_of(heading.words, [](std::string_view word) {
    return kTypes.contains(word) || (word.ends_with('s') && kTypes.contains(word.substr(0, word.size() - 1)));
  });
}

bool read_in_order(std::span<Item> items, const Heading& types, const std::string& name,
                   const Interpretation& found) {
  Pool pool{{}, types, {}, nullptr};
  for (Item& item : items) {
    const Candidate candidate = candidate_of(item);
    const bool is_measure =
        item.is(Form::Scalar) && (item.heading.label.empty() || candidate.role == "radius");
    if (item.is(Form::Point) || is_measure || (item.is(Form::Vector) && item.heading.label.empty()))
      pool.candidates.push_back(candidate);
  }
  const std::optional<Fit> fit = best_fit(pool, false, found);
  if (fit) make_shape(*fit, name);
  return fit.has_value();
}

/// `Triangle: (0, 0, 0) (1, 0, 0) (0, 1, 0)`, where the first part's label is the whole shape's.
void gather_after_labels(Items& items, const Interpretation& found) {
  for (std::size_t first = 0; first < items.size(); ++first) {
    if (!items[first].is_tuple() || !names_a_shape(items[first].heading)) continue;
    std::size_t end = first + 1;
    while (end < items.size() && items[end].heading.label.empty() && !items[end].is(Form::Shape) &&
           !names_a_shape(items[end].heading))
      ++end;
    const Heading heading = std::exchange(items[first].heading, {});
    if (!read_in_order(std::span(items).subspan(first, end - first), heading, heading.label, found))
      items[first].heading = heading;
  }
}

}  // namespace

void read_flat_shape(Item& list, const Enclosure& enclosure, const Interpretation& found) {
  Heading types = list.heading;
  if (types.label.empty()) types.add_words(enclosure.heading.words);
  if (!names_a_shape(types) || list.numbers.size() > 9) return;
  if (list.meaning.role != Role::None && !types.says("normal+constant")) return;
  Items parts;
  for (std::size_t at = 0; at < list.numbers.size();) {
    const std::size_t count = list.numbers.size() - at < 3 ? 1 : 3;
    const auto numbers = std::span(list.numbers).subspan(at, count);
    Item& part = parts.emplace_back();
    part.form = count == 1 ? Form::Scalar : Form::Point;
    part.numbers.assign(numbers.begin(), numbers.end());
    part.line = list.line;
    part.offset = list.offset;
    at += count;
  }
  if (!read_in_order(parts, types, list.name.empty() ? list.heading.label : list.name, found)) return;
  list = std::move(parts[0]);
}

void gather_shapes(Items& items, const Enclosure& enclosure, const Interpretation& found) {
  if (items.size() < 2) return;
  const auto is_labelled = [](const Item& item) { return !item.heading.label.empty(); };
  if (std::ranges::any_of(items, is_labelled)) gather_by_labels(items, enclosure, found);
  if (names_a_shape(enclosure.heading)) read_in_order(items, enclosure.heading, "", found);
  gather_after_labels(items, found);
  std::erase_if(items, [](const Item& item) { return item.is(Form::Shape) && item.formula.empty(); });
}

bool is_part_of_a_shape(std::string_view label) {
  Item item;
  item.heading.label = label;
  return !candidate_of(item).role.empty();
}

}  // namespace plumb::paste
