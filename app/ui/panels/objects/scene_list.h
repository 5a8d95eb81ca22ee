#pragma once

#include <cstdint>
#include <vector>

#include "session/documents/navigator.h"
#include "session/edit_queue.h"
#include "session/study/score_book.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The open files and the lessons, with the score in each.
class SceneList {
 public:
  struct Parts {
    const Documents& documents;
    Navigator& navigator;
    const ScoreBook& scores;
    EditQueue& edits;
  };

  explicit SceneList(Parts parts) : parts_(parts) {}

  [[nodiscard]] std::string title() const;
  /// Takes as many whole rows of the room as it needs. Returns its bottom edge.
  float show(vec2 corner, vec2 room, Painter& painter);

 private:
  Parts parts_;
  std::uint64_t scrolled_to_ = 0;  ///< The document.
};

}  // namespace plumb
