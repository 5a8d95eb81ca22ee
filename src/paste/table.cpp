#include <algorithm>
#include <stdexcept>

#include "paste/found.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

constexpr std::size_t kAbsent = -1;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\""), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\"") + 1);
}

/// A delimiter inside double quotes does not count. With a space, any run of blanks is one.
std::vector<std::string_view> cells_of(std::string_view line, char delimiter) {
  std::vector<std::string_view> cells;
  bool is_quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted;
    if (at < line.size() && (is_quoted || line[at] != delimiter)) continue;
    const std::string_view cell = trimmed(line.substr(start, at - start));
    if (delimiter != ' ' || !cell.empty()) cells.push_back(cell);
    start = at + 1;
  }
  return cells;
}

struct Header {
  char delimiter = ',';
  std::size_t width = 0;
  std::size_t name = kAbsent;
  std::vector<std::pair<std::string, std::array<std::size_t, 3>>>
      points;  ///< The columns of each point in a row.
};

void add_column(std::string_view cell, std::size_t column, Header& header) {
  const std::string title(
      trimmed(cell.substr(0, std::min(cell.find_first_of("(["), cell.size()))));  // Less any unit.
  const std::string lower = lower_case(title);
  constexpr std::array kNames{"name", "label", "id", "point", "pt", "名前", "点"};
  if (std::ranges::find(kNames, lower) != kNames.end() && (header.name == kAbsent || lower == "name"))
    header.name = column;
  constexpr std::array<std::string_view, 7> kSurveyed{"easting", "northing", "elevation", "elev",
                                                      "height",  "altitude", "alt"};
  const auto surveyed = static_cast<std::size_t>(std::ranges::find(kSurveyed, lower) - kSurveyed.begin());
  const bool leads = lower.size() > 1 && (lower.substr(1) == "座標" || lower.substr(2).starts_with("coord"));
  const std::optional<AxisLabel> label = surveyed < kSurveyed.size()
                                             ? AxisLabel{std::min<std::size_t>(surveyed, 2), ""}
                                             : axis_label(leads ? title.substr(0, 1) : title);
  if (!label) return;
  auto point = std::ranges::find(header.points, label->owner, [](const auto& known) { return known.first; });
  if (point == header.points.end())
    point = header.points.insert(point, {label->owner, {kAbsent, kAbsent, kAbsent}});
  if (surveyed == kSurveyed.size() || point->second[label->axis] == kAbsent)
    point->second[label->axis] = column;
}

std::optional<Header> header_of(std::string_view line) {
  constexpr std::size_t kLongest = 2000;
  if (line.size() > kLongest || line.find_first_of("={:") != std::string_view::npos) return std::nullopt;
  for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
    const std::vector<std::string_view> cells = cells_of(line, delimiter);
    const auto is_number = [](std::string_view cell) { return cell.find_first_of("-.0123456789") == 0; };
    if (cells.size() < 2) continue;
    if (std::ranges::any_of(cells, is_number)) return std::nullopt;
    Header header{delimiter, cells.size(), kAbsent, {}};
    for (std::size_t column = 0; column < cells.size(); ++column) add_column(cells[column], column, header);
    std::erase_if(header.points,
                  [](const auto& point) { return point.second[0] == kAbsent || point.second[1] == kAbsent; });
    return header.points.empty() ? std::nullopt : std::optional(header);
  }
  return std::nullopt;
}

/// A cell's edges are known, so a comma inside it is a decimal mark, unless a point follows it.
std::string number_in_cell(std::string_view cell, std::size_t line, char axis, char delimiter, Found& found) {
  const std::size_t comma = cell.rfind(',');
  const bool has_comma = comma != std::string_view::npos;
  const bool is_decimal =
      has_comma && cell.find('.', comma) == std::string_view::npos && cell.find(',') == comma;
  const std::string_view digits = cell.substr(std::min(cell.find_first_not_of("+-"), cell.size()));
  const bool may_be_thousands =
      is_decimal && delimiter != ';' && cell.size() == comma + 4 && digits.size() <= 7 && digits[0] != '0';
  if (may_be_thousands) found.doubtful_cells.emplace(cell);
  if (is_decimal && !may_be_thousands) found.notes.insert(tr("Commas were read as decimal marks."));
  std::string plain(cell);
  if (!is_decimal) std::erase(plain, ',');
  std::erase(plain, ' ');
  const std::vector<Piece> pieces = pieces_of(plain, is_decimal ? Commas::Decimal : Commas::Separate);
  if (pieces.size() == 1 && pieces[0].is(Piece::Kind::Number)) return pieces[0].text;
  throw std::runtime_error(cell.empty()
                               ? tr("line {} has no {}", line, axis)
                               : tr("the {} on line {} is '{}', which is not a number", axis, line, cell));
}

/// A cell such as 1,234 reads two ways, unless another cell shows what a comma is here.
void settle_commas(const Found& found) {
  if (!found.doubtful_cells.empty() && found.notes.empty())
    throw std::runtime_error(tr("it is ambiguous: the comma in {} could mark decimals or thousands",
                                *found.doubtful_cells.begin()));
}

void read_row(std::string_view text, std::size_t line, const Header& header, Found& found) {
  std::vector<std::string_view> cells = cells_of(text, header.delimiter);
  // A printed data frame has no title over its index.
  if (header.delimiter == ' ' && cells.size() == header.width + 1) cells.erase(cells.begin());
  while (cells.size() > header.width && cells.back().empty()) cells.pop_back();
  if (cells.size() > header.width || (header.delimiter == ' ' && cells.size() != header.width)) {
    throw std::runtime_error(tr(
        header.delimiter == ','
            ? phrase(
                  "it is ambiguous: line {} has {} cells under a header of {}, as decimal commas would give")
            : phrase("it is ambiguous: line {} has {} cells under a header of {}"),
        line, cells.size(), header.width));
  }
  cells.resize(header.width);
  const std::string name(header.name != kAbsent ? cells[header.name] : "");
  constexpr std::array kSummaries{"total", "sum", "average", "mean", "合計", "平均"};
  if (std::ranges::find(kSummaries, lower_case(cells[0])) != kSummaries.end()) {
    found.notes.insert(tr("The row '{}' was left out.", cells[0]));
    return;
  }
  for (const auto& [owner, columns] : header.points) {
    if (columns[2] == kAbsent && header.width > (header.name == kAbsent ? 2U : 3U))
      found.notes.insert(tr("No column is named z, and the other columns were left out."));
    Point point{name.empty() || header.points.size() > 1 ? owner : name, {}, line};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (columns[axis] != kAbsent)
        point.coordinates[axis] = number_in_cell(cells[columns[axis]], line, static_cast<char>('x' + axis),
                                                 header.delimiter, found);
    }
    found.points.push_back(std::move(point));
  }
}

}  // namespace

std::optional<Found> read_table(std::string_view text) {
  constexpr std::size_t kLatestHeader = 30;
  std::optional<Header> header;
  Found found;
  for (std::size_t number = 1; !text.empty() && (header || number <= kLatestHeader); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const bool is_comment = line.starts_with('#');
    if (!header) {
      header = header_of(line.substr(is_comment ? 1 : 0));
    } else if (!is_comment && line.find_first_not_of(" \t,;|-:+=\"") != std::string_view::npos) {
      if (found.points.empty() && line.find_first_of("([{") < line.find_first_of("0123456789") &&
          header->delimiter == ' ')
        return std::nullopt;
      read_row(line, number, *header, found);
    }
  }
  settle_commas(found);
  return found.points.empty() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace plumb::paste
