#pragma once

#include "platform/gl_window.h"

namespace plumb::bench {

/// An SDL and ImGui program with the stock backends and style, and no picture.
class BareWindow {
 public:
  enum class Content : std::uint8_t {
    OneLine,  ///< One small window with a line of text: the least that such a program draws.
    Panels,   ///< Two side panels of the viewer's size, with twenty short lines each.
  };

  BareWindow(int width, int height, Content content);
  ~BareWindow();
  BareWindow(const BareWindow&) = delete;
  BareWindow& operator=(const BareWindow&) = delete;

  void step();

 private:
  GlWindow window_;
  Content content_;
  int frames_ = 0;
};

}  // namespace plumb::bench
