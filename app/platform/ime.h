#pragma once

#include <SDL_events.h>

#include <cstddef>
#include <string>

// The input method. Its state is global, as SDL's is.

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

/// Once SDL's video has started.
void start_ime();

/// Whether the event changes the composition.
bool is_composition(const SDL_Event& event);

/// Takes note of an event, in its turn. True if it is the input method's alone, as a key that converts or
/// confirms is.
bool ime_takes(const SDL_Event& event);

/// The input method is on only while a field has the keyboard or a shifted sign may come, or it would swallow
/// the shortcuts. Call when every event so far has been acted on.
void enable_ime(bool has_field);

/// Where the candidates should appear beside, in the window's units.
void place_ime(const SDL_Rect& caret);

}  // namespace plumb
