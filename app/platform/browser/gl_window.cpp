#include "platform/gl_window.h"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "platform/browser/page.h"
#include "text/language.h"

namespace plumb {

/// The page has made the canvas and its context.
struct GlWindow::Native {
  PageState& page = page_state();
  std::string title;
};

GlWindow::GlWindow(std::optional<std::pair<int, int>> /*size*/, const std::function<void()>& meanwhile)
    : GlWindow(Offscreen{}) {
  meanwhile();
}

GlWindow::GlWindow(Offscreen /*tag*/) : native_(std::make_unique<Native>()) {
  if (ask_page("useContext", nullptr) != true) throw std::runtime_error(tr("WebGL 2 is not available"));
}

GlWindow::~GlWindow() = default;

Renderer::Loader GlWindow::loader() { return nullptr; }

glm::ivec2 GlWindow::pixels() const { return native_->page.pixels; }

float GlWindow::pixels_per_unit() const { return native_->page.pixel_ratio; }

float GlWindow::natural_scale() const { return pixels_per_unit(); }

bool GlWindow::can_draw() const { return native_->page.has_context; }

void GlWindow::set_title(const std::string& title) const {
  if (std::exchange(native_->title, title) != title) ask_page("setTitle", title);
}

void GlWindow::fill_screen(bool fills) {
  if (std::exchange(fills_screen_, fills) != fills) ask_page("fillScreen", fills);
}

void GlWindow::swap() const {}  // The browser shows the canvas when the script returns.

}  // namespace plumb
