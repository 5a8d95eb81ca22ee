#pragma once

#include "platform/gl_window.h"

namespace plumb::bench {

/// The least that an SDL and ImGui program does: the stock backends, a clear, and one small window of text.
class BareWindow {
 public:
  BareWindow(int width, int height);
  ~BareWindow();
  BareWindow(const BareWindow&) = delete;
  BareWindow& operator=(const BareWindow&) = delete;

  void step();

 private:
  GlWindow window_;
  int frames_ = 0;
};

}  // namespace plumb::bench
