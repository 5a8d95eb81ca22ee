#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "session/session.h"
#include "session/sharing/link.h"

namespace plumb {

/// Where a tab is among its scenes, which a reload puts back.
struct Whereabouts {
  std::string scene;  ///< As Documents::find() knows it. Empty for the start page.
  std::string text;
  std::string draft_line;
  bool is_in_exercise = false;
};

/// What a browser's tab does to a session: it follows links, goes back, comes back after a reload, and takes
/// files and scripts' text.
class Tab {
 public:
  explicit Tab(Session& session) : session_(session) {}

  /// Opens the link, with the work that this tab or closed ones have left.
  void arrive(const std::string& fragment, bool is_returning);
  /// Then, after a reload.
  void restore(const Whereabouts& before);
  /// To an entry of the history. The fragment serves if that scene has been closed.
  void go_back(const std::string& scene, const std::string& fragment);

  /// Of the scene that is shown, or of the lesson whose problem is.
  [[nodiscard]] std::string scene_key() const;
  /// For the address bar.
  [[nodiscard]] std::string fragment() const;
  [[nodiscard]] Whereabouts whereabouts() const;

  /// Those that came together. A file that another of them reads, or that the scene awaits, is not opened
  /// itself.
  void open_files(std::vector<std::string> paths);

  /// As one step of the user's own scene, or else in a new one. Throws std::runtime_error.
  void set_scene(const std::string& text);
  /// Throws std::runtime_error.
  void open_scene(const std::string& text);
  /// What `eval --json` prints.
  [[nodiscard]] std::string values() const;

 private:
  [[nodiscard]] bool was_working_on(const std::string& fragment) const;
  void open(const Link& link);
  /// A bad link leaves a message, and changes nothing else.
  void follow(const std::string& fragment);

  Session& session_;
  std::map<std::uint64_t, std::string> packed_scenes_;  ///< By the document that each was opened as.
  std::optional<Language> linked_language_;
};

}  // namespace plumb
