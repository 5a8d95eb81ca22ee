#include "session/files/file_watcher.h"

#include "scene/scene_file.h"

namespace plumb {

bool FileWatcher::look(const std::string& path, const std::string& saved) {
  const std::optional<FileStamp> stamp = file_stamp(path);
  // An editor may take the file away for a moment as it saves.
  if (!stamp || std::exchange(stamp_, stamp) == stamp) return false;
  new_text_.reset();
  if (std::string text = read_scene_file(path); text != saved) new_text_ = std::move(text);
  return new_text_.has_value();
}

}  // namespace plumb
