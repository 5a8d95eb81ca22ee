#include "stress/monkey.h"

#include <fmt/format.h>

#include <array>

#include "platform/sdl/key_layout.h"
#include "session/actions/actions.h"
#include "support/driving.h"
#include "text/utf8.h"

namespace plumb::test {
namespace {

/// N is a new name, X, Y and Z are objects of the scene, and # is a number.
constexpr std::array kLines{"N=(#,#,#)",
                            "N=<#,#,#>",
                            "X=(#,#,#)",
                            "N=distance(X,Y)",
                            "N=closest(X,Y)",
                            "N=intersect(X,Y)",
                            "N=angle(X,Y)",
                            "N=plane(X,Y,Z)",
                            "N=triangle(X,Y,Z)",
                            "N=line(X,Y)",
                            "N=sphere(X,#)",
                            "N=capsule(X,Y,#)",
                            "N=cylinder(X,Y,#)",
                            "N=box(X,Y)",
                            "N=box(X,<#,#,#>,Y)",
                            "N=hull(X,Y,Z,(#,#,#))",
                            "N=cone(X,Y,#)",
                            "N=circle(X,Y,Z)",
                            "N=rotation(<#,#,#>,#°)",
                            "N=quat_xyzw(#,#,#,#)",
                            "N=[[#,#,#],[#,#,#],[#,#,#]]",
                            "N=X*Y",
                            "N=separating_axis(X,Y)",
                            "N=gjk(X,Y,#)",
                            "N=height(X,Y)",
                            "N=sweep(X,<#,#,#>,Y)",
                            "N=lerp(X,Y,#)",
                            "N=cross(X,Y)",
                            "N=slider(#,#,#)",
                            "N:x+y-z=#",
                            "X=Y",
                            "expect X=Y",
                            "#",
                            "(#,#",
                            "点=√2×π"};
constexpr std::array kNumbers{"0",     "0",   "1",   "1",    "-1",  "2",     "3",      "0.5",
                              "-2.25", "1/3", "1/0", "1e-9", "1e7", "1e300", "1e-300", "√2"};
constexpr std::array kClipboards{"(1, 2, 3)\n(4, 5, 6)\n(0, 1, 7)",
                                 "{x = 1.5, y = 2, z = -3}",
                                 "1\t2\t3\r\n4\t5\t6\r\n",
                                 "1,5;2,5;3",
                                 "A = (1, 1, 1)\nd = distance(A, (0, 0, 0))",
                                 "%s ## <b>\xff",
                                 ""};
constexpr std::array<SDL_Keycode, 22> kPlainKeys{
    SDLK_TAB,   SDLK_TAB, SDLK_TAB,  SDLK_ESCAPE, SDLK_ESCAPE,   SDLK_RETURN,    SDLK_SPACE, SDLK_LEFT,
    SDLK_RIGHT, SDLK_UP,  SDLK_DOWN, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_BACKSPACE, SDLK_END,   SDLK_1,
    SDLK_2,     SDLK_3,   SDLK_p,    SDLK_w,      SDLK_a,        SDLK_d};
constexpr std::array<unsigned, 6> kModifiers{0, 0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL};

}  // namespace

Monkey::Monkey(MainWindow& window, std::uint64_t seed, std::vector<std::string> files)
    : window_(window), random_(seed), files_(std::move(files)) {}

void Monkey::see(const Screen& screen) {
  texts_.clear();
  for (const ControlTree::Node& node : screen.controls.nodes()) {
    if (node.control.role == Role::Text) texts_.push_back(node.middle);
  }
}

dvec2 Monkey::anywhere() {
  glm::ivec2 size(0);
  SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &size.x, &size.y);
  return {static_cast<double>(below(size.x + 20)) - 10, static_cast<double>(below(size.y + 20)) - 10};
}

dvec2 Monkey::target() {
  Session& session = window_.session();
  const std::vector<Handle>& handles = session.document().handles();
  if (!handles.empty() && one_in(3)) {
    const auto pixel = session.camera.lens().pixel_of(any_of(handles).at);
    if (pixel && glm::length(*pixel) < 1e4) return dvec2(window_.picture_area().min) + *pixel;
  }
  // What was drawn last is on top, as an open menu is.
  if (texts_.size() > 16 && one_in(3)) return texts_[texts_.size() - 1 - below(16)];
  return texts_.empty() || one_in(3) ? anywhere() : any_of(texts_);
}

std::string Monkey::some_line() {
  const std::vector<Object>& objects = window_.session().document().scene().objects();
  std::string line;
  for (const char c : std::string_view(any_of(kLines))) {
    if (c == 'N') {
      line += fmt::format("m{}", below(40));
    } else if (c == 'X' || c == 'Y' || c == 'Z') {
      line += objects.empty() ? "A" : any_of(objects).name;
    } else {
      line += c == '#' ? any_of(kNumbers) : std::string(1, c);
    }
  }
  return line;
}

void Monkey::mouse(SDL_EventType type, dvec2 at, int button) {
  send_mouse(type, at, button);
  ++events_;
}

void Monkey::key(SDL_EventType type, SDL_Keycode code, unsigned modifiers) {
  send_key(type, code, modifiers);
  ++events_;
}

void Monkey::tap(SDL_Keycode code, unsigned modifiers) {
  key(SDL_KEYDOWN, code, modifiers);
  key(SDL_KEYUP, code, 0);
}

void Monkey::type(std::string_view text) {
  for (std::size_t at = 0, from = 0; at < text.size(); from = at, ++events_) {
    next_character(text, at);
    send_text(text.substr(from, at - from));
  }
}

std::string Monkey::click() {
  const dvec2 at = target();
  const unsigned held = one_in(6) ? KMOD_LSHIFT : 0;
  mouse(SDL_MOUSEMOTION, at);
  if (held != 0) key(SDL_KEYDOWN, SDLK_LSHIFT, held);
  mouse(SDL_MOUSEBUTTONDOWN, at);
  mouse(SDL_MOUSEBUTTONUP, at);
  if (held != 0) key(SDL_KEYUP, SDLK_LSHIFT, 0);
  return fmt::format("click {:.0f},{:.0f} with modifiers {}", at.x, at.y, held);
}

std::string Monkey::drag() {
  const dvec2 from = target();
  const int button = one_in(6) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
  const unsigned held = any_of(kModifiers);
  const SDL_Keycode code = held == KMOD_LCTRL ? SDLK_LCTRL : SDLK_LSHIFT;
  std::string told =
      fmt::format("drag button {} with modifiers {} from {:.0f},{:.0f}", button, held, from.x, from.y);
  mouse(SDL_MOUSEMOTION, from);
  if (held != 0) key(SDL_KEYDOWN, code, held);
  mouse(SDL_MOUSEBUTTONDOWN, from, button);
  dvec2 at = from;
  for (std::size_t moves = 1 + below(4); moves > 0 && !is_file_dialog(window_.session().dialogs.current());
       --moves) {
    at = one_in(3) ? target() : at + dvec2(below(81), below(81)) - 40.0;
    mouse(SDL_MOUSEMOTION, at);
    told += fmt::format(" to {:.0f},{:.0f}", at.x, at.y);
    if (one_in(8)) {
      told += ", " + shortcut();
    } else if (one_in(2)) {
      window_.wait_for_frame();
    }
  }
  mouse(SDL_MOUSEBUTTONUP, at, button);
  if (held != 0) key(SDL_KEYUP, code, 0);
  return told;
}

std::string Monkey::scroll() {
  const dvec2 at = target();
  const int notches = (one_in(2) ? 1 : -1) * (one_in(10) ? 200 : 2);
  mouse(SDL_MOUSEMOTION, at);
  send_wheel(notches);
  ++events_;
  return fmt::format("scroll {} at {:.0f},{:.0f}", notches, at.x, at.y);
}

std::string Monkey::shortcut() {
  KeyPress press = any_of(all_actions())->shortcut;
  if (press.key == Key::None || one_in(3)) press = {key_of(any_of(kPlainKeys)), one_in(6), one_in(6)};
  tap(keycode_of(press.key), (press.ctrl ? KMOD_LCTRL : 0) | (press.shift ? KMOD_LSHIFT : 0));
  // A dialog that it opens must be seen before anything else is sent.
  window_.wait_for_frame();
  return "press " + shortcut_text(press);
}

std::string Monkey::hold_key() {
  const SDL_Keycode code = any_of(kPlainKeys);
  key(SDL_KEYDOWN, code, 0);
  window_.wait_for_frame();
  mouse(SDL_MOUSEMOTION, anywhere());
  window_.wait_for_frame();
  key(SDL_KEYUP, code, 0);
  return "hold " + shortcut_text({key_of(code)});
}

std::string Monkey::enter_line() {
  const std::string line = some_line();
  if (SDL_IsTextInputActive() == SDL_FALSE) {
    tap(SDLK_RETURN);
    window_.wait_for_frame();
  }
  if (is_file_dialog(window_.session().dialogs.current())) return "press Enter";
  if (!one_in(4)) tap(SDLK_a, KMOD_LCTRL);
  type(line);
  tap(SDLK_RETURN);
  if (!one_in(4)) tap(SDLK_ESCAPE);
  return "type " + line;
}

std::string Monkey::paste() {
  const std::string text = one_in(2) ? some_line() : any_of(kClipboards);
  SDL_SetClipboardText(text.c_str());
  tap(SDLK_v, KMOD_LCTRL);
  return "paste " + text;
}

std::string Monkey::resize() {
  constexpr std::array<std::pair<int, int>, 8> kSizes{
      {{1, 1}, {40, 600}, {700, 30}, {320, 240}, {800, 600}, {1024, 640}, {1024, 640}, {1280, 720}}};
  const auto [width, height] = any_of(kSizes);
  SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), width, height);
  return fmt::format("resize to {}x{}", width, height);
}

std::string Monkey::answer_file_dialog() {
  constexpr std::array kFigures{"figure.png", "figure.svg", "figure.tex"};
  const Dialog dialog = window_.session().dialogs.current();
  std::string name = fmt::format("saved{}.plumb", below(3));
  if (dialog == Dialog::Export) name = any_of(kFigures);
  if (dialog == Dialog::Open && !one_in(4)) name = any_of(files_);
  tap(SDLK_a, KMOD_LCTRL);
  type(name);
  tap(SDLK_RETURN);
  window_.wait_for_frame();
  if (window_.session().dialogs.current() == Dialog::Confirm) {
    tap(SDLK_r);
    window_.wait_for_frame();
  }
  tap(SDLK_ESCAPE);
  return "choose the file " + name;
}

std::string Monkey::act() {
  constexpr std::array<std::pair<std::size_t, std::string (Monkey::*)()>, 8> kGestures{
      {{30, &Monkey::click},
       {18, &Monkey::drag},
       {5, &Monkey::scroll},
       {34, &Monkey::shortcut},
       {3, &Monkey::hold_key},
       {5, &Monkey::enter_line},
       {4, &Monkey::paste},
       {1, &Monkey::resize}}};
  std::size_t chosen = 0;
  for (std::size_t share = below(100); share >= kGestures[chosen].first; ++chosen)
    share -= kGestures[chosen].first;
  std::string told = is_file_dialog(window_.session().dialogs.current())
                         ? answer_file_dialog()
                         : (this->*kGestures[chosen].second)();
  mouse(SDL_MOUSEMOTION, target());
  window_.wait_for_frame();
  return told;
}

}  // namespace plumb::test
