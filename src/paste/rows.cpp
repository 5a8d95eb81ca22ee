#include <algorithm>
#include <stdexcept>

#include "paste/found.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

bool equals_whole(const Piece& number, std::size_t whole) {
  const std::string digits = std::to_string(whole);
  return number.text == digits ||
         (number.text.starts_with(digits + ".") &&
          number.text.find_first_not_of('0', digits.size() + 1) == std::string::npos);
}

/// Whether the first column counts the rows, from 0 or from 1.
bool is_numbered(const std::vector<Row>& rows) {
  const std::size_t first = rows[0].numbers[0]->text == "0" ? 0 : 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].numbers[0]->text != std::to_string(first + i)) return false;
  }
  return rows.size() > 1;
}

void drop_fourth_column(std::vector<Row>& rows, Found& found) {
  const bool is_homogeneous =
      std::ranges::all_of(rows, [](const Row& row) { return equals_whole(*row.numbers[3], 1); });
  if (is_homogeneous == is_numbered(rows)) {
    throw std::runtime_error(
        tr("it is ambiguous: line {} has four numbers together, which could be two with decimal "
           "commas, a point and something else, "
           "or a quaternion; leave three, or label them x, y and z",
           rows[0].numbers[0]->line));
  }
  found.notes.insert(is_homogeneous ? tr("The fourth number, 1, was taken as w and left out.")
                                    : tr("The first column numbers the rows, and was left out."));
  for (Row& row : rows) row.numbers.erase(is_homogeneous ? row.numbers.end() - 1 : row.numbers.begin());
}

void add_point(const std::string& name, std::span<const Piece* const> numbers, Found& found) {
  found.points.push_back({name,
                          {numbers[0]->text, numbers[1]->text, numbers.size() > 2 ? numbers[2]->text : ""},
                          numbers[0]->line});
}

}  // namespace

void read_rows(std::vector<Row> rows, Found& found) {
  if (rows.empty()) return;
  std::size_t width = rows[0].numbers.size();
  const auto odd = std::ranges::find_if(rows, [&](const Row& row) { return row.numbers.size() != width; });
  if (odd != rows.end()) {
    throw std::runtime_error(tr(
        odd->numbers.size() == 1
            ? phrase("the groups of numbers differ in length: line {} has {} number where line {} has {}")
            : phrase("the groups of numbers differ in length: line {} has {} numbers where line {} has {}"),
        odd->numbers[0]->line, odd->numbers.size(), rows[0].numbers[0]->line, width));
  }
  if (width == 1) {
    if (rows.size() == 1) return;
    found.from_a_column = found.from_a_column || rows[0].numbers[0]->line != rows[1].numbers[0]->line;
    for (const Row& row : std::span(rows).subspan(1)) rows[0].numbers.push_back(row.numbers[0]);
    rows.resize(1);
    width = rows[0].numbers.size();
  }
  if (width == 3 && is_numbered(rows) && rows[0].numbers[1]->text.find('.') != std::string::npos)
    found.notes.insert(tr("The first column counts up, as an index would, and was taken as x."));
  if (width == 4) drop_fourth_column(rows, found);
  if (width <= 4) {
    for (const Row& row : rows) add_point(row.name, row.numbers, found);
    return;
  }
  if (width % 3 != 0 || rows.size() == 3 || rows[0].is_in_prose) {
    throw std::runtime_error(
        tr("it is ambiguous: line {} has {} numbers together; put one point on each line, or label "
           "the columns x, y and z",
           rows[0].numbers[0]->line, width));
  }
  found.notes.insert(tr("A longer list was taken three numbers at a time."));
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < width; i += 3)
      add_point(row.name, std::span(row.numbers).subspan(i, 3), found);
  }
}

}  // namespace plumb::paste
