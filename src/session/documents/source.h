#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "mesh/store.h"
#include "scene/scene.h"

// Where scenes come from: files, standard input and the built-in lessons.

namespace plumb {

class Lessons;
struct Trace;

struct Source {
  std::string name;    ///< For messages: the argument as given, or "<stdin>".
  std::string path;    ///< Empty unless it is a file.
  std::string lesson;  ///< Empty unless it is a lesson.
  Scene scene;
  std::string
      mesh_file;  ///< If it was opened as a mesh. Its scene then has no path, so a save cannot replace that.

  /// If it is a trace. Its scene is then one frame's, or empty, and has no path either.
  std::shared_ptr<Trace> trace = nullptr;

  /// Requires a trace. Empty if it came on standard input.
  [[nodiscard]] const std::string& trace_file() const;
  [[nodiscard]] const std::string& file() const;
};

/// Opens a scene, mesh or trace file, "-" or "lesson:NAME". Throws std::runtime_error naming the argument and
/// the cause.
Source open_source(const std::string& argument, const Lessons& lessons,
                   MeshStore::Manner manner = MeshStore::Manner::Wait);

/// As located() on its file's name. A line of a mesh's scene is not a line of that file.
std::string located(const Source& source, std::string_view name, const Diagnostic& diagnostic);

/// For the window.
Source empty_source(const std::string& name);

/// Whether a mesh file's mesh has come. Throws std::runtime_error naming the file and the cause, if it never
/// will.
bool has_loaded(const Source& source);

}  // namespace plumb
