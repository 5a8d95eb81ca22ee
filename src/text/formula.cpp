#include "text/formula.h"

#include <algorithm>
#include <utility>

#include "text/utf8.h"

namespace plumb {
namespace {

Formula compound(Formula::Kind kind, Ink ink, Formula first) {
  Formula result{kind, {}, ink, {}};
  result.parts.push_back(std::move(first));
  return result;
}

std::string grouped(const Formula& formula) {
  const std::string text = plain_text(formula);
  const bool whole = formula.kind == Formula::Kind::Fenced || formula.kind == Formula::Kind::Column ||
                     text.find_first_of(" /") == std::string::npos;
  return whole ? text : "(" + text + ")";
}

/// Under a bar or a root sign, or as an exponent, a product needs parentheses too.
std::string tightly_grouped(const Formula& formula) {
  const std::string text = grouped(formula);
  const auto is_product = [&] {
    return std::ranges::count_if(flattened(formula), [](const Formula* part) {
             const std::string factor = plain_text(*part);
             return !factor.empty() && !factor.starts_with('.');  // The .x of v.x is no factor.
           }) > 1;
  };
  return text == plain_text(formula) && is_product() ? "(" + text + ")" : text;
}

/// Whether a fraction just before it would seem to have it in its denominator.
bool multiplies_unseen(const std::string& next) {
  return !next.empty() && !next.starts_with(' ') && !next.starts_with("·") && !next.starts_with(',') &&
         next[0] != ':';
}

}  // namespace

Formula& Formula::operator+=(Formula part) {
  parts.push_back(std::move(part));
  return *this;
}

Formula symbol(std::string text, Ink ink) { return {Formula::Kind::Text, std::move(text), ink, {}}; }

Formula words(std::string_view text, Ink ink) {
  Formula result;
  while (!text.empty()) {
    const std::size_t space = text.find(' ');
    if (space != 0) result += symbol(std::string(text.substr(0, space)), ink);
    if (space == std::string_view::npos) break;
    result += line_break();
    text.remove_prefix(space + 1);
  }
  return result;
}

Formula line_break() { return {Formula::Kind::Break, " ", {}, {}}; }

Formula joint() { return {Formula::Kind::Joint, " ", {}, {}}; }

Formula row(std::vector<Formula> parts) { return {Formula::Kind::Row, {}, {}, std::move(parts)}; }

Formula fraction(Formula top, Formula bottom, Ink ink) {
  Formula result = compound(Formula::Kind::Fraction, ink, std::move(top));
  result += std::move(bottom);
  return result;
}

Formula radical(Formula inside, Ink ink) { return compound(Formula::Kind::Radical, ink, std::move(inside)); }

Formula fenced(std::string fences, Formula inside, Ink ink) {
  Formula result = compound(Formula::Kind::Fenced, ink, std::move(inside));
  result.text = std::move(fences);
  return result;
}

Formula matrix_formula(std::vector<Formula> entries, std::size_t columns, Ink ink) {
  Formula matrix{Formula::Kind::Matrix, {}, ink, std::vector<Formula>(entries.size() / columns)};
  for (std::size_t i = 0; i < entries.size(); ++i)
    matrix.parts[i / columns].parts.push_back(std::move(entries[i]));
  return matrix;
}

std::string joined_entries(const Formula& matrix, std::string_view in_row, std::string_view between_rows,
                           std::string (*spell)(const Formula&)) {
  std::string text;
  for (const Formula& one_row : matrix.parts) {
    if (!text.empty()) text += between_rows;
    for (const Formula& entry : one_row.parts)
      text.append(&entry == one_row.parts.data() ? "" : in_row).append(spell(entry));
  }
  return text;
}

Formula power(Formula base, Formula exponent) {
  Formula result = compound(Formula::Kind::Power, {}, std::move(base));
  result += std::move(exponent);
  return result;
}

Formula column_formula(std::vector<Formula> entries, std::string separator, Ink ink) {
  return {Formula::Kind::Column, std::move(separator), ink, std::move(entries)};
}

Formula arrowed(Formula name, Ink ink) { return compound(Formula::Kind::Arrowed, ink, std::move(name)); }

std::vector<const Formula*> flattened(const Formula& formula) {
  if (formula.kind != Formula::Kind::Row) return {&formula};
  std::vector<const Formula*> all;
  for (const Formula& part : formula.parts) std::ranges::copy(flattened(part), std::back_inserter(all));
  return all;
}

std::vector<ByteRange> arrowed_ranges(const Formula& formula) {
  std::vector<ByteRange> ranges;
  std::size_t at = 0;
  for (const Formula* part : flattened(formula)) {
    const std::size_t begin = std::exchange(at, at + plain_text(*part).size());
    if (part->kind == Formula::Kind::Arrowed) ranges.push_back({begin, at});
  }
  return ranges;
}

std::array<std::string, 2> fences_of(const Formula& formula) {
  std::size_t split = 0;
  next_character(formula.text, split);
  return {formula.text.substr(0, split), formula.text.substr(split)};
}

std::string plain_text(const Formula& formula) {
  const std::vector<Formula>& parts = formula.parts;
  switch (formula.kind) {
    case Formula::Kind::Fraction: return grouped(parts[0]) + "/" + tightly_grouped(parts[1]);
    case Formula::Kind::Radical: return "√" + tightly_grouped(parts[0]);
    case Formula::Kind::Power: return plain_text(parts[0]) + "^" + tightly_grouped(parts[1]);
    case Formula::Kind::Matrix: return "[[" + joined_entries(formula, ", ", "], [", plain_text) + "]]";
    case Formula::Kind::Fenced: {
      const auto [open, close] = fences_of(formula);
      return open + plain_text(parts[0]) + close;
    }
    case Formula::Kind::Column: {
      std::string entries;
      for (const Formula& part : parts)
        entries.append(entries.empty() ? "" : formula.text).append(plain_text(part));
      return "(" + entries + ")";
    }
    case Formula::Kind::Arrowed: return plain_text(parts[0]);
    case Formula::Kind::Row: break;
    default: return formula.text;
  }
  std::string text;
  std::size_t open_fraction = std::string::npos;
  for (const Formula* part : flattened(formula)) {
    const std::string next = plain_text(*part);
    const bool is_factor =
        part->kind != Formula::Kind::Text || part->ink.hue != Hue::Ink || next.starts_with("\u2009");
    if (open_fraction != std::string::npos && is_factor && multiplies_unseen(next))
      text.insert(open_fraction, 1, '(').push_back(')');
    if (!next.empty())
      open_fraction = part->kind == Formula::Kind::Fraction ? text.size() : std::string::npos;
    text += next;
  }
  return text;
}

}  // namespace plumb
