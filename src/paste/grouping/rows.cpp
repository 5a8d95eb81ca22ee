#include <algorithm>
#include <span>

#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

bool is_row(const Item& item) { return item.is(Form::List) && item.grouping == Grouping::Row; }

/// In a mesh file, the faces and normals come in threes too.
void keep_vertices(Items& items, Interpretation& found) {
  const auto is_vertex = [](const Item& row) {
    return is_row(row) && is_listed(row.heading.spelling, "v vertex");
  };
  const auto is_other_part = [](const Item& row) {
    return is_listed(row.heading.spelling, "vn vt vp f") || row.heading.says("facet+normal");
  };
  if (std::ranges::any_of(items, is_vertex) && std::erase_if(items, is_other_part) > 0)
    found.notes.insert(
        tr("Only the vertices were taken: faces, normals and texture coordinates were left out."));
}

void drop_summaries(Items& items, Interpretation& found) {
  while (items.size() > 2 && is_row(items.back()) && is_summary(items.back().heading.label)) {
    found.notes.insert(tr("The row '{}' was left out.", items.back().heading.label));
    items.pop_back();
  }
}

/// pandas heads unnamed columns 0, 1, 2, above rows that start with their index.
void drop_column_numbers(Items& items) {
  if (items.size() < 2 || !is_row(items[0]) || !is_row(items[1])) return;
  const std::vector<Numeral>& titles = items[0].numbers;
  const std::size_t width = items[1].numbers.size();
  if (titles.size() < 2 || titles.size() + (items[1].heading.label.empty() ? 1 : 0) != width) return;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (titles[i].text != std::to_string(i)) return;
  }
  if (!items[0].heading.words.empty()) return;
  const bool has_index = titles.size() < width;
  items.erase(items.begin());
  for (Item& row : items) {
    if (!has_index || !is_row(row) || row.numbers.size() != width) continue;
    row.name = row.numbers[0].text;
    row.numbers.erase(row.numbers.begin());
  }
}

/// A pandas Series: each row is an index and a value.
void drop_series_index(Items& items, const Enclosure& enclosure, Interpretation& found) {
  std::size_t count = 0;
  bool has_decimals = true;
  for (; count < items.size() && is_row(items[count]) && items[count].numbers.size() == 2; ++count) {
    if (items[count].numbers[0].text != std::to_string(count)) return;
    has_decimals = has_decimals && items[count].numbers[1].text.find('.') != std::string::npos;
  }
  if (count < 2) return;
  if (!enclosure.heading.says("dtype") &&
      (count != 3 || !has_decimals ||
       found.choose(tr("the first column counts up, so it could be an index or x"),
                    {tr("An index"), tr("The x coordinate")}) == 1))
    return;
  found.notes.insert(tr("The first column numbers the rows, and was left out."));
  for (Item& row : std::span(items).first(count)) row.numbers.erase(row.numbers.begin());
}

/// Whether the rows inside a bracket are one list, which was wrapped to fit its lines.
bool is_wrapped(std::span<const Item> rows, const Interpretation& found) {
  const std::size_t width = rows[0].numbers.size();
  const std::span<const Item> full = rows.first(rows.size() - 1);
  const bool is_even =
      std::ranges::all_of(rows, [&](const Item& row) { return row.numbers.size() == width; });
  if (!std::ranges::all_of(full, &Item::runs_on))
    return !is_even && std::ranges::all_of(full, [](const Item& row) { return row.numbers.size() > 4; });
  if (!is_even) return true;
  const std::size_t count = width * rows.size();
  if (count == 16) return width != 4;
  return width == 2 && count % 3 == 0 &&
         found.choose(
             tr("the list on line {} could be in pairs, as its lines are, or in threes", rows[0].line),
             {tr("Points in 2D"), tr("Points in 3D")}) == 1;
}

}  // namespace

void join_rows(Items& items, const Enclosure& enclosure, Interpretation& found) {
  keep_vertices(items, found);
  drop_summaries(items, found);
  drop_column_numbers(items);
  drop_series_index(items, enclosure, found);
  Items joined;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    const bool is_column = items[first].numbers.size() == 1;
    const auto goes_on = [&](const Item& row) {
      return is_row(row) && row.heading.words.empty() &&
             (!enclosure.has_lines || (row.numbers.size() == 1) == is_column);
    };
    for (end = first + 1; is_row(items[first]) && end < items.size() && goes_on(items[end]);) ++end;
    const std::span<Item> rows = std::span(items).subspan(first, end - first);
    const bool is_one = rows.size() > 1 &&
                        (std::ranges::all_of(rows, [](const Item& row) { return row.numbers.size() == 1; }) ||
                         (!enclosure.has_lines && is_wrapped(rows, found)));
    for (Item& row : rows) {
      if (is_one && &row != rows.data()) {
        std::ranges::move(row.numbers, std::back_inserter(joined.back().numbers));
      } else {
        joined.push_back(std::move(row));
      }
    }
    if (is_row(joined.back()) && rows.size() == 1 && is_column) joined.back().form = Form::Scalar;
  }
  items = std::move(joined);
}

}  // namespace plumb::paste
