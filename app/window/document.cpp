#include "window/document.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "explain/drawing.h"
#include "scene/files.h"
#include "scene/statement_parser.h"

namespace plumb {

Derived::Derived(const Scene& scene)
    : looks(scene),
      figure(figure_of(looks)),
      handles(handles_of(looks)),
      page(page_of(looks)),
      diagnostics(scene.diagnostics()),
      checks(check_expectations(scene)) {
  draw_handles(handles, looks, figure);
}

Document::Document(Source source)
    : source_(std::move(source)),
      history_(source_.scene),
      opening_text_(history_.committed()),
      saved_text_(opening_text_) {}

std::string Document::name() const {
  if (!source_.path.empty()) return std::filesystem::path(source_.path).filename().string();
  const Title* title = title_of(scene());
  return title != nullptr ? title->brief : source_.name;
}

const Derived& Document::derived() {
  if (!derived_) derived_ = std::make_unique<Derived>(scene());
  return *derived_;
}

Scene& Document::edit() {
  derived_.reset();
  return source_.scene;
}

void Document::replace_text(const std::string& text) {
  edit() = Scene(text);
  commit();
}

std::optional<std::string> Document::enter(std::string_view statements) {
  // Each statement rebuilds the scene, so a long text belongs in a file.
  constexpr std::ptrdiff_t kMostLines = 500;
  if (std::ranges::count(statements, '\n') > kMostLines)
    return "That is more than 500 lines; save it as a file and open that";
  std::vector<std::size_t> lines;
  std::optional<std::string> problem;
  while (!statements.empty() && !problem) {
    const std::string_view statement = statements.substr(0, statements.find_first_of("\r\n"));
    statements.remove_prefix(std::min(statement.size() + 1, statements.size()));
    const ParsedLine parsed = parse_line(statement);
    if (parsed.error) {
      problem = parsed.error->what();
    } else if (!statement.empty() &&
               !(parsed.statement && std::holds_alternative<FormatVersion>(parsed.statement->body))) {
      lines.push_back(define(edit(), statement));
    }
  }
  for (const Diagnostic& found : scene().diagnostics()) {
    if (!problem && !found.is_warning && std::ranges::find(lines, found.line - 1) != lines.end())
      problem = found.message;
  }
  if (problem) {
    cancel();
    return problem;
  }
  commit();
  typed_in_ = true;
  for (std::size_t object = 0; object < scene().objects().size() && lines.size() == 1; ++object) {
    if (scene().line_of(object) == lines[0]) selected_ = object;
  }
  return std::nullopt;
}

void Document::save(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) &&
      std::filesystem::equivalent(path, source_.path, ignored)) {
    const std::string on_disk = read_scene_file(path);
    if (on_disk != saved_text_ && std::exchange(warned_of_, on_disk) != on_disk) {
      throw std::runtime_error(name() +
                               " was changed by another program. Save again to replace it, or use Save as.");
    }
  }
  save_as(path, history_.committed());
  saved_text_ = history_.committed();
  source_.name = path;
  source_.path = path;
  source_.lesson.clear();
}

std::optional<std::size_t> Document::selected() const {
  return selected_ && *selected_ < scene().objects().size() ? selected_ : std::nullopt;
}

}  // namespace plumb
