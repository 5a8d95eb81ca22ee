#include "window/window.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace plumb::test {

const std::string& WindowTest::display() const {
  if (display_name_.empty()) throw std::logic_error("no window has been opened");
  return display_name_;
}

void WindowTest::open(const std::string& arguments, int width, int height) {
  program_.reset();
  std::filesystem::remove(folder / "screen.json");
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the tests have one thread.
  const char* wines = std::getenv("PLUMBLINE_WINE_DISPLAY");
  display_name_ = wines != nullptr ? wines : display_.emplace(width, height).name();
  if (!layout.empty() && run(fmt::format("setxkbmap -display {} {}", display(), layout)).status != 0)
    throw std::runtime_error("setxkbmap could not set " + layout);
  program_.emplace(
      fmt::format("cd '{}' && exec env -u WAYLAND_DISPLAY DISPLAY={} SDL_VIDEODRIVER=x11 "
                  "XDG_CONFIG_HOME=$PWD/config XDG_STATE_HOME=$PWD/state PLUMBLINE_SCREEN_REPORT=screen.json "
                  "{} '{}' --size {}x{} {}",
                  folder.path().string(), display(), environment, program, width, height, arguments));
  if (!eventually([&] { return std::filesystem::exists(folder / "screen.json"); }))
    throw std::runtime_error("the window did not open");
  // There is no window manager to give it the keyboard.
  xdotool(fmt::format("mousemove {} {} search --onlyvisible --name Plumbline {} windowfocus --sync",
                      width / 2, height - 10, wines != nullptr ? "windowmove --sync 0 0" : ""));
}

void WindowTest::xdotool(const std::string& arguments) const {
  const Finished done = run(fmt::format("DISPLAY={} xdotool {}", display(), arguments));
  if (done.status != 0) throw std::runtime_error("xdotool " + arguments + ": " + done.err);
}

void WindowTest::move_to(dvec2 pixel) { xdotool(fmt::format("mousemove {:.0f} {:.0f}", pixel.x, pixel.y)); }

void WindowTest::click(dvec2 pixel) {
  xdotool(fmt::format("mousemove {:.0f} {:.0f} click --delay 0 1", pixel.x, pixel.y));
}

void WindowTest::drag(dvec2 from, dvec2 to) {
  move_to(from);
  xdotool("mousedown 1");
  for (int step = 1; step <= 4; ++step) move_to(from + (to - from) * (step / 4.0));
}

const nlohmann::json& WindowTest::latest() const {
  if (std::string report = read(folder / "screen.json"); report != report_ || report.empty()) {
    parsed_ = nlohmann::json::parse(report);
    report_ = std::move(report);
  }
  return parsed_;
}

void WindowTest::draw_twice(const char* first, const char* second) const {
  // The frame that is being drawn may have begun before those events, but the one after it has not.
  for (const char* input : {first, second}) {
    const nlohmann::json before = latest()["frame"];
    xdotool(input);
    if (!eventually([&] { return latest()["frame"] != before; }))
      throw std::runtime_error("the window draws no more");
  }
}

nlohmann::json WindowTest::settled_screen() const {
  // A notch of the wheel to the left and one to the right change nothing, where a key would clear the
  // message.
  draw_twice("click --delay 0 6", "click --delay 0 7");
  nlohmann::json frame = latest()["frame"];
  int quiet = 0;
  const bool rests = eventually([&] {
    const nlohmann::json& now = latest();
    quiet = std::exchange(frame, now["frame"]) == now["frame"] && now["easing"] == false ? quiet + 1 : 0;
    // Work may end with nothing new to show.
    return quiet > (now["working"] == true ? kLongQuiet : quiet_polls);
  });
  if (!rests) throw std::runtime_error("the window never stops drawing");
  return parsed_;
}

int WindowTest::resting_frame() {
  const int usual = std::exchange(quiet_polls, kLongQuiet);
  const int frame = settled_screen()["frame"];
  quiet_polls = usual;
  return frame;
}

dvec2 WindowTest::text_at(const std::string& part) {
  dvec2 middle(0);
  const bool found = eventually([&] {
    for (const nlohmann::json& shown : latest()["texts"]) {
      if (shown["text"].get<std::string>().find(part) == std::string::npos) continue;
      const std::array<double, 4> box = shown["box"];
      middle = {(box[0] + box[2]) / 2, (box[1] + box[3]) / 2};
      return true;
    }
    return false;
  });
  if (!found) throw std::runtime_error("the screen never showed '" + part + "': " + screen()["texts"].dump());
  return middle;
}

dvec2 WindowTest::handle_at(const std::string& object) {
  const nlohmann::json now = settled_screen();
  for (const nlohmann::json& handle : now["handles"]) {
    if (handle["object"] == object) return {handle["at"][0].get<double>(), handle["at"][1].get<double>()};
  }
  throw std::runtime_error("there is no handle for " + object);
}

void WindowTest::expect_in_scene(const std::string& part) {
  if (!eventually([&] { return latest()["scene"].get<std::string>().find(part) != std::string::npos; })) {
    throw std::runtime_error("the scene never had '" + part + "': " + screen()["scene"].get<std::string>());
  }
}

std::vector<nlohmann::json> WindowTest::controls_of(const nlohmann::json& screen) {
  std::vector<nlohmann::json> all;
  const auto add = [&](const auto& self, const nlohmann::json& nodes, const std::string& parent,
                       const std::string& layer) -> void {
    for (nlohmann::json node : nodes) {
      const nlohmann::json children = node.value("children", nlohmann::json::array());
      node.erase("children");
      node["in"] = parent;
      node["layer"] = layer;
      all.push_back(node);
      const bool is_over = node["role"] == "menu" || node["role"] == "dialog" || node["role"] == "popover";
      self(self, children, node["name"], is_over ? node["name"].get<std::string>() : layer);
    }
  };
  add(add, screen["controls"], "", "");
  return all;
}

nlohmann::json WindowTest::control(const nlohmann::json& wanted) {
  nlohmann::json found;
  const auto is_wanted = [&](const nlohmann::json& node) {
    return std::ranges::all_of(wanted.get_ref<const nlohmann::json::object_t&>(), [&](const auto& member) {
      return node.value(member.first, nlohmann::json(false)) == member.second;
    });
  };
  const bool has_come = eventually([&] {
    const std::vector<nlohmann::json> all = controls_of(latest());
    const auto match = std::ranges::find_if(all, is_wanted);
    if (match != all.end()) found = *match;
    return match != all.end();
  });
  if (!has_come)
    throw std::runtime_error("no control is " + wanted.dump() + ": " + latest()["controls"].dump());
  return found;
}

dvec2 WindowTest::middle_of(const nlohmann::json& control) {
  const std::array<double, 4> box = control["box"];
  return {(box[0] + box[2]) / 2, (box[1] + box[3]) / 2};
}

void WindowTest::click_on(const nlohmann::json& wanted) { click(middle_of(control(wanted))); }

void WindowTest::go_to_scene(const std::string& name) { choose("Open scenes", {name}); }

void WindowTest::choose(const std::string& menu, const std::vector<std::string>& items) {
  catch_up();
  click_on({{"role", "disclosure"}, {"name", menu}});
  for (const std::string& item : items) click_on({{"role", "menu_item"}, {"name", item}});
}

void WindowTest::command(const std::string& words) { xdotool(fmt::format("key ctrl+k type '{}\r'", words)); }

void WindowTest::choose_programming() {
  std::filesystem::create_directories(folder / "config/plumbline");
  write(folder / "config/plumbline/settings.json", R"({"version": 1, "audience": "programming"})");
}

void WindowTest::expect_no_text(const std::string& part) {
  if (!eventually([&] { return latest()["texts"].dump().find(part) == std::string::npos; }))
    throw std::runtime_error("the screen still shows '" + part + "'");
}

void WindowTest::hold_key(const std::string& key) {
  // Xvfb repeats a key 25 times a second, after 0.66 s. A slow machine can only give more repeats.
  xdotool(fmt::format("keydown {0} sleep 1.2 keyup {0}", key));
  catch_up();
}

void WindowTest::catch_up() { draw_twice("key Shift_L", "key Shift_L"); }

void WindowTest::ask_to_close() {
  if (program_) ::kill(program_->id(), SIGTERM);  // SDL makes the same event of both.
}

void WindowTest::kill_program() {
  if (!program_ || program_->status()) return;
  ::kill(program_->id(), SIGKILL);
  program_->wait();
}

void WindowTest::set_clipboard(const std::string& text) {
  write(folder / "clipboard.txt", text);
  clipboard_owner_.emplace(
      fmt::format("exec xclip -display {} -quiet -selection clipboard '{}' >/dev/null 2>&1", display(),
                  (folder / "clipboard.txt").string()));
  if (!eventually([&] { return clipboard() == text; })) throw std::runtime_error("the clipboard was not set");
  // SDL 3 asks each new owner what it holds, and would take that answer for the text of a paste under way.
  if (program_) catch_up();
}

std::string WindowTest::clipboard() {
  return run(fmt::format("xclip -display {} -out -selection clipboard", display())).out;
}

std::optional<int> WindowTest::exit_status() {
  std::optional<int> status;
  eventually([&] {
    if (program_) status = program_->status();
    return status.has_value();
  });
  return status;
}

}  // namespace plumb::test
