#include "source.h"

#include <deque>
#include <span>

#include "embedded/lesson_translations.h"
#include "embedded/lessons.h"
#include "system/platform.h"

namespace plumb {

namespace {

/// Each runs on through lessons/order.txt until the next begins.
constexpr auto kTopics = std::to_array<Topic>({
    {"vectors", phrase("Vectors")},
    {"point-line", phrase("Lines and planes")},
    {"spheres", phrase("Solids and exam problems")},
    {"triangle", phrase("Triangles and terrain"), Audience::Programming},
    {"bounce-slide", phrase("Collisions"), Audience::Programming},
    {"heading", phrase("Headings"), Audience::Programming},
    {"matrix-columns", phrase("Matrices and rotations"), Audience::Programming},
    {"separating-axes", phrase("Inside an engine"), Audience::Programming},
});

Lessons& own_lessons() {
  const auto files = [](std::span<const embedded::File> embedded) {
    std::vector<Lessons::File> all;
    for (const auto& [name, text] : embedded) all.push_back({name, text});
    return all;
  };
  static Lessons lessons(files(embedded::kLessons),
                         kIsBrowser ? files({}) : files(embedded::kLessonTranslations), kTopics);
  return lessons;
}

}  // namespace

const Lessons& built_in_lessons() { return own_lessons(); }

void supply_lesson_translation(std::string name, std::string po_file) {
  static std::deque<std::pair<std::string, std::string>> held;
  const auto& [kept_name, text] = held.emplace_back(std::move(name), std::move(po_file));
  own_lessons().add_translation({kept_name, text});
}

}  // namespace plumb
