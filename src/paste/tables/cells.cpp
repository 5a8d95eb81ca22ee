#include "paste/tables/cells.h"

#include <algorithm>

#include "paste/labels/words.h"
#include "paste/lex/lexemes.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

std::string_view bare_cell(std::string_view text) { return trimmed(text, U" \t\""); }

/// A number's sign, its digits with their marks, and its exponent or unit.
struct Spelling {
  std::string_view sign;
  std::string_view digits;
  std::string_view rest;
  char decimal = 0;   ///< The mark that must be the decimal one, whether or not the number has it.
  char doubtful = 0;  ///< The one mark of 1,234, which could be either.
};

/// Whether the digits are in groups of three, or in the twos and three of India, with one kind of mark.
bool is_grouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(".,' ");
  if (first == std::string_view::npos) return true;
  if (first == 0 || first > 3 || whole[0] == '0' || whole.back() == whole[first]) return false;
  const std::vector<std::string_view> groups = split_at(whole.substr(first + 1), whole[first]);
  const auto all_have = [&](std::size_t size) {
    return std::all_of(groups.begin(), groups.end() - 1,
                       [&](std::string_view group) { return group.size() == size; });
  };
  return groups.back().size() == 3 && (all_have(3) || (whole[first] == ',' && all_have(2))) &&
         std::ranges::all_of(whole, [&](char c) { return is_digit(c) || c == whole[first]; });
}

std::optional<Spelling> spelling_of(std::string_view cell) {
  Spelling number;
  number.sign = cell.substr(0, !cell.empty() && among(cell[0], "+-") ? 1 : 0);
  cell.remove_prefix(number.sign.size());
  number.digits = cell.substr(0, cell.find_first_not_of("0123456789.,' "));
  number.digits = trimmed_end(number.digits, U" ");
  number.rest = cell.substr(number.digits.size());
  if (!has_digit(number.digits)) return std::nullopt;
  const std::size_t last = number.digits.find_last_of(".,");
  if (last == std::string_view::npos) return is_grouped(number.digits) ? std::optional(number) : std::nullopt;
  const char mark = number.digits[last];
  const bool is_only = number.digits.find(mark) == last;
  if (is_grouped(number.digits) && (!is_only || !number.rest.starts_with('e'))) {
    (is_only ? number.doubtful : number.decimal) = is_only ? mark : static_cast<char>('.' + ',' - mark);
    return number;
  }
  number.decimal = mark;
  const bool is_sound = is_only && is_grouped(number.digits.substr(0, last)) &&
                        number.digits.find_first_of("' ", last) == std::string_view::npos;
  return is_sound ? std::optional(number) : std::nullopt;
}

std::optional<Numeral> only_number(std::string_view text) {
  if (text.empty() || text.find_first_of("([{<\"'\\\n") != std::string_view::npos ||
      text.find("⟨") != std::string_view::npos || text.starts_with("- "))
    return std::nullopt;
  const std::vector<Lexeme> lexemes = lexemes_of(text, Commas::Separate);
  if (lexemes.size() != 1 || !lexemes[0].is(Lexeme::Kind::Number)) return std::nullopt;
  return Numeral{lexemes[0].text, lexemes[0].unit};
}

std::optional<Numeral> with_decimal_mark(const Spelling& number, char mark) {
  std::string plain(number.sign);
  for (const char c : number.digits) {
    if (is_digit(c) || c == mark) plain += is_digit(c) ? c : '.';
  }
  return only_number(plain.append(number.rest));
}

}  // namespace

Cells take_row(std::string_view& text, std::size_t& line, char delimiter) {
  constexpr std::size_t kLongestQuoted = 2000;
  Cells row{{}, line, {}};
  std::size_t at = 0;
  for (bool goes_on = true; goes_on; ++at) {
    const std::size_t start = at;
    while (at < text.size() && text[at] == ' ' && delimiter != ' ') ++at;
    for (bool is_quoted = at < text.size() && text[at] == '"'; is_quoted;) {
      const std::size_t close = text.substr(at + 1, kLongestQuoted).find('"');
      if (close == std::string_view::npos) break;
      at += close + 2;
      is_quoted = at < text.size() && text[at] == '"';
    }
    while (at < text.size() && text[at] != delimiter && text[at] != '\n') ++at;
    const std::string_view cell = bare_cell(text.substr(start, at - start));
    if (delimiter != ' ' || !cell.empty()) row.cells.push_back(cell);
    goes_on = at < text.size() && text[at] != '\n';
  }
  row.text = text.substr(0, at - 1);
  line += 1 + static_cast<std::size_t>(std::ranges::count(row.text, '\n'));
  text.remove_prefix(std::min(at, text.size()));
  return row;
}

bool is_number_cell(std::string_view cell) {
  const std::optional<Spelling> number = spelling_of(cell);
  return number ? number->rest.empty() || with_decimal_mark(*number, '.') : only_number(cell).has_value();
}

void CellNumbers::look_at(std::string_view cell) {
  const std::optional<Spelling> number = spelling_of(cell);
  if (number && number->decimal != 0 && !among(number->decimal, decimal_marks_) && is_number_cell(cell))
    decimal_marks_ += number->decimal;
}

bool CellNumbers::is_decimal(char mark, std::string_view cell, const Interpretation& found) const {
  if (decimal_marks_.size() == 1) return decimal_marks_[0] == mark;
  // Where a comma is the decimal mark, spreadsheets part their cells with semicolons.
  if (decimal_marks_.empty() && (mark == ',') == (delimiter_ == ';')) return true;
  if (mark == ',') {
    return found.choose(tr("the comma in {} could mark decimals or thousands", cell),
                        {tr("Decimal commas"), tr("Commas mark thousands")}) == 0;
  }
  return found.choose(tr("the point in {} could mark decimals or thousands", cell),
                      {tr("Decimal points"), tr("Points mark thousands")}) == 0;
}

std::optional<Numeral> CellNumbers::read(std::string_view cell, Interpretation& found) const {
  const std::optional<Spelling> number = spelling_of(cell);
  if (!number) return cell.find_first_of(" ,") == std::string_view::npos ? only_number(cell) : std::nullopt;
  char mark = number->decimal;
  if (number->doubtful != 0 && is_decimal(number->doubtful, cell, found)) mark = number->doubtful;
  if (among(',', number->digits))
    found.notes.insert(mark == ',' ? tr("Commas were read as decimal marks.")
                                   : tr("Commas were read as marks of thousands."));
  if (among('.', number->digits) && mark != '.')
    found.notes.insert(tr("Points were read as marks of thousands."));
  return with_decimal_mark(*number, mark);
}

}  // namespace plumb::paste
