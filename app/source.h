#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"

// Where scenes come from: files, standard input and the built-in lessons.

namespace plumb {

struct Lesson {
  std::string name;
  Title title;
  std::string_view text;
};

const std::vector<Lesson>& lessons();

struct Source {
  std::string name;    ///< For messages: the argument as given, or "<stdin>".
  std::string path;    ///< Empty unless it is a file.
  std::string lesson;  ///< Empty unless it is a lesson.
  Scene scene;
};

/// Opens a file, "-" or "lesson:NAME". Throws std::runtime_error naming the argument and the cause.
Source open_source(const std::string& argument);

/// write_file, with the file named in any error.
void save_as(const std::string& path, std::string_view bytes);

}  // namespace plumb
