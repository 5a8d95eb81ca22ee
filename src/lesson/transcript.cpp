#include "lesson/transcript.h"

#include <fmt/format.h>

#include "text/escaping.h"
#include "text/formula_markup.h"

namespace plumb {
namespace {

/// Words stay in text mode, so that they wrap. What has a colour or a structure is mathematics, unless it is
/// words too.
std::string caption_in_latex(const Formula& caption) {
  using Kind = Formula::Kind;
  const std::string text = plain_text(caption);
  if (caption.kind == Kind::Row) {
    std::string latex;
    for (const Formula& part : caption.parts) latex += caption_in_latex(part);
    return latex;
  }
  const bool is_name = caption.ink.hue != Hue::Ink && latex_of(caption).find("\\text") == std::string::npos;
  return caption.parts.empty() && !is_name ? latex_text(text) : fmt::format("\\({}\\)", latex_of(caption));
}

}  // namespace

std::string plain_working(const std::vector<WorkedStep>& steps, std::string_view margin) {
  std::string text;
  int number = 0;
  for (const WorkedStep& step : steps) {
    text += fmt::format("{}{}. {}\n", margin, ++number, plain_text(step.caption));
    for (const Formula& line : step.lines) text += fmt::format("{}   {}\n", margin, plain_text(line));
  }
  return text;
}

std::string latex_working(const std::vector<WorkedStep>& steps) {
  if (steps.empty()) return {};
  std::string latex = "\\begin{enumerate}\\raggedright\n";
  for (const WorkedStep& step : steps) {
    latex += fmt::format("  \\item{{}} {}\n", caption_in_latex(step.caption));
    // Inline mathematics breaks at its signs and commas, where a display would run off the page.
    for (const Formula& line : step.lines)
      latex += fmt::format("    \\par\\(\\displaystyle {}\\)\n", latex_of(line));
  }
  return latex + "\\end{enumerate}\n";
}

}  // namespace plumb
