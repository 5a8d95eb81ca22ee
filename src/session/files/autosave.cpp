#include "session/files/autosave.h"

#include <stdexcept>
#include <utility>

#include "scene/edit/mesh_lines.h"
#include "system/files.h"
#include "system/paths.h"

namespace plumb {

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
    work.push_back({document->name(), absolute_path(path), document->saved_text(), std::move(*text)});
  }
  store_.keep_unsaved(std::move(work));
}

void Autosave::recover(const UnsavedWork& work) {
  bool has_file = is_regular_file(work.path);
  try {
    if (has_file) navigator_.open(work.path);
  } catch (const std::runtime_error&) {
    has_file = false;
  }
  // Two windows may each have left changes to one file. The second gets a scene of its own.
  if (!has_file || documents_.current().source().path.empty() || documents_.current().is_changed()) {
    navigator_.open_empty(work.name);
    documents_.current().scene().meshes()->folder = parent_folder(work.path);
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
