#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <string>

// The input method. Its state is global, as the platform's is. In a browser, the page's own fields compose
// the text, and these do nothing.

namespace plumb {

/// Text that is being composed, and is in no field yet.
struct Composition {
  std::string text;
  /// The clause that is being converted, in characters. With no length, it is the caret.
  std::size_t start = 0;
  std::size_t length = 0;
};

/// Its text is empty unless the input method is at work.
const Composition& composition();

/// The input method is on only while a field has the keyboard or a shifted sign may come, or it would swallow
/// the shortcuts. Call when every event so far has been acted on.
void enable_ime(bool has_field);

/// The top of the caret that the candidates should appear beside, and its height, in the window's units.
void place_ime(glm::ivec2 top, int height);

}  // namespace plumb
