#include <algorithm>
#include <array>
#include <utility>

#include "paste/passes.h"
#include "paste/words.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// How commas stand between digits.
struct CommaUse {
  bool lone = false;       ///< 1,5
  bool chain = false;      ///< 1,5,2
  bool points = false;     ///< Some number has a decimal point.
  bool thousands = true;   ///< Every such comma could mark thousands.
  bool labelled = false;   ///< x=1,250
  bool in_list = false;    ///< Some other separator parts such a number from the next.
  std::size_t commas = 0;
};

/// 1,234 or 12,345,678.9
bool marks_thousands(std::string_view run) {
  const std::string_view whole = run.substr(0, run.find('.'));
  const std::vector<std::string_view> groups = split_at(whole, ',');
  return run.find(',', whole.size()) == std::string_view::npos && run.find('-') == std::string_view::npos &&
         groups[0].size() <= 3 && run[0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(), [](std::string_view group) { return group.size() == 3; });
}

void note_run(std::string_view run, std::string_view before, std::string_view after, CommaUse& use) {
  const auto commas = static_cast<std::size_t>(std::ranges::count(run, ','));
  const std::size_t point = run.rfind('.');
  const bool points_mark_thousands = commas == 1 && point != std::string_view::npos && run.find(',') == point + 4;
  use.points = use.points || (point != std::string_view::npos && !points_mark_thousands);
  if (commas == 0) return;
  use.commas += commas;
  use.lone = use.lone || commas == 1;
  use.chain = use.chain || commas > 1 || run.find(",-") != std::string_view::npos;
  use.thousands = use.thousands && marks_thousands(run);
  before = before.substr(0, before.find_last_not_of(" -") + 1);
  use.labelled = use.labelled || (before.size() > 1 && among(before.back(), "=:") &&
                                  among(before[before.size() - 2], "xyzXYZ"));
  const std::size_t next = after.find_first_not_of(" \t,;-");
  const std::size_t last = before.find_last_not_of(" \t,;");
  use.in_list = use.in_list || (next != std::string_view::npos && is_digit(after[next])) ||
                (last != std::string_view::npos && is_digit(before[last]));
}

CommaUse comma_use(std::string_view text) {
  CommaUse use;
  for (std::size_t at = text.find_first_of(kDigits); at != std::string_view::npos;
       at = text.find_first_of(kDigits, at)) {
    const std::size_t next = std::min(text.find_first_not_of("0123456789.,-:", at), text.size());
    const std::size_t end = text.find_last_of(kDigits, next - 1) + 1;
    const std::string_view run = text.substr(at, end - at);
    const bool is_time = run.find(':') != std::string_view::npos;
    if (!is_time) note_run(run, text.substr(0, at), text.substr(end), use);
    at = next;
  }
  return use;
}

/// Whether any list of numbers, between brackets or on a line, has more than two.
bool has_long_list(const std::vector<Piece>& pieces) {
  std::size_t count = 0;
  for (const Piece& piece : pieces) {
    if (piece.is(Piece::Kind::Newline)) count = 0;
    if (piece.is(Piece::Kind::Number) && ++count > 2) return true;
    if (piece.is(Piece::Kind::Group) && has_long_list(piece.inside)) return true;
  }
  return false;
}

Commas commas_in(const std::string& text, const Found& found) {
  const CommaUse use = comma_use(text);
  const auto has = [&](std::string_view set) { return text.find_first_of(set) != std::string::npos; };
  const auto ask = [&](const std::string& question, Commas first, Commas second) {
    constexpr std::array kLabels{phrase("Commas part the numbers"), phrase("Decimal commas"),
                                 phrase("Commas mark thousands")};
    const auto label = [&](Commas commas) { return tr(kLabels[static_cast<std::size_t>(commas)]); };
    return found.choose(question, {label(first), label(second)}) == 0 ? first : second;
  };
  using enum Commas;
  if (use.commas == 0 || found.is_scene) return Separate;
  if (use.points) {
    if (!use.thousands || !(use.labelled || use.in_list)) return Separate;
    return use.labelled ? Thousands : ask(tr("its commas could mark thousands, or part numbers"), Thousands, Separate);
  }
  const std::string mark_or_separator = tr("its commas could be decimal marks, or part numbers");
  if (use.chain) {
    const bool is_one_run = std::cmp_equal(std::ranges::count(text, ','), use.commas) && !use.in_list &&
                            text.find('\n') >= text.find_last_of(kDigits);
    const bool pairs_up = is_one_run && (use.commas == 3 || use.commas == 5) && !use.lone &&
                          std::ranges::count_if(text, [](char c) { return among(c, "([{<"); }) <= 1;
    return pairs_up ? ask(mark_or_separator, Decimal, Separate) : Separate;
  }
  if (!use.labelled && !use.in_list) {
    // Each line could be a point in 2D, or one number of a column.
    const bool may_be_decimal = !has("([{<") &&
                                std::cmp_equal(std::ranges::count(text, ','), use.commas);
    return may_be_decimal ? ask(mark_or_separator, Separate, Decimal) : Separate;
  }
  if (use.thousands && !has(";")) return ask(tr("its commas could mark decimals or thousands"), Decimal, Thousands);
  if (use.labelled || has(";") || has_long_list(pieces_of(text, Decimal))) return Decimal;
  // With decimal commas, `(1,2, 3)` and `1,5 2,5` would be points in 2D.
  return text.find(", ") != std::string::npos ? Separate : ask(mark_or_separator, Decimal, Separate);
}

/// At a space that has one to three digits before it, and three after it.
bool could_part_thousands(std::string_view text, std::size_t space) {
  const std::string_view before = text.substr(0, space);
  const std::size_t start = before.find_last_not_of(kDigits) + 1;
  const std::size_t end = std::min(text.find_first_not_of(kDigits, space + 1), text.size());
  return space > start && space - start <= 3 && end == space + 4 && (start == 0 || text[start - 1] != '.') &&
         (text[start] != '0' || (start > 1 && text[start - 1] == ' ' && is_digit(text[start - 2])));
}

/// Only a group such as the 000 of `1 000` shows that spaces may mark thousands.
std::string with_thousands_joined(std::string text, const Found& found) {
  bool has_zeros = false;
  for (std::size_t at = text.find(" 0"); at != std::string::npos && !has_zeros; at = text.find(" 0", at + 1))
    has_zeros = could_part_thousands(text, at) && text[text.find_last_not_of(kDigits, at - 1) + 1] != '0';
  if (!has_zeros || found.choose(tr("its spaces could mark thousands, or part numbers"),
                                 {tr("Spaces mark thousands"), tr("Spaces part the numbers")}) == 1)
    return text;
  std::string joined;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ' ' || !could_part_thousands(text, at)) joined += text[at];
  }
  return joined;
}

/// MATLAB prints a common factor, as `1.0e+03 *`, above an array's numbers.
void apply_common_factors(std::vector<Piece>& pieces, Found& found) {
  std::optional<Rational> factor;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].is(Piece::Kind::Assign)) factor.reset();
    if (!pieces[i].is(Piece::Kind::Number)) continue;
    if (i + 2 < pieces.size() && pieces[i + 1].text == "*" && pieces[i + 2].is(Piece::Kind::Newline)) {
      factor = exact_value(pieces[i].text);
      if (!factor) continue;
      found.notes.insert(tr("Each number was multiplied by the common factor {}.", pieces[i].text));
      pieces[i].kind = pieces[i + 1].kind = Piece::Kind::Newline;
    } else if (factor) {
      pieces[i].text = multiplied(pieces[i].text, *factor);
    }
  }
}

}  // namespace

std::vector<Piece> read_pieces(std::string text, Found& found) {
  text = with_thousands_joined(std::move(text), found);
  const Commas commas = commas_in(text, found);
  std::vector<Piece> pieces = pieces_of(text, commas);
  if (commas == Commas::Decimal) found.notes.insert(tr("Commas were read as decimal marks."));
  if (commas == Commas::Thousands) found.notes.insert(tr("Commas were read as marks of thousands."));
  apply_common_factors(pieces, found);
  return pieces;
}

}  // namespace plumb::paste
