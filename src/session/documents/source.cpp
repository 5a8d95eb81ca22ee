#include "session/documents/source.h"

#include <fmt/format.h>

#include <stdexcept>

#include "scene/edit/mesh_lines.h"
#include "scene/scene_file.h"
#include "scene/suggest.h"
#include "session/documents/lessons.h"
#include "session/documents/translations.h"
#include "system/paths.h"
#include "text/language.h"
#include "trace/reader.h"

namespace plumb {
namespace {

Source open_mesh(const std::string& path, std::shared_ptr<MeshStore> meshes) {
  const std::string name = file_name(path);
  return {name, {}, {}, Scene(scene_of_mesh(name), std::move(meshes)), path};
}

Source open_lesson(const std::string& name, const Lessons& lessons, std::shared_ptr<MeshStore> meshes) {
  Suggestion suggestion(name);
  for (const Lesson& lesson : lessons.all(Language::English)) {
    if (lesson.name == name) return {"lesson:" + name, {}, name, Scene(lesson.text, std::move(meshes)), {}};
    suggestion.offer(lesson.name);
  }
  throw std::runtime_error(suggestion.best().empty()
                               ? tr("there is no such lesson; 'plumbline lessons' lists them")
                               : tr("there is no such lesson; did you mean lesson:{}?", suggestion.best()));
}

Source open_trace(const std::string& name, TraceBytes bytes) {
  auto trace = std::make_shared<Trace>(std::move(bytes));
  trace->index.extend(false);  // So that what is not a trace is refused at once.
  return {name, {}, {}, Scene(), {}, std::move(trace)};
}

Source open_untranslated(const std::string& argument, const Lessons& lessons, MeshStore::Manner manner) {
  constexpr std::string_view kLessonPrefix = "lesson:";
  const bool is_input = argument == "-";
  const bool is_lesson = argument.starts_with(kLessonPrefix);
  const bool is_mesh = !is_lesson && is_named_as_mesh(argument);
  const std::string name = is_input ? "<stdin>" : argument;
  auto meshes = std::make_shared<MeshStore>("", manner);
  if (is_mesh)
    meshes->from_file(argument, options_for(argument));  // A failure is the file's, and not a line's.
  try {
    if (is_lesson) return open_lesson(argument.substr(kLessonPrefix.size()), lessons, std::move(meshes));
    meshes->folder = parent_folder(argument);
    if (is_mesh) return open_mesh(argument, std::move(meshes));
    if (!is_input && is_trace_file(argument)) return open_trace(name, TraceBytes(argument));
    std::string text = read_scene_file(argument);
    if (starts_as_trace(text)) return open_trace(name, TraceBytes::of_text(std::move(text)));
    return {name, is_input ? "" : argument, {}, Scene(text, std::move(meshes)), {}};
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot open {}: {}", name, error.what()));
  }
}

}  // namespace

const std::string& Source::trace_file() const { return trace->index.bytes().path(); }

const std::string& Source::file() const {
  if (trace) return trace_file();
  return path.empty() ? mesh_file : path;
}

Source open_source(const std::string& argument, const Lessons& lessons, MeshStore::Manner manner) {
  Source source = open_untranslated(argument, lessons, manner);
  source.scene.set_translation(translation_for(source, language(), lessons));
  return source;
}

std::string located(const Source& source, std::string_view name, const Diagnostic& diagnostic) {
  if (source.mesh_file.empty()) return located(name, diagnostic);
  return fmt::format("{}: {}", name,
                     diagnostic.is_warning ? tr("warning: {}", diagnostic.message) : diagnostic.message);
}

Source empty_source(const std::string& name) {
  return {name,
          {},
          {},
          Scene("plumbline 1\n", std::make_shared<MeshStore>("", MeshStore::Manner::Background)),
          {}};
}

bool has_loaded(const Source& source) {
  MeshStore& meshes = *source.scene.meshes();
  meshes.has_news();
  return source.mesh_file.empty() || meshes.from_file(source.name, options_for(source.name)) != nullptr;
}

}  // namespace plumb
