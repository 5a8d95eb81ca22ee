#include "figure/vector/tikz.h"

#include <algorithm>
#include <span>

#include "figure/vector/artwork.h"
#include "figure/vector/decimals.h"
#include "text/escaping.h"
#include "text/language.h"

namespace plumb {
namespace {

/// In big points. TeX measures up to 16,322, and a line's length must be measurable too.
constexpr double kLongestSide = 5000;
/// pdflatex has some three million words of memory for the page, and needs about 1.2 for each byte.
constexpr std::size_t kMaxBytes = 1'500'000;
/// A circle is short to write, but becomes four curves.
constexpr std::size_t kBytesInCircle = 150;
/// TikZ takes a time that grows with the square of a path's length.
constexpr std::size_t kMaxPointsInPath = 200;

/// \plumbtext{x,y}{size}{width}{halo}{text} shrinks the text if it is wider than on the screen.
constexpr std::string_view kMacros = R"(\newcommand\plumbink[1]{\definecolor{ink}{HTML}{#1}\color{ink}}
\newcommand\plumbpdf[1]{\ifdefined\pdfextension\pdfextension literal direct{#1}%
  \else\ifdefined\pdfliteral\pdfliteral direct{#1}\fi\fi}
\newcommand\plumbfit[2]{\sbox0{#2}\ifdim\wd0>#1bp\resizebox{#1bp}{!}{#2}\else{#2}\fi}
\newcommand\plumbtext[5]{\node[anchor=base, inner sep=0, font=\sffamily\fontsize{#2bp}{#2bp}\selectfont] at (#1)
  {\ifdim#4bp>0bp\rlap{\color{canvas}\plumbpdf{#4 w 1 j 1 Tr}\plumbfit{#3}{#5}\plumbpdf{0 Tr}}\fi
   \color{ink}\plumbfit{#3}{#5}};}
)";

class TikzWriter {
 public:
  explicit TikzWriter(double unit) : unit_(unit) {}

  [[nodiscard]] const std::string& body() const { return body_; }
  [[nodiscard]] std::string length(double pixels) const { return decimal(pixels * unit_); }
  [[nodiscard]] std::string point(dvec2 at) const { return fmt::format("{},{}", length(at.x), length(at.y)); }

  void operator()(const Fill& fill) {
    set_ink(fill.colour);
    body_ += fill.seal > 0 ? fmt::format("\\filldraw[line width={}bp]", length(fill.seal))
                           : fmt::format("\\fill{}", opacity_option(fill.colour));
    for (const std::vector<dvec2>& loop : fill.loops) add_path(loop, true);
    body_ += ";\n";
  }

  void operator()(const Shading& shading) {
    const std::string outer_ink = ink_;
    body_ += fmt::format("\\begin{{scope}}[transparency group, opacity={}]\n", opacity_of(shading.alpha));
    for (const Fill& fill : shading.fills) (*this)(fill);
    body_ += "\\end{scope}\n";
    ink_ = outer_ink;
  }

  void operator()(const Lines& lines) {
    set_ink(lines.colour);
    std::string options = fmt::format("line width={}bp", length(lines.width));
    if (lines.colour.a < 255) options += fmt::format(", opacity={}", opacity_of(lines.colour.a));
    if (lines.round) options += ", line cap=round";
    if (lines.period > 0) {
      options += fmt::format(", dash pattern=on {}bp off {}bp, dash phase={}bp",
                             decimal(Lines::kDashShare * lines.period * unit_, 3),
                             decimal((1 - Lines::kDashShare) * lines.period * unit_, 3), length(lines.phase));
    }
    for (std::size_t next = 0; next < lines.paths.size();) {
      body_ += fmt::format("\\draw[{}]", options);
      for (std::size_t points = 0; next < lines.paths.size() && points < kMaxPointsInPath; ++next) {
        const std::span<const dvec2> path = lines.paths[next];
        const bool returns = path.size() > 3 && path.front() == path.back();
        add_path(path.first(path.size() - (returns ? 1 : 0)), returns);
        points += path.size();
      }
      body_ += ";\n";
    }
  }

  void operator()(const Disc& disc) {
    set_ink(disc.colour);
    body_ += fmt::format("\\fill{} ({}) circle[radius={}bp];\n", opacity_option(disc.colour),
                         point(disc.centre), length(disc.radius));
  }

  void operator()(const Lettering& words) {
    set_ink(words.colour);
    body_ += fmt::format(
        "\\plumbtext{{{}}}{{{}}}{{{}}}{{{}}}{{{}{}}}\n", point(words.middle), length(words.style.size),
        length(words.width + 0.2 * words.style.size), length(words.halo),
        words.style.weight == Weight::Bold ? "\\bfseries\\boldmath{}" : "", latex_text(words.text));
  }

 private:
  static std::string opacity_option(Rgba colour) {
    return colour.a < 255 ? fmt::format("[opacity={}]", opacity_of(colour.a)) : "";
  }

  void set_ink(Rgba colour) {
    if (hex_of(colour) == ink_) return;
    ink_ = hex_of(colour);
    body_ += fmt::format("\\plumbink{{{}}}", ink_);
  }

  void add_path(std::span<const dvec2> path, bool is_closed) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      if (body_.size() - body_.rfind('\n') > 100) body_ += "\n ";
      body_ += fmt::format("{}({})", i == 0 ? " " : "--", point(path[i]));
    }
    if (is_closed) body_ += "--cycle";
  }

  double unit_;  ///< Big points to a pixel.
  std::string body_ = "\n";
  std::string ink_;
};

}  // namespace

std::string tikz_of(const Picture& picture, Fonts& fonts) {
  const Artwork artwork = artwork_of(picture, fonts);
  TikzWriter writer(std::min(0.75, kLongestSide / std::max(artwork.size.x, artwork.size.y)));
  std::size_t circles = 0;
  for (const ArtworkPart& part : artwork.parts) {
    std::visit(writer, part);
    if (std::holds_alternative<Disc>(part)) ++circles;
    if (writer.body().size() + circles * kBytesInCircle > kMaxBytes) {
      throw TooIntricate(
          tr("the figure has too many triangles, lines or points for TeX's memory; write an SVG or a PNG "
             "instead"));
    }
  }
  std::string words;
  for (const Caption& caption : picture.captions) words += caption.text + ' ';
  return fmt::format(R"(% Compile with {engine}.
\RequirePackage{{fix-cm}}
\documentclass{{article}}
\usepackage[papersize={{{width}bp,{height}bp}}, margin=0pt]{{geometry}}
\usepackage{{tikz}}
{preamble}{macros}\pagestyle{{empty}}
\begin{{document}}
\noindent\begin{{tikzpicture}}[x=1bp, y=-1bp, line join=round]
\definecolor{{canvas}}{{HTML}}{{{canvas}}}
\clip (0,0) rectangle ({width},{height});
\fill[canvas] (0,0) rectangle ({width},{height});{body}\end{{tikzpicture}}
\end{{document}}
)",
                     fmt::arg("engine", latex_engine(words)),
                     fmt::arg("width", writer.length(artwork.size.x)),
                     fmt::arg("height", writer.length(artwork.size.y)),
                     fmt::arg("preamble", latex_preamble(words)), fmt::arg("macros", kMacros),
                     fmt::arg("canvas", hex_of(artwork.canvas)), fmt::arg("body", writer.body()));
}

}  // namespace plumb
