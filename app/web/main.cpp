// The program as a page runs it. app/web/page/messages.ts has the page's side of each command.

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <nlohmann/json.hpp>

#include "platform/browser/page.h"
#include "platform/imgui_versions.h"
#include "system/environment.h"
#include "ui/shell/main_window.h"
#include "ui/shell/swiping.h"
#include "web/tab.h"

namespace plumb {
namespace {

using nlohmann::json;

/// A figure in another page has the keys that move things and the view, and no others.
bool is_figures_key(const KeyPress& press) {
  constexpr std::array kKeys{Key::Left,   Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown,
                             Key::Escape, Key::Home,  Key::F,  Key::X,    Key::Y,      Key::Z};
  if (press.ctrl) return press.key == Key::Z || press.key == Key::Y;
  if (press.shift && press.key <= Key::Z) return false;
  return is_modifier(press.key) || index_of_digit(press.key) || std::ranges::count(kKeys, press.key) > 0;
}

std::string css_colour(Rgba colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

std::vector<Source> first_lesson() {
  std::vector<Source> sources;
  sources.push_back(
      open_source("lesson:" + lessons(Language::English).front().name, MeshStore::Manner::Background));
  return sources;
}

class PageProgram {
 public:
  explicit PageProgram(const DisplayOptions& display)
      : window_(first_lesson(), display), is_figure_(display.is_figure) {}

  json run(const std::string& command, const json& argument) {
    if (command == "step") return step(argument);
    if (command == "claims") return claims(key_press_of(argument));
    if (command == "canSwipe")
      return can_swipe_at(page_state().pixel_ratio *
                          vec2(argument.at(0).get<float>(), argument.at(1).get<float>()));
    if (command == "scene") return session_.document().scene().text();
    if (command == "values") return tab_.values();
    if (command == "link") return fragment_of(session_.sharing.link());
    if (command == "leave") return leave();
    change(command, argument);
    window_.ask_for_frame();
    return nullptr;
  }

 private:
  void change(const std::string& command, const json& argument) {
    if (command == "arrive") tab_.arrive(argument.at("fragment"), argument.at("isReturning"));
    if (command == "restore")
      tab_.restore(
          {argument.at("scene"), argument.at("text"), argument.at("draft"), argument.at("exercise")});
    if (command == "goBack") tab_.go_back(argument.at("scene"), argument.at("fragment"));
    if (command == "openFiles") tab_.open_files(argument);
    if (command == "openScene") tab_.open_scene(argument);
    if (command == "openLesson") session_.navigator.open("lesson:" + argument.get<std::string>());
    if (command == "setScene") tab_.set_scene(argument);
    if (command == "select" && argument.get<std::size_t>() < session_.document().scene().objects().size())
      session_.document().selection.click(argument, session_.mode.is<Measuring>());
    if (command == "stopPresenting" && session_.slideshow.is_on()) session_.slideshow.toggle();
    if (command == "setContext") page_state().has_context = argument;
    if (command == "setContext" && page_state().has_context) window_.restore_graphics();
  }

  /// Whether a key is the program's, as opposed to the browser's or that of the page's own field.
  [[nodiscard]] bool claims(const KeyPress& press) const {
    if (press.alt) return false;
    if (is_figure_) return is_figures_key(press);
    const bool is_action = session_.actions.for_key(press) != nullptr;
    if (imgui_has_field()) {
      if (press.key == Key::Tab)
        return !press.shift && session_.focus.is_typing_in(Field::InputBar) && window_.can_complete();
      return leaves_field(press, session_.focus) && is_action;
    }
    if (press.key == Key::Tab) return session_.document().selection.last() && !session_.dialogs.is_open();
    if (is_function_key(press.key) || !press.ctrl) return is_action || !is_function_key(press.key);
    return is_action || is_modifier(press.key) || index_of_digit(press.key) || press.key == Key::Y ||
           (press.key >= Key::Left && press.key <= Key::Down);
  }

  json step(const json& argument) {
    PageState& page = page_state();
    page.pixels = {argument.at("width").get<int>(), argument.at("height").get<int>()};
    page.pixel_ratio = argument.at("ratio");
    for (const json& event : argument.at("events")) queue_page_event(event);
    json result = {{"drew", false}};
    window_.on_frame = nullptr;
    if (argument.at("describe"))
      window_.on_frame = [&](const Screen& screen) { result["screen"] = screen_json(screen); };
    result["drew"] = window_.step();
    const std::optional<std::chrono::milliseconds> idle = window_.idle_time();
    result.update(
        {{"needsFrame", window_.needs_frame()},
         {"idle", idle ? json(idle->count()) : json()},
         {"revision", fmt::format("{} {}", session_.document().id(), session_.document().revision())}});
    return result;
  }

  [[nodiscard]] json screen_json(const Screen& screen) const {
    const Palette& palette = palette_of(session_.preferences.theme);
    return {{"controls", controls_json(screen.controls)},
            {"language", code_of(language())},
            {"scene", tab_.scene_key()},
            {"fragment", tab_.fragment()},
            {"selected", list_of_names(screen.scene, session_.document().selection.objects())},
            {"colours",
             {{"panel", css_colour(palette.panel)},
              {"field", css_colour(palette.field)},
              {"ink", css_colour(palette[Hue::Ink])},
              {"grey", css_colour(palette[Hue::Grey])},
              {"blue", css_colour(palette[Hue::Blue])}}}};
  }

  /// For when the tab may be about to close.
  json leave() {
    bool is_kept = true;
    try {
      session_.autosave.update(true);
    } catch (const std::runtime_error&) {
      is_kept = false;
    }
    const Whereabouts place = tab_.whereabouts();
    return {{"kept", is_kept},
            {"unsaved", std::ranges::any_of(session_.documents.works(), &Document::has_unsaved_work)},
            {"place",
             {{"scene", place.scene},
              {"text", place.text},
              {"draft", place.draft_line},
              {"exercise", place.is_in_exercise}}}};
  }

  MainWindow window_;
  Session& session_ = window_.session();
  Tab tab_{session_};
  bool is_figure_;
};

json run_page_command(const std::string& command, const json& argument) {
  static std::unique_ptr<PageProgram> program;
  if (command == "chooseLanguage") {
    const std::optional<Language> linked = read_fragment(argument.get<std::string>()).language;
    set_language(linked ? *linked
                        : load_settings(settings_file()).preferences.language.value_or(locale_language()));
    return code_of(language());
  }
  if (command == "addJapanese") {
    for (const auto& [name, text] : argument.get<std::map<std::string, std::string>>()) {
      if (name.ends_with(".ja.po")) {
        supply_lesson_translation(name, text);
      } else {
        supply_japanese(text);
      }
    }
    return nullptr;
  }
  if (command == "setPasted") {
    page_state().pasted = argument.is_null() ? std::nullopt : std::optional(argument.get<std::string>());
    return nullptr;
  }
  if (command != "start") return program->run(command, argument);
  DisplayOptions display;
  display.starts_on_start_page = true;
  display.is_figure = argument.at("figure");
  if (argument.at("dark")) display.theme = Theme::Dark;
  program = std::make_unique<PageProgram>(display);
  return nullptr;
}

}  // namespace
}  // namespace plumb

/// Takes JSON, and returns {"result": …} or {"error": "…"}, which lasts until the next call.
extern "C" const char* plumbline_command(const char* command, const char* argument) {
  static std::string reply;
  nlohmann::json outcome;
  try {
    outcome["result"] = plumb::run_page_command(command, nlohmann::json::parse(argument));
  } catch (const std::bad_alloc&) {
    outcome = {{"error", plumb::tr("the browser has no more memory for this page")}};
  } catch (const std::exception& error) {
    outcome = {{"error", error.what()}};
  }
  reply = outcome.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return reply.c_str();
}
