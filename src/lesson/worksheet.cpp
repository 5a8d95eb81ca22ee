#include "lesson/worksheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "figure/backdrop.h"
#include "figure/compose.h"
#include "figure/vector/svg.h"
#include "interact/handles.h"
#include "lesson/page.h"
#include "lesson/problem.h"
#include "text/escaping.h"
#include "text/formula_markup.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::string_view kStyle = R"css(
@page { margin: 16mm }
body { font: 10.5pt/1.55 Inter, "DejaVu Sans", IPAexGothic, sans-serif; color: #1b2130; max-width: 180mm; margin: 0 auto;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
@media screen { body { padding: 10mm } }
h1 { font-size: 17pt; line-height: 1.25; margin: 0 0 3mm }
header p { display: flex; gap: 8mm; margin: 0 0 4mm }
header p span { flex: 1; border-bottom: 0.2mm solid #888 }
header p span:first-child { flex: 2 }
.note, .topic { color: #5a6475; font-size: 9pt; margin: 0 }
.problem { display: flex; gap: 4mm; padding: 3.5mm 0; border-top: 0.2mm solid #ccc; break-inside: avoid }
.problem > div { flex: 1; display: flex; flex-direction: column; min-width: 0 }
.problem p { margin: 0 0 2mm }
.problem .blank { margin: auto 0 0; border-bottom: 0.2mm solid #888; color: #5a6475; font-size: 9pt }
.problem > svg { flex: none; width: 60mm; height: 45mm; border: 0.2mm solid #ddd; border-radius: 2mm }
.number { flex: none; width: 8mm; font-weight: 600 }
#key { break-before: page }
@media screen { #key { margin-top: 16mm } }
.answers { margin-top: 3mm; columns: 2; column-gap: 8mm }
.answer { break-inside: avoid; padding: 2mm 0; border-top: 0.2mm solid #ccc }
.answer p { margin: 0; font-weight: 600 }
.answer .number { display: inline-block; width: 10mm; font-weight: 400; color: #5a6475 }
.answer ol { margin: 1mm 0 0; padding-left: 10mm; font-size: 8.5pt; color: #5a6475 }
.answer li div { color: #1b2130 }
.fraction { display: inline-flex; flex-direction: column; vertical-align: middle; text-align: center; margin: 0.15em; line-height: 1.3 }
.fraction > span:first-child { border-bottom: 0.06em solid }
.fraction > span { padding: 0 0.15em }
.fraction > i { position: absolute; font-size: 0 }
.matrix { display: inline-table; vertical-align: middle; margin: 0.15em; padding: 0 0.2em; border: solid; border-width: 0 0.06em; border-radius: 0.25em; font-size: 0.9em; line-height: 1.3 }
.matrix > span { display: table-row }
.matrix > span > span { display: table-cell; padding: 0 0.3em; text-align: right; vertical-align: middle }
.radical { display: inline-flex; align-items: stretch; line-height: 1.2; white-space: nowrap }
.radical > i { width: 0.6em; font-size: inherit; color: inherit; -webkit-text-fill-color: transparent; background: currentColor;
  overflow: hidden; clip-path: polygon(0 64%, 24% 52%, 50% 86%, 90% 0, 100% 0, 100% 6%, 54% 100%, 46% 100%, 18% 62%, 4% 68%) }
.radical > span { border-top: 0.06em solid; padding: 0 0.1em }
.radical sup { line-height: 0; font-size: 0.7em; vertical-align: 0.35em }
.whole { white-space: nowrap }
.tall { display: inline-block; transform: scaleY(2.2); font-weight: 300 }
)css";

std::string colour_rules() {
  std::string rules;
  for (std::size_t hue = 1; hue < kHueCount; ++hue) {
    const Rgba colour = palette_of(Theme::Light).hues[hue];
    rules += fmt::format(".hue{} {{ color: #{:02x}{:02x}{:02x} }}\n", hue, colour.r, colour.g, colour.b);
  }
  return rules;
}

std::string figure_for(std::size_t exercise, Styles styles, Fonts& fonts, const std::string& title) {
  const dvec2 size(440, 330);
  veil_problem(exercise, styles);
  Figure figure = figure_of(styles);
  draw_handles({}, styles, figure);
  const Camera camera = camera_for_problem(exercise, styles, figure, size);
  Palette paper = palette_of(Theme::Light);
  paper.canvas = {255, 255, 255};
  Presentation how;
  how.palette = &paper;
  how.backdrop = backdrop_of({figure.meshes, camera, size, how.palette, how.scale}, Detail::Full);
  return svg_of(compose({&figure}, Lens(camera, size), how, fonts), fonts, title);
}

std::string answer_for(int number, const Problem& problem) {
  std::string steps;
  for (const WorkedStep& step : problem.solution.steps) {
    steps += "<li>" + html_of(step.caption);
    for (const Formula& line : step.lines) steps += fmt::format("<div>{}</div>", html_of(line));
    steps += "</li>";
  }
  return fmt::format("<div class=\"answer\"><p><span class=\"number\">({})</span>{}</p><ol>{}</ol></div>\n",
                     number, html_of(problem.key_line), steps);
}

/// A lesson, and where it has got to among its exercises.
struct Supply {
  WorksheetLesson lesson;
  std::string title;
  std::vector<std::size_t> exercises;
  std::size_t used = 0;
};

Supply supply_from(WorksheetLesson lesson) {
  const Scene& scene = lesson.scene;
  std::vector<std::size_t> typed = exercises_of(scene);
  std::erase_if(
      typed, [&](std::size_t i) { return std::get<Exercise>(scene.statements()[i].body).drag.has_value(); });
  if (typed.empty())
    throw std::runtime_error(
        tr("{} has no exercise with an answer to write down; add a line such as: exercise \"Find d.\": d",
           lesson.name));
  std::string title = title_of(scene) != nullptr ? scene.translated(title_of(scene)->full) : lesson.name;
  return {std::move(lesson), std::move(title), std::move(typed), 0};
}

/// Tries for a problem that the sheet does not have yet.
Scene fresh_problem(const Supply& supply, std::size_t exercise, std::mt19937_64& seeds,
                    std::set<std::string>& set_already) {
  constexpr int kMaxRepeats = 20;
  Scene scene = supply.lesson.scene;
  try {
    for (int repeats = 0; repeats < kMaxRepeats; ++repeats) {
      pose(scene, exercise, seeds());
      if (set_already.insert(fmt::format("{}\n{}", exercise, scene.text())).second) break;
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", supply.lesson.name, error.what()));
  }
  return scene;
}

}  // namespace

Worksheet worksheet_of(std::vector<WorksheetLesson> lessons, int count, std::uint64_t seed, Fonts& fonts) {
  std::vector<Supply> supplies;
  supplies.reserve(lessons.size());
  for (WorksheetLesson& lesson : lessons) supplies.push_back(supply_from(std::move(lesson)));
  std::mt19937_64 seeds(seed);
  std::set<std::string> set_already;
  std::string problems;
  std::string answers;
  for (int number = 1; number <= count; ++number) {
    // Each lesson's problems stand together, and the first lessons take any that are left over.
    Supply& supply = supplies[static_cast<std::size_t>(number - 1) *
                              std::min<std::size_t>(supplies.size(), count) / count];
    const std::size_t exercise = supply.exercises[supply.used++ % supply.exercises.size()];
    const Scene scene = fresh_problem(supply, exercise, seeds, set_already);
    const Styles styles(scene);
    const Problem problem = problem_of(exercise, styles);
    problems += fmt::format(
        "<section class=\"problem\"><span class=\"number\">({})</span><div>{}<p>{}</p><p "
        "class=\"blank\">{}</p></div>\n{}</section>\n",
        number, supplies.size() > 1 ? fmt::format("<p class=\"topic\">{}</p>", xml_text(supply.title)) : "",
        html_of(problem.prompt), xml_text(tr("Answer:")),
        figure_for(exercise, styles, fonts, tr("Figure for problem {}", number)));
    answers += answer_for(number, problem);
  }
  const std::string title = xml_text(supplies.size() == 1 ? supplies[0].title : tr("Vector geometry"));
  const std::string sheet = xml_text(tr("Sheet {}", seed));
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{0}\"><head><meta "
      "charset=\"utf-8\"/><title>{1}</title><style>{2}{3}</style></head><body>\n"
      "<header><h1>{1}</h1><p><span>{4}</span><span>{5}</span></p><p class=\"note\">{6} {7}</p></header>\n{8}"
      "<section id=\"key\"><h1>{9}</h1><p class=\"note\">{7} {1}</p><div "
      "class=\"answers\">\n{10}</div></section></body></html>\n",
      code_of(language()), title, kStyle, colour_rules(), xml_text(tr_as("of a student", "Name")),
      xml_text(tr("Date")), xml_text(tr("Give each answer exactly, or to three significant figures.")),
      fmt::format("[{}]", sheet), problems, xml_text(tr("Answer key")), answers);
  return {std::move(html), count - static_cast<int>(set_already.size())};
}

}  // namespace plumb
