#pragma once

#include <optional>
#include <string>

#include "lesson/worksheet_page.h"
#include "render/renderer.h"
#include "session/camera_control.h"
#include "session/study/worksheet_draft.h"

namespace plumb {

/// Writes the picture as the window shows it, or a worksheet, to a file.
class FigureExport {
 public:
  /// `scale` is the picture's, as it changes.
  FigureExport(Documents& documents, CameraControl& camera, const Preferences& preferences,
               const float& scale, Fonts& fonts, Renderer& renderer)
      : documents_(documents),
        camera_(camera),
        preferences_(preferences),
        scale_(scale),
        fonts_(fonts),
        renderer_(renderer) {}

  /// In pixels.
  [[nodiscard]] dvec2 shown_size() const { return camera_.clear_size(); }
  /// What to ask the user about first, if anything. Throws std::runtime_error if an open scene is read from
  /// that file.
  [[nodiscard]] std::optional<std::string> loss_in_writing(const std::string& path) const;
  /// Throws std::runtime_error.
  void write(const std::string& path, dvec2 size);
  /// A worksheet's page, once the rest of its problems are posed. Throws std::runtime_error.
  std::string page_of(WorksheetDraft& draft);

 private:
  Documents& documents_;
  CameraControl& camera_;
  const Preferences& preferences_;
  const float& scale_;
  Fonts& fonts_;
  Renderer& renderer_;
};

}  // namespace plumb
