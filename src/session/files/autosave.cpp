#include "session/files/autosave.h"

#include <stdexcept>
#include <utility>

#include "scene/edit/mesh_lines.h"
#include "system/files.h"
#include "system/paths.h"

namespace plumb {

namespace {

/// What a link or a frame gave is where the scene starts over from.
void start_from(const std::string& text, Document& fresh) {
  try {
    fresh.replace_scene(fresh.scene().with_text(text));
  } catch (const std::runtime_error&) {
    return;  // The work itself is still to be opened.
  }
}

}  // namespace

void Autosave::update(bool is_last_chance) {
  constexpr std::chrono::milliseconds kDelay(800);
  std::uint64_t revisions = 0;
  std::size_t unsaved = 0;
  for (const Document* document : documents_.works()) {
    revisions += document->revision();
    if (document->is_changed()) ++unsaved;
  }
  const bool was_saved = std::exchange(unsaved_, unsaved) > unsaved;
  if (std::exchange(revisions_, revisions) != revisions && !due_) due_ = Clock::now() + kDelay;
  if (!was_saved && !is_last_chance && (!due_ || Clock::now() < *due_)) return;
  due_.reset();
  copy();
}

void Autosave::copy() {
  std::vector<UnsavedWork> work;
  for (const Document* document : documents_.works()) {
    const std::string& path = document->source().path;
    std::optional<std::string> text = document->unsaved_text();
    if (!text) continue;
    if (path.empty() && !document->refused())
      text = text_for_folder(document->scene(), std::nullopt);  // It may be recovered anywhere.
    const bool is_lesson = !document->source().lesson.empty() && !document->study.practice;
    work.push_back({document->name(), is_lesson ? document->source().name : absolute_path(path),
                    document->saved_text(), std::move(*text)});
  }
  store_.keep_unsaved(std::move(work));
}

void Autosave::recover(const UnsavedWork& work) {
  bool has_origin = work.is_in_lesson() || is_regular_file(work.path);
  try {
    if (has_origin) navigator_.open(work.path);
  } catch (const std::runtime_error&) {
    has_origin = false;
  }
  const Source& opened = documents_.current().source();
  // Two windows may each have left changes to one file. The second gets a scene of its own.
  if (!has_origin || (opened.path.empty() && opened.lesson.empty()) || documents_.current().is_changed()) {
    navigator_.open_empty(work.name);
    documents_.current().scene().meshes()->folder = parent_folder(work.path);
    if (work.path.empty() && !work.saved.empty()) start_from(work.saved, documents_.current());
  }
  documents_.current().restore(work.text, work.saved);
}

void Autosave::recover() {
  std::string failure;
  for (const UnsavedWork& work : abandoned()) {
    try {
      recover(work);
    } catch (const std::runtime_error& error) {
      failure = tr("cannot open {}: {}", work.name, error.what());
    }
  }
  copy();
  if (!failure.empty()) throw std::runtime_error(failure);  // It will be offered again.
  discard_abandoned();
  messages_.say(tr("Recovered. It is not saved yet."));
}

}  // namespace plumb
