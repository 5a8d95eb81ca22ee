#pragma once

#include <string>

#include "session/documents/source.h"
#include "session/host.h"
#include "session/messages.h"

namespace plumb {

/// A student's progress through the exercises.
class ScoreBook {
 public:
  ScoreBook(Store& store, Messages& messages) : store_(store), messages_(messages), scores_(store.scores()) {}

  [[nodiscard]] Score of(const Source& source) const { return of_key(key_of(source)); }
  [[nodiscard]] Score of_lesson(const std::string& name) const { return of_key("lesson:" + name); }
  void add(const Source& source, Score more);

  /// While it is set, a problem counts as posed and no more, since one for the class is nobody's try.
  bool is_for_class = false;

 private:
  static std::string key_of(const Source& source);
  [[nodiscard]] Score of_key(const std::string& key) const;

  Store& store_;
  Messages& messages_;
  Scores scores_;
};

}  // namespace plumb
