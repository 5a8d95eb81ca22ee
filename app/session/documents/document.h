#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/camera.h"
#include "interact/handles.h"
#include "interact/history.h"
#include "interact/offers.h"
#include "interact/trails.h"
#include "lesson/page.h"
#include "scene/eval/expectations.h"
#include "session/study/study.h"
#include "source.h"

namespace plumb {

class Playback;
struct FrameView;

/// Everything on the screen that follows from a scene's text.
struct Derived {
  Derived(const Scene& scene, const std::optional<Practice>& practice, bool is_recorded);

  Styles styles;
  Figure figure;
  std::vector<Handle> handles;
  Page page;
  std::vector<Diagnostic> diagnostics;
  CheckReport checks;
  std::size_t exercise_count = 0;
};

/// Typed text that no scene can be made of.
struct RefusedText {
  std::string text;
  std::string reason;
};

/// An open scene. Each keeps its own edits, history and camera while another is shown.
class Document {
 public:
  explicit Document(Source source);

  /// Never 0, and unlike its address, never that of an earlier document. It changes if its history is
  /// rewritten.
  [[nodiscard]] std::uint64_t id() const { return id_; }
  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Scene& scene() const { return source_.scene; }
  /// Null unless it is a trace, whose scene is the frame that is shown and cannot be changed.
  [[nodiscard]] Playback* playback() const { return playback_.get(); }
  /// Null too until a frame has been read.
  [[nodiscard]] const FrameView* frame_view() const;
  /// Takes the playback's view.
  void show_frame();
  /// Throws std::runtime_error for a trace.
  void refuse_if_recorded() const;
  /// The file's name, or the lesson's short title.
  [[nodiscard]] std::string name() const;
  /// Valid until the next edit, as are the offers for the selection.
  const Derived& derived();
  const std::vector<Offer>& offers();
  /// Valid until the next edit, or the next call after the selection or the study has changed.
  const Staging& staging();
  /// What the picture shows now, at the step that has been reached.
  const Figure& figure();
  const std::vector<Handle>& handles();
  /// Lifts the veil from a problem's answer.
  void reveal_answer();
  /// Changes with every edit.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  /// For one step of a gesture, which commit() or cancel() ends.
  Scene& edit();
  /// The same for an edit that is work worth keeping even in a lesson, unlike dragging about.
  Scene& build();
  /// The same for a number that is typed, which is work in a lesson too, but not in one of its problems.
  Scene& retype();
  void commit() { history_.commit(scene()); }
  void cancel() { history_.cancel(edit()); }
  /// One whole step of building. If `change` throws, nothing has changed.
  void rework(const std::function<void(Scene&)>& change);
  void undo();
  void redo();
  [[nodiscard]] const History& history() const { return history_; }
  /// Back to the text as it was opened, as one more step that can be undone.
  void reset() { replace_text(opening_text_); }
  /// Changes every text that it has had, so that undo and redo go on working in the new terms.
  /// `meanwhile` runs after the old texts have been read, and before the new ones are.
  void rewrite_history(const std::function<std::string(const Scene&)>& rewritten,
                       const std::function<void()>& meanwhile = {});
  /// For a problem, which is then no longer one.
  void become_scene(const std::string& name);
  void clear_trails();

  /// Adds or redefines the statements, as one step. If one is bad, changes nothing and returns what is wrong.
  std::optional<Diagnostic> enter(std::string_view statements);
  /// Takes the text view's text, as one step of a gesture. Text that no scene can be made of, as when it
  /// names a later format, is held as unsaved work until it is mended or discarded.
  void type_text(const std::string& text);
  [[nodiscard]] const std::optional<RefusedText>& refused() const { return refused_; }

  [[nodiscard]] bool is_changed() const { return refused_ || history_.committed() != saved_text_; }
  /// Whether changes to it are worth keeping: it is not a lesson, or something was built or typed in it.
  [[nodiscard]] bool is_work() const {
    return (source_.lesson.empty() && !playback_) || built_in_ || typed_in_;
  }
  [[nodiscard]] bool was_built_in() const { return built_in_; }
  /// Whether the input bar holds a line that the scene does not.
  [[nodiscard]] bool has_draft() const;
  [[nodiscard]] bool has_unsaved_work() const { return (is_changed() && is_work()) || has_draft(); }
  /// The text as it is now, in the middle of a gesture too, if that is unsaved work.
  [[nodiscard]] std::optional<std::string> unsaved_text() const;
  [[nodiscard]] const std::string& saved_text() const { return saved_text_; }
  /// Takes up unsaved work that began from `saved`, which the file may no longer hold.
  void restore(const std::string& text, const std::string& saved);
  [[nodiscard]] bool differs_from_opening() const { return history_.committed() != opening_text_; }
  /// Back to the text as it was last saved.
  void discard_changes();
  /// Why saving there needs the user's word, if it does: what is in the file would be lost. Throws
  /// std::runtime_error if it must not be saved there at all.
  [[nodiscard]] std::optional<std::string> loss_in_saving(const std::string& path) const;
  /// Replaces whatever is there. Throws std::runtime_error, leaving the document as it was.
  void save(const std::string& path);

  /// Looks for another program's change to the file, and takes it unless there are unsaved changes here.
  /// Returns what to tell the user, if there was one.
  std::optional<std::string> follow_file();
  /// Whether another program's change is waiting. Taking it is a step that can be undone.
  [[nodiscard]] bool is_behind_file() const { return text_on_disk_.has_value(); }
  void take_file();

  /// Takes any mesh that has finished loading, or whose file has changed. True if there was one.
  bool follow_meshes();
  /// For a change of language, or of the file of its translation.
  void retranslate();
  /// The camera goes back to the opening view, now or when the meshes have loaded.
  void frame_meshes_afresh();

  /// In the order in which they were chosen, less any that an edit has removed.
  [[nodiscard]] std::vector<std::size_t> selection() const;
  /// The last of them.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  [[nodiscard]] bool is_selected(std::size_t object) const;
  void select(std::optional<std::size_t> object);
  /// Adds it to the selection, or takes it out.
  void toggle_selected(std::size_t object);

  /// Empty until it is first shown, since the opening view depends on the window.
  std::optional<Camera> camera;
  /// The next Tab adds to the selection instead of moving its last object on.
  bool holds_selection = false;
  Study study;
  float answer_scroll = 0;
  std::string draft_answer;  ///< What is in the answer box.
  std::string draft_line;    ///< What is in the input bar.

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  void replace_text(const std::string& text);
  void forget_study();

  std::optional<Diagnostic> enter_rule(std::string_view line);

  static inline std::uint64_t last_id_ = 0;
  std::uint64_t id_ = ++last_id_;
  Source source_;
  std::shared_ptr<Playback> playback_;
  History history_;
  std::string opening_text_;
  std::string saved_text_;
  std::optional<std::string> text_on_disk_;
  std::optional<RefusedText> refused_;
  std::optional<Stamp> stamp_;
  bool built_in_ = false;
  bool typed_in_ = false;
  bool has_framed_ = false;  ///< The camera has had its meshes to look at, or anything of its trace.
  std::uint64_t revision_ = 0;
  std::vector<std::string> selected_names_;
  Trails trails_;
  std::unique_ptr<Derived> derived_;
  std::optional<std::vector<Offer>> offers_;
  std::unique_ptr<Staging> staging_;
  std::pair<std::optional<std::size_t>, Study> staged_for_;
};

}  // namespace plumb
