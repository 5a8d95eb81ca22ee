#include "platform/event_source.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "platform/sdl/ime_events.h"
#include "platform/sdl/key_layout.h"

namespace plumb {
namespace {

/// Turns SDL's events into the program's.
class SdlEvents {
 public:
  void add(const SDL_Event& event) { waiting_.push_back(event); }

  std::vector<Event> take() {
    const std::vector<SDL_Event> batch = std::exchange(waiting_, {});
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const bool has_text = i + 1 < batch.size() && batch[i + 1].type == SDL_TEXTINPUT;
      if (ime_takes(batch[i])) {
        events_.emplace_back(WindowChange{});
      } else {
        translate(batch[i], has_text ? batch[i + 1].text.text : nullptr);
      }
    }
    return std::exchange(events_, {});
  }

 private:
  struct HeldKey {
    SDL_Keycode label = SDLK_UNKNOWN;
    std::optional<SDL_Keycode> sign;
  };

  /// `text` is what it typed, or null.
  void add_key(const SDL_KeyboardEvent& event, const char* text) {
    const bool is_down = event.state == SDL_PRESSED;
    const auto [entry, is_new] = held_.try_emplace(event.keysym.scancode);
    // With no field open, only the first press of a key comes with its text.
    if (is_new || (is_down && (event.repeat == 0 || text != nullptr)))
      entry->second = {label_of(event.keysym), sign_of(event.keysym, text != nullptr ? text : "")};
    const HeldKey key = entry->second;
    if (!is_down) held_.erase(entry);
    const unsigned modifiers = event.keysym.mod;
    const unsigned spent = key.sign ? KMOD_SHIFT | KMOD_RALT | KMOD_MODE : KMOD_NONE;
    const auto has = [&](unsigned modifier) { return (modifiers & modifier & ~spent) != 0; };
    events_.emplace_back(KeyChange{event.keysym.scancode,
                                   key_of(key.label),
                                   is_down,
                                   {(modifiers & KMOD_CTRL) != 0, (modifiers & KMOD_SHIFT) != 0},
                                   {key_of(key.sign.value_or(key.label)), has(KMOD_CTRL), has(KMOD_SHIFT),
                                    has(KMOD_ALT | KMOD_MODE), event.repeat != 0}});
  }

  void add_button(const SDL_MouseButtonEvent& event) {
    constexpr std::array<Uint8, 3> kOrder{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    const auto button = static_cast<std::size_t>(std::ranges::find(kOrder, event.button) - kOrder.begin());
    if (button < kOrder.size())
      events_.emplace_back(
          PointerButton{{event.x, event.y}, button, event.state == SDL_PRESSED, event.clicks});
  }

  /// SDL gives dropped text a line at a time.
  void add_drop(const SDL_DropEvent& event) {
    if (event.type == SDL_DROPFILE) {
      events_.emplace_back(Drop{true, event.file});
    } else if (event.type == SDL_DROPTEXT) {
      if (dropped_lines_) *dropped_lines_ += '\n';
      (dropped_lines_ ? *dropped_lines_ : dropped_lines_.emplace()) += event.file;
    } else if (std::optional<std::string> text = std::exchange(dropped_lines_, std::nullopt)) {
      events_.emplace_back(Drop{false, std::move(*text)});
    }
    // On top of SDL 3, the closing event's pointer is not null, and points to nothing.
    if (event.type != SDL_DROPCOMPLETE) SDL_free(event.file);
  }

  void translate(const SDL_Event& event, const char* next_text) {
    switch (event.type) {
      case SDL_QUIT: events_.emplace_back(CloseRequest{}); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: add_key(event.key, next_text); break;
      case SDL_TEXTINPUT: events_.emplace_back(TypedText{event.text.text}); break;
      case SDL_MOUSEMOTION: events_.emplace_back(PointerMove{{event.motion.x, event.motion.y}}); break;
      case SDL_MOUSEWHEEL: events_.emplace_back(Wheel{{-event.wheel.preciseX, event.wheel.preciseY}}); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: add_button(event.button); break;
      case SDL_DROPFILE:
      case SDL_DROPTEXT:
      case SDL_DROPCOMPLETE: add_drop(event.drop); break;
      case SDL_WINDOWEVENT:
        events_.push_back(event.window.event == SDL_WINDOWEVENT_LEAVE ? Event(PointerLeave{})
                                                                      : WindowChange{});
        break;
      default: break;
    }
  }

  std::vector<SDL_Event> waiting_;
  std::vector<Event> events_;
  std::map<SDL_Scancode, HeldKey> held_;
  std::optional<std::string> dropped_lines_;
};

/// It is global, as SDL's queue is.
SdlEvents& sdl_events() {
  static SdlEvents events;
  return events;
}

}  // namespace

void start_events() {
  sdl_events() = {};
  start_ime();
}

void wait_for_event(std::optional<std::chrono::milliseconds> timeout) {
  if (imgui_has_field()) {
    // A clicked candidate, or a late answer to a key, arrives by D-Bus, which does not wake SDL.
    const std::chrono::milliseconds look(composition().text.empty() ? 200 : 30);
    timeout = std::min(timeout.value_or(look), look);
  }
  SDL_Event event;
  if (SDL_WaitEventTimeout(&event, timeout ? static_cast<int>(timeout->count()) : -1) != 0)
    sdl_events().add(event);
}

std::vector<Event> take_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) sdl_events().add(event);
  return sdl_events().take();
}

}  // namespace plumb
