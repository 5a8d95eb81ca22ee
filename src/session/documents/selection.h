#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/scene.h"

namespace plumb {

/// The selected objects of a scene. They are kept by name, so they stay selected through edits.
class Selection {
 public:
  /// `on_change` is called whenever the user chooses, even if the choice is the same.
  Selection(const Scene& scene, std::function<void()> on_change)
      : scene_(scene), on_change_(std::move(on_change)) {}

  /// In the order in which they were chosen, less any that an edit has removed.
  [[nodiscard]] std::vector<std::size_t> objects() const;
  [[nodiscard]] std::optional<std::size_t> last() const;
  [[nodiscard]] bool contains(std::size_t object) const;

  /// In place of all the others.
  void select(std::optional<std::size_t> object);
  void clear() { select(std::nullopt); }
  /// Adds it, or takes it out.
  void toggle(std::size_t object);
  /// For a click on its row in a list. A plain click on the only one that is selected deselects it.
  void click(std::size_t object, bool extends);

  /// Moves the last of them on to the next object that `is_listed`, or after keep_last(), adds that one.
  void step(bool backwards, const std::function<bool(std::size_t)>& is_listed);
  void keep_last() { keeps_last_ = true; }

 private:
  const Scene& scene_;
  std::function<void()> on_change_;
  std::vector<std::string> names_;
  bool keeps_last_ = false;
};

/// "T, d and 3 more", or nothing.
std::string list_of_names(const Scene& scene, const std::vector<std::size_t>& objects);

}  // namespace plumb
