#include "session/session.h"

#include <utility>

namespace plumb {

Session::Session(Host surroundings, Settings settings)
    : host(std::move(surroundings)),
      preferences(settings.preferences),
      edits([this](const std::runtime_error& error) {
        messages.warn(error.what());
        dialogs.take_leaving();
      }),
      recent_files(std::move(settings.recent_files), host.store, messages) {}

Session::Session(std::vector<Source> sources, const Host& surroundings)
    : Session(surroundings, surroundings.store.settings()) {
  documents.on_close = [this] { precision = {}; };
  for (Source& source : sources) navigator.add(std::move(source));
  if (!autosave.abandoned().empty()) dialogs.open(Dialog::Recover);
}

void Session::run_edits() {
  camera.check_character();
  edits.run();
  if (edits.is_empty()) documents.free_closed();
}

}  // namespace plumb
