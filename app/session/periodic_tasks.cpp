#include "session/periodic_tasks.h"

#include <algorithm>
#include <stdexcept>

#include "session/study/exercises.h"
#include "session/study/precision_view.h"
#include "session/trace/playback.h"
#include "session/trace/trace_control.h"
#include "text/language.h"
#include "translations.h"

namespace plumb {
namespace {

using namespace std::chrono_literals;

constexpr auto kCopyDelay = 800ms;
constexpr auto kLookInterval = 400ms;
constexpr auto kFrameInterval = 15ms;
constexpr auto kLoadingInterval = 60ms;

bool follow_files(Workspace& workspace) {
  bool changed = false;
  for (const std::unique_ptr<Document>& document : workspace.documents()) {
    if (has_new_translation(document->source())) {
      document->retranslate();
      changed = true;
    }
    try {
      const std::optional<std::string> news = document->follow_file();
      if (news) workspace.message = {*news, document->is_behind_file()};
      changed = changed || news.has_value();
    } catch (const std::runtime_error& error) {
      workspace.message = {tr("Cannot reload {}: {}", document->name(), error.what()), true};
      changed = true;
    }
  }
  return changed;
}

}  // namespace

std::optional<std::chrono::milliseconds> PeriodicTasks::timeout(const Workspace& workspace) const {
  if (workspace.precision && workspace.precision->is_working()) return kFrameInterval;
  if (const Playback* playback = workspace.document().playback()) return playback->timeout();
  if (workspace.player || workspace.pending_problem) return kFrameInterval;
  if (workspace.awaits_meshes()) return kLoadingInterval;
  const bool has_files = std::ranges::any_of(workspace.documents(), [](const auto& document) {
    return !document->source().path.empty() || document->scene().meshes()->has_files();
  });
  if (!copy_due_) return has_files ? std::optional(kLookInterval) : std::nullopt;
  return std::clamp(std::chrono::ceil<std::chrono::milliseconds>(*copy_due_ - Clock::now()), 1ms,
                    kLookInterval);
}

void PeriodicTasks::copy_unsaved_work(Workspace& workspace) {
  std::uint64_t revisions = 0;
  std::size_t unsaved = 0;
  for (const Document* document : workspace.works()) {
    revisions += document->revision();
    if (document->is_changed()) ++unsaved;
  }
  const bool was_saved = std::exchange(unsaved_, unsaved) > unsaved;
  if (std::exchange(revisions_, revisions) != revisions && !copy_due_) copy_due_ = Clock::now() + kCopyDelay;
  if (!was_saved && !workspace.closed && (!copy_due_ || Clock::now() < *copy_due_)) return;
  copy_due_.reset();
  workspace.copy_unsaved_work();
}

bool PeriodicTasks::run(Workspace& workspace, bool busy) {
  bool changed = workspace.advance_player();
  changed = (!busy && follow_posing(workspace)) || changed;
  changed = follow_trace(workspace) || changed;
  changed = (workspace.precision && workspace.precision->follow()) || changed;
  const bool is_look_due = !busy && Clock::now() >= look_due_;
  if (is_look_due || Clock::now() >= loading_due_) {
    changed = workspace.follow_meshes(is_look_due, busy) || changed;
    loading_due_ = Clock::now() + kLoadingInterval - kFrameInterval;
  }
  if (is_look_due) {
    look_due_ = Clock::now() + kLookInterval / 2;
    changed = follow_files(workspace) || changed;
  }
  const auto attempt = [&](std::string_view failure, const auto& work) {
    try {
      work();
    } catch (const std::runtime_error& error) {
      if (!warnings_.insert(failure).second) return;
      workspace.message = {tr(failure, error.what()), true};
      changed = true;
    }
  };
  attempt(phrase("Unsaved work cannot be kept for recovery: {}"), [&] { copy_unsaved_work(workspace); });
  attempt(phrase("The settings cannot be kept: {}"), [&] {
    if (const Preferences before = std::exchange(stored_, workspace.preferences); before != stored_)
      store_preferences(before, stored_);
  });
  return changed;
}

}  // namespace plumb
