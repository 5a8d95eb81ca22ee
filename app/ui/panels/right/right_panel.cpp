#include "ui/panels/right/right_panel.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <locale>

#include "session/editing/object_editor.h"
#include "session/trace/playback.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "trace/answer_text.h"
#include "ui/panels/right/exercise_section.h"
#include "ui/panels/right/mesh_section.h"
#include "ui/panels/right/precision_section.h"
#include "ui/panels/right/selection_section.h"
#include "ui/panels/right/trace_section.h"
#include "ui/panels/right/working_section.h"
#include "ui/widgets/reading_chips.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxProblems = 12;

/// The tinted box of results. Its contents are laid out first, since its height depends on them.
class Card {
 public:
  Card(Painter& painter, float width)
      : painter_(painter), padding_(painter.px(16), painter.px(9)), room_(width - 2 * padding_.x) {}

  /// As large as it can be on one line, up to `size`.
  void add(const Readout& readout, float size) {
    const Palette& palette = painter_.palette();
    if (std::exchange(ends_in_remark_, !readout.remark.empty())) height_ += painter_.px(7);
    const Typeset caption = painter_.set(words(readout.caption), painter_.font(13), room_);
    const float natural = painter_.set(readout.large, painter_.font(size, Weight::Bold), 1e6F).width;
    const bool side_by_side =
        size < 24 && caption.width > 0 && caption.width + natural + painter_.px(12) < room_;
    if (!side_by_side) add_line(caption, palette.prose);
    const float fitting =
        std::clamp(std::floor(size * room_ / std::max(natural, 1.0F)), std::min(size, 16.0F), size);
    Typeset large = painter_.set(readout.large, painter_.font(fitting, Weight::Bold), room_);
    const float top = height_;
    const float middle = top + large.height / 2;
    const float free = room_ - large.width;
    add_line(std::move(large), palette[readout.ink.hue], side_by_side ? free : 0);
    if (side_by_side)
      items_.push_back({caption, {0, std::round(middle - caption.height / 2)}, palette.prose});
    if (readout.exact) {
      Typeset exact = painter_.set(*readout.exact, painter_.font(15), room_);
      if (exact.width + painter_.px(14) < free && !side_by_side) {
        const float y = std::round(std::max(middle - exact.height / 2, top));
        height_ = std::max(height_, y + exact.height);
        items_.push_back({exact, {room_ - exact.width, y}, palette.prose});
      } else {
        add_line(std::move(exact), palette.prose);
      }
    }
    std::string remark = readout.remark;
    if (!remark.empty()) remark[0] = std::toupper(remark[0], std::locale::classic());
    add_remark(words(remark));
  }

  void add_remark(const Formula& remark) {
    add_line(painter_.set(remark, painter_.font(13.5F), room_), painter_.palette()[Hue::Ink]);
  }

  void draw(Column& column, Hue hue) {
    if (height_ == 0) return;
    const Rect box = column.take(height_ + 2 * padding_.y + painter_.px(2));
    Painter::fill(box, painter_.tint(hue, 0.1), painter_.px(10));
    for (const Item& item : items_) painter_.draw(item.content, box.min + padding_ + item.at, item.colour);
    column.skip(10);
  }

 private:
  struct Item {
    Typeset content;
    vec2 at;
    Rgba colour;
  };

  void add_line(Typeset content, Rgba colour, float x = 0) {
    const float y = height_;
    height_ += content.height;
    if (content.height > 0) items_.push_back({std::move(content), {x, y}, colour});
  }

  Painter& painter_;
  vec2 padding_;
  float room_;
  float height_ = 0;
  bool ends_in_remark_ = false;
  std::vector<Item> items_;
};

void show_results(const Page& page, Column& column, Painter& painter) {
  Card card(painter, column.width());
  for (const Readout& readout : page.results) card.add(readout, page.results.size() == 1 ? 28 : 20);
  for (const Formula& verdict : page.verdicts) card.add_remark(verdict);
  const bool one_hue = !page.results.empty() && std::ranges::all_of(page.results, [&](const Readout& r) {
    return r.ink.hue == page.results[0].ink.hue;
  });
  card.draw(column, one_hue ? page.results[0].ink.hue : Hue::Grey);
}

void show_selection(Document& document, Column& column, Painter& painter) {
  const std::optional<std::size_t> selected = document.selected();
  if (const std::vector<std::size_t> all = document.selection(); all.size() > 1) {
    column.heading(tr("SELECTED"));
    column.paragraph(words(list_of_names(document.scene(), all)), painter.font(16, Weight::Bold),
                     painter.palette()[Hue::Ink]);
    return;
  }
  if (!selected || !document.scene().objects()[*selected].value) return;
  const auto is_selected = [&](const Readout& readout) { return readout.ink.object == selected; };
  if (document.playback() == nullptr && std::ranges::any_of(document.derived().page.results, is_selected))
    return;
  Readout readout = readout_of(*selected, document.derived().styles);
  if (!input_at(document.scene(), {*selected, {}}))
    readout.caption = with_minus_signs(definition_text(document.scene(), *selected));
  if (document.playback() != nullptr) readout.caption = without_suffixes(readout.caption);
  Card card(painter, column.width());
  card.add(readout, 17);
  column.heading(tr("SELECTED"));
  card.draw(column, readout.ink.hue);
}

void show_presets(const Page& page, Column& column, Workspace& workspace, Painter& painter) {
  if (page.presets.empty()) return;
  const vec2 corner = column.cursor() + vec2(column.width() + painter.px(8), 0);
  const Rect reset{corner - vec2(button_width(painter, tr("Start over")), 0),
                   corner + vec2(0, painter.px(24))};
  column.heading(tr("TRY"));
  if (workspace.document().differs_from_opening() &&
      button(painter, "reset", 0, reset, tr("Start over"), ButtonLook::Plain)) {
    workspace.later([&] { workspace.reset_scene(); });
  }
  Chips chips(column, painter, "preset");
  for (const PresetChoice& preset : page.presets) {
    if (chips.add(preset.label, preset.is_current))
      workspace.later([&workspace, statement = preset.statement] { workspace.apply_preset(statement); });
  }
  column.skip(4);
}

void show_problems(const std::vector<Diagnostic>& problems, Column& column, Workspace& workspace,
                   Painter& painter) {
  Document& document = workspace.document();
  const std::string file = std::filesystem::path(document.source().name).filename().string();
  for (std::size_t i = 0; i < std::min(problems.size(), kMaxProblems); ++i) {
    column.callout(words(valid_utf8(located(document.source(), file, problems[i]))),
                   problems[i].is_warning ? Hue::Gold : Hue::Red);
    if (const Reading* chosen = reading_chips(problems[i].readings, static_cast<int>(i), column, painter)) {
      workspace.later([&workspace, &document, edits = LineEdits{{{problems[i].line - 1, chosen->text}}, {}}] {
        workspace.settle();
        document.rework([&](Scene& scene) { scene.edit_lines(edits); });
        workspace.reveal_all();
      });
    }
  }
  if (problems.size() > kMaxProblems) {
    column.paragraph(
        words(tr("and {} more; 'plumbline check' lists them all", problems.size() - kMaxProblems)),
        painter.font(13), painter.palette()[Hue::Grey]);
  }
}

void show_checks(Column& column, Workspace& workspace, Painter& painter) {
  const CheckReport& checks = workspace.document().derived().checks;
  if (checks.passed + checks.failures.size() == 0) return;
  column.heading(tr("CHECKS"));
  column.callout(words(tr("{} passed, {} failed", checks.passed, checks.failures.size())),
                 checks.failures.empty() ? Hue::Green : Hue::Red);
  show_problems(checks.failures, column, workspace, painter);
}

}  // namespace

void answer_panel(const Rect& area, Workspace& workspace, Painter& painter) {
  Document& document = workspace.document();
  // One window for all, since ImGui never frees one. Each document keeps its own place in it.
  const Region region("answer", area, 0);
  if (std::exchange(workspace.answered, document.id()) != document.id()) {
    ImGui::SetScrollY(document.answer_scroll);
  } else {
    document.answer_scroll = ImGui::GetScrollY();
  }
  Column column(painter, 20);
  const Derived& derived = document.derived();
  const Page& page = derived.page;
  column.skip(16);
  column.paragraph(words(page.title.empty() ? valid_utf8(document.name()) : page.title),
                   painter.font(19, Weight::Bold), painter.palette()[Hue::Ink]);
  column.skip(4);
  if (document.study.practice) {
    problem_panel(column, workspace, painter);
    working_panel(column, workspace, painter);
    precision_panel(PrecisionPlace::Usual, column, workspace, painter);
    return;
  }
  if (document.playback() != nullptr) {
    if (std::exchange(document.playback()->shows_top, false)) ImGui::SetScrollY(0);
    trace_panel(column, workspace, painter);
    show_selection(document, column, painter);
    source_row(column, workspace, painter);
    offers_panel(column, workspace, painter);
    if (document.selected() && document.staging().key) working_panel(column, workspace, painter);
    precision_panel(PrecisionPlace::Usual, column, workspace, painter);
    column.skip(8);
    return;
  }
  for (const Formula& paragraph : page.paragraphs) {
    column.paragraph(paragraph, painter.font(14), painter.palette().prose);
    column.skip(6);
  }
  if (const std::optional<RefusedText>& refused = document.refused())
    column.callout(words(tr("The scene does not follow the text view (F4): {}", refused->reason)), Hue::Red);
  if (document.is_behind_file()) {
    column.callout(words(tr("Another program changed this file. Your unsaved changes are still here.")),
                   Hue::Gold);
    if (Chips(column, painter, "reload").add(tr("Load its version (can be undone)")))
      workspace.later([&document] { document.take_file(); });
  }
  if (page.paragraphs.empty() && page.results.empty() && !document.selected()) {
    column.paragraph(
        words(tr("Choose a tool and click in the picture, press Enter and type A = (1, 2, 3), or "
                 "paste numbers with Ctrl+V. "
                 "Select one, two or three objects to measure them.")),
        painter.font(14), painter.palette().prose);
  }
  column.skip(6);
  const Rect above = column.take(0);
  show_results(page, column, painter);
  const bool is_on_results = Rect{above.min, column.take(0).max}.contains(from_im(ImGui::GetMousePos()));
  if (const std::optional<std::size_t> object = painter.pointed();
      object && is_on_results && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    workspace.later([&document, object] { document.select(object); });
  mesh_answers_panel(column, workspace, painter);
  if (!derived.diagnostics.empty()) column.heading(tr("PROBLEMS"));
  show_problems(derived.diagnostics, column, workspace, painter);
  show_presets(page, column, workspace, painter);
  for (const Formula& note : page.notes) column.callout(note, Hue::Blue);
  precision_panel(PrecisionPlace::Early, column, workspace, painter);
  show_selection(document, column, painter);
  offers_panel(column, workspace, painter);
  // The working of what is selected stays with it. Any other comes after what can be done to the selection.
  const bool works_selection = document.staging().key.has_value();
  if (!works_selection) selection_panel(column, workspace, painter);
  my_answer_panel(column, workspace, painter);
  working_panel(column, workspace, painter);
  precision_panel(PrecisionPlace::Usual, column, workspace, painter);
  exercise_row(column, workspace, painter);
  if (works_selection) selection_panel(column, workspace, painter);
  show_checks(column, workspace, painter);
  mesh_panel(column, workspace, painter);
  column.skip(8);
}

}  // namespace plumb
