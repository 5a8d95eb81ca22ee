#include "translations.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "embedded/lesson_translations.h"
#include "lesson/page.h"
#include "scene/limits.h"
#include "scene/translation.h"
#include "system/files.h"
#include "text/encoding.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;

/// Zero if there is no such file.
fs::file_time_type date_of(const fs::path& file) {
  std::error_code error;
  const fs::file_time_type date = fs::last_write_time(file, error);
  return error || !fs::is_regular_file(file, error) ? fs::file_time_type() : date;
}

}  // namespace

fs::path translation_file(const std::string& scene, Language wanted) {
  if (scene.empty()) return {};
  return fs::path(scene).replace_extension(fmt::format(".{}.po", code_of(wanted)));
}

std::shared_ptr<const Translation> read_translation(const fs::path& file) {
  const fs::file_time_type date = date_of(file);
  std::string bytes;
  std::string failure;
  try {
    bytes = read_file(file.string(), kMaxSceneBytes);
    bytes = converted_from_utf16(bytes).value_or(bytes);
  } catch (const std::runtime_error& error) {
    bytes.clear();
    failure = error.what();
  }
  auto translation = std::make_shared<Translation>(file.string(), read_po(bytes));
  translation->modified = date;
  translation->read_failure = failure;
  return translation;
}

std::shared_ptr<const Translation> lesson_translation(std::string_view lesson, Language wanted) {
  const std::string name = fmt::format("{}.{}.po", lesson, code_of(wanted));
  for (const embedded::File& file : embedded::kLessonTranslations) {
    if (file.name == name) return std::make_shared<Translation>(name, read_po(file.text));
  }
  return nullptr;
}

std::shared_ptr<const Translation> translation_for(const Source& source, Language wanted) {
  if (!source.lesson.empty()) return lesson_translation(source.lesson, wanted);
  if (const fs::path file = translation_file(source.path, wanted); date_of(file) != fs::file_time_type())
    return read_translation(file);
  const Title* title = title_of(source.scene);
  if (title == nullptr || wanted == Language::English) return nullptr;
  for (const Lesson& lesson : lessons(Language::English)) {
    if (lesson.title.full == title->full) return lesson_translation(lesson.name, wanted);
  }
  return nullptr;
}

bool has_new_translation(const Source& source) {
  const Translation* taken = source.scene.translation();
  return !source.path.empty() && date_of(translation_file(source.path, language())) !=
                                     (taken != nullptr ? taken->modified : fs::file_time_type());
}

}  // namespace plumb
