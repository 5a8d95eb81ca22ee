#include "ui/panels/answer/right_panel.h"

#include <algorithm>

#include "interact/mends.h"
#include "session/files/reloading.h"
#include "session/trace/playback.h"
#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/panels/answer/result_cards.h"
#include "ui/widgets/reading_chips.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxProblems = 12;

void show_presets(Document& document, Column& column, const RightPanel& panel, Painter& painter) {
  const Page& page = document.derived().page;
  if (page.presets.empty()) return;
  const vec2 corner = column.cursor() + vec2(column.width() + painter.px(8), 0);
  const Rect reset{corner - vec2(button_width(painter, tr("Start over")), 0),
                   corner + vec2(0, painter.target(24))};
  painter.text(column.take(painter.target(26)), tr("TRY"), painter.font(11, Weight::Bold),
               painter.palette()[Hue::Grey]);
  if (document.history().committed() != document.opened_text())
    action_button(painter, panel.actions, reset, action_control(panel.actions, action::kStartOver),
                  ButtonLook::Plain);
  Chips chips(column, painter, "preset");
  for (const PresetChoice& preset : page.presets) {
    if (chips.add_option(preset.label, preset.is_current))
      panel.edits.later([&panel, statement = preset.statement] { panel.editor.apply_preset(statement); });
  }
  column.skip(4);
}

/// The ways to read its line, or else the ways to mend it.
std::span<const Reading> choices_for(const Diagnostic& problem, const Scene& scene, RightPanel& panel) {
  constexpr std::size_t kMaxKept = 100;
  const bool is_bad_line =
      problem.file.empty() && problem.line - 1 < scene.line_count() && scene.is_bad(problem.line - 1);
  if (!problem.readings.empty() || !is_bad_line) return problem.readings;
  if (panel.mends.size() > kMaxKept) panel.mends.clear();
  const std::string& line = scene.line(problem.line - 1);
  const auto [found, is_new] = panel.mends.try_emplace(line + problem.message);
  if (is_new) found->second = mends_for(scene, line, problem.column);
  return found->second;
}

void show_problems(const std::vector<Diagnostic>& problems, const Document& document, Column& column,
                   RightPanel& panel, Painter& painter) {
  const std::string file = file_name(document.source().name);
  for (std::size_t i = 0; i < std::min(problems.size(), kMaxProblems); ++i) {
    column.callout(words(valid_utf8(located(document.source(), file, problems[i]))),
                   problems[i].is_warning ? Hue::Gold : Hue::Red);
    if (const Reading* chosen = reading_chips(choices_for(problems[i], document.scene(), panel),
                                              static_cast<int>(i), column, painter)) {
      panel.edits.later([&panel, line = problems[i].line - 1, text = chosen->text] {
        panel.editor.replace_line(line, text);
      });
    }
  }
  if (problems.size() > kMaxProblems) {
    column.paragraph(
        words(tr("and {} more; 'plumbline check' lists them all", problems.size() - kMaxProblems)),
        painter.font(13), painter.palette()[Hue::Grey]);
  }
}

void show_checks(Document& document, Column& column, RightPanel& panel, Painter& painter) {
  const CheckReport& checks = document.derived().checks;
  if (checks.passed + checks.failures.size() == 0) return;
  column.heading(tr("CHECKS"));
  column.callout(words(tr("{} passed, {} failed", checks.passed, checks.failures.size())),
                 checks.failures.empty() ? Hue::Green : Hue::Red);
  show_problems(checks.failures, document, column, panel, painter);
}

void show_trace(Document& document, Column& column, RightPanel& panel, Painter& painter) {
  if (std::exchange(document.playback()->shows_top, false)) ImGui::SetScrollY(0);
  panel.trace.show(column, painter);
  show_selected_value(document, column, painter);
  source_row(column, document, painter);
  panel.rotation.show(true, column, painter);
  panel.selection.show_measurements(column, painter);
  if (document.selection.last() && document.staging().key) panel.working.show(column, painter);
  panel.precision.show(PrecisionPlace::Usual, true, column, painter);
  panel.mesh.see_inside.show(column, painter);
  column.skip(8);
}

/// Each goes into the input bar, to be changed or entered.
void show_examples(Column& column, const RightPanel& panel, Painter& painter) {
  using Examples = std::pair<std::string_view, std::vector<std::string_view>>;
  int index = 0;
  for (const auto& [heading, lines] :
       {Examples(phrase("WHAT IS GIVEN"), {"A = (1, 2, 3)", "E: 2x + y - z = 4",
                                           "g: r = (1, 0, 2) + t(1, 1, 0)", "cube(ABCD-EFGH, 4)"}),
        Examples(phrase("WHAT IS ASKED"),
                 {"distance(A, E)", "angle(g, E)", "intersect(g, E)", "foot(A, g)", "volume(ABCD)"}),
        Examples(phrase("WHAT IS TO BE FOUND"), {"unknown k", "P = (k, 1, 2)", "given P on E"})}) {
    column.heading(tr(heading));
    ImGui::PushID(index++);
    Chips chips(column, painter, "example");
    for (const std::string_view line : lines) {
      if (chips.add(std::string(line)))
        panel.edits.later([&panel, line] { panel.focus.request(Field::InputBar, std::string(line)); });
    }
    ImGui::PopID();
  }
}

/// For a scene with nothing to say yet.
void show_first_steps(const Document& document, Column& column, const RightPanel& panel, Painter& painter) {
  const bool is_empty = document.scene().objects().empty();
  column.paragraph(words(is_empty ? tr("Type your problem in the bar below, one fact or question at a time. "
                                       "Or choose a tool, and click in the picture.")
                                  : tr("Click an object to see what can be measured. To measure between "
                                       "several, use the ruler.")),
                   painter.font(14), painter.palette().prose);
  column.skip(8);
  if (!is_empty) return;
  if (!document.study.hidden)
    Chips(column, painter, "try first")
        .add(panel.actions, action::kHideResults, tr("Hide the answers, to try first"));
  show_examples(column, panel, painter);
}

void show_prose(Document& document, Column& column, const RightPanel& panel, Painter& painter) {
  const Page& page = document.derived().page;
  for (const Formula& paragraph : page.paragraphs) {
    column.paragraph(paragraph, painter.font(14), painter.palette().prose);
    column.skip(6);
  }
  if (const std::optional<RefusedText>& refused = document.refused())
    column.callout(words(tr("The scene does not follow the text view (F4): {}", refused->reason)), Hue::Red);
  if (document.watcher.new_text()) {
    column.callout(words(tr("Another program changed this file. Your unsaved changes are still here.")),
                   Hue::Gold);
    if (Chips(column, painter, "reload").add(tr("Load its version (can be undone)")))
      panel.edits.later([&document] { reload(document); });
  }
  if (page.paragraphs.empty() && page.results.empty() && !document.selection.last())
    show_first_steps(document, column, panel, painter);
  column.skip(6);
}

void show_solutions(const Page& page, Column& column, const RightPanel& panel, Painter& painter) {
  if (page.solutions.empty()) return;
  column.heading(tr("SOLUTIONS"));
  Chips chips(column, painter, "solution");
  for (const SolutionChoice& choice : page.solutions) {
    if (chips.add_option(choice.label, choice.is_current))
      panel.edits.later([&panel, choice] { panel.editor.choose_solution(choice.unknown, choice.index); });
  }
}

void show_scene(Document& document, Column& column, RightPanel& panel, Painter& painter) {
  const Derived& derived = document.derived();
  const Page& page = derived.page;
  const bool for_programmers = panel.actions.is_for_programmers();
  const auto show_selection = [&] {
    show_selected_value(document, column, painter);
    if (!document.study.hidden) panel.rotation.show(for_programmers, column, painter);
    panel.selection.show_measurements(column, painter);
  };
  // In a scene of one's own, what has just been picked comes first, unless it is one of the results.
  const std::vector<std::size_t> selected = document.selection.objects();
  const bool picks_result =
      selected.size() == 1 &&
      std::ranges::any_of(page.results, [&](const Readout& one) { return one.ink.object == selected[0]; });
  const bool leads_with_selection = page.paragraphs.empty() && !selected.empty() && !picks_result;
  show_prose(document, column, panel, painter);
  if (leads_with_selection) {
    show_selection();
    if (!page.results.empty()) column.heading(tr("RESULTS"));
  }
  const Rect above = column.take(0);
  show_results(page, column, painter);
  const bool is_on_results = Rect{above.min, column.take(0).max}.contains(from_im(ImGui::GetMousePos()));
  if (const std::optional<std::size_t> object = painter.pointed();
      object && is_on_results && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    panel.edits.later([&document, object] { document.selection.select(object); });
  panel.exercise.show_my_answer(column, painter);
  show_solutions(page, column, panel, painter);
  panel.mesh.show_answers(column, painter);
  if (!derived.diagnostics.empty()) column.heading(tr("PROBLEMS"));
  show_problems(derived.diagnostics, document, column, panel, painter);
  show_presets(document, column, panel, painter);
  for (const Formula& note : page.notes) column.callout(note, Hue::Blue);
  panel.exercise.show_link(column, painter);
  panel.precision.show(PrecisionPlace::Early, for_programmers, column, painter);
  if (!leads_with_selection) show_selection();

  // The working of what is selected stays with it. Any other comes after what can be done to the selection.
  const bool works_selection = !selected.empty() && document.staging().subject == selected[0];
  if (!works_selection && !leads_with_selection) panel.selection.show_changes(column, painter);
  panel.working.show(column, painter);
  panel.precision.show(PrecisionPlace::Usual, for_programmers, column, painter);
  if (works_selection || leads_with_selection) panel.selection.show_changes(column, painter);
  show_checks(document, column, panel, painter);
  panel.mesh.show_mesh(column, painter);
  if (page.paragraphs.empty() && !document.scene().objects().empty()) {
    if (fold_row(column, painter, "examples",
                 {Role::Disclosure, tr("Examples of what to type"), {}, panel.shows_examples}))
      panel.shows_examples = !panel.shows_examples;
    if (panel.shows_examples) show_examples(column, panel, painter);
  }
  column.skip(8);
}

}  // namespace

void RightPanel::show(const Rect& area, Document& document, Painter& painter) {
  // One window for all, since ImGui never frees one. Each document keeps its own place in it.
  const Region region("answer", area, 0);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Right panel"), area);
  if (std::exchange(shown_document, document.id()) != document.id()) {
    ImGui::SetScrollY(document.view.right_panel_scroll);
  } else {
    document.view.right_panel_scroll = ImGui::GetScrollY();
  }
  Column column(painter, 20);
  const std::string& title = document.derived().page.title;
  column.skip(title.empty() ? 8 : 16);
  if (!title.empty()) {
    column.paragraph(words(title), painter.font(19, Weight::Bold), painter.palette()[Hue::Ink]);
    painter.mark_heading();
  }
  column.skip(4);
  if (document.study.practice) {
    exercise.show_problem(column, painter);
    working.show(column, painter);
    precision.show(PrecisionPlace::Usual, actions.is_for_programmers(), column, painter);
  } else if (document.playback() != nullptr) {
    show_trace(document, column, *this, painter);
  } else {
    show_scene(document, column, *this, painter);
  }
}

}  // namespace plumb
