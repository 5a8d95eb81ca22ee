#include "ui/dialogs/paste_prompts.h"

#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/reading_chips.h"

namespace plumb {
namespace {

void show_pasted(const Pasted& pasted, Column& column, Painter& painter) {
  constexpr std::size_t kMaxShown = 7;
  const std::size_t points = pasted.points.size();
  const std::size_t count = points + pasted.others.size();
  const std::string of_points =
      points == 1 ? tr("It reads as one point:") : tr("It reads as {} points:", points);
  say_in_prompt(column, painter, count == points ? of_points : tr("It reads as:"));
  column.skip(4);
  const auto line_at = [&](std::size_t i) {
    const std::string& name = i < points ? pasted.points[i].name : pasted.others[i - points].name;
    const std::string& value =
        i < points ? pasted.points[i].coordinates : pasted.others[i - points].definition;
    return row({symbol(name, {Hue::Blue, {}}), words(" = " + with_minus_signs(value))});
  };
  const bool skips = count > kMaxShown;
  for (std::size_t i = 0; i < std::min(count, kMaxShown); ++i) {
    const std::size_t shown = skips && i + 1 == kMaxShown ? count - 1 : i;
    const Formula line = skips && i + 2 == kMaxShown ? symbol("…") : line_at(shown);
    column.paragraph(line, painter.font(14), painter.palette()[Hue::Ink], painter.px(14));
  }
  column.skip(8);
}

/// Each with what it gives, if there is room.
const Reading* offer_readings(std::span<const Reading> readings, Column& column, Painter& painter) {
  constexpr std::size_t kMaxShown = 6;
  if (readings.size() > kMaxShown) return reading_chips(readings, 0, column, painter);
  const Reading* chosen = nullptr;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    if (Chips(column, painter, "reading").add(valid_utf8(readings[i].label))) chosen = &readings[i];
    ImGui::PopID();
    column.paragraph(words(with_minus_signs(readings[i].outcome)), painter.font(14),
                     painter.palette()[Hue::Ink], painter.px(14));
    column.skip(6);
  }
  return chosen;
}

}  // namespace

void PastePrompts::show_paste(Column& column, Key key, Painter& painter) const {
  struct Choice {
    Joining joining;
    std::string_view label;
    Key key;
  };
  constexpr std::array<Choice, 4> kChoices{{{Joining::Points, phrase("Add (Enter)"), Key::Enter},
                                            {Joining::Segment, phrase("Segment (S)"), Key::S},
                                            {Joining::Triangle, phrase("Triangle (T)"), Key::T},
                                            {Joining::Path, phrase("Path (P)"), Key::P}}};
  const std::size_t count = dialogs.pasted().points.size();
  show_pasted(dialogs.pasted(), column, painter);
  for (const std::string& note : dialogs.pasted().notes) column.callout(words(note), Hue::Gold);
  std::vector<Choice> choices;
  std::vector<std::string> labels;
  for (const Choice& choice : kChoices) {
    if (!can_join(count, choice.joining) || (choice.joining == Joining::Path && count == 2)) continue;
    choices.push_back(choice);
    labels.push_back(
        tr(choice.joining == Joining::Triangle && count > 3 ? phrase("Triangles (T)") : choice.label));
  }
  labels.push_back(tr("Cancel"));
  const int clicked = button_row(column, painter, labels);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (std::cmp_equal(clicked, i) || key == choices[i].key)
      finish_prompt(dialogs, edits, [this, joining = choices[i].joining] { pasting.add_previewed(joining); });
  }
  if (clicked == std::ssize(choices)) dialogs.dismiss();
}

void PastePrompts::show_paste_problem(Column& column, Key key, Painter& painter) const {
  const InputError& problem = dialogs.paste_problem();
  say_in_prompt(column, painter, tr("The text was not used, because {}.", problem.what()));
  column.skip(8);
  if (const Reading* chosen = offer_readings(problem.readings(), column, painter))
    finish_prompt(dialogs, edits, [this, text = chosen->text] { pasting.paste(text); });
  if (button_row(column, painter, {tr("Close")}) == 0 || key == Key::Enter) dialogs.dismiss();
}

}  // namespace plumb
