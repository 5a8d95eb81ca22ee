#include "ui/dialogs/prompts.h"

#include "system/platform.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {

void say_in_prompt(Column& column, Painter& painter, const std::string& text) {
  column.paragraph(words(valid_utf8(text)), painter.font(14), painter.palette().prose);
}

void finish_prompt(Dialogs& dialogs, EditQueue& edits, std::function<void()> edit) {
  dialogs.close();
  edits.later(std::move(edit));
}

void Prompts::show_unsaved(Column& column, Key key, Painter& painter) const {
  const Document& document = documents.current();
  say_in_prompt(column, painter, tr("{} has changes that are not saved.", document.name()));
  if (document.has_draft())
    say_in_prompt(column, painter, tr("Saving enters the line in the input bar: {}", document.draft_line));
  const int choice = button_row(column, painter, {tr("Save (Enter)"), tr("Cancel (Esc)")}, tr("Discard (D)"));
  if (choice == 0 || key == Key::Enter) {
    finish_prompt(dialogs, edits, [this] { saving.save_and_leave(); });
  } else if (choice == 2 || key == Key::D) {
    finish_prompt(dialogs, edits, [this] { saving.discard_and_leave(); });
  } else if (choice == 1) {
    dialogs.dismiss();
  }
}

/// Enter declines, since it is what led here.
void Prompts::show_confirmation(Column& column, Key key, Painter& painter) const {
  const Confirmation& asked = dialogs.confirmation();
  say_in_prompt(column, painter, asked.text);
  const int choice =
      button_row(column, painter, {asked.act ? tr("Cancel (Esc)") : tr("Close")}, asked.choice);
  if (asked.act && (choice == 1 || key == Key::R)) {
    edits.later(dialogs.accept());
  } else if (choice == 0 || key == Key::Enter || key == Key::Escape) {
    dialogs.decline();
  }
}

void Prompts::show_recover(Column& column, Key key, Painter& painter) const {
  say_in_prompt(column, painter, tr("Plumbline stopped before these were saved:"));
  column.skip(4);
  for (const UnsavedWork& work : autosave.abandoned())
    column.paragraph(
        words(valid_utf8(work.path.empty() || work.is_in_lesson() || kIsBrowser ? work.name : work.path)),
        painter.font(14), painter.palette()[Hue::Ink], painter.px(14));
  const int choice =
      button_row(column, painter, {tr("Recover (Enter)"), tr("Later (Esc)")}, tr("Discard (D)"));
  if (choice == 0 || key == Key::Enter) finish_prompt(dialogs, edits, [this] { autosave.recover(); });
  if (choice == 2 || key == Key::D) finish_prompt(dialogs, edits, [this] { autosave.discard_abandoned(); });
  if (choice == 1) dialogs.dismiss();
}

}  // namespace plumb
