#include "scene/syntax/latex.h"

#include <algorithm>
#include <array>
#include <span>

#include "scene/limits.h"
#include "scene/syntax/coordinate_spelling.h"
#include "scene/syntax/line_error.h"
#include "scene/syntax/parser.h"
#include "text/language.h"
#include "text/lookup.h"
#include "text/number_text.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Tokens = std::vector<Token>;

constexpr std::string_view kSpacing =
    R"($ ~ \( \) \[ \] \, \; \: \! \quad \qquad \left \right \big \Big \bigg \Bigg \bigl \bigr \Bigl \Bigr )"
    R"(\biggl \biggr \middle \displaystyle \textstyle \rm \bf \it \nonumber \notag \thinspace \enspace)";
/// Each changes only how its argument looks.
constexpr std::string_view kLettering =
    R"(\vec \overrightarrow \vv \underline \mathbf \boldsymbol \bm \pmb \textbf \mathrm \mathit \mathsf )"
    R"(\mathcal \mathscr \text \textrm \textit \mbox \operatorname \vecs \vecd \Vec \bold \hat \widehat)";
constexpr std::string_view kFunctions = R"(\sin \cos \tan \arcsin \arccos \arctan \det \min \max)";

constexpr auto kSpellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cdot", "·"},
    {"bullet", "·"},
    {"circ", "·"},
    {"times", "×"},
    {"div", "/"},
    {"le", "≤"},
    {"leq", "≤"},
    {"leqq", "≤"},
    {"leqslant", "≤"},
    {"ge", "≥"},
    {"geq", "≥"},
    {"geqq", "≥"},
    {"geqslant", "≥"},
    {"ne", "≠"},
    {"neq", "≠"},
    {"lt", "<"},
    {"gt", ">"},
    {"mid", "|"},
    {"vert", "|"},
    {"lvert", "|"},
    {"rvert", "|"},
    {"Vert", "|"},
    {"lVert", "|"},
    {"rVert", "|"},
    {"|", "|"},
    {"langle", "⟨"},
    {"rangle", "⟩"},
    {"la", "⟨"},
    {"ra", "⟩"},
    {"colon", ":"},
    {"angle", "∠"},
    {"measuredangle", "∠"},
    {"sphericalangle", "∠"},
    {"triangle", "△"},
    {"perp", "⊥"},
    {"bot", "⊥"},
    {"parallel", "∥"},
    {"in", "∈"},
    {"subset", "⊂"},
    {"subseteq", "⊆"},
    {"cap", "∩"},
    {"degree", "°"},
    {"R", "ℝ"},
    {"pi", "π"},
    {"alpha", "α"},
    {"beta", "β"},
    {"gamma", "γ"},
    {"delta", "δ"},
    {"epsilon", "ε"},
    {"varepsilon", "ε"},
    {"eta", "η"},
    {"theta", "θ"},
    {"kappa", "κ"},
    {"lambda", "λ"},
    {"mu", "μ"},
    {"nu", "ν"},
    {"rho", "ρ"},
    {"sigma", "σ"},
    {"tau", "τ"},
    {"phi", "φ"},
    {"varphi", "φ"},
    {"psi", "ψ"},
    {"omega", "ω"},
    {"Gamma", "Γ"},
    {"Delta", "Δ"},
    {"Pi", "Π"},
    {"varPi", "Π"},
    {"Sigma", "Σ"},
    {"Omega", "Ω"},
    {"ell", "l"},
    {"imath", "i"},
    {"jmath", "j"},
});

/// At the place of some other token's text.
Token spelled(std::string_view text, std::size_t begin, std::size_t end) {
  Tokens one;
  tokenise(text, one);
  one[0].begin = begin;
  one[0].end = end;
  return one[0];
}

bool is_greek_letter(const Token& token) {
  if (!token.text.starts_with('\\')) return false;
  const auto* spelling =
      find_row(kSpellings, token.text.substr(1), [](const auto& entry) { return entry.first; });
  std::size_t at = 0;
  const char32_t letter = spelling != nullptr ? next_character(spelling->second, at) : 0;
  return letter >= U'Α' && letter <= U'ϵ';
}

class Translator {
 public:
  explicit Translator(Tokens tokens) : tokens_(std::move(tokens)) {}

  Tokens all() {
    Tokens out;
    while (peek().kind != Token::Kind::End) step(out);
    while (!out.empty() && (out.back().is(".") || out.back().is(","))) out.pop_back();  // Of the sentence.
    out.push_back(peek());
    return out;
  }

 private:
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  [[nodiscard]] std::size_t last_end() const { return tokens_[at_ - 1].end; }
  static void add(Tokens& out, std::string_view text, const Token& place) {
    out.push_back(spelled(text, place.begin, place.end));
  }
  void close(Tokens& out, std::string_view text) const {
    out.push_back(spelled(text, last_end() - 1, last_end()));
  }
  static void append(Tokens& out, const Tokens& more) { out.insert(out.end(), more.begin(), more.end()); }

  void append_as_one(Tokens& out, const Tokens& more, const Token& place) const {
    if (more.size() != 1) add(out, "(", place);
    append(out, more);
    if (more.size() != 1) close(out, ")");
  }

  /// What is in the braces that come next, or with none, one character, as in \frac12.
  Tokens argument() {
    if (peek().kind == Token::Kind::End)
      throw LineError(peek().begin, tr("expected {}, but the line ends", "{"));
    Tokens out;
    Token& next = tokens_[at_];
    const std::string digits = next.number.to_string();
    if (next.kind == Token::Kind::Number && digits.size() > 1 && digits.size() == next.end - next.begin &&
        next.number.is_integer()) {
      out.push_back(spelled(digits.substr(0, 1), next.begin, next.begin + 1));
      next = spelled(digits.substr(1), next.begin + 1, next.end);
      return out;
    }
    step(out);
    return out;
  }

  void group(Tokens& out, const Token& opener) {
    Tokens inside;
    while (!peek().is("}")) {
      if (peek().kind == Token::Kind::End)
        throw LineError(opener.begin, tr("this '{}' is never closed; add '{}'", "{", "}"));
      step(inside);
    }
    ++at_;
    append(out, inside);
  }

  void fraction(Tokens& out, const Token& command) {
    add(out, "(", command);
    append_as_one(out, argument(), command);
    close(out, "/");
    append_as_one(out, argument(), tokens_[at_ - 1]);
    close(out, ")");
  }

  void exponent(Tokens& out, const Token& sign) {
    const std::size_t ahead = peek().is("{") ? 1 : 0;
    if (peek(ahead).is("\\circ") || peek(ahead).is("\\prime")) {
      const bool is_prime = peek(ahead).is("\\prime") && !out.empty();
      at_ = std::min(at_ + 1 + 2 * ahead, tokens_.size() - 1);
      if (is_prime) {
        lengthen(out.back(), "'");
      } else {
        close(out, "°");
      }
      return;
    }
    out.push_back(sign);
    append_as_one(out, argument(), sign);
  }

  void lengthen(Token& name, std::string_view more) const {
    name.text += more;
    name.end = last_end();
  }

  /// x_{1} is x_1, and \vec{a}_1 is a_1.
  void name(Tokens& out, const Token& token) {
    if (token.text.starts_with('_') && !out.empty() && out.back().kind == Token::Kind::Name) {
      lengthen(out.back(), token.text);
    } else {
      out.push_back(token);
    }
    if (!token.text.ends_with('_') || (!peek().is("{") && !peek().text.starts_with('\\'))) return;
    for (const Token& part : argument())
      lengthen(out.back(), part.kind == Token::Kind::Number ? part.number.to_string() : part.text);
  }

  /// \overrightarrow{\mathrm{A}\mathrm{B}} is the one name AB.
  void lettering(Tokens& out, const Token& command) {
    Tokens inside = argument();
    const bool is_arrow = command.is("\\overrightarrow") || command.is("\\vec") || command.is("\\vv");
    const auto is_name = [](const Token& token) { return token.kind == Token::Kind::Name; };
    for (; is_arrow && inside.size() > 1 && std::ranges::all_of(inside, is_name); inside.pop_back())
      inside[inside.size() - 2].text += inside.back().text;
    if (inside.size() == 1) {
      inside[0].begin = command.begin;
      inside[0].end = last_end();
    }
    const bool is_unit = (command.is("\\hat") || command.is("\\widehat")) && inside.size() == 1 &&
                         !is_listed(inside[0].text, "i j k");
    if (is_unit) {
      add(out, character_count(inside[0].text) == 3 ? "angle" : "unit", command);
      add(out, "(", command);
    }
    append(out, inside);
    if (is_unit) close(out, ")");
  }

  /// By rows.
  std::vector<std::vector<Tokens>> cells(const Token& command) {
    std::vector<std::vector<Tokens>> rows(1, std::vector<Tokens>(1));
    while (!peek().is("\\end")) {
      if (peek().kind == Token::Kind::End)
        throw LineError(command.begin, tr("this '{}' is never closed; add '{}'", "\\begin", "\\end"));
      if (peek().is("&")) rows.back().emplace_back();
      if (peek().is("\\\\")) rows.emplace_back(1);
      if (peek().is("&") || peek().is("\\\\")) {
        ++at_;
      } else {
        step(rows.back().back());
      }
    }
    ++at_;
    argument();
    if (rows.size() > 1 && rows.back().size() == 1 && rows.back()[0].empty()) rows.pop_back();
    return rows;
  }

  /// In a column, which has no commas of its own, 1,5 is a decimal.
  void entries(Tokens& out, std::span<const Tokens> all) const {
    for (const Tokens& entry : all) {
      if (&entry != all.data()) close(out, ";");
      append(out, entry);
    }
  }

  void matrix(Tokens& out, const Token& command) {
    const Tokens kind = argument();
    if (kind.size() == 1 && kind[0].is("array")) argument();
    const std::vector<std::vector<Tokens>> rows = cells(command);
    const bool is_determinant = kind.size() == 1 && kind[0].is("vmatrix");
    if (rows.size() == 1 || rows[0].size() == 1) {
      std::vector<Tokens> all;
      for (const std::vector<Tokens>& row : rows) all.insert(all.end(), row.begin(), row.end());
      const bool is_length = is_determinant || (kind.size() == 1 && kind[0].is("Vmatrix"));
      if (is_length) add(out, "|", command);
      add(out, "⟨", command);
      entries(out, all);
      close(out, "⟩");
      if (is_length) close(out, "|");
      return;
    }
    if (is_determinant) {
      add(out, "det", command);
      add(out, "(", command);
    }
    add(out, "[", command);
    for (const std::vector<Tokens>& row : rows) {
      if (&row != rows.data()) close(out, ",");
      close(out, "[");
      entries(out, row);
      close(out, "]");
    }
    close(out, "]");
    if (is_determinant) close(out, ")");
  }

  void wrapped(Tokens& out, const Token& command, std::string_view opener, std::string_view closer) {
    add(out, opener, command);
    append(out, argument());
    close(out, closer);
  }

  /// LaTeX needs no brackets in \cos 60^\circ or \sin\theta.
  void function(Tokens& out, const Token& command) {
    add(out, std::string_view(command.text).substr(1), command);
    while (peek().is("\\,") || peek().is("\\left")) ++at_;
    if (peek().is("(") || peek().is("^") || peek().kind == Token::Kind::End) return;
    Tokens inside;
    step(inside);
    const auto goes_on = [&] {
      return !inside.empty() && inside.back().kind != Token::Kind::Name &&
             (inside.back().is("∠") || peek().kind == Token::Kind::Name || peek().is("°") || peek().is("^") ||
              (inside.back().kind == Token::Kind::Number && is_greek_letter(peek())));
    };
    while (peek().kind != Token::Kind::End && goes_on()) step(inside);
    const bool has_brackets = !inside.empty() && inside[0].is("(");
    if (!has_brackets) add(out, "(", command);
    append(out, inside);
    if (!has_brackets) close(out, ")");
  }

  /// A line over digits makes a recurring decimal, and not a length.
  [[nodiscard]] bool covers_a_number() const {
    return peek(peek().is("{") ? 1 : 0).kind == Token::Kind::Number;
  }

  void command(Tokens& out, const Token& token) {
    const std::string_view word = std::string_view(token.text).substr(1);
    const auto* spelling = find_row(kSpellings, word, [](const auto& entry) { return entry.first; });
    if (spelling != nullptr) {
      add(out, spelling->second, token);
    } else if (is_listed(token.text, kLettering)) {
      lettering(out, token);
    } else if (is_listed(token.text, kFunctions)) {
      function(out, token);
    } else if (is_listed(word, "frac dfrac tfrac")) {
      fraction(out, token);
    } else if (word == "sqrt" && !peek().is("[")) {
      add(out, "√", token);
      // After \sqrt{}, the radicand is whatever comes next.
      if (const Tokens inside = argument(); !inside.empty()) append_as_one(out, inside, token);
      out.back().end = last_end();
    } else if (is_listed(word, "abs norm") || (word == "overline" && !covers_a_number())) {
      wrapped(out, token, "|", "|");
    } else if (word == "begin") {
      matrix(out, token);
    } else if (is_listed(word, "mathbb mathds phantom hphantom hspace label tag")) {
      const Tokens inside = argument();
      if (word.starts_with("math") && inside.size() == 1 && inside[0].is("R")) add(out, "ℝ", token);
    } else {
      throw LineError(token.begin,
                      tr("the LaTeX command {} means nothing here; write that part without it", token.text));
    }
  }

  void step(Tokens& out) {
    if (++depth_ > kMaxNesting) throw too_deep(peek().begin);
    const Token token = tokens_[at_++];
    if (token.is("{") && peek().is(",") && peek(1).is("}") && peek(2).is_digits && !out.empty() &&
        out.back().is_digits) {
      // 1{,}5 is how LaTeX writes a decimal comma.
      const Token& places = peek(2);
      out.back().number = out.back().number +
                          places.number * Rational::power(10, -static_cast<int>(places.end - places.begin));
      out.back().is_digits = false;
      at_ += 3;
      out.back().end = last_end();
    } else if (token.is("{")) {
      group(out, token);
    } else if (token.is("^")) {
      exponent(out, token);
    } else if (token.kind == Token::Kind::Name) {
      name(out, token);
    } else if (token.kind == Token::Kind::Symbol &&
               (token.is("\\ ") || token.is("&") || is_listed(token.text, kSpacing))) {
      if ((token.is("\\left") || token.is("\\right")) && peek().is(".")) ++at_;
    } else if (token.kind == Token::Kind::Symbol && token.text.starts_with('\\')) {
      command(out, token);
    } else {
      out.push_back(token);
    }
    --depth_;
  }

  Tokens tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
};

/// \left( \begin{array} … \right) has brackets twice over.
void drop_brackets_round_columns(Tokens& tokens) {
  Tokens kept;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_call =
        i > 0 && tokens[i - 1].kind == Token::Kind::Name && !is_letter_name(tokens[i - 1].text);
    std::size_t last = i + 1;
    if (tokens[i].is("(") && tokens[last].is("⟨") && !is_call) {
      for (++last; last + 1 < tokens.size() && !tokens[last].is("⟩") && !tokens[last].is("⟨");) ++last;
    }
    if (last > i + 1 && last + 1 < tokens.size() && tokens[last].is("⟩") && tokens[last + 1].is(")")) {
      kept.insert(kept.end(), &tokens[i + 1], &tokens[last + 1]);
      i = last + 1;
    } else {
      kept.push_back(tokens[i]);
    }
  }
  tokens = std::move(kept);
}

bool is_operand_end(const Token& token) {
  return token.kind != Token::Kind::Symbol || is_listed(token.text, ") ] ⟩ ° ² ³");
}

/// Between two tokens of a line that is written out.
bool needs_space(std::span<const Token> before, const Token& next) {
  const Token& last = before.back();
  const auto is_capital = [](const Token& token) {
    return token.kind == Token::Kind::Name && token.text[0] >= 'A' && token.text[0] <= 'Z';
  };
  if (is_capital(last) && is_capital(next)) return false;
  if (last.kind != Token::Kind::Symbol && next.kind != Token::Kind::Symbol)
    return last.kind == next.kind || last.kind == Token::Kind::Name ||
           is_listed(next.text.substr(0, 1), "e E f") || (last.number.sign() == 0 && next.text[0] == 'x');
  constexpr std::string_view kSpaced = "= ≤ ≥ ≠ · × ⊥ ∥ ∈ ⊂ ⊆ ∩";
  const auto is_sum = [](std::span<const Token> earlier, const Token& sign) {
    return (sign.is("+") || sign.is("-")) && !earlier.empty() && is_operand_end(earlier.back());
  };
  if (next.is("=") && is_listed(last.text, "= < > !")) return false;
  return is_listed(last.text, ", ; :") || is_listed(last.text, kSpaced) || is_listed(next.text, kSpaced) ||
         is_sum(before, next) || is_sum(before.first(before.size() - 1), last);
}

}  // namespace

void tokenise_with_latex(std::string_view line, std::vector<Token>& tokens) {
  const std::string_view code = line.substr(0, line.find_first_of("#\""));
  const bool is_latex = code.find('\\') != std::string_view::npos || std::ranges::count(code, '$') > 1;
  tokenise(line, tokens, is_latex);
  if (is_latex) tokens = Translator(tokens).all();
}

std::string from_latex(std::string_view formula) {
  Tokens tokens;
  tokenise(formula, tokens, true);
  tokens = Translator(tokens).all();
  respell_coordinates(tokens, BarReading::Coordinates);
  drop_brackets_round_columns(tokens);
  std::string text;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (i > 0 && needs_space(std::span(tokens).first(i), token)) text += ' ';
    if (token.kind == Token::Kind::Number) {
      text += terminating_decimal(Number(token.number), kMaxDecimalExponent).value_or("");
    } else {
      text += token.text;
    }
  }
  return text;
}

}  // namespace plumb
