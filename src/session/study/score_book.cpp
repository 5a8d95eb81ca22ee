#include "session/study/score_book.h"

#include <stdexcept>

#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {

std::string ScoreBook::key_of(const Source& source) {
  if (!source.lesson.empty()) return "lesson:" + source.lesson;
  return valid_utf8(source.path.empty() ? source.name : normal_path(absolute_path(source.path)));
}

Score ScoreBook::of_key(const std::string& key) const {
  const auto found = scores_.find(key);
  return found != scores_.end() ? found->second : Score{};
}

void ScoreBook::add(const Source& source, Score more) {
  if (is_for_class) more.tried = more.right = 0;
  const std::string key = key_of(source);
  Score& score = scores_[key];
  score = {score.posed + more.posed, score.tried + more.tried, score.right + more.right};
  try {
    store_.add_to_score(key, more);
  } catch (const std::runtime_error& error) {
    messages_.warn(tr("Your progress cannot be kept: {}", error.what()));
  }
}

}  // namespace plumb
