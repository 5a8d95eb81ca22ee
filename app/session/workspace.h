#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interact/tools.h"
#include "paste/paste.h"
#include "session/documents/document.h"
#include "store/recovery.h"
#include "store/scores.h"
#include "store/settings.h"
#include "text/language.h"

namespace plumb {

class PrecisionView;
struct PendingProblem;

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
  Confirm
};

constexpr bool is_file_dialog(Dialog dialog) {
  return dialog == Dialog::Open || dialog == Dialog::SaveAs || dialog == Dialog::Export;
}

/// What is waiting on unsaved work.
enum class Leaving : std::uint8_t { Nothing, Scene, Program };

/// Something that cannot be undone, waiting in a dialog for the user's word.
struct Confirmation {
  std::string title;
  std::string text;
  std::string choice;  ///< The label of the button that goes ahead. Its key is R.
  std::function<void()> act;
  Dialog asked_from = Dialog::None;  ///< Where declining leads back to.
};

struct Message {
  std::string text;
  bool is_error = false;
};

/// A slider that runs to and fro by itself.
struct SliderAnimation {
  std::string name;
  std::chrono::steady_clock::time_point since;
  double phase = 0;  ///< From 0 at the least value, through 1 at the most, to 2.
};

struct Walking {
  bool through_eyes = false;
  double behind = 3.5;   ///< How far back the camera is otherwise, in heights of the character.
  std::string obstacle;  ///< What stopped the last move.
  std::string gap;       ///< The last that it stepped over.
};

struct Presenting {
  static constexpr double kCovered = 0.4;  ///< The share of the width that the card takes.

  bool is_blank = false;
  bool has_begun = false;  ///< A key has been pressed, so the list of keys can go.
};

/// What the window shows and what the panels share. It knows nothing of SDL or ImGui.
class Workspace {
 public:
  /// Shows the first of them.
  explicit Workspace(std::vector<Source> sources);

  [[nodiscard]] Document& document() const { return *current_; }
  [[nodiscard]] const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
  /// Those that are not lessons.
  [[nodiscard]] std::vector<Document*> files() const;
  void show(Document& document);
  /// Shows a problem of the current lesson, in place of any other.
  void show_problem(Source source, Practice practice);
  /// The document that is shown, or the one whose problem is.
  [[nodiscard]] Document& lesson() { return problem_ ? *practised_ : *current_; }
  /// For the scene that is shown, and from now on for lessons and new scenes.
  void choose_up(Up up);
  /// Shows a file or "lesson:NAME", opening it unless it is open. A mesh file is shown once it has loaded.
  /// Throws std::runtime_error.
  void open(const std::string& argument);
  /// With a number after the name if another scene has it.
  void open_empty(const std::string& name = tr("Untitled"));
  /// The same, for a scene that has no file.
  void open_scene(const std::string& name, Scene scene);
  /// Asks first if what is in the file would be lost. Throws std::runtime_error. Goes on with any close or
  /// quit that was waiting for it.
  void save(const std::string& path);
  /// Runs `write` at once, or if there is a loss to tell of, once the user has chosen to replace the file.
  void replace_file(const std::optional<std::string>& loss, std::function<void()> write);
  void confirm(Confirmation what);
  /// Those with changes that are worth keeping, or that may come to have them.
  [[nodiscard]] std::vector<Document*> works() const;
  /// Opens the work that dead windows left, as unsaved changes.
  void recover();
  /// For recovery. Throws std::runtime_error.
  void copy_unsaved_work();

  /// Of a mesh file that is being opened, or else of the scene that is shown.
  [[nodiscard]] std::optional<MeshStore::Loading> loading() const;
  void cancel_loading();
  /// Takes what has loaded, and with `files_too`, what has changed on disk. While `busy`, the scene that is
  /// shown stays.
  /// True if the screen should change.
  bool follow_meshes(bool files_too, bool busy);
  [[nodiscard]] bool awaits_meshes() const { return opening_ || loading(); }
  /// Leaves the camera looking at the character.
  void stop_walking();

  /// Now, and for later runs.
  void choose_language(Language chosen);

  /// Null to move and select.
  void choose_tool(const Tool* tool);
  void use_tool(const Aim& aim);
  /// Starts or stops the slider. All of its run is one step to undo.
  void toggle_playing(std::size_t object);
  /// True if one is playing.
  bool advance_player();
  /// Ends whatever is under way, before an edit or a change of scene: drops a half-built shape and stops a
  /// slider.
  void settle();

  /// Edits from a panel wait until the pass over the panels is done, since the panels hold on to what they
  /// show.
  void later(std::function<void()> action) { pending_.push_back(std::move(action)); }
  /// For what was typed in a field, which comes before the action that took the keyboard from it. If it
  /// throws, that action is called off.
  void enter_first(std::function<void()> action) { typed_ = std::move(action); }
  [[nodiscard]] bool has_pending() const { return !pending_.empty() || typed_; }
  /// An action that throws std::runtime_error leaves its message.
  void run_pending();

  /// The camera as it is now, part of the way through any change of view.
  [[nodiscard]] Camera camera();
  /// Where it is, or is heading.
  [[nodiscard]] Camera camera_goal();
  [[nodiscard]] Camera opening_view();
  void set_camera(const Camera& camera);
  void ease_to(const Camera& goal);
  [[nodiscard]] bool is_easing() const;
  /// Frames the selection, or else the scene.
  void frame();
  /// Moves the camera only if the scene no longer fits the view.
  void reveal_all();
  void apply_preset(std::size_t statement);
  void reset_scene();

  /// Closes the scene that is shown, or quits. Asks first if work would be lost.
  void leave(Leaving what);
  /// Closes the dialog, and calls off any close or quit that was waiting on it.
  void dismiss_dialog() {
    dialog = Dialog::None;
    leaving = Leaving::Nothing;
  }

  Preferences preferences;
  std::vector<std::string> recent_files;
  Recovery recovery;
  std::optional<Construction> construction;
  std::optional<SliderAnimation> player;
  std::optional<Walking> walking;
  std::optional<Presenting> presenting;
  std::vector<Document*> slides;  ///< The scenes that the window was opened with.
  Scores scores;
  std::shared_ptr<PrecisionView> precision;         ///< Null until the panel first needs it.
  std::shared_ptr<PendingProblem> pending_problem;  ///< Null unless its numbers are still being chosen.
  std::optional<std::size_t> scrolled_to_step;
  /// Writes the picture at that size. The window gives it, and it throws std::runtime_error.
  std::function<void(const std::string& path, dvec2 size)> export_figure;
  std::uint64_t answered = 0;  ///< The document that the right panel last showed.
  std::size_t next_fault = 0;
  Pasted pasted;  ///< Waiting in the dialog.
  InputError paste_problem{""};
  dvec2 view_size{800, 600};
  std::optional<std::size_t> pointed;  ///< The object under the mouse, in the picture or in a panel.
  Message message;
  std::optional<std::string> entry_request;  ///< Text to put in the input bar, which then takes the keyboard.
  Dialog dialog = Dialog::None;
  Confirmation confirmation;
  bool shows_code = false;
  bool shows_text = false;
  bool text_view_wants_focus = false;
  bool answer_wants_focus = false;
  bool field_wants_focus = false;  ///< Some other field is about to take the keyboard.
  bool is_typing = false;          ///< The input bar has the keyboard,
  bool entry_is_blank = false;     ///< and nothing in it.
  bool is_typing_number = false;   ///< A field of the object list has it.
  Leaving leaving = Leaving::Nothing;
  bool closed = false;

 private:
  using Clock = std::chrono::steady_clock;

  void note_recent(const Source& source);
  void adopt(Source source);
  void close_current();
  void write_current(const std::string& path);
  [[nodiscard]] std::string unused_name(const std::string& name) const;
  /// If something was built in the problem, it becomes a scene of its own.
  void keep_work_in_problem();
  void recover(const UnsavedWork& work);
  /// A lesson is turned to the chosen up axis, if it can be.
  [[nodiscard]] Source oriented(Source source) const;
  /// The camera, as the window's own choices have it.
  [[nodiscard]] Camera adapted(Camera camera) const;
  /// The part of the picture that nothing covers.
  [[nodiscard]] dvec2 clear_size() const { return Lens(adapted({}), view_size).clear_size(); }

  std::vector<std::unique_ptr<Document>> documents_;
  std::vector<std::unique_ptr<Document>> dropped_;  ///< Kept until no pending action can refer to them.
  std::unique_ptr<Document> problem_;
  Document* practised_ = nullptr;
  Document* current_ = nullptr;
  std::optional<Source> opening_;
  std::vector<std::function<void()>> pending_;
  std::function<void()> typed_;
  std::optional<Camera> eased_from_;
  Clock::time_point eased_since_;
};

}  // namespace plumb
