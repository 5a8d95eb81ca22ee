#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "render/renderer.h"

struct SDL_Window;

namespace plumb {

/// SDL's video system, a window, and its current OpenGL 3.3 core context.
class GlWindow {
 public:
  struct Offscreen {};

  /// Each throws std::runtime_error, saying what is missing. With no size, it suits the display.
  /// `meanwhile` runs as a job while the graphics driver loads, which is most of a start.
  GlWindow(std::optional<std::pair<int, int>> size, const std::function<void()>& meanwhile);
  explicit GlWindow(Offscreen /*tag*/);

  static Renderer::Loader loader();

  /// In pixels, of which a dense display has several to each of the mouse's units.
  [[nodiscard]] glm::ivec2 pixels() const;
  [[nodiscard]] float pixels_per_unit() const;
  /// The scale that suits the display.
  [[nodiscard]] float natural_scale() const;
  [[nodiscard]] bool is_minimised() const;
  void set_title(const std::string& title) const;
  void swap() const;
  void fill_screen(bool fills);

 private:
  struct Video {
    Video() = default;
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  /// Returns SDL's complaint, or nothing on success.
  std::optional<std::string> create(int width, int height, bool hidden);

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, nullptr};
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, nullptr};
  bool fills_screen_ = false;
};

}  // namespace plumb
