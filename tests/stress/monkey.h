#pragma once

#include <SDL_events.h>

#include <SDL_keycode.h>

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "ui/shell/main_window.h"

namespace plumb::test {

/// Makes random gestures in a window. It aims at what the screen shows, since most pixels do nothing.
class Monkey {
 public:
  /// It opens and saves those files, which are in the current folder, and never browses out of that.
  Monkey(MainWindow& window, std::uint64_t seed, std::vector<std::string> files);

  /// After each frame.
  void see(const Screen& screen);
  /// One whole gesture, which leaves no key or button down. Returns its description.
  std::string act();
  /// Of the mouse and the keys so far.
  [[nodiscard]] std::size_t events() const { return events_; }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  template <class List>
  const auto& any_of(const List& list) {
    return list[below(list.size())];
  }
  dvec2 anywhere();
  dvec2 target();
  std::string some_line();

  void mouse(SDL_EventType type, dvec2 at, int button = SDL_BUTTON_LEFT);
  void key(SDL_EventType type, SDL_Keycode code, unsigned modifiers);
  void tap(SDL_Keycode code, unsigned modifiers = 0);
  void type(std::string_view text);

  std::string click();
  std::string drag();
  std::string scroll();
  std::string shortcut();
  std::string hold_key();
  std::string enter_line();
  std::string paste();
  std::string resize();
  std::string answer_file_dialog();

  MainWindow& window_;
  std::mt19937_64 random_;
  std::vector<std::string> files_;
  std::vector<dvec2> texts_;
  std::size_t events_ = 0;
};

}  // namespace plumb::test
