#include "ui/dialogs/worksheet_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "platform/services.h"
#include "text/ascii.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

/// A number with a button on each side. Returns -1 or 1 for the one that was clicked, or else 0.
int stepper(const char* id, const std::string& label, std::uint64_t value, Column& column, Painter& painter) {
  const Rect row = column.take(painter.target(30));
  const float side = row.size().y;
  const Rect more{{row.max.x - side, row.min.y}, row.max};
  const Rect less{more.min - vec2(side + painter.px(40), 0), more.max - vec2(side + painter.px(40), 0)};
  painter.text({row.min + vec2(painter.px(7), 0), {less.min.x, row.max.y}}, label, painter.font(14),
               painter.palette()[Hue::Ink]);
  painter.text({{less.max.x, row.min.y}, {more.min.x, row.max.y}}, std::to_string(value),
               painter.font(14, Weight::Bold), painter.palette()[Hue::Ink], 0.5F);
  const bool is_less =
      icon_button(painter, id, 0, less, {Role::Button, tr("{}: one less", label)}, Icon::Minus);
  return static_cast<int>(
             icon_button(painter, id, 1, more, {Role::Button, tr("{}: one more", label)}, Icon::Plus)) -
         static_cast<int>(is_less);
}

/// As a URL, which RFC 8089 makes of an absolute path.
std::string file_address(const std::string& path) {
  std::string address = "file://";
  if (kIsWindows && path.starts_with("//")) address = "file:";  // The server is the address's host.
  if (kIsWindows && !path.starts_with('/')) address += '/';
  for (const char c : path) {
    const bool is_plain =
        is_ascii_letter(c) || is_digit(c) || std::string_view("/-._:").find(c) != std::string_view::npos;
    address += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return address;
}

}  // namespace

void WorksheetDialog::begin() {
  focus_.reset();
  must_scroll_ = true;
}

void WorksheetDialog::show_exercises(const Rect& area, Key key, Painter& painter) {
  Painter::outline(area, painter.palette().border, painter.px(6));
  const ScrollArea list("exercises", area.inset(vec2(2)));
  Column column(painter, 4);
  column.skip(2);
  if (key == Key::Up || key == Key::Down) {
    focus_ = focus_ ? *focus_ + (key == Key::Up ? -1 : 1) : 0;
    must_scroll_ = true;
  }
  int index = 0;
  const auto add = [&](const std::string& label, bool is_on, std::size_t supply,
                       std::optional<std::size_t> exercise) {
    const vec2 top = column.cursor();
    const bool has_focus = focus_ == index;
    const Control control{Role::Switch, label, {}, is_on, {}, true, has_focus};
    if (check_row(column, painter, "choice", index++, control, exercise ? painter.px(20) : 0) ||
        (has_focus && key == Key::Space))
      parts_.edits.later([this, supply, exercise] { parts_.draft.toggle(supply, exercise); });
    if (has_focus && std::exchange(must_scroll_, false)) scroll_to_show({top, column.cursor()});
    // It opens at the first that is chosen, once it has a height to scroll through.
    if (!focus_ && is_on && ImGui::GetScrollMaxY() > 0 && std::exchange(must_scroll_, false))
      ImGui::SetScrollY(ImGui::GetScrollY() + top.y - area.min.y - painter.px(4));
  };
  const std::vector<WorksheetDraft::Supply>& supplies = parts_.draft.supplies();
  for (std::size_t supply = 0; supply < supplies.size(); ++supply) {
    const std::vector<WorksheetDraft::Choice>& choices = supplies[supply].choices;
    if (const Topic* topic = supplies[supply].topic;
        topic != nullptr && (supply == 0 || supplies[supply - 1].topic != topic))
      painter.text(column.take(painter.px(28)).inset({painter.px(7), 0}), tr(topic->title),
                   painter.font(12.5F, Weight::Bold), painter.palette()[Hue::Grey]);
    add(supplies[supply].title, !choices.empty(), supply, std::nullopt);
    for (std::size_t i = 0; i < choices.size(); ++i)
      add(choices[i].question, choices[i].is_chosen, supply, i);
  }
  if (focus_) focus_ = std::clamp(*focus_, 0, std::max(index - 1, 0));
}

void WorksheetDialog::show_options(Column& column, Key key, Painter& painter) {
  WorksheetDraft& draft = parts_.draft;
  const float top = column.cursor().y;
  column.skip(6);
  const int more =
      stepper("count", tr("Problems"), static_cast<std::uint64_t>(draft.count()), column, painter) +
      static_cast<int>(key == Key::Plus || key == Key::Equals) - static_cast<int>(key == Key::Minus);
  if (more != 0) parts_.edits.later([&draft, more] { draft.set_count(draft.count() + more); });
  const int later = stepper("seed", tr("Set of numbers"), draft.seed(), column, painter) +
                    static_cast<int>(key == Key::Right) - static_cast<int>(key == Key::Left);
  if (later != 0)
    parts_.edits.later([&draft, later] { draft.set_seed(later > 0 ? draft.seed() + 1 : draft.seed() - 1); });
  if (check_row(column, painter, "figures", 0, {Role::Switch, tr("With figures"), {}, draft.parts.figures}) ||
      key == Key::F)
    draft.parts.figures = !draft.parts.figures;
  if (check_row(column, painter, "key", 0,
                {Role::Switch, tr("With an answer key, on its own page"), {}, draft.parts.key}) ||
      key == Key::K)
    draft.parts.key = !draft.parts.key;
  options_height_ = column.cursor().y - top;
}

void WorksheetDialog::show_problem(std::size_t index, Column& column, Painter& painter) {
  const Palette& palette = painter.palette();
  const auto& [topic, problem, figure, camera] = parts_.draft.sheet()->problems()[index];
  const float width = figure && parts_.draft.parts.figures ? std::round(0.36F * column.width()) : 0;
  const vec2 size(width, std::round(width * static_cast<float>(kSheetFigureSize.y / kSheetFigureSize.x)));
  const float indent = painter.px(30);
  const Typeset prompt =
      painter.set(problem.prompt, painter.font(13), column.width() - indent - width - painter.px(10));
  const Rect row = column.take(std::max(prompt.height + painter.px(14), size.y) + painter.px(16));
  if (!ImGui::IsRectVisible(im(row.min), im(row.max))) return;
  Painter::fill({row.min, {row.max.x, row.min.y + 1}}, palette.border);
  const vec2 corner = row.min + vec2(0, painter.px(8));
  painter.text({corner, corner + vec2(indent + painter.px(4), painter.px(19))},
               fmt::format("({})", index + 1), painter.font(12, Weight::Bold), palette[Hue::Ink]);
  painter.draw(prompt, corner + vec2(indent, 0), palette[Hue::Ink]);
  if (!figure || width < 1) return;
  auto found = figures_.find(index);
  if (found == figures_.end() || !found->second.suits(size, palette)) {
    Presentation how;
    how.palette = &palette;
    how.scale = 0.62F * painter.scale();
    found = figures_.insert_or_assign(index, Thumbnail(*figure, camera, size, how, painter.fonts())).first;
  }
  found->second.draw({row.max.x - width, corner.y}, painter);
}

void WorksheetDialog::show_notation(Column& column, Painter& painter) const {
  Preferences& preferences = parts_.preferences;
  const Conventions now = conventions();
  const bool has_columns = now.vectors == VectorForm::Column;
  Chips chips(column, painter, "notation");
  if (chips.add_option(tr("Vectors as columns"), has_columns))
    preferences.vectors = has_columns ? VectorForm::Row : VectorForm::Column;
  if (chips.add_option(tr("Arrows over vectors"), now.arrows)) preferences.arrows = !now.arrows;
  if (chips.add_option(tr("Decimal comma: 2,5"), now.decimal_comma))
    preferences.decimal_comma = !now.decimal_comma;
  column.skip(6);
}

void WorksheetDialog::show_preview(const Rect& area, Painter& painter) {
  const Palette& palette = painter.palette();
  const WorksheetDraft& draft = parts_.draft;
  if (std::exchange(figures_for_, draft.revision()) != draft.revision()) figures_.clear();
  Painter::outline(area, palette.border, painter.px(6));
  const ScrollArea page("preview", area.inset(vec2(2)));
  const ControlGroup group(painter.controls(), Role::Panel, tr("Preview"), area);
  Column column(painter, 16);
  column.skip(12);
  const Worksheet* sheet = draft.sheet();
  if (!draft.failure().empty()) column.callout(words(draft.failure()), Hue::Red);
  if (sheet == nullptr) {
    column.paragraph(words(tr("Tick the lessons to take problems from.")), painter.font(14),
                     palette[Hue::Grey]);
    return;
  }
  show_notation(column, painter);
  column.paragraph(words(sheet->title()), painter.font(16, Weight::Bold), palette[Hue::Ink]);
  column.skip(8);
  if (sheet->repeats() > 0)
    column.callout(words(tr("{} of the problems repeat earlier ones; 'vary' lines give each its own numbers",
                            sheet->repeats())),
                   Hue::Gold);
  if (sheet->left_out() > 0)
    column.callout(words(tr("To set every ticked exercise, add {} more.", sheet->left_out())), Hue::Gold);
  for (std::size_t i = 0; i < sheet->problems().size(); ++i) {
    const std::string& topic = sheet->problems()[i].topic;
    if (!topic.empty() && (i == 0 || sheet->problems()[i - 1].topic != topic)) column.heading(topic);
    show_problem(i, column, painter);
  }
  if (!sheet->is_whole())
    column.paragraph(words(tr("Choosing the numbers")), painter.font(13), palette[Hue::Grey]);
  if (!draft.parts.key || !sheet->is_whole()) return;
  column.heading(tr("Answer key"));
  for (std::size_t i = 0; i < sheet->problems().size(); ++i) {
    column.paragraph(
        row({words(fmt::format("({}) ", i + 1), {Hue::Grey, {}}), sheet->problems()[i].problem.key_line}),
        painter.font(13), palette[Hue::Ink]);
    column.skip(3);
  }
  column.skip(10);
}

void WorksheetDialog::show(Column& column, Key key, float room, Painter& painter) {
  parts_.draft.follow_conventions();
  const float height =
      std::clamp(room - painter.px(painter.is_for_touch ? 150 : 134), painter.px(240), painter.px(640));
  if (column.width() >= painter.px(640)) {
    const Rect both = column.take(height);
    const float split = both.min.x + painter.px(310);
    Column left(painter, {both.min, {split, both.max.y}});
    show_exercises(left.take(height - options_height_), key, painter);
    show_options(left, key, painter);
    show_preview({{split + painter.px(14), both.min.y}, both.max}, painter);
  } else {
    const float half = std::max(std::floor((height - options_height_) / 2), painter.px(90));
    show_exercises(column.take(half), key, painter);
    show_options(column, key, painter);
    show_preview(column.take(half), painter);
  }
  show_choices(column, key, painter);
}

void WorksheetDialog::show_choices(Column& column, Key key, Painter& painter) const {
  const int choice = button_row(column, painter,
                                kIsBrowser ? std::vector{tr("Print…"), tr("Cancel"), tr("Save it…")}
                                           : std::vector{tr("Save it to print…"), tr("Cancel")});
  if (choice == 1) parts_.dialogs.dismiss();
  const bool goes_ahead = choice == 0 || key == Key::Enter;
  if (parts_.draft.sheet() == nullptr || (!goes_ahead && choice != 2)) return;
  if (!kIsBrowser || choice == 2) {
    parts_.dialogs.open(Dialog::SaveWorksheet);
    return;
  }
  parts_.edits.later([this] {
    print_page(parts_.figures.page_of(parts_.draft));
    parts_.dialogs.dismiss();
  });
}

void WorksheetDialog::show_saved(Column& column, Key key, Painter& painter) const {
  const std::string& path = parts_.draft.saved_as;
  say_in_prompt(column, painter,
                tr("The worksheet is a web page. Open it in your browser, and print it or save it as a PDF "
                   "from there."));
  column.skip(6);
  column.paragraph(words(valid_utf8(path)), painter.font(14, Weight::Bold), painter.palette()[Hue::Ink]);
  const int choice = button_row(column, painter, {tr("Copy its address (Enter)"), tr("Close")});
  if (choice == 0 || key == Key::Enter) {
    parts_.clipboard.write(file_address(path));
    parts_.messages.say(tr("Copied. Paste it into your browser's address bar."));
  }
  if (choice >= 0 || key == Key::Enter) parts_.dialogs.dismiss();
}

}  // namespace plumb
