#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "session/documents/documents.h"
#include "session/preferences.h"

namespace plumb {

/// The camera follows the scene's character.
struct Walking {
  static constexpr double kUsualDistance = 3.5;

  bool through_eyes = false;
  double behind = kUsualDistance;  ///< How far back the camera is otherwise, in heights of the character.
  std::string obstacle;            ///< What stopped the last move.
  std::string gap;                 ///< The last that it stepped over.
};

/// The camera on the current document: where it is, its easing from view to view, and walking.
class CameraControl {
 public:
  CameraControl(Documents& documents, const Preferences& preferences)
      : documents_(documents), preferences_(preferences) {}

  /// Of the picture, in pixels.
  [[nodiscard]] dvec2 size() const { return size_; }
  void resize(dvec2 size) { size_ = size; }
  /// Keeps the middle of the view clear of that share of the width, at the right.
  void cover(double share) { covered_ = share; }
  /// The part of the picture that nothing covers.
  [[nodiscard]] dvec2 clear_size() const { return Lens(adapted({}), size_).clear_size(); }

  /// As it is now, part of the way through any change of view.
  Camera now();
  Lens lens() { return {now(), size_}; }
  /// Where it is, or is heading.
  Camera goal();
  Lens goal_lens() { return {goal(), size_}; }
  Camera opening_view();
  /// Empty if the scene would open as it is seen, or has never been seen any other way than as it frames
  /// itself.
  std::optional<Camera> view_to_save();

  void set(const Camera& camera);
  void ease_to(const Camera& goal);
  /// Moves it and all that it is easing between, to stay with something that has moved.
  void shift(const dvec3& by);
  /// Changes nothing else, and does not stop it easing or walking.
  void show_meshes(const MeshView& view);
  [[nodiscard]] bool is_easing() const { return eased_from_.has_value(); }
  void stop_easing() { eased_from_.reset(); }

  /// The same direction of view, moved to hold the points.
  Camera framing_of(const std::vector<dvec3>& points) { return framing(points, goal(), size_); }
  /// Frames the selection, or else the scene.
  void fit();
  /// Moves only if the scene no longer fits the view.
  void reveal_all();
  /// From the axis's positive side, or if it already does, from the other.
  void look_along(std::size_t axis);
  /// Whether the last selected object is flat, or is a net.
  [[nodiscard]] bool can_look_face_on() const { return facing_normal().has_value(); }
  /// Straight at that, from the nearer side, so that its angles and ratios are true.
  void look_face_on();
  /// Multiplies the distance, keeping what is under the pixel in place.
  void zoom(dvec2 pixel, double factor);

  /// Null unless it is walking.
  Walking* walking() { return walking_ ? &*walking_ : nullptr; }
  [[nodiscard]] bool is_walking() const { return walking_.has_value(); }
  /// Whether it is in the character's head, by choice or because there is no room behind.
  bool is_at_eyes();
  void start_walking();
  /// Leaves it looking at the character.
  void stop_walking();
  /// Stops walking if an edit has taken the character away.
  void check_character();

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::optional<dvec3> facing_normal() const;
  /// As the window's own choices have it.
  [[nodiscard]] Camera adapted(Camera camera) const;
  /// Empty unless it is walking with a character.
  std::optional<Camera> follow_camera();
  /// Moves a cutaway that the character has walked into, to be over its head.
  void keep_character_uncut(const WalkSettings& settings);

  Documents& documents_;
  const Preferences& preferences_;
  dvec2 size_{800, 600};
  double covered_ = 0;
  std::optional<Camera> eased_from_;
  Clock::time_point eased_since_;
  std::optional<Walking> walking_;
  /// Placing it casts rays at the mesh, so it is kept while the document, its revision, the distance and the
  /// view of the meshes are the same.
  Camera follow_camera_;
  std::tuple<std::uint64_t, std::uint64_t, double> followed_;
};

}  // namespace plumb
