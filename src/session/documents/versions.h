#pragma once

#include <functional>
#include <optional>
#include <string>

#include "interact/history.h"

namespace plumb {

using TextRewriter = std::function<std::string(const Scene&)>;

/// Every text that a document has had: the steps to undo and redo, and the texts as it was opened and last
/// saved.
struct Versions {
  explicit Versions(const Scene& scene) : history(scene), opened(history.committed()), saved(opened) {}

  /// Changes them all, so that undo and redo go on working in the new terms. `meanwhile` runs after the old
  /// texts have been read, and before the new ones are. Takes the scene as it was last committed, and returns
  /// what it is to become, unless no step has changed.
  std::optional<Scene> rewrite(Scene scene, const TextRewriter& rewritten,
                               const std::function<void()>& meanwhile);

  History history;
  std::string opened;
  std::string saved;
};

}  // namespace plumb
