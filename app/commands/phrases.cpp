#include <fmt/format.h>

#include <stdexcept>

#include "commands/commands.h"
#include "scene/translation.h"
#include "translations.h"

namespace plumb {

int run_phrases(const std::string& scene, const std::string& output) {
  const Language wanted = language() == Language::English ? Language::Japanese : language();
  const Source source = open_source(scene);
  const std::shared_ptr<const Translation> existing = translation_for(source, wanted);
  // Going on would lose the translations that it holds.
  if (const std::optional<Diagnostic> refusal = existing ? existing->refusal() : std::nullopt)
    throw std::runtime_error(located(source.name, *refusal));
  const std::string text = po_template(
      source.scene, existing ? existing->contents().entries : std::vector<PoEntry>(), code_of(wanted));
  if (output.empty()) {
    fmt::print("{}", text);
  } else if (output.ends_with(".po") || output.ends_with(".pot")) {
    save_as(output, text);
  } else {
    throw std::runtime_error(tr("a translation's name ends in .{}.po", code_of(wanted)));
  }
  Source checked = source;
  checked.scene.set_translation(existing);
  return report_diagnostics(checked);
}

}  // namespace plumb
