#pragma once

#include "figure/picture.h"
#include "render/masks.h"

namespace plumb {

/// Finds which part of a picture differs from the last one. It leaves the captions to PanelDamage.
class PictureDamage {
 public:
  /// A rectangle of the picture, which is empty if nothing has changed.
  PixelRect update(const Picture& picture);

 private:
  Picture last_;  ///< Without its backdrop, which this must not keep alive.
  std::weak_ptr<const Backdrop> last_backdrop_;
  bool had_backdrop_ = false;  ///< One that has gone is not the same as none.
};

}  // namespace plumb
