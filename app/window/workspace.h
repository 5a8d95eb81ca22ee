#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/palette.h"
#include "window/document.h"

namespace plumb {

enum class Dialog : std::uint8_t { None, Keys, Open, SaveAs, Unsaved };

struct Message {
  std::string text;
  bool is_error = false;
};

/// The user's choices about the window itself.
struct Preferences {
  Theme theme = Theme::Light;
  float zoom = 1;  ///< Multiplies the display's own scale.
  bool left_panel = true;
  bool right_panel = true;
  bool snap = false;
};

/// What the window shows and what the panels share. It knows nothing of SDL or ImGui.
class Workspace {
 public:
  /// Shows the first of them.
  explicit Workspace(std::vector<Source> sources);

  [[nodiscard]] Document& document() { return *current_; }
  [[nodiscard]] const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
  void show(Document& document);
  /// Shows a file or "lesson:NAME", opening it unless it is open. Throws std::runtime_error.
  void open(const std::string& argument);
  void open_empty();

  /// Edits from a panel wait until the pass over the panels is done, since the panels hold on to what they
  /// show.
  void later(std::function<void()> action) { pending_.push_back(std::move(action)); }
  [[nodiscard]] bool has_pending() const { return !pending_.empty(); }
  /// An action that throws std::runtime_error leaves its message.
  void run_pending();

  /// The camera as it is now, part of the way through any change of view.
  [[nodiscard]] Camera camera();
  /// Where it is, or is heading.
  [[nodiscard]] Camera camera_goal();
  void set_camera(const Camera& camera);
  void ease_to(const Camera& goal);
  [[nodiscard]] bool is_easing() const;
  /// Frames the selection, or else the scene.
  void frame();
  void apply_preset(std::size_t statement);
  void reset_scene();

  /// Asks first if work would be lost.
  void request_quit();
  /// Closes the dialog, and calls off any quit that was waiting on it.
  void dismiss_dialog() {
    dialog = Dialog::None;
    quitting = false;
  }

  Preferences preferences;
  dvec2 view_size{800, 600};
  std::optional<std::size_t> pointed;  ///< The object under the mouse, in the picture or in a panel.
  Message message;
  Dialog dialog = Dialog::None;
  std::optional<std::string> entry_request;  ///< Text to put in the input bar, which then takes the keyboard.
  bool entry_is_blank = false;               ///< The input bar has the keyboard, and nothing in it.
  bool quitting = false;                     ///< A quit is waiting for a save.
  bool closed = false;

 private:
  using Clock = std::chrono::steady_clock;

  std::vector<std::unique_ptr<Document>> documents_;
  Document* current_ = nullptr;
  std::vector<std::function<void()>> pending_;
  std::optional<Camera> eased_from_;
  Clock::time_point eased_since_;
};

}  // namespace plumb
