#include "session/edit_queue.h"

namespace plumb {

void EditQueue::run() {
  if (first_ && !succeeds(std::exchange(first_, nullptr))) edits_.clear();
  for (const Edit& edit : std::exchange(edits_, {})) static_cast<void>(succeeds(edit));
}

bool EditQueue::succeeds(const Edit& edit) const {
  try {
    edit();
    return true;
  } catch (const std::runtime_error& error) {
    on_failure_(error);
    return false;
  }
}

}  // namespace plumb
