#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interact/completion.h"
#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The line at the foot of the left panel, and the help that rises from it.
class InputBar {
 public:
  /// Returns its top edge.
  float show(const Rect& panel, Workspace& workspace, Painter& painter);

 private:
  /// The error, the completions, the signatures or the value so far, from the top down.
  [[nodiscard]] std::vector<Formula> help_lines(const Scene& scene, bool may_give_values) const;
  void on_edit(ImGuiInputTextCallbackData& data);
  void recall(ImGuiInputTextCallbackData& data, bool older);
  void submit(Workspace& workspace);
  /// A button for each way to read the refused line, one under another from `first`.
  void show_readings(Rect first, float pitch, Workspace& workspace, Painter& painter);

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
