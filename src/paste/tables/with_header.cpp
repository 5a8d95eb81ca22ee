#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>

#include "paste/labels/words.h"
#include "paste/passes.h"
#include "paste/tables/cells.h"
#include "paste/tables/columns.h"
#include "text/ascii.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

constexpr std::size_t kLatestHeader = 30;

struct Table {
  char delimiter = ',';
  std::vector<Column> columns;
  std::vector<std::string_view> titles;
  std::vector<Cells> rows;
  std::string_view above;  ///< The text before the header.
};

bool is_blank(const Cells& row) {
  return row.text.find_first_not_of(" \t,;|-:+=\"") == std::string_view::npos;
}

/// Between spaces, the `(mm)` of `x (mm)` is no title of its own.
std::vector<std::string_view> titles_of(const Cells& row, char delimiter) {
  std::vector<std::string_view> titles;
  for (const std::string_view cell : row.cells) {
    if (delimiter == ' ' && !titles.empty() && among(cell[0], "([")) {
      titles.back() = {std::to_address(titles.back().begin()), std::to_address(cell.end())};
    } else {
      titles.push_back(cell);
    }
  }
  return titles;
}

bool could_be_titles(const Cells& row) {
  constexpr std::size_t kLongest = 2000;
  const auto is_data = [](std::string_view cell) {
    const std::size_t colon = cell.find(':');
    const std::size_t bracket = cell.find_first_of("([");
    return cell.find_first_of("-.0123456789") == 0 || is_number_cell(cell) ||
           (bracket != std::string_view::npos && cell.size() > bracket + 3 &&
            has_digit(cell.substr(bracket, 3))) ||
           (colon != std::string_view::npos && !cell.starts_with("Unnamed") &&
            (colon < 2 || colon + 2 != cell.size()));
  };
  return row.text.size() <= kLongest && row.text.find_first_of("={") == std::string_view::npos &&
         std::ranges::none_of(row.cells, is_data);
}

std::vector<Cells> rows_of(std::string_view text, std::size_t line, char delimiter) {
  std::vector<Cells> rows;
  while (!text.empty()) {
    Cells row = take_row(text, line, delimiter);
    const bool is_comment =
        row.text.starts_with("# ") ||
        (row.text.starts_with('#') && std::ranges::count_if(row.cells, is_number_cell) < 2);
    if (!is_comment && !is_blank(row)) rows.push_back(std::move(row));
    refuse_too_many(rows.size());
  }
  return rows;
}

/// `position,,,normal,,` above `x,y,z,x,y,z`.
void name_groups(std::string_view line_above, Table& table) {
  const auto is_x = [](const Column& column) { return lower_case(column.label) == "x"; };
  std::size_t line = 0;
  const Cells groups = take_row(line_above, line, table.delimiter);
  if (std::ranges::count_if(table.columns, is_x) < 2 || groups.cells.size() > table.columns.size()) return;
  for (std::size_t i = 0; i < groups.cells.size(); ++i) {
    if (i == 0 || groups.cells[i] != groups.cells[i - 1]) table.columns[i].group = groups.cells[i];
  }
}

/// If the text's first line is a header.
std::optional<Table> table_from(std::string_view text, std::size_t line) {
  if (text.starts_with("# ") || text.starts_with("//") ||
      (text.size() > 1 && text[0] == '#' && is_ascii_letter(text[1])))
    text.remove_prefix(text.starts_with("//") ? 2 : 1);
  for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
    std::string_view rest = text;
    std::size_t next_line = line;
    const Cells header = take_row(rest, next_line, delimiter);
    if (header.cells.size() < 2) continue;
    if (!could_be_titles(header)) return std::nullopt;
    std::vector<std::string_view> titles = titles_of(header, delimiter);
    std::optional<std::vector<Column>> columns = columns_of(titles);
    if (!columns) return std::nullopt;
    // A sentence that mentions x and y may stand above points in brackets.
    const std::string_view next = rest.substr(0, rest.find_first_of("0123456789"));
    if (among(delimiter, " ,") && !among('"', next) && next.find_first_of("([{") != std::string_view::npos &&
        next.find_first_of(")]}") == std::string_view::npos)
      return std::nullopt;
    return Table{delimiter, std::move(*columns), std::move(titles), rows_of(rest, next_line, delimiter), {}};
  }
  return std::nullopt;
}

/// The text's lines, if there are few and they have the same count of cells. The first may lack one.
std::vector<Cells> small_grid(std::string_view text, std::size_t line, char delimiter) {
  constexpr std::size_t kMaxRows = 12;
  std::vector<Cells> lines{take_row(text, line, delimiter)};
  while (!text.empty() && lines.size() <= kMaxRows) {
    if (Cells row = take_row(text, line, delimiter); !is_blank(row)) lines.push_back(std::move(row));
  }
  if (!text.empty() || lines.size() < 3) return {};
  const std::size_t width = lines[1].cells.size();
  if (lines[0].cells.size() + 1 == width) lines[0].cells.insert(lines[0].cells.begin(), "");
  const bool is_even =
      std::ranges::all_of(lines, [&](const Cells& row) { return row.cells.size() == width; });
  return is_even && width > 1 ? lines : std::vector<Cells>();
}

/// If the text's first line has names, and the lines under it start with x and y.
std::optional<Table> turned_table_from(std::string_view text, std::size_t line) {
  const std::string_view top = text.substr(0, text.find('\n'));
  const std::size_t delimiter = std::string_view("\t;|, ").find_first_of(top);
  if (delimiter == std::string_view::npos || top.find_first_of("={[") != std::string_view::npos)
    return std::nullopt;
  Table table{"\t;|, " [delimiter], {}, {"name"}, {}, {}};
  const std::vector<Cells> lines = small_grid(text, line, table.delimiter);
  if (lines.empty()) return std::nullopt;
  const std::size_t first = lines[1].cells[0].empty() ? 1 : 0;
  if (axis_label(lines[0].cells[first]) || std::ranges::none_of(lines[1].cells, has_digit))
    return std::nullopt;
  for (const Cells& row : std::span(lines).subspan(1)) table.titles.push_back(row.cells[first]);
  std::optional<std::vector<Column>> columns = columns_of(table.titles);
  if (!columns || std::ranges::count(*columns, Column::Use::Coordinate, &Column::use) < 2)
    return std::nullopt;
  table.columns = std::move(*columns);
  for (std::size_t i = first + 1; i < lines[0].cells.size(); ++i) {
    Cells row{{}, lines[1].line, {}};
    for (const Cells& across : lines) row.cells.push_back(across.cells[i]);
    if (std::ranges::any_of(row.cells, is_number_cell)) table.rows.push_back(std::move(row));
  }
  return table.rows.empty() ? std::nullopt : std::optional(std::move(table));
}

std::optional<Table> table_in(std::string_view text) {
  std::string_view line_above;
  std::size_t start = 0;
  for (std::size_t line = 1; line <= kLatestHeader && start < text.size(); ++line) {
    std::optional<Table> table = table_from(text.substr(start), line);
    if (table) name_groups(line_above, *table);
    if (!table) table = turned_table_from(text.substr(start), line);
    if (table) {
      table->above = text.substr(0, start);
      return table;
    }
    line_above = text.substr(start, text.find('\n', start) - start);
    start += line_above.size() + 1;
  }
  return std::nullopt;
}

/// Reads the rows of a table into items.
class TableReader {
 public:
  TableReader(Table table, Interpretation& found)
      : table_(std::move(table)), numbers_(table_.delimiter), found_(found) {}

  bool read() {
    std::erase_if(table_.rows, [&](Cells& row) { return !holds_data(row); });
    if (table_.rows.empty()) return false;
    if (has_digit(table_.above)) found_.notes.insert(tr("The text above the header was left out."));
    for (std::size_t i = 0; i < table_.columns.size(); ++i) {
      if (table_.columns[i].is_guessed)
        found_.notes.insert(tr("The column '{}' was read as {}.", table_.titles[i], table_.columns[i].label));
    }
    for (const Cells& row : table_.rows) {
      for (std::size_t i = 0; i < table_.columns.size(); ++i) {
        if (table_.columns[i].use != Column::Use::Name) numbers_.look_at(row.cells[i]);
      }
    }
    const bool has_weights = has_a_w_that_is_no_quaternions();
    for (const Cells& row : table_.rows) read_row(row, has_weights);
    return true;
  }

 private:
  /// Rows of units, totals and remarks hold none.
  bool holds_data(Cells& row) {
    const std::vector<std::string_view>& cells = row.cells;
    if (cells == table_.titles) return false;
    const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
    const auto filled = std::ranges::count_if(cells, is_filled);
    const bool has_number = std::ranges::any_of(cells, is_number_cell);
    if (filled == 0 || (!has_number && !has_seen_data_ && take_units(cells))) return false;
    const std::string_view first = *std::ranges::find_if(cells, is_filled);
    const bool is_size = row.text.starts_with('[') && row.text.ends_with("columns]");
    const bool is_remark =
        !has_number && (filled == 1 || (table_.delimiter == ' ' && cells.size() != table_.columns.size() &&
                                        !among('.', first)));
    const std::string_view name = name_in(row);
    if (is_size || (is_remark && first != "...") || is_summary(first) || is_summary(name)) {
      const std::string_view title = is_summary(name) ? name : first;
      leave_out_row(is_size ? row.text : title);
      return false;
    }
    fit_to_header(row);
    has_seen_data_ = true;
    return true;
  }

  void leave_out_row(std::string_view title) {
    constexpr std::size_t kMaxNotes = 10;
    if (found_.notes.size() < kMaxNotes) {
      found_.notes.insert(tr("The row '{}' was left out.", title));
    } else {
      found_.leave_out("", title);
    }
  }

  [[nodiscard]] std::string_view name_in(const Cells& row) const {
    const auto column = static_cast<std::size_t>(
        std::ranges::find(table_.columns, Column::Use::Name, &Column::use) - table_.columns.begin());
    return column < std::min(table_.columns.size(), row.cells.size()) ? row.cells[column] : "";
  }

  void fit_to_header(Cells& row) {
    const std::size_t width = table_.columns.size();
    std::vector<std::string_view>& cells = row.cells;
    // A printed data frame, and R's files, have no title over the index.
    if (cells.size() == width + 1 &&
        (table_.delimiter == ' ' || (table_.delimiter == '\t' && !cells.back().empty()))) {
      index_.emplace(row.line, cells[0]);
      cells.erase(cells.begin());
    }
    while (cells.size() > width && cells.back().empty()) cells.pop_back();
    if (cells.size() > width || (table_.delimiter == ' ' && cells.size() != width)) {
      throw std::runtime_error(
          tr(table_.delimiter == ','
                 ? phrase("line {} has {} cells under a header of {}, as decimal commas would give")
                 : phrase("line {} has {} cells under a header of {}"),
             row.line, cells.size(), width));
    }
    cells.resize(width);
  }

  bool take_units(const std::vector<std::string_view>& cells) {
    if (std::ranges::any_of(cells, has_digit)) return false;
    const std::size_t width = table_.columns.size();
    // Between spaces, it is the name's column that has no unit.
    const std::size_t skipped = table_.delimiter == ' ' && cells.size() < width ? width - cells.size() : 0;
    for (std::size_t i = skipped; i < std::min(width, cells.size() + skipped); ++i) {
      if (const std::string_view unit = unit_in_cell(cells[i - skipped]); !unit.empty())
        table_.columns[i].unit = unit;
    }
    return true;
  }

  /// A row may have no rotation, but not a part of one.
  [[nodiscard]] bool is_needed(const Column& column, const Cells& row) const {
    for (std::size_t i = 0; column.field_of != nullptr && i < table_.columns.size(); ++i) {
      if (table_.columns[i].field_of == column.field_of && is_number_cell(row.cells[i])) return true;
    }
    return column.use == Column::Use::Coordinate;
  }

  Items scalars_of(const Cells& row) {
    Items items;
    for (std::size_t i = 0; i < table_.columns.size(); ++i) {
      const Column& column = table_.columns[i];
      const std::string_view cell = row.cells[i];
      std::optional<Numeral> number;
      if (column.use == Column::Use::Coordinate || column.use == Column::Use::Measure)
        number = numbers_.read(cell, found_);
      if (!number && is_needed(column, row)) {
        throw std::runtime_error(cell.empty() ? tr("line {} has no {}", row.line, column.label)
                                              : tr("the {} on line {} is '{}', which is not a number",
                                                   column.label, row.line, cell));
      }
      if (!number && column.use == Column::Use::Measure && has_digit(cell))
        found_.leave_out(column.label, cell);
      if (column.use == Column::Use::Other && has_digit(cell)) number = {std::string(cell), {}};
      if (!number) continue;
      if (number->unit.empty()) number->unit = column.unit;
      Item& scalar = items.emplace_back();
      scalar.heading.label = column.label;
      scalar.heading.add_words(column.group);
      scalar.lead = column.group;
      scalar.numbers = {std::move(*number)};
      scalar.line = row.line;
      scalar.offset = ++offset_;
    }
    gather_components(items, {}, {}, found_);
    return items;
  }

  /// One row of x, y, z and w may have length 1 by chance.
  bool has_a_w_that_is_no_quaternions() {
    const auto is_w = [](const Column& column) { return lower_case(column.label) == "w"; };
    const auto is_longer = [](const Item& item) {
      return item.numbers.size() == 4 && !has_unit_length(item.numbers);
    };
    if (std::ranges::none_of(table_.columns, is_w)) return false;
    const Interpretation before = found_;
    const bool has_any = std::ranges::any_of(
        table_.rows, [&](const Cells& row) { return std::ranges::any_of(scalars_of(row), is_longer); });
    found_ = before;
    return has_any;
  }

  void read_row(const Cells& row, bool has_weights) {
    Enclosure enclosure;
    enclosure.has_lines = false;
    if (has_weights) enclosure.meaning.role = Role::Place;
    enclosure.own_name = name_in(row);
    if (const auto index = index_.find(row.line); index != index_.end()) {
      if (enclosure.own_name.empty() && !is_number_cell(index->second)) {
        enclosure.own_name = index->second;
      } else if (has_digit(index->second)) {
        found_.leave_out(tr("index"), index->second);
      }
    }
    classify(scalars_of(row), enclosure, found_);
  }

  Table table_;
  CellNumbers numbers_;
  Interpretation& found_;
  std::map<std::size_t, std::string_view> index_;  ///< By line.
  std::size_t offset_ = 0;
  bool has_seen_data_ = false;
};

}  // namespace

bool read_table(std::string_view text, Interpretation& found) {
  std::optional<Table> table = table_in(text);
  return table && TableReader(std::move(*table), found).read();
}

}  // namespace plumb::paste
