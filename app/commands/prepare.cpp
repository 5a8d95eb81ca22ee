#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <stdexcept>

#include "commands/commands.h"
#include "commands/traces.h"
#include "lesson/page.h"
#include "scene/edit/edit.h"
#include "scene/functions/function_table.h"
#include "scene/syntax/statement_parser.h"
#include "scene/translation.h"
#include "session/documents/translations.h"
#include "text/language.h"
#include "text/terminal.h"

namespace plumb {
namespace {

/// In any language.
bool is_labelled(const Preset& preset, const std::string& wanted, const Source& source) {
  return std::ranges::any_of(kLanguages, [&](Language one) {
    const std::shared_ptr<const Translation> translation = translation_for(source, one, built_in_lessons());
    return function_key(translation ? translation->of(preset.label) : preset.label) == function_key(wanted);
  });
}

std::optional<View> apply_named_preset(Source& source, const std::string& wanted) {
  Scene& scene = source.scene;
  std::string known;
  int number = 0;
  for (const Statement& statement : scene.statements()) {
    const auto* preset = std::get_if<Preset>(&statement.body);
    if (preset == nullptr) continue;
    if (std::to_string(++number) == wanted || function_key(preset->label) == function_key(wanted) ||
        is_labelled(*preset, wanted, source)) {
      std::optional<View> view = preset->view;
      apply_preset(scene, *preset);
      return view;
    }
    known += fmt::format("{}{} \"{}\"", known.empty() ? "" : ", ", number, scene.translated(preset->label));
  }
  throw std::runtime_error(known.empty() ? tr("there is no preset '{}'; the scene has none", wanted)
                                         : tr("there is no preset '{}'; the scene has {}", wanted, known));
}

/// Returns the index of the line that it changed.
std::size_t apply_setting(Scene& scene, const std::string& setting) {
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(fmt::format("--set '{}': {}", setting, cause));
  };
  if (setting.find_first_of("\r\n") != std::string::npos) refuse(tr("give one definition to each --set"));
  const ParsedLine parsed = parse_line(setting);
  if (parsed.error) refuse(parsed.error->what());
  const auto* definition = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  if (definition == nullptr || definition->name.empty()) {
    refuse(tr("write a definition, such as 'P=(1,2,3)'"));
  } else if (!scene.defines(definition->name)) {
    const std::string similar = scene.similar_name(definition->name);
    refuse(similar.empty()
               ? tr("the scene has no '{}' to set", definition->name)
               : tr("the scene has no '{}' to set; did you mean '{}'?", definition->name, similar));
  }
  return define(scene, setting);
}

/// One setting may mend what another breaks, so their lines are judged once all are in.
void apply_settings(Scene& scene, const std::vector<std::string>& settings) {
  std::map<std::size_t, std::string_view> by_line;
  for (const std::string& setting : settings) by_line[apply_setting(scene, setting) + 1] = setting;
  if (by_line.empty()) return;
  for (const Diagnostic& found : scene.diagnostics()) {
    if (const auto cause = by_line.find(found.line); cause != by_line.end() && !found.is_warning)
      throw std::runtime_error(fmt::format("--set '{}': {}", cause->second, found.message));
  }
}

}  // namespace

PreparedScene prepare(const SceneOptions& options) {
  PreparedScene prepared{open_source(options.scene), {}};
  if (prepared.source.trace) {
    prepared.source.scene = scene_of_frame(prepared.source, options.frame);
  } else if (options.frame) {
    throw std::runtime_error(tr("{} is for traces, and {} is not one", "--frame", prepared.source.name));
  }
  if (!options.preset.empty()) prepared.view = apply_named_preset(prepared.source, options.preset);
  apply_settings(prepared.source.scene, options.settings);
  return prepared;
}

int report_diagnostics(const Source& source) {
  if (!source.trace && source.scene.statements().empty() && source.scene.diagnostics().empty())
    print_line(stderr, fmt::format("{}: {}", source.name, tr("warning: {}", tr("the scene is empty"))));
  int status = 0;
  for (const Diagnostic& diagnostic : source.scene.diagnostics()) {
    print_line(stderr, located(source, source.name, diagnostic));
    if (!diagnostic.is_warning) status = kBadInput;
  }
  return status;
}

}  // namespace plumb
