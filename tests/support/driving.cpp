#include "support/driving.h"

namespace plumb::test {

SoftwareDisplay::SoftwareDisplay(int width, int height) : display_(width, height) {
  SDL_setenv("DISPLAY", display_.name().c_str(), 1);
  SDL_setenv("XDG_CONFIG_HOME", home_.path().c_str(), 1);
  SDL_setenv("XDG_STATE_HOME", home_.path().c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
}

void send_mouse(SDL_EventType type, glm::dvec2 at, int button) {
  SDL_Event event{};
  event.type = type;
  if (type == SDL_MOUSEMOTION) {
    event.motion.x = static_cast<int>(at.x);
    event.motion.y = static_cast<int>(at.y);
  } else {
    event.button.button = static_cast<Uint8>(button);
    event.button.state = type == SDL_MOUSEBUTTONDOWN ? SDL_PRESSED : SDL_RELEASED;
    event.button.x = static_cast<int>(at.x);
    event.button.y = static_cast<int>(at.y);
  }
  SDL_PushEvent(&event);
}

void send_wheel(int notches) {
  SDL_Event event{};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.y = notches;
  event.wheel.preciseY = static_cast<float>(notches);
  SDL_PushEvent(&event);
}

void send_key(SDL_EventType type, SDL_Keycode key, unsigned modifiers) {
  SDL_Event event{};
  event.type = type;
  event.key.state = type == SDL_KEYDOWN ? SDL_PRESSED : SDL_RELEASED;
  event.key.keysym.scancode = SDL_GetScancodeFromKey(key);
  event.key.keysym.sym = key;
  event.key.keysym.mod = static_cast<Uint16>(modifiers);
  SDL_PushEvent(&event);
}

void tap_key(SDL_Keycode key, unsigned modifiers) {
  send_key(SDL_KEYDOWN, key, modifiers);
  send_key(SDL_KEYUP, key, 0);
}

void send_text(std::string_view character) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  character.copy(event.text.text, sizeof event.text.text - 1);
  SDL_PushEvent(&event);
}

}  // namespace plumb::test
