#include "ui/dialogs/object_prompts.h"

#include <stdexcept>

#include "scene/edit/restructure.h"
#include "text/language.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/text_field.h"

namespace plumb {

void ObjectPrompts::begin_rename() {
  const std::optional<std::size_t> selected = parts_.documents.current().selection.last();
  name_ = selected ? parts_.documents.current().scene().objects()[*selected].name : "";
  problem_.clear();
}

void ObjectPrompts::show_rename(Column& column, Painter& painter) {
  say_in_prompt(column, painter, tr("Every line that uses it will follow."));
  column.skip(8);
  if (parts_.focus.take(Field::Dialog)) ImGui::SetKeyboardFocusHere();
  const bool entered =
      text_field(painter, {"##rename", tr("A name"), tr("A name"), ImGuiInputTextFlags_AutoSelectAll},
                 column.take(painter.target(34)), name_);
  column.skip(6);
  column.problem(problem_);
  const int choice = button_row(column, painter, {tr("Rename"), tr("Cancel")});
  if (choice == 1) parts_.dialogs.dismiss();
  if (!entered && choice != 0) return;
  parts_.edits.later([this] {
    try {
      parts_.editor.rename(name_);
      parts_.dialogs.close();
    } catch (const std::runtime_error& error) {
      problem_ = error.what();
      parts_.focus.request(Field::Dialog);
    }
  });
}

void ObjectPrompts::show_delete(Column& column, Key key, Painter& painter) {
  const Scene& scene = parts_.documents.current().scene();
  const std::vector<std::size_t> objects = parts_.documents.current().selection.objects();
  const std::vector<std::size_t> dependents = dependents_of(scene, objects);
  say_in_prompt(column, painter,
                tr(dependents.size() == 1 ? phrase("{} depends on {}, and will be deleted too.")
                                          : phrase("{} depend on {}, and will be deleted too."),
                   list_of_names(scene, dependents), list_of_names(scene, objects)));
  const int choice = button_row(column, painter, {tr("Delete all (Enter)"), tr("Cancel (Esc)")});
  if (choice == 0 || key == Key::Enter)
    finish_prompt(parts_.dialogs, parts_.edits, [this] { parts_.editor.delete_selected(); });
  if (choice == 1) parts_.dialogs.dismiss();
}

}  // namespace plumb
