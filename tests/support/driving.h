#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <string_view>

#include "support/process.h"

// Driving a window from inside its own process, through SDL's queue of events.

namespace plumb::test {

/// While it lives, windows open under Xvfb on Mesa's software renderer, with no stored settings.
class SoftwareDisplay {
 public:
  SoftwareDisplay(int width, int height);

 private:
  VirtualDisplay display_;
  Scratch home_;
};

void send_mouse(SDL_EventType type, glm::dvec2 at, int button = SDL_BUTTON_LEFT);
void send_wheel(int notches);
/// SDL_KEYDOWN or SDL_KEYUP, with the modifiers that are held.
void send_key(SDL_EventType type, SDL_Keycode key, unsigned modifiers);
/// Down and up.
void tap_key(SDL_Keycode key, unsigned modifiers = 0);
/// Of one character.
void send_text(std::string_view character);

}  // namespace plumb::test
