#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/camera.h"
#include "interact/handles.h"
#include "interact/history.h"
#include "lesson/page.h"
#include "scene/expectations.h"
#include "source.h"

namespace plumb {

/// Everything on the screen that follows from a scene's text.
struct Derived {
  explicit Derived(const Scene& scene);

  Looks looks;
  Figure figure;
  std::vector<Handle> handles;
  Page page;
  std::vector<Diagnostic> diagnostics;
  CheckReport checks;
};

/// An open scene. Each keeps its own edits, history and camera while another is shown.
class Document {
 public:
  explicit Document(Source source);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Scene& scene() const { return source_.scene; }
  /// The file's name, or the lesson's short title.
  [[nodiscard]] std::string name() const;
  /// Valid until the next edit.
  const Derived& derived();

  /// For one step of a gesture, which commit() or cancel() ends.
  Scene& edit();
  void commit() { history_.commit(scene()); }
  void cancel() { history_.cancel(edit()); }
  void undo() { history_.undo(edit()); }
  void redo() { history_.redo(edit()); }
  [[nodiscard]] const History& history() const { return history_; }
  /// Back to the text as it was opened, as one more step that can be undone.
  void reset() { replace_text(opening_text_); }

  /// Adds or redefines the statements, as one step. If one is bad, changes nothing and returns what is wrong.
  std::optional<std::string> enter(std::string_view statements);

  [[nodiscard]] bool is_changed() const { return history_.committed() != saved_text_; }
  /// Whether closing would lose work. Dragging about in a lesson is not work.
  [[nodiscard]] bool has_unsaved_work() const {
    return is_changed() && (source_.lesson.empty() || typed_in_);
  }
  [[nodiscard]] bool differs_from_opening() const { return history_.committed() != opening_text_; }
  /// Back to the text as it was last saved.
  void discard_changes() { replace_text(saved_text_); }
  /// Throws std::runtime_error, leaving the document as it was. The first save over another program's change
  /// does.
  void save(const std::string& path);

  /// Empty if nothing is selected, or an edit has removed it.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  void select(std::optional<std::size_t> object) { selected_ = object; }

  std::optional<Camera>
      camera;  ///< Empty until it is first shown, since the opening view depends on the window.

 private:
  void replace_text(const std::string& text);

  Source source_;
  History history_;
  std::string opening_text_;
  std::string saved_text_;
  std::optional<std::string> warned_of_;  ///< Another program's text, which the next save may replace.
  bool typed_in_ = false;
  std::optional<std::size_t> selected_;
  std::unique_ptr<Derived> derived_;
};

}  // namespace plumb
