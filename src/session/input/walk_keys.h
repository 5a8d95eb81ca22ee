#pragma once

#include <chrono>
#include <map>

#include "session/camera_control.h"
#include "session/edit_queue.h"
#include "session/input/key.h"

namespace plumb {

/// The keys of walk mode. A tap moves by a fixed amount, and a held key goes on at a steady speed.
class WalkKeys {
 public:
  WalkKeys(Documents& documents, CameraControl& camera, EditQueue& edits)
      : documents_(documents), camera_(camera), edits_(edits) {}

  /// True if it is one of them, and the camera is walking.
  bool take(const KeyPress& press);
  /// Call once a frame.
  void advance(const HeldKeys& keys);
  [[nodiscard]] bool is_held() const { return !held_.empty(); }
  /// As if that key were down, until another is given. Key::None lets go.
  void hold_by_finger(Key key);

 private:
  void move(dvec2 walk, dvec2 turn, bool runs);

  Documents& documents_;
  CameraControl& camera_;
  EditQueue& edits_;
  /// For each held key, the time up to which it has been acted on.
  std::map<Key, std::chrono::steady_clock::time_point> held_;
  Key under_finger_ = Key::None;
};

}  // namespace plumb
