#include "paste/grouping/number_runs.h"

#include <algorithm>

namespace plumb::paste {
namespace {

/// The separator between points, if the run has more than one kind: `0 0 0, 1 0 0` and `1, 2, 3; 4, 5, 6`.
char separator_of_points(const std::string& gaps) {
  const auto uses = [&](char gap) { return std::ranges::count(gaps, gap); };
  if (gaps.size() < 3) return 0;
  for (const char gap : {';', '|', ','}) {
    if (uses(gap) == 0) continue;
    if (uses(gap) == std::ssize(gaps)) return 0;
    // In `1,2,3 4,5,6` it is the space that parts the points.
    return gap == ',' && uses(',') > uses(' ') ? ' ' : gap;
  }
  return 0;
}

Item& add_item(Form form, const Lexeme& first, Items& items) {
  Item& item = items.emplace_back();
  item.form = form;
  item.line = first.line;
  item.offset = first.offset;
  return item;
}

}  // namespace

void add_rows(const Run& run, LineContext line, Items& items) {
  const std::size_t count = run.numbers.size();
  // On a line with words, a lone number is a count or a time, and so is a pair unless one name leads it.
  const bool is_bare = line.words == 0 && !line.has_points;
  const bool is_named_pair = count == 2 && line.words == 1 && !run.is_broken && !line.has_points;
  if (!is_bare && !is_named_pair && count <= 2 && (count != 1 || !run.starts_a_column)) {
    for (const Lexeme* number : run.numbers)
      add_item(Form::Scalar, *number, items).numbers = {{number->text, number->unit}};
    return;
  }
  const std::size_t first = items.size();
  const char between = separator_of_points(run.gaps);
  // One unit at the end is for them all.
  const bool has_one_unit = std::all_of(run.numbers.begin(), run.numbers.end() - 1,
                                        [](const Lexeme* number) { return number->unit.empty(); });
  for (std::size_t i = 0; i < count; ++i) {
    const Lexeme& number = *run.numbers[i];
    if (i == 0 || run.gaps[i - 1] == between) add_item(Form::List, number, items);
    items.back().numbers.push_back({number.text, has_one_unit ? run.numbers.back()->unit : number.unit});
  }
  items[first].heading = run.heading;
  items[first].heads_rows = run.heads_rows || items.size() > first + 1;
  items[first].is_in_prose = line.words > 1;
  items.back().runs_on = run.runs_on;
  if (run.gaps == ",,|,,|,,") {  // Unreal's transform.
    items[first].heading = {};
    items[first + 1].heading.add_words("FRotator");
    items[first + 2].heading.add_words("scale");
  }
}

}  // namespace plumb::paste
