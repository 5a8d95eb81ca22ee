#include "ui/dialogs/prompts.h"

#include <stdexcept>

#include "scene/edit/restructure.h"
#include "session/actions/actions.h"
#include "session/editing/object_editor.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "ui/widgets/reading_chips.h"

namespace plumb {
namespace {

void say_in_prompt(Column& column, Painter& painter, const std::string& text) {
  column.paragraph(words(valid_utf8(text)), painter.font(14), painter.palette().prose);
}

/// Closes the dialog, and acts once the pass is over.
void finish(Workspace& workspace, std::function<void()> action) {
  workspace.dialog = Dialog::None;
  workspace.later(std::move(action));
}

/// The line in the input bar goes into the scene first.
void save_before_leaving(Workspace& workspace) {
  Document& document = workspace.document();
  if (document.has_draft()) {
    if (const std::optional<Diagnostic> problem = document.enter(document.draft_line))
      throw std::runtime_error(tr("The line in the input bar cannot be entered: {}", problem->message));
    document.draft_line.clear();
  }
  if (document.has_unsaved_work()) {
    action("Save").run(workspace);
  } else {
    workspace.leave(std::exchange(workspace.leaving, Leaving::Nothing));
  }
}

void show_unsaved(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  const Document& document = workspace.document();
  say_in_prompt(column, painter, tr("{} has changes that are not saved.", document.name()));
  if (document.has_draft())
    say_in_prompt(column, painter, tr("Saving enters the line in the input bar: {}", document.draft_line));
  const int choice = button_row(column, painter, {tr("Save (Enter)"), tr("Cancel (Esc)")}, tr("Discard (D)"));
  if (choice == 0 || key == SDLK_RETURN) {
    finish(workspace, [&] { save_before_leaving(workspace); });
  } else if (choice == 2 || key == SDLK_d) {
    finish(workspace, [&] {
      workspace.document().discard_changes();
      workspace.leave(std::exchange(workspace.leaving, Leaving::Nothing));
    });
  } else if (choice == 1) {
    workspace.dismiss_dialog();
  }
}

/// Enter declines, since it is what led here.
void show_confirmation(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  const Confirmation& asked = workspace.confirmation;
  say_in_prompt(column, painter, asked.text);
  const int choice = button_row(column, painter, {tr("Cancel (Esc)")}, asked.choice);
  if (choice == 1 || key == SDLK_r) {
    workspace.dialog = asked.asked_from;
    workspace.later(asked.act);
  } else if (choice == 0 || key == SDLK_RETURN || key == SDLK_ESCAPE) {
    if (asked.asked_from == Dialog::None) workspace.dismiss_dialog();
    workspace.dialog = asked.asked_from;
  }
}

void show_delete(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  const Scene& scene = workspace.document().scene();
  const std::vector<std::size_t> objects = workspace.document().selection();
  const std::vector<std::size_t> dependents = dependents_of(scene, objects);
  say_in_prompt(column, painter,
                tr(dependents.size() == 1 ? phrase("{} depends on {}, and will be deleted too.")
                                          : phrase("{} depend on {}, and will be deleted too."),
                   list_of_names(scene, dependents), list_of_names(scene, objects)));
  const int choice = button_row(column, painter, {tr("Delete all (Enter)"), tr("Cancel (Esc)")});
  if (choice == 0 || key == SDLK_RETURN) finish(workspace, [&] { delete_selected(workspace); });
  if (choice == 1) workspace.dismiss_dialog();
}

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

void show_paste(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  struct Choice {
    Joining joining;
    std::string_view label;
    SDL_Keycode key;
  };
  constexpr std::array<Choice, 4> kChoices{{{Joining::Points, phrase("Add (Enter)"), SDLK_RETURN},
                                            {Joining::Segment, phrase("Segment (S)"), SDLK_s},
                                            {Joining::Triangle, phrase("Triangle (T)"), SDLK_t},
                                            {Joining::Path, phrase("Path (P)"), SDLK_p}}};
  const std::size_t count = workspace.pasted.points.size();
  show_pasted(workspace.pasted, column, painter);
  for (const std::string& note : workspace.pasted.notes) column.callout(words(note), Hue::Gold);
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
      finish(workspace, [&workspace, joining = choices[i].joining] { add_pasted(workspace, joining); });
  }
  if (clicked == std::ssize(choices)) workspace.dismiss_dialog();
}

void show_paste_problem(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  const InputError& problem = workspace.paste_problem;
  say_in_prompt(column, painter, tr("The text was not used, because {}.", problem.what()));
  column.skip(8);
  if (const Reading* chosen = reading_chips(problem.readings(), 0, column, painter))
    finish(workspace, [&workspace, text = chosen->text] { paste_text(workspace, text); });
  if (button_row(column, painter, {tr("Close")}) == 0 || key == SDLK_RETURN) workspace.dismiss_dialog();
}

void show_recover(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  say_in_prompt(column, painter, tr("Plumbline stopped before these were saved:"));
  column.skip(4);
  for (const UnsavedWork& work : workspace.recovery.abandoned())
    column.paragraph(words(valid_utf8(work.path.empty() ? work.name : work.path)), painter.font(14),
                     painter.palette()[Hue::Ink], painter.px(14));
  const int choice =
      button_row(column, painter, {tr("Recover (Enter)"), tr("Later (Esc)")}, tr("Discard (D)"));
  if (choice == 0 || key == SDLK_RETURN) finish(workspace, [&] { workspace.recover(); });
  if (choice == 2 || key == SDLK_d) finish(workspace, [&] { workspace.recovery.forget_abandoned(); });
  if (choice == 1) workspace.dismiss_dialog();
}

}  // namespace

void Prompts::begin(Workspace& workspace) {
  const std::optional<std::size_t> selected = workspace.document().selected();
  name_ = selected ? workspace.document().scene().objects()[*selected].name : "";
  problem_.clear();
  needs_focus_ = true;
}

void Prompts::show_rename(Column& column, Workspace& workspace, Painter& painter) {
  say_in_prompt(column, painter, tr("Every line that uses it will follow."));
  column.skip(8);
  if (std::exchange(needs_focus_, false)) ImGui::SetKeyboardFocusHere();
  const bool entered = text_field("##rename", column.take(painter.px(34)), name_, tr("A name"),
                                  ImGuiInputTextFlags_AutoSelectAll);
  column.skip(6);
  column.paragraph(words(problem_), painter.font(13), painter.palette()[Hue::Red]);
  const int choice = button_row(column, painter, {tr("Rename"), tr("Cancel")});
  if (choice == 1) workspace.dismiss_dialog();
  if (!entered && choice != 0) return;
  workspace.later([this, &workspace] {
    try {
      rename_selected(workspace, name_);
      workspace.dialog = Dialog::None;
    } catch (const std::runtime_error& error) {
      problem_ = error.what();
      needs_focus_ = true;
    }
  });
}

void Prompts::show(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter) {
  switch (workspace.dialog) {
    case Dialog::Unsaved: show_unsaved(column, key, workspace, painter); break;
    case Dialog::Confirm: show_confirmation(column, key, workspace, painter); break;
    case Dialog::Rename: show_rename(column, workspace, painter); break;
    case Dialog::Delete: show_delete(column, key, workspace, painter); break;
    case Dialog::Paste: show_paste(column, key, workspace, painter); break;
    case Dialog::Recover: show_recover(column, key, workspace, painter); break;
    case Dialog::PasteProblem: show_paste_problem(column, key, workspace, painter); break;
    default: break;
  }
}

}  // namespace plumb
