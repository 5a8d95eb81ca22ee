#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "paste/paste.h"
#include "text/readings.h"

namespace plumb {

enum class Dialog : std::uint8_t {
  None,
  Keys,
  Open,
  SaveAs,
  Unsaved,
  Rename,
  Delete,
  Paste,
  PasteProblem,
  Recover,
  Export,
  Search,
  Worksheet,
  SaveWorksheet,
  WorksheetSaved,
  Share,
  SaveWebPage,
  Confirm
};

constexpr bool is_file_dialog(Dialog dialog) {
  return dialog == Dialog::Open || dialog == Dialog::SaveAs || dialog == Dialog::Export ||
         dialog == Dialog::SaveWorksheet || dialog == Dialog::SaveWebPage;
}

/// What is waiting on unsaved work.
enum class Leaving : std::uint8_t { Nothing, Scene, Program };

/// Something that cannot be undone, waiting for the user to agree.
struct Confirmation {
  std::string title;
  std::string text;
  std::string choice;  ///< The label of the button that goes ahead. Its key is R. Empty for none.
  std::function<void()> act;
};

/// The dialog that is open, and what waits on its answer.
class Dialogs {
 public:
  [[nodiscard]] Dialog current() const { return current_; }
  [[nodiscard]] bool is_open() const { return current_ != Dialog::None; }
  void open(Dialog dialog) { current_ = dialog; }
  /// For one that has been answered. A close or quit that led to it still waits.
  void close() { current_ = Dialog::None; }
  /// Closes it, and calls off any close or quit that was waiting on it.
  void dismiss();

  void ask_to_save(Leaving what);
  /// The close or quit that was waiting, which then no longer is.
  Leaving take_leaving() { return std::exchange(leaving_, Leaving::Nothing); }

  void confirm(Confirmation what);
  /// The same with nothing to choose.
  void tell(std::string title, std::string text) { confirm({std::move(title), std::move(text), {}, {}}); }
  /// Runs `write` at once, or if there is a loss to tell of, once the user has chosen to replace the file.
  void confirm_replacing(const std::optional<std::string>& loss, std::function<void()> write);
  [[nodiscard]] const Confirmation& confirmation() const { return confirmation_; }
  /// Each goes back to the dialog that asked, if one did. The first returns what is now to be done.
  std::function<void()> accept();
  void decline();

  void preview_paste(Pasted pasted);
  [[nodiscard]] const Pasted& pasted() const { return pasted_; }
  Pasted take_pasted() { return std::exchange(pasted_, {}); }
  void refuse_paste(InputError problem);
  [[nodiscard]] const InputError& paste_problem() const { return paste_problem_; }

 private:
  Dialog current_ = Dialog::None;
  Leaving leaving_ = Leaving::Nothing;
  Confirmation confirmation_;
  Dialog asked_from_ = Dialog::None;
  Pasted pasted_;
  InputError paste_problem_{""};
};

}  // namespace plumb
