#include "scene/syntax/problem_text.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "scene/limits.h"
#include "scene/syntax/formula_finding.h"
#include "scene/syntax/latex.h"
#include "scene/syntax/parser.h"
#include "scene/syntax/statement_parser.h"
#include "text/utf8.h"

namespace plumb {
namespace {

std::optional<Definition> definition_in(std::string_view line) {
  ParsedLine parsed = parse_line(line);
  auto* definition =
      parsed.statement && !parsed.error ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  return definition != nullptr ? std::optional(std::move(*definition)) : std::nullopt;
}

/// The line cut at those of its commas that come before a definition. It is left whole unless each part is
/// one.
std::vector<std::string> definitions_in(const std::string& line) {
  if (line.size() > kMaxLineBytes || !parse_line(line).error) return {line};
  std::vector<Token> tokens;
  try {
    tokenise(line, tokens);
  } catch (const LineError&) {
    return {line};
  }
  std::vector<std::string> parts;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    depth += static_cast<int>(token.is("(") || token.is("[") || token.is("⟨")) -
             static_cast<int>(token.is(")") || token.is("]") || token.is("⟩"));
    const bool is_last = i + 1 == tokens.size();
    const bool divides = depth == 0 && i + 3 < tokens.size() &&
                         (token.is(",") || token.is(";") || token.is("and") || token.is("und")) &&
                         tokens[i + 1].kind == Token::Kind::Name && !tokens[i + 1].is("y") &&
                         !tokens[i + 1].is("z") &&
                         (tokens[i + 2].is("(") || tokens[i + 2].is("=") || tokens[i + 2].is(":"));
    if (!is_last && !divides) continue;
    std::string part = line.substr(begin, (is_last ? line.size() : token.begin) - begin);
    part.erase(part.find_last_not_of(is_last ? " ." : " ,") + 1);
    if (!definition_in(part)) return {line};
    parts.push_back(std::move(part));
    if (!is_last) begin = tokens[i + 1].begin;
  }
  return parts;
}

bool is_unit_vector(const std::string& name) { return name == "i" || name == "j" || name == "k"; }

bool is_coordinate(const std::string& name) {
  return is_letter_name(name) ? name[0] >= 'x' && name[0] <= 'z'
                              : name.size() == 2 && !is_capital(name) && name[1] >= 'x';
}

/// What a formula is, as far as its name goes.
enum class Sort : std::uint8_t { Other, Mention, Place, Shape };

Sort sort_of(const Definition& found, const Expr& value) {
  if (found.name.empty() && value.kind == Expr::Kind::Name) return Sort::Mention;
  if (value.is_tuple()) return Sort::Place;
  if (found.name == "r" && value.kind == Expr::Kind::Operator) return Sort::Shape;
  if (value.kind == Expr::Kind::Equations) {
    const auto is_position = [](const std::string& name) {
      return is_coordinate(name) || name == "r" || name == "X";
    };
    return !found.name.empty() || mentions(value, is_position) ? Sort::Shape : Sort::Other;
  }
  const bool is_sum =
      value.kind == Expr::Kind::Operator && mentions(value, is_unit_vector) && !mentions(value, is_capital);
  return is_sum ? Sort::Place : Sort::Other;
}

struct Entry {
  std::string line;
  Sort sort = Sort::Other;
  std::string name;  ///< That it has itself, or that it mentions.
  std::optional<Expr> value;
  bool is_unread = false;  ///< It has a LaTeX command that means nothing. Reading the line names that.
};

Entry entry_of(std::string line) {
  const std::optional<Definition> found = definition_in(line);
  if (!found || !found->value) return {std::move(line), Sort::Other, {}, {}};
  const Sort sort = sort_of(*found, *found->value);
  const bool is_position = sort == Sort::Shape && found->name == "r";
  return {std::move(line), sort,
          sort == Sort::Mention ? found->value->text : found->name.substr(is_position ? 1 : 0), found->value};
}

/// Between words, a formula may still have a list's "a)" before it.
std::string without_marker(std::string_view formula) {
  formula = trimmed(formula, U" ,;:");
  const std::size_t close = formula.substr(0, formula.starts_with('(') ? 3 : 2).find(')');
  return std::string(close == std::string_view::npos ? formula : trimmed(formula.substr(close + 1), U" "));
}

void add_entries(const FoundFormula& formula, bool has_prose, std::vector<Entry>& all) {
  const bool is_doubtful = has_prose && !formula.is_fenced;
  const bool has_equals = formula.text.find('=') != std::string::npos;
  if (is_doubtful && !has_equals && formula.text.find('(') == std::string::npos) return;
  std::string text;
  try {
    text = from_latex(is_doubtful ? without_marker(formula.text) : formula.text);
  } catch (const LineError&) {
    if (has_equals || !is_doubtful)
      all.push_back({formula.text, Sort::Other, {}, {}, !has_prose || (has_equals && formula.is_fenced)});
    return;
  }
  // A parameter's range says nothing.
  if (text.empty() || (!has_equals && (text.ends_with("ℝ") || text.ends_with("∈ R")))) return;
  // In "the points A, B and C", each is mentioned.
  const bool is_list = has_prose && text.find(',') != std::string::npos &&
                       text.find_first_of("([=") == std::string::npos && text.find("⟨") == std::string::npos;
  for (std::size_t at = 0; is_list && at < text.size();) {
    const std::size_t end = std::min(text.find(',', at), text.size());
    all.push_back(entry_of(text.substr(at, end - at)));
    at = end + 1;
  }
  for (std::string& line : is_list ? std::vector<std::string>() : definitions_in(text)) {
    Entry entry = entry_of(std::move(line));
    if (!is_doubtful || has_equals || entry.sort == Sort::Place) all.push_back(std::move(entry));
  }
}

/// Gives the lines of one text their names.
class Sheet {
 public:
  Sheet(std::vector<Entry> entries, bool has_prose) : entries_(std::move(entries)), has_prose_(has_prose) {
    for (const Entry& entry : entries_) {
      if (entry.sort == Sort::Place || entry.sort == Sort::Shape) taken_.insert(entry.name);
    }
  }

  std::string text() {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Entry& entry = entries_[i];
      if (has_prose_ && entry.sort == Sort::Mention) {
        if (is_letter_name(entry.name) && !taken_.contains(entry.name)) mentioned_.push_back(entry.name);
        continue;
      }
      if (entry.sort == Sort::Place || entry.sort == Sort::Shape) {
        define(entry, entry.name.empty() ? name_for(i) : entry.name);
      } else {
        const bool is_call = entry.value && entry.value->kind == Expr::Kind::Call && !entry.name.empty();
        text_ += (has_prose_ && !entry.is_unread && !is_call ? "# " : "") + entry.line + '\n';
      }
      mentioned_.clear();
    }
    std::string unknowns;
    for (const std::string& letter : letters_) {
      if (!taken_.contains(letter)) unknowns += (unknowns.empty() ? "unknown " : ", ") + letter;
    }
    return has_prose_ && !unknowns.empty() ? unknowns + '\n' + text_ : text_;
  }

 private:
  /// "The line $l$ has the equation $r = …$" names the line, and "$A$ and $B$ are … and …" names each in
  /// turn.
  std::string name_for(std::size_t index) {
    const Entry& entry = entries_[index];
    const bool is_shape = entry.sort == Sort::Shape;
    // O is the origin, Π a plane, and l or L₁ a line, whatever follows them.
    std::erase_if(mentioned_, [&](const std::string& name) {
      return is_shape ? name == "O"
                      : name.starts_with("Π") || name[0] == 'l' || (name[0] == 'L' && name.size() > 1);
    });
    if (!mentioned_.empty()) {
      std::size_t count = 1;
      while (index + count < entries_.size() && entries_[index + count].sort == entry.sort &&
             entries_[index + count].name.empty())
        ++count;
      const bool are_alike =
          mentioned_.size() == count && std::ranges::all_of(mentioned_, [&](const std::string& name) {
            return is_capital(name) == is_capital(mentioned_[0]);
          });
      waiting_.assign(mentioned_.rbegin(), are_alike ? mentioned_.rend() : mentioned_.rbegin() + 1);
    }
    std::string name;
    if (!waiting_.empty()) {
      name = std::move(waiting_.back());
      waiting_.pop_back();
    }
    const Expr value = entry.value.value_or(Expr());
    const bool is_position = is_shape && value.kind == Expr::Kind::Operator;
    if (!has_prose_ && !is_position) return name;
    const bool is_line =
        is_position || (is_shape && (value.parts.size() > 1 || value.parts[0].parts.size() > 2));
    const char* stem = value.kind == Expr::Kind::Point ? "P" : "v";
    if (is_shape) stem = is_line ? "L" : "E";
    while (name.empty() || taken_.contains(name)) name = stem + std::to_string(++numbers_[stem]);
    taken_.insert(name);
    return name;
  }

  void define(const Entry& entry, const std::string& name) {
    const Expr value = entry.value.value_or(Expr());
    std::string line = entry.line;
    // A column under a point's name is that point.
    if (value.kind == Expr::Kind::Vector && !name.empty() && is_capital(name) && is_letter_name(name)) {
      const std::size_t begin = value.parts[0].begin;
      line = line.substr(0, value.begin) + "(" + line.substr(begin, value.parts.back().end - begin) + ")";
    }
    if (name != entry.name) line = name + (entry.sort == Sort::Place ? " = " : ": ") + line;
    const bool is_repeat = !name.empty() && !defined_.insert(name).second;
    text_ += (is_repeat ? "# " : "") + line + '\n';
    if (entry.sort == Sort::Place) {
      for_each_name(value, [&](const Expr& letter) {
        const bool is_free = value.kind != Expr::Kind::Operator || !is_unit_vector(letter.text);
        if (is_free && !is_capital(letter.text) && letter.text != "π" && letter.text != "pi" &&
            (is_letter_name(letter.text) || letter.text.find('_') == 1))
          letters_.insert(letter.text);
      });
    } else if (value.kind == Expr::Kind::Equations && value.parts.size() == 1 &&
               value.parts[0].parts.size() == 2 && value.parts[0].parts[0].text != "r" &&
               mentions(value, [](const std::string& one) {
                 return one == "y" || one == "z" || (one.size() >= 2 && is_coordinate(one));
               })) {
      // In x + by + cz = d, the other letters are numbers to be found.
      for_each_name(value, [&](const Expr& letter) {
        const std::string first = letter.text.substr(0, 1);
        if (first >= "a" && first < "r" && (letter.text.size() == 1 || is_coordinate(letter.text)))
          letters_.insert(first);
      });
    }
  }

  std::vector<Entry> entries_;
  bool has_prose_;
  std::string text_;
  std::set<std::string> taken_;
  std::set<std::string> defined_;
  std::set<std::string> letters_;  ///< That stand for numbers.
  std::map<std::string, int> numbers_;
  std::vector<std::string> mentioned_;
  std::vector<std::string> waiting_;  ///< For the formulas that follow, the next one last.
};

std::vector<Entry> entries_of(const FoundFormulas& found) {
  std::vector<Entry> all;
  for (const FoundFormula& formula : found.all) add_entries(formula, found.has_prose, all);
  return all;
}

bool has_latex_command(std::string_view text) {
  return std::ranges::any_of(
      std::array<std::string_view, 14>{"\\circ", "\\angle", "\\begin{", "\\frac", "\\dfrac", "\\sqrt",
                                       "\\vec", "\\overrightarrow", "\\mathbf", "\\lambda", "\\left(",
                                       "\\langle", "\\cdot", "\\mid"},
      [&](std::string_view command) {
        const std::size_t at = text.find(command);
        const std::size_t end = at + command.size();
        return at != std::string_view::npos &&
               (end == text.size() || !is_ascii_letter(text[end]) || !is_ascii_letter(command.back()));
      });
}

/// Whether it is written as only a book would: a point with bars, slashes or a letter, or a shape's equation.
bool is_bookish(const FoundFormula& formula, bool says_coordinates) {
  std::vector<Entry> entries;
  add_entries(formula, true, entries);
  return std::ranges::any_of(entries, [&](const Entry& entry) {
    const bool has_sum =
        entry.line.find(" + ") != std::string::npos || entry.line.find(" - ") != std::string::npos;
    if (entry.sort == Sort::Shape) return has_sum || (formula.is_fenced && !entry.name.empty());
    if (entry.sort != Sort::Place || !entry.value) return false;
    if (says_coordinates || formula.text.find("、") != std::string::npos) return true;
    if (entry.name.empty()) return formula.is_fenced && entry.value->kind == Expr::Kind::Operator;
    return formula.is_fenced ||
           (is_capital(entry.name) && is_letter_name(entry.name) && entry.value->kind == Expr::Kind::Point &&
            (formula.text.find_first_of("|/") != std::string::npos ||
             mentions(*entry.value, is_letter_name)));
  });
}

}  // namespace

bool is_problem_text(std::string_view text) {
  constexpr std::size_t kLongest = 1 << 18;
  if (text.size() > kLongest || text.find('"') != std::string_view::npos || text.starts_with('#'))
    return false;
  if (has_latex_command(text)) return true;
  bool has_prose = false;
  for (std::size_t at = 0; at < text.size() && !has_prose;) {
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    at += line.size() + 1;
    if (!has_sentence(line.substr(0, line.find('#')))) continue;
    const ParsedLine parsed = parse_line(line);
    const auto* definition = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
    has_prose = parsed.error || (definition != nullptr && definition->name.empty());
  }
  if (std::ranges::count(text, '$') % 2 == 1 ||
      (!has_prose && text.find_first_of("$\\`") == std::string_view::npos))
    return false;
  const bool says_coordinates = text.find(" has coordinates ") != std::string_view::npos;
  return std::ranges::any_of(formulas_in(text).all, [&](const FoundFormula& formula) {
    return (formula.is_fenced || has_prose) && is_bookish(formula, says_coordinates);
  });
}

std::string as_scene_lines(std::string_view text) {
  if (is_problem_text(text)) {
    const FoundFormulas found = formulas_in(text);
    return Sheet(entries_of(found), found.has_prose).text();
  }
  if (text.find_first_of("\r\n") != std::string_view::npos) return std::string(text);
  std::string lines;
  for (const std::string& line : definitions_in(std::string(text)))
    lines += (lines.empty() ? "" : "\n") + line;
  return lines;
}

}  // namespace plumb
