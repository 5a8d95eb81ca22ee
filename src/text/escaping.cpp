#include "text/escaping.h"

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <map>
#include <set>

#include "text/utf8.h"

namespace plumb {
namespace {

using Spellings = std::map<char32_t, std::string>;

/// Gives each character the word at the same place in `words`, put into `form`.
void spell(Spellings& all, std::u32string_view characters, std::string_view form, std::string_view words) {
  for (const char32_t character : characters) {
    const std::string_view word = words.substr(0, words.find(' '));
    all[character] = fmt::format(fmt::runtime(form), word);
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
}

Spellings all_spellings() {
  Spellings all;
  spell(all, U"#$%&_{}", "\\{}", "# $ % & _ { }");
  spell(all, U"\\^~<>|", "\\text{}{{}}", "backslash asciicircum asciitilde less greater bar");
  spell(all, U"\"", "{}", R"({\ttfamily\char34})");
  // A bracket or a star could be read as an argument of the command before, and a backquote joins ! or ?.
  spell(all, U"[]*`", "{{{}}}", "[ ] * `");
  spell(all, U"αβγδεϵζηθϑικλμµνξπρσςτυφϕχψωΓΔ∆ΘΛΞΠΣΥΦΨΩ", "$\\{}$",
        "alpha beta gamma delta varepsilon epsilon zeta eta theta vartheta iota kappa lambda mu mu nu xi pi "
        "rho sigma varsigma tau upsilon varphi phi chi psi omega Gamma Delta Delta Theta Lambda Xi Pi Sigma "
        "Upsilon Phi Psi Omega");
  spell(all, U"ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "{}", "A B E Z H I K M N O P T X o");
  spell(all, U"⟨⟩√≈×⨯✕·⋅∙•÷±∓≤≥≠≡∞∥‖∣⊥⟂∠△∈∉∩∪⊂∅→←↑↓↔⇒⇔∗∘∑∂∇ℓ¬∧∨∝∼≅", "$\\{}$",
        "langle rangle surd approx times times times cdot cdot cdot bullet div pm mp leq geq neq equiv infty "
        "parallel | mid perp perp angle triangle in notin cap cup subset emptyset rightarrow leftarrow "
        "uparrow downarrow leftrightarrow Rightarrow Leftrightarrow ast circ Sigma partial nabla ell neg "
        "wedge vee propto sim cong");
  spell(all, U"−°˚′″", "${}$", "- ^\\circ ^\\circ ' ''");
  spell(all, U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥ", "\\textsubscript{{{}}}",
        "0 1 2 3 4 5 6 7 8 9 + $-$ = ( ) a e o x h k l m n p s t i j r u v");
  spell(all, U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀº", "\\textsuperscript{{{}}}", "0 1 2 3 4 5 6 7 8 9 + $-$ = ( ) n i T o");
  spell(all, U"…–‒—‘’“”", "\\text{}{{}}",
        "ellipsis endash endash emdash quoteleft quoteright quotedblleft quotedblright");
  spell(all, U"‐‑⁄∕\u00A0\u2009\u202F", "{}", "{-} {-} / / ~ \\, \\,");
  return all;
}

const Spellings& spellings() {
  static const Spellings all = all_spellings();
  return all;
}

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029; }

/// LaTeX builds these from its default fonts.
bool is_accented_latin(char32_t c) {
  constexpr std::u32string_view kOthers = U"ĀāĂăĆćČčĎďĒēĚěĞğĪīİıŁłŃńŇňŌōŐőŒœŘřŚśŞşŠšŤťŪūŮůŰűŸŹźŻżŽž";
  return (c >= U'À' && c <= U'ÿ' && std::u32string_view(U"ÐÞðþ").find(c) == std::u32string_view::npos) ||
         kOthers.find(c) != std::u32string_view::npos;
}

/// TeX's engines refuse to read U+FFFD.
bool is_unreadable(char32_t c) { return c >= kBadByte && c <= 0xFFFF; }

std::set<char32_t> beyond_pdflatex(std::string_view text) {
  std::set<char32_t> found;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_character(text, at);
    if (c >= 0x80 && !is_control(c) && !is_unreadable(c) && !is_accented_latin(c) && !spellings().contains(c))
      found.insert(c);
  }
  return found;
}

/// LaTeX's default encoding draws these as rules and accents, which cannot be searched for, or lacks them.
constexpr std::string_view kTypewriterSigns = R"(\DeclareTextCommand{\textunderscore}{OT1}{{\ttfamily\char95}}
\DeclareTextCommand{\textasciicircum}{OT1}{{\ttfamily\char94}}
\DeclareTextCommand{\textasciitilde}{OT1}{{\ttfamily\char126}}
\DeclareTextCommand{\textdollar}{OT1}{{\upshape\char36}}
)";

constexpr std::string_view kFallbackFonts = R"(\ifdefined\directlua
  \usepackage{fontspec}
  \def\fallbacks{}
  \def\fallback#1{\IfFontExistsTF{#1}{\edef\fallbacks{\fallbacks "#1:mode=node;",}}{}}
  \fallback{IPAexGothic}\fallback{HaranoAjiGothic}\fallback{DejaVuSans}
  \directlua{luaotfload.add_fallback("others", {\fallbacks})}
  \setmainfont{Latin Modern Roman}[RawFeature={fallback=others}]
  \setsansfont{Latin Modern Sans}[RawFeature={fallback=others}]
\else
  \GenericWarning{}{LaTeX Warning: Some characters are shown as boxes. Compile with lualatex}
)";

}  // namespace

std::string xml_text(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    switch (const char32_t c = next_character(text, at)) {
      case U'<': result += "&lt;"; break;
      case U'>': result += "&gt;"; break;
      case U'&': result += "&amp;"; break;
      case U'"': result += "&quot;"; break;
      case U'\'': result += "&#39;"; break;
      case U'\t': result += "&#9;"; break;
      case U'\n': result += "&#10;"; break;
      case U'\r': result += "&#13;"; break;
      default: append_character(result, c < 0x20 || c == 0xFFFE || c == 0xFFFF ? kBadByte : c);
    }
  }
  return result;
}

std::string latex_text(std::string_view text) {
  std::string result;
  char32_t last = 0;
  for (std::size_t at = 0; at < text.size();) {
    char32_t c = next_character(text, at);
    if (is_control(c)) c = U' ';
    if (is_unreadable(c)) c = U'?';
    // Doubled, these would join into one sign.
    if (c == last && std::u32string_view(U" -',").find(c) != std::u32string_view::npos) result += "\\mbox{}";
    if (const auto spelling = spellings().find(c); spelling != spellings().end()) {
      result += spelling->second;
    } else {
      append_character(result, c);
    }
    last = c;
  }
  return result;
}

std::string_view latex_engine(std::string_view text) {
  return beyond_pdflatex(text).empty() ? "pdflatex" : "lualatex";
}

std::string latex_preamble(std::string_view text) {
  std::string lines(text.find_first_of("_^~$") == std::string_view::npos ? "" : kTypewriterSigns);
  const std::set<char32_t> others = beyond_pdflatex(text);
  if (others.empty()) return lines;
  lines += kFallbackFonts;
  for (const char32_t c : others) {
    lines += fmt::format("  \\DeclareUnicodeCharacter{{{:04X}}}{{\\frame{{\\phantom{{M}}}}}}\n",
                         static_cast<std::uint32_t>(c));
  }
  return lines + "\\fi\n";
}

std::string percent_decoded(std::string_view uri) {
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned code = 0;
    const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                           std::from_chars(&uri[at + 1], &uri[at + 2] + 1, code, 16).ptr == &uri[at + 2] + 1;
    path += is_escape ? static_cast<char>(code) : uri[at];
    at += is_escape ? 2 : 0;
  }
  return path;
}

}  // namespace plumb
