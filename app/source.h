#pragma once

#include <string>
#include <vector>

#include "session/documents/lessons.h"
#include "session/documents/source.h"

// Opening a scene, with the lessons that are embedded in this program.

namespace plumb {

const Lessons& built_in_lessons();

/// As supply_japanese(), and before any lesson is shown in it. The name is "NAME.ja.po".
void supply_lesson_translation(std::string name, std::string po_file);

inline const std::vector<Lesson>& lessons(Language wanted = language()) {
  return built_in_lessons().all(wanted);
}

inline Source open_source(const std::string& argument, MeshStore::Manner manner = MeshStore::Manner::Wait) {
  return open_source(argument, built_in_lessons(), manner);
}

}  // namespace plumb
