#include "session/documents/versions.h"

#include <utility>
#include <vector>

namespace plumb {

std::optional<Scene> Versions::rewrite(Scene scene, const TextRewriter& rewritten,
                                       const std::function<void()>& meanwhile) {
  History old = history;
  std::size_t redos = 0;
  for (; old.can_redo(); ++redos) old.redo(scene);
  std::vector<std::string> texts;  // From the latest back.
  bool differs = false;
  for (bool has_more = true; has_more; old.undo(scene)) {
    differs = texts.emplace_back(rewritten(scene)) != old.committed() || differs;
    has_more = old.can_undo();
  }
  std::string new_opened = rewritten(scene.with_text(opened));
  std::string new_saved = rewritten(scene.with_text(saved));
  if (meanwhile) meanwhile();
  opened = std::move(new_opened);
  saved = std::move(new_saved);
  if (!differs) return std::nullopt;
  scene = scene.with_text(texts.back());
  History fresh(scene);
  for (std::size_t i = texts.size() - 1; i-- > 0;) fresh.commit(scene = scene.with_text(texts[i]));
  for (std::size_t i = 0; i < redos; ++i) {
    if (texts[i] != texts[i + 1]) fresh.undo(scene);
  }
  history = std::move(fresh);
  return scene;
}

}  // namespace plumb
