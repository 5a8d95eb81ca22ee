#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interact/completion.h"
#include "session/edit_queue.h"
#include "session/editing/scene_editor.h"
#include "session/focus.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The line at the foot of the left panel, and the help that rises from it.
class InputBar {
 public:
  struct Parts {
    Documents& documents;
    SceneEditor& editor;
    Focus& focus;
    EditQueue& edits;
  };

  explicit InputBar(Parts parts) : parts_(parts) {}

  /// Returns its top edge.
  float show(const Rect& panel, Painter& painter);

 private:
  /// The error, the completions, the signatures or the value so far, from the top down.
  [[nodiscard]] std::vector<Formula> help_lines(const Scene& scene, bool may_give_values) const;
  void on_edit(ImGuiInputTextCallbackData& data);
  void recall(ImGuiInputTextCallbackData& data, bool older);
  void submit();
  /// A button for each way to read the refused line, one under another from `first`.
  void show_readings(Rect first, float pitch, Painter& painter);

  Parts parts_;
  std::string text_;
  std::size_t cursor_ = 0;
  bool is_active_ = false;
  Completions completions_;
  std::size_t choice_ = 0;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;  ///< How many lines back the text came from, or 0.
  std::string draft_;         ///< What was being typed before that.
  std::string problem_;
  std::vector<Reading> readings_;
  std::string refused_;  ///< The text that the problem is about.
  /// The bytes to select once the field has the keyboard, and for an error, to underline.
  std::pair<std::size_t, std::size_t> marked_;
  bool must_mark_ = false;
};

}  // namespace plumb
