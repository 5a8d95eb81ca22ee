#include "scene/scene_file.h"

#include <stdexcept>

#include "scene/limits.h"
#include "system/files.h"
#include "text/encoding.h"
#include "text/language.h"

namespace plumb {

std::string read_scene_file(const std::string& path) {
  std::string bytes = decode_text(read_file(path, kMaxSceneBytes));
  if (bytes.find('\0') != std::string::npos)
    throw std::runtime_error(tr("it is not text; a scene is UTF-8 or UTF-16"));
  return bytes;
}

}  // namespace plumb
