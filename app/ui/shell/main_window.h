#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "commands/commands.h"
#include "platform/events.h"
#include "platform/gl_window.h"
#include "platform/interface.h"
#include "session/input/walk_keys.h"
#include "session/periodic_tasks.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/panels/left/left_panel.h"
#include "ui/panels/left/text_view.h"
#include "ui/shell/layout.h"
#include "ui/shell/screen_report.h"
#include "ui/viewport/viewport.h"

namespace plumb {

class MainWindow {
 public:
  /// Requires at least one scene. Throws std::runtime_error if there is no display, OpenGL 3.3 or font.
  MainWindow(std::vector<Source> sources, const DisplayOptions& display);

  [[nodiscard]] bool is_open() const { return !workspace_.closed; }
  /// Sleeps until something happens, acts on all that has, and draws one frame.
  void step();

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] const Rect& picture_area() const { return areas_.picture; }
  /// Why it is in English, if another language was wanted.
  [[nodiscard]] const std::string& missing_font() const { return missing_font_; }
  /// Whether the meshes have been drawn in full detail.
  [[nodiscard]] bool is_refined() const { return !backdrops_.work_in(); }

  std::function<void(const Screen&)> on_frame;  ///< May be empty.

 private:
  /// Runs the interface once, for the next event. It draws nothing, so a burst of events costs one frame.
  void pass();
  void route(const Input& input, bool keys_are_taken);
  void take_drop();
  void draw();
  void export_figure(const std::string& path, dvec2 size);
  /// How long it may sleep. Empty for as long as it likes.
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const;
  /// Whether something holds on to the scene as it is, so that a reload must wait.
  [[nodiscard]] bool is_busy() const;

  std::string missing_font_;
  GlWindow window_;
  Fonts fonts_;
  Renderer renderer_;
  Interface interface_;
  Events events_;
  Workspace workspace_;
  PeriodicTasks periodic_tasks_;
  Layout layout_;
  Areas areas_;
  Viewport viewport_;
  BackdropCache backdrops_;
  WalkKeys walk_keys_;
  LeftPanel left_panel_;
  TextView text_view_;
  DialogFrame dialogs_;
  std::optional<float> chosen_scale_;
  bool has_chosen_size_;
  float scale_ = 1;
  dvec2 covered_corner_{0};
  bool needs_frame_ = true;
  int short_frames_ = 0;  ///< In a row, that lacked glyphs.
  bool is_walking_ = false;
  int passes_to_focus_ = 0;
  std::pair<Dialog, std::uint64_t> last_question_;  ///< With the document, if it is about unsaved work.
  std::deque<Drop> drops_;                          ///< Each waits for any drag or dialog to end.
  std::uint64_t frames_ = 0;
  std::vector<ShownText> shown_texts_;
};

}  // namespace plumb
