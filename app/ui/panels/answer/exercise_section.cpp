#include "ui/panels/answer/exercise_section.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lesson/answer_reader.h"
#include "text/conventions.h"
#include "ui/widgets/reading_chips.h"
#include "ui/widgets/text_field.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string score_text(const Score& score) {
  return score.tried == 0 ? "" : tr("{} of {} right first time", score.right, score.tried);
}

void show_box(const Value& key, Column& column, const ExerciseSection& section, Painter& painter) {
  Document& document = section.documents.current();
  if (const std::vector<Value> choices = choices_for(key); !choices.empty()) {
    Chips chips(column, painter, "case");
    for (const Value& choice : choices) {
      const std::vector<std::string>& impossible = document.staging().solution().impossible;
      if (choice.type == Type::Text && std::ranges::count(impossible, choice.text()) > 0) continue;
      const std::string text = choice_text(choice);
      if (chips.add_option(text, document.study.answer == text))
        section.edits.later([&section, text] { section.exercises.check_answer(text); });
    }
  }
  column.skip(2);
  Rect field = column.take(painter.target(34));
  const Rect check{{field.max.x - button_width(painter, tr("Check")) - painter.px(8), field.min.y},
                   field.max};
  field.max.x = check.min.x - painter.px(8);
  if (section.focus.take(Field::Answer)) {
    focus_next_field();
    scroll_to_show(field);
  }
  const bool is_entered = text_field(
      painter,
      {"##answer", tr("Answer"),
       key.type == Type::Boolean || key.type == Type::Text ? tr("Or type it") : answer_form(key.type)},
      field, document.draft_answer);
  if (ImGui::IsItemActive()) Painter::outline(field, painter.palette()[Hue::Blue], painter.px(6));
  if (button(painter, "check", 0, check, {Role::Button, tr("Check")}, ButtonLook::Primary) || is_entered)
    section.edits.later([&section, text = document.draft_answer] { section.exercises.check_answer(text); });
  column.skip(8);
}

/// The two numbers as bars from a common zero.
void show_bars(const Value& wrong, const Value& key, Column& column, Painter& painter) {
  const std::array values{number_value(wrong.number(), key.type), key};
  const std::array lengths{to_double(wrong.number()), to_double(key.number())};
  const double min = std::min({lengths[0], lengths[1], 0.0});
  const double span = std::max({lengths[0], lengths[1], 0.0}) - min;
  for (std::size_t i = 0; i < 2 && std::isnormal(span); ++i) {
    const Rect row = column.take(painter.px(20));
    const Rgba colour = painter.palette()[i == 0 ? Hue::Red : Hue::Green];
    const Rect track{{row.min.x + painter.px(64), row.min.y + painter.px(6)},
                     row.max - vec2(painter.px(66), painter.px(6))};
    const auto x_of = [&](double at) {
      return track.min.x + track.size().x * static_cast<float>((at - min) / span);
    };
    painter.text({row.min, {track.min.x, row.max.y}}, i == 0 ? tr("Yours") : tr_as("not wrong", "Right"),
                 painter.font(12.5F), colour);
    Painter::fill(
        {{x_of(std::min(lengths[i], 0.0)), track.min.y}, {x_of(std::max(lengths[i], 0.0)) + 1, track.max.y}},
        colour, painter.px(2));
    painter.text({{track.max.x, row.min.y}, row.max}, as_printed(short_text(values[i])), painter.font(12.5F),
                 colour, 1);
  }
  column.skip(8);
}

void show_judgement(const Staging& staging, Column& column, const ExerciseSection& section,
                    Painter& painter) {
  if (!staging.judgement) return;
  const Announcing announcing(painter.controls());
  constexpr std::array kHues{Hue::Gold, Hue::Gold, Hue::Red, Hue::Green};
  const Judgement& judgement = *staging.judgement;
  const bool has_second_try = staging.is_hidden && judgement.mark == Mark::Wrong && staging.key;
  column.callout(words(has_second_try ? tr("{} Try once more.", judgement.message) : judgement.message),
                 kHues[static_cast<std::size_t>(judgement.mark)]);
  if (const Reading* chosen = reading_chips(judgement.readings, -1, column, painter)) {
    section.edits.later([&section, text = chosen->text] {
      section.documents.current().draft_answer = text;
      section.exercises.check_answer(text);
    });
  }
  const auto is_number = [](const std::optional<Value>& value) {
    return value && value->is_defined() && is_scalar(value->type);
  };
  if (!staging.is_hidden && judgement.wrong && staging.key && is_number(judgement.wrong) &&
      is_number(staging.key))
    show_bars(*judgement.wrong, *staging.key, column, painter);
}

void show_hints(Document& document, Column& column, Painter& painter) {
  const Announcing announcing(painter.controls());
  const std::vector<WorkedStep>& hints = document.staging().hints;
  for (std::size_t i = 0; i < std::min(document.study.hints_shown, hints.size()); ++i) {
    if (i == 0) column.heading(tr("HINTS"));
    column.paragraph(hints[i].caption, painter.font(13.5F), painter.palette().prose);
    for (const Formula& line : hints[i].lines)
      column.paragraph(line, painter.font(15), painter.palette()[Hue::Ink], painter.px(12));
    column.skip(8);
  }
}

/// A meter of how much of the way the drag has come, and the same in words.
void show_nearness(const Problem& problem, double first_gap, Column& column, Painter& painter) {
  const Palette& palette = painter.palette();
  const double left = problem.gap / first_gap;
  const double share = std::isfinite(left) ? std::clamp(1 / (1 + 5 * left), 0.03, 0.94) : 0.03;
  std::string_view standing =
      left > 1.02 || !std::isfinite(left) ? phrase("Further away") : phrase("Not there yet");
  if (left < 0.9) standing = left < 0.15 ? phrase("Very close") : phrase("Getting closer");
  const Hue hue = problem.is_reached ? Hue::Green : Hue::Blue;
  const std::string text = tr(problem.is_reached ? phrase("There. Now check it.") : standing);
  const Rect label = column.take(painter.px(22));
  painter.describe({Role::Slider,
                    tr("How near it is"),
                    problem.is_reached ? "100%" : fmt::format("{:.0f}%", 100 * share),
                    false,
                    {},
                    false},
                   label);
  painter.text(label, text, painter.font(13, Weight::Bold), palette[hue]);
  Rect bar = column.take(painter.px(8));
  Painter::fill(bar, palette.field, painter.px(4));
  bar.max.x = std::lerp(bar.min.x, bar.max.x, problem.is_reached ? 1 : static_cast<float>(share));
  Painter::fill(bar, palette[hue], painter.px(4));
  column.skip(12);
}

void add_help_chips(Chips& chips, const ExerciseSection& section) {
  if (section.exercises.has_hint())
    chips.add(section.actions, action::kHint,
              section.documents.current().study.hints_shown > 0 ? tr("Another hint") : tr("Hint"));
}

}  // namespace

void ExerciseSection::show_problem(Column& column, Painter& painter) const {
  Document& document = documents.current();
  const Staging& staging = document.staging();
  const Palette& palette = painter.palette();
  const Rect row{column.cursor(), column.cursor() + vec2(column.width(), painter.px(26))};
  column.heading(tr("EXERCISE"));
  painter.text(row, score_text(exercises.score()), painter.font(12), palette[Hue::Grey], 1);
  if (staging.problem) {
    const Announcing announcing(painter.controls());
    column.paragraph(staging.problem->prompt, painter.font(15.5F), palette[Hue::Ink]);
    column.skip(10);
    if (staging.key) {
      show_box(*staging.key, column, *this, painter);
    } else if (!document.study.answer || staging.is_hidden) {
      column.paragraph(words(tr("Drag it, or type its numbers in the list of objects.")), painter.font(13),
                       palette[Hue::Grey]);
      column.skip(6);
      show_nearness(*staging.problem, document.study.practice.value_or(Practice{}).first_gap, column,
                    painter);
      Rect place = column.take(painter.target(34));
      place.max.x = place.min.x + button_width(painter, tr("Check")) + painter.px(8);
      action_button(painter, actions, place, action_control(actions, action::kCheckAnswer, tr("Check")),
                    ButtonLook::Primary);
      column.skip(8);
    }
    if (staging.key || !staging.is_hidden || !staging.problem->is_reached)
      show_judgement(staging, column, *this, painter);
    show_hints(document, column, painter);
    if (!document.study.hides_answer() && !staging.problem->is_drag) {
      column.paragraph(staging.problem->key_line, painter.font(18, Weight::Bold), palette[Hue::Ink]);
      column.skip(8);
    }
  }
  Chips chips(column, painter, "practice");
  const bool is_unsolved = document.study.hides_answer() ||
                           (staging.problem && staging.problem->is_drag && !staging.problem->is_reached);
  add_help_chips(chips, *this);
  if (is_unsolved) chips.add(actions, action::kShowAnswer);
  chips.add(actions, action::kNextProblem);
  if (chips.add(tr("Back to the lesson"))) edits.later([this] { exercises.back_to_lesson(); });
  column.skip(6);
}

void ExerciseSection::show_my_answer(Column& column, Painter& painter) const {
  Document& document = documents.current();
  if (!document.study.hidden && !document.study.answer) return;
  const Staging& staging = document.staging();
  const std::optional<std::size_t> subject = staging.subject;
  if (staging.key && subject && (staging.is_hidden || staging.judgement)) {
    const std::string& name = document.scene().objects()[*subject].name;
    column.heading(document.scene().defines(name) ? tr("MY ANSWER FOR {}", name) : tr("MY ANSWER"));
    show_box(*staging.key, column, *this, painter);
    show_judgement(staging, column, *this, painter);
  }
  show_hints(document, column, painter);
  Chips chips(column, painter, "mine");
  add_help_chips(chips, *this);
  const Styles& styles = document.derived().styles;
  const bool has_another = std::ranges::any_of(document.derived().page.results, [&](const Readout& result) {
    return result.ink.object && styles.is_concealed(*result.ink.object);
  });
  if (staging.is_hidden && std::ranges::any_of(document.derived().page.results, &Readout::is_hidden))
    chips.add(actions, action::kShowAnswer);
  if (!staging.is_hidden && has_another && chips.add(tr("Next question"))) {
    edits.later([this] {
      documents.current().selection.clear();
      focus.request(Field::Answer);
    });
  }
  if (document.study.hidden && chips.add(tr("Stop hiding the answers")))
    actions.perform(action::kHideResults);
  column.skip(6);
}

void ExerciseSection::show_link(Column& column, Painter& painter) const {
  if (exercises.has_any() &&
      fold_row(column, painter, "exercise",
               {Role::Button, tr("Exercise"), score_text(exercises.score()), false, action::kNextProblem}))
    actions.perform(action::kNextProblem);
}

}  // namespace plumb
