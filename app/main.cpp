#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <exception>
#include <sstream>

#include "commands/commands.h"
#include "commands/usage.h"
#include "figure_file.h"
#include "text/language.h"

namespace plumb {
namespace {

std::pair<int, int> parse_size(const std::string& text, int most) {
  constexpr int kLeast = 16;
  std::pair<int, int> size;
  const char* const end = text.data() + text.size();
  const char* at = std::from_chars(text.data(), end, size.first).ptr;
  if (at != end && (*at == 'x' || *at == 'X')) at = std::from_chars(at + 1, end, size.second).ptr;
  if (at != end || std::min(size.first, size.second) < kLeast || std::max(size.first, size.second) > most) {
    throw CLI::ValidationError(
        "--size",
        tr("'{}' is not a size; write WxH, each from {} to {}, as in 1280x720", text, kLeast, most));
  }
  return size;
}

void add_scene_options(CLI::App& command, SceneOptions& options) {
  command
      .add_option("SCENE", options.scene, tr("A scene or mesh file, - for standard input, or lesson:NAME"))
      ->required();
  command.add_option("--preset", options.preset, tr("Apply one of the scene's presets, by label or number"))
      ->type_name("PRESET");
  command.add_option("--set", options.settings, tr("Redefine an object, as in 'P=(1,2,3)'; may be repeated"))
      ->type_name("DEFINITION")
      ->allow_extra_args(false);
}

void add_display_options(CLI::App& command, DisplayOptions& display, int most_pixels) {
  command
      .add_option_function<std::string>(
          "--size",
          [&, most_pixels](const std::string& text) { display.size = parse_size(text, most_pixels); },
          tr("Width and height in pixels"))
      ->type_name("WxH");
  command
      .add_option_function<std::string>(
          "--theme",
          [&](const std::string& name) { display.theme = name == "dark" ? Theme::Dark : Theme::Light; },
          tr("The colours"))
      ->check(CLI::IsMember({"light", "dark"}));
  const auto set_scale = [&](float scale) {
    if (std::isnan(scale) || scale < 0.5F || scale > 8)
      throw CLI::ValidationError("--scale", tr("the scale is from 0.5 to 8"));
    display.scale = scale;
  };
  command.add_option_function<float>("--scale", set_scale, tr("The size of text and lines, from 0.5 to 8"));
}

/// It has been acted on already, since the help is in that language too.
void add_language_option(CLI::App& command) {
  std::vector<std::string> codes;
  for (const Language one : kLanguages) codes.emplace_back(code_of(one));
  command.add_option("--lang")
      ->description(tr("The language, instead of the stored one or the locale's"))
      ->type_name("TEXT")
      ->check(CLI::IsMember(codes));
}

int run(int count, char** arguments) {
  set_language(starting_language({arguments, arguments + count}));
  CLI::App app(
      tr("Plumbline: an interactive lab for 3D vector geometry.\nWith no subcommand, it opens the window."),
      "plumbline");
  app.set_version_flag("--version", "plumbline " PLUMBLINE_VERSION);
  app.footer(tr("Exit status: 0 for success, 1 when a check fails, 2 for bad input."));
  app.require_subcommand(0, 1);
  std::vector<std::string> scenes;
  SceneOptions options;
  DisplayOptions display;
  std::string output;
  bool as_json = false;
  CLI::Option* window_scenes =
      app.add_option("SCENE", scenes, tr("Scene or mesh files, - for standard input, or lesson:NAME"));
  add_display_options(app, display, 8192);

  CLI::App* eval = app.add_subcommand("eval", tr("Print every value in a scene"));
  add_scene_options(*eval, options);
  eval->add_flag("--json", as_json, tr("Print JSON"));
  CLI::App* check = app.add_subcommand("check", tr("Test every expect, and name each failure"));
  std::vector<std::string> checked;
  check->add_option("SCENE", checked, tr("Scene or mesh files, - for standard input, or lesson:NAME"))
      ->required();
  CLI::App* render =
      app.add_subcommand("render", tr("Draw a scene to a PNG, SVG or TikZ file; needs no display"));
  add_scene_options(*render, options);
  render->add_option("-o,--output", output, tr("The .png, .svg or .tex file to write"))
      ->type_name("FILE")
      ->required();
  add_display_options(*render, display, kMostFigureSide);
  CLI::App* paste = app.add_subcommand("paste", tr("Turn text on standard input into scene lines"));
  std::string joined_as;
  paste->add_option("--as", joined_as, tr("Join the points too"))
      ->check(CLI::IsMember({"segment", "triangle", "path"}));
  CLI::App* list_lessons = app.add_subcommand("lessons", tr("List the built-in lessons"));
  CLI::App* list_functions = app.add_subcommand("functions", tr("List the functions of the scene language"));

  CLI::App* phrases =
      app.add_subcommand("phrases", tr("Print a scene's text as a .po file, to be translated"));
  phrases->add_option("SCENE", options.scene, tr("A scene file, - for standard input, or lesson:NAME"))
      ->required();
  phrases->add_option("-o,--output", output, tr("The file to write, which may be the one that it updates"))
      ->type_name("FILE.po");
  add_language_option(app);
  for (CLI::App* command : app.get_subcommands({})) add_language_option(*command);

  try {
    app.parse(count, arguments);
    if (window_scenes->count() > 0 && !app.get_subcommands().empty()) throw CLI::ExtrasError(scenes);
  } catch (const CLI::ParseError& error) {
    std::ostringstream said;
    const bool is_help = app.exit(error, said, said) == 0;
    fmt::print(is_help ? stdout : stderr, "{}", translated_usage(said.str()));
    return is_help ? 0 : kBadInput;
  }
  if (eval->parsed()) return run_eval(options, as_json);
  if (check->parsed()) return run_check(checked);
  if (render->parsed()) return run_render(options, display, output);
  if (paste->parsed()) return run_paste(joined_as);
  if (phrases->parsed()) return run_phrases(options.scene, output);
  if (list_lessons->parsed()) return run_lessons();
  if (list_functions->parsed()) return run_functions();
  return run_window(scenes, display);
}

}  // namespace
}  // namespace plumb

int main(int count, char** arguments) {
  try {
    const int status = plumb::run(count, arguments);
    if (std::fflush(stdout) != 0) throw std::runtime_error(plumb::tr("cannot write to standard output"));
    return status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "plumbline: %s\n", error.what());
    return plumb::kBadInput;
  }
}
