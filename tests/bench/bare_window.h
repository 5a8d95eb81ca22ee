#pragma once

#include <SDL.h>

#include <cstdint>

namespace plumb::bench {

/// An SDL and ImGui program with the stock backends and style, and no picture.
class BareWindow {
 public:
  enum class Content : std::uint8_t {
    OneLine,  ///< One small window with a line of text: the least that such a program draws.
    Panels,   ///< Two side panels of the viewer's size, with twenty short lines each.
  };

  /// Throws std::runtime_error.
  BareWindow(int width, int height, Content content);
  ~BareWindow();
  BareWindow(const BareWindow&) = delete;
  BareWindow& operator=(const BareWindow&) = delete;

  void step();

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  Content content_;
  int frames_ = 0;
};

}  // namespace plumb::bench
