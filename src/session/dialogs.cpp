#include "session/dialogs.h"

#include "text/language.h"

namespace plumb {

void Dialogs::dismiss() {
  close();
  leaving_ = Leaving::Nothing;
}

void Dialogs::ask_to_save(Leaving what) {
  open(Dialog::Unsaved);
  leaving_ = what;
}

void Dialogs::confirm(Confirmation what) {
  confirmation_ = std::move(what);
  asked_from_ = std::exchange(current_, Dialog::Confirm);
}

void Dialogs::confirm_replacing(const std::optional<std::string>& loss, std::function<void()> write) {
  if (loss) {
    confirm({tr("Replace the file?"), *loss, tr("Replace (R)"), std::move(write)});
  } else {
    write();
  }
}

std::function<void()> Dialogs::accept() {
  open(asked_from_);
  return confirmation_.act;
}

void Dialogs::decline() {
  if (asked_from_ == Dialog::None) dismiss();
  open(asked_from_);
}

void Dialogs::preview_paste(Pasted pasted) {
  pasted_ = std::move(pasted);
  open(Dialog::Paste);
}

void Dialogs::refuse_paste(InputError problem) {
  paste_problem_ = std::move(problem);
  open(Dialog::PasteProblem);
}

}  // namespace plumb
