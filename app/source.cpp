#include "source.h"

#include <span>

#include "embedded/lesson_translations.h"
#include "embedded/lessons.h"

namespace plumb {

const Lessons& built_in_lessons() {
  const auto files = [](std::span<const embedded::File> embedded) {
    std::vector<Lessons::File> all;
    for (const auto& [name, text] : embedded) all.push_back({name, text});
    return all;
  };
  static const Lessons kBuiltIn(files(embedded::kLessons), files(embedded::kLessonTranslations));
  return kBuiltIn;
}

}  // namespace plumb
