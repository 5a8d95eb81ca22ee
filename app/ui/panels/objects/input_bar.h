#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interact/completion.h"
#include "session/edit_queue.h"
#include "session/editing/scene_editor.h"
#include "session/focus.h"
#include "session/preferences.h"
#include "text/language.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The line under the picture, and the card that rises from it with what the line would give, how to go on,
/// or what is wrong.
class InputBar {
 public:
  struct Parts {
    Documents& documents;
    SceneEditor& editor;
    Focus& focus;
    EditQueue& edits;
    const Preferences& preferences;
  };

  explicit InputBar(Parts parts) : parts_(parts) {}

  void show(const Rect& area, Painter& painter);

  /// What the line that is being typed would add. Empty while the bar does not have the keyboard.
  [[nodiscard]] const std::optional<Value>& preview() const { return preview_; }
  [[nodiscard]] bool can_complete() const { return !completions_.choices.empty(); }

 private:
  void show_field(const Rect& field, Painter& painter);
  /// Its foot stands on the rectangle. Returns its place.
  Rect show_card(const Rect& field, Painter& painter);
  /// The error, the completions or the function's forms, from the top down.
  [[nodiscard]] std::vector<Formula> help_lines() const;
  void update_preview();
  void on_edit(ImGuiInputTextCallbackData& data);
  void recall(ImGuiInputTextCallbackData& data, bool older);
  /// With `is_chosen`, the line came from a button, so its meaning is in no doubt.
  void submit(bool is_chosen);
  [[nodiscard]] std::optional<Diagnostic> doubt(const std::string& line) const;

  Parts parts_;
  std::string text_;
  std::size_t cursor_ = 0;
  bool is_active_ = false;
  Completions completions_;
  std::size_t choice_ = 0;

  std::optional<Value> preview_;
  std::tuple<std::string, std::uint64_t, std::uint64_t>
      previewed_;  ///< The text, the document and its revision.

  std::vector<std::string> history_;
  std::size_t recalled_ = 0;  ///< How many lines back the text came from, or 0.
  std::string draft_;         ///< What was being typed before that.

  std::string problem_;
  bool is_question_ = false;    ///< The problem only asks what was meant.
  std::vector<Reading> mends_;  ///< Or the ways to read it, if it is ambiguous.
  std::string refused_;         ///< The text that the problem is about.
  Rect card_;
  float card_contents_ = 0;  ///< Their height in the last pass.
  /// The bytes to select once the field has the keyboard, and for an error, to underline.
  ByteRange marked_;
  bool must_mark_ = false;
};

}  // namespace plumb
