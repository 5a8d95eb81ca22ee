#include "source.h"

#include <fmt/core.h>

#include <stdexcept>

#include "embedded/lessons.h"
#include "scene/files.h"
#include "scene/statement_parser.h"
#include "scene/suggest.h"

namespace plumb {
namespace {

/// Reads the title line alone, so that listing the lessons evaluates none of them.
Title title_in(std::string_view text) {
  text.remove_prefix(text.find("\ntitle ") + 1);
  const ParsedLine parsed = parse_line(text.substr(0, text.find('\n')));
  return parsed.statement ? std::get<Title>(parsed.statement->body) : Title{};
}

Source open_lesson(const std::string& name) {
  Suggestion suggestion(name);
  for (const Lesson& lesson : lessons()) {
    if (lesson.name == name) return {"lesson:" + name, {}, name, Scene(lesson.text)};
    suggestion.offer(lesson.name);
  }
  throw std::runtime_error(
      suggestion.best().empty()
          ? "there is no such lesson; 'plumbline lessons' lists them"
          : fmt::format("there is no such lesson; did you mean lesson:{}?", suggestion.best()));
}

}  // namespace

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> kAll = [] {
    std::vector<Lesson> all;
    all.reserve(embedded::kLessons.size());
    for (const embedded::File& file : embedded::kLessons) {
      all.push_back({std::string(file.name.substr(0, file.name.find('.'))), title_in(file.text), file.text});
    }
    return all;
  }();
  return kAll;
}

Source open_source(const std::string& argument) {
  constexpr std::string_view kLessonPrefix = "lesson:";
  const bool is_input = argument == "-";
  const std::string name = is_input ? "<stdin>" : argument;
  try {
    if (argument.starts_with(kLessonPrefix)) return open_lesson(argument.substr(kLessonPrefix.size()));
    return {name, is_input ? "" : argument, {}, Scene(read_scene_file(argument))};
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot open {}: {}", name, error.what()));
  }
}

void save_as(const std::string& path, std::string_view bytes) {
  try {
    write_file(path, bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", path, error.what()));
  }
}

}  // namespace plumb
