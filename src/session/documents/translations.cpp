#include "session/documents/translations.h"

#include <stdexcept>

#include "lesson/page.h"
#include "scene/limits.h"
#include "scene/translation.h"
#include "session/documents/lessons.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/encoding.h"

namespace plumb {

std::string translation_file(const std::string& scene, Language wanted) {
  if (scene.empty()) return {};
  return with_extension(scene, fmt::format(".{}.po", code_of(wanted)));
}

std::shared_ptr<const Translation> read_translation(const std::string& file) {
  const std::optional<FileStamp> stamp = file_stamp(file);
  std::string bytes;
  std::string failure;
  try {
    bytes = decode_text(read_file(file, kMaxSceneBytes));
  } catch (const std::runtime_error& error) {
    failure = error.what();
  }
  auto translation = std::make_shared<Translation>(file, read_po(bytes));
  translation->stamp = stamp;
  translation->read_failure = failure;
  return translation;
}

std::shared_ptr<const Translation> translation_for(const Source& source, Language wanted,
                                                   const Lessons& lessons) {
  if (!source.lesson.empty()) return lessons.translation(source.lesson, wanted);
  if (const std::string file = translation_file(source.path, wanted); is_regular_file(file))
    return read_translation(file);
  const Title* title = title_of(source.scene);
  if (title == nullptr || wanted == Language::English) return nullptr;
  for (const Lesson& lesson : lessons.all(Language::English)) {
    if (lesson.title.full == title->full) return lessons.translation(lesson.name, wanted);
  }
  return nullptr;
}

bool has_new_translation(const Source& source) {
  const Translation* taken = source.scene.translation();
  return !source.path.empty() && file_stamp(translation_file(source.path, language())) !=
                                     (taken != nullptr ? taken->stamp : std::nullopt);
}

}  // namespace plumb
