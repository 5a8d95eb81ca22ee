#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "text/colours.h"
#include "value/kind.h"

namespace plumb {

/// What the whole of a trace says about its names, which no one frame shows. One thread adds to it, and any
/// may ask.
class Roster {
 public:
  void clear();
  /// For each line but those of meshes, in order.
  void note_line(std::string_view line, std::size_t frame);
  void note_mesh(std::string_view path);

  /// Whether some body poses it, so that it is in its own coordinates and has no place in the picture.
  [[nodiscard]] bool is_model(std::string_view name) const;
  /// Whether a mesh of that name is scenery. It is unless it is one of several, and is recorded again and
  /// again.
  [[nodiscard]] bool is_ground(std::string_view path) const;
  /// The same in every frame. The first bodies and solids each have their own, and none has the ground's or
  /// an answer's. Arrows in a group, as contacts are, stand out from them all. A body counts as a solid.
  [[nodiscard]] Hue hue_of(std::string_view path, Type type) const;

 private:
  void give_colour(std::string_view path);

  mutable std::mutex mutex_;
  std::set<std::string, std::less<>> models_;
  std::map<std::string, std::size_t, std::less<>> mesh_recordings_;
  std::map<std::string, Hue, std::less<>> hues_;
  std::string first_plane_;  ///< It is the ground of a trace in which no mesh is.
  std::size_t early_lines_ = 0;
};

}  // namespace plumb
