#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "commands/commands.h"
#include "scene/translation.h"
#include "session/documents/translations.h"
#include "system/files.h"

namespace plumb {
namespace {

/// What the file holds now, all of which is to be kept.
PoFile contents_to_merge(const Output& output) {
  if (!is_regular_file(output.path) || is_stream(output.path)) return {};
  const std::shared_ptr<const Translation> old = read_translation(output.path);
  const std::optional<Diagnostic> refusal = old->refusal();
  if (refusal && !output.is_forced)
    throw std::runtime_error(
        tr("{}; choose another name, or add --force to replace it", located(output.path, *refusal)));
  return old->contents();
}

/// Going by its header. One that does not say could be in any.
bool may_be_in(const PoFile& file, Language wanted) {
  constexpr std::string_view kField = "\nLanguage: ";
  const auto header = std::ranges::find(file.entries, "", &PoEntry::source);
  const std::string text = "\n" + (header != file.entries.end() ? header->translation : "") + "\n";
  const std::size_t at = text.find(kField);
  if (at == std::string::npos) return true;
  const std::string_view code = std::string_view(text).substr(at + kField.size());
  return code.starts_with('\n') || code.starts_with(code_of(wanted));
}

/// Adds the translations that the file lacks.
void fill_from(const PoFile& other, PoFile& file) {
  if (file.entries.empty() && file.last_comments.empty()) {
    file = other;
    return;
  }
  for (const PoEntry& entry : other.entries) {
    const auto has_it = [&](const PoEntry& own) {
      return own.source == entry.source && !own.translation.empty();
    };
    if (entry.is_usable() && std::ranges::none_of(file.entries, has_it)) file.entries.push_back(entry);
  }
}

}  // namespace

int run_phrases(const std::string& scene, const Output& output) {
  const Language wanted = language() == Language::English ? Language::Japanese : language();
  const std::string& path = output.path;
  if (!path.empty() && !path.ends_with(".po") && !path.ends_with(".pot") && !is_stream(path))
    throw std::runtime_error(tr("a translation's name ends in .{}.po", code_of(wanted)));
  Source source = open_source(scene);
  Inputs inputs = inputs_of(source);
  inputs.emplace_back(scene == "-" ? "/dev/stdin" : "");
  // A translation is merged, and not replaced.
  for (const Language one : kLanguages) std::erase(inputs, translation_file(source.path, one));
  output.spare(inputs);
  const std::shared_ptr<const Translation> existing = translation_for(source, wanted, built_in_lessons());
  // Going on would lose the translations that it holds.
  if (const std::optional<Diagnostic> refusal = existing ? existing->refusal() : std::nullopt)
    throw std::runtime_error(located(source.name, *refusal));
  PoFile merged = contents_to_merge(output);
  if (existing && may_be_in(merged, wanted)) fill_from(existing->contents(), merged);
  std::string text = po_template(source.scene, merged.entries, code_of(wanted));
  if (!merged.last_comments.empty()) text += '\n';
  for (const std::string& comment : merged.last_comments) text += comment + '\n';
  if (path.empty()) {
    fmt::print("{}", text);
  } else {
    save_file(path, text);
  }
  source.scene.set_translation(existing);
  return report_diagnostics(source);
}

}  // namespace plumb
