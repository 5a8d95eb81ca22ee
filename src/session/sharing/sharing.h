#pragma once

#include <optional>
#include <string>

#include "session/camera_control.h"
#include "session/documents/lessons.h"
#include "session/sharing/link.h"

namespace plumb {

/// The link to the scene that is shown, or to the lesson whose problem is.
class Sharing {
 public:
  /// `own_site` is the address of the page that the program runs in, if others can reach that.
  Sharing(const Documents& documents, CameraControl& camera, Preferences& preferences, const Lessons& lessons,
          std::string own_site)
      : documents_(documents),
        camera_(camera),
        preferences_(preferences),
        lessons_(lessons),
        own_site_(std::move(own_site)) {}

  /// Empty until the user has said where it is.
  [[nodiscard]] const std::string& site() const { return own_site_.empty() ? preferences_.site : own_site_; }
  [[nodiscard]] bool can_choose_site() const { return own_site_.empty(); }
  /// Throws std::runtime_error if it is not an address.
  void choose_site(const std::string& typed) { preferences_.site = site_address(typed); }

  /// With the camera, if the user has moved it. A lesson that is as it came goes by its name. Throws
  /// std::runtime_error if the scene is too large.
  [[nodiscard]] Link link() const;
  /// Empty unless the link leaves something out.
  [[nodiscard]] std::optional<std::string> omission() const {
    return omission_from_link(documents_.lesson().scene());
  }
  /// Whether the site is one that no other computer can reach.
  [[nodiscard]] bool is_site_local() const;
  static std::optional<std::string> omission_from_link(const Scene& scene);

 private:
  const Documents& documents_;
  CameraControl& camera_;
  Preferences& preferences_;
  const Lessons& lessons_;
  std::string own_site_;
};

}  // namespace plumb
