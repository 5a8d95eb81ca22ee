#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "render/renderer.h"

namespace plumb {

struct NoOpenGl : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A window with a current OpenGL 3.3 core context, or a page's canvas with WebGL 2. Each platform's folder
/// implements it.
class GlWindow {
 public:
  struct Offscreen {};

  /// Each throws std::runtime_error, saying what is missing. With no size, it suits the display.
  /// `meanwhile` runs as a job while the graphics driver loads, which is most of a start.
  GlWindow(std::optional<std::pair<int, int>> size, const std::function<void()>& meanwhile);
  explicit GlWindow(Offscreen /*tag*/);
  ~GlWindow();
  GlWindow(const GlWindow&) = delete;
  GlWindow& operator=(const GlWindow&) = delete;

  static Renderer::Loader loader();

  /// In pixels, of which a dense display has several to each of the mouse's units.
  [[nodiscard]] glm::ivec2 pixels() const;
  [[nodiscard]] float pixels_per_unit() const;
  /// The scale that suits the display.
  [[nodiscard]] float natural_scale() const;
  /// False while it is minimised, or its context is lost.
  [[nodiscard]] bool can_draw() const;
  void set_title(const std::string& title) const;
  void swap() const;
  void fill_screen(bool fills);

 private:
  struct Native;

  std::unique_ptr<Native> native_;
  bool fills_screen_ = false;
};

}  // namespace plumb
