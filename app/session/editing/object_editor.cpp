#include "session/editing/object_editor.h"

#include <imgui.h>

#include <algorithm>
#include <stdexcept>

#include "scene/edit/restructure.h"
#include "scene/functions/function_table.h"
#include "scene/scene_file.h"
#include "text/language.h"
#include "trace/bytes.h"

namespace plumb {
namespace {

/// Selects them again afterwards, since an object with no name gets one.
void change_each_selected(Workspace& workspace, const std::function<void(Scene&, std::size_t)>& change) {
  workspace.settle();
  Document& document = workspace.document();
  const std::vector<std::size_t> objects = document.selection();
  document.rework([&](Scene& scene) {
    for (const std::size_t object : objects) change(scene, object);
  });
  document.select(std::nullopt);
  for (const std::size_t object : objects) document.toggle_selected(object);
}

/// A flag that some other line sets is cleared by its opposite word.
void toggle_flag(Workspace& workspace, bool Appearance::* flag, std::string_view word,
                 std::string_view opposite) {
  const std::optional<std::size_t> last = workspace.document().selected();
  const bool is_set = last && workspace.document().derived().styles.of(*last).*flag;
  change_each_selected(workspace, [&](Scene& scene, std::size_t object) {
    restyle(scene, object, "", {word, opposite});
    if (Styles(scene).of(object).*flag == is_set) restyle(scene, object, is_set ? opposite : word, {});
  });
}

void put_on_clipboard(Workspace& workspace, const std::string& text, const std::string& message) {
  ImGui::SetClipboardText(text.c_str());
  workspace.message = {message};
}

}  // namespace

void rename_selected(Workspace& workspace, const std::string& name) {
  workspace.document().select(workspace.document().selected());
  change_each_selected(workspace, [&](Scene& scene, std::size_t object) { rename(scene, object, name); });
}

void recolour_selected(Workspace& workspace, Hue hue) {
  std::vector<std::string_view> rivals(kHueNames.begin(), kHueNames.end());
  rivals.emplace_back("gray");
  change_each_selected(workspace, [&](Scene& scene, std::size_t object) {
    restyle(scene, object, kHueNames[static_cast<std::size_t>(hue)], rivals);
  });
}

void next_colour(Workspace& workspace) {
  const std::optional<std::size_t> last = workspace.document().selected();
  const auto hue =
      static_cast<std::size_t>(last ? workspace.document().derived().styles.ink(*last).hue : Hue::Ink);
  recolour_selected(workspace, static_cast<Hue>((hue + 1) % kHueCount));
}

void toggle_hidden(Workspace& workspace) { toggle_flag(workspace, &Appearance::hidden, "hidden", "shown"); }

void toggle_trail(Workspace& workspace) { toggle_flag(workspace, &Appearance::trail, "trail", "untrailed"); }

void request_delete(Workspace& workspace) {
  const Document& document = workspace.document();
  if (dependents_of(document.scene(), document.selection()).empty()) {
    delete_selected(workspace);
  } else {
    workspace.dialog = Dialog::Delete;
  }
}

void delete_selected(Workspace& workspace) {
  workspace.settle();
  Document& document = workspace.document();
  const std::vector<std::size_t> objects = document.selection();
  const std::string names = list_of_names(document.scene(), objects);
  document.rework([&](Scene& scene) { scene.edit_lines(deletion_of(scene, objects)); });
  document.select(std::nullopt);
  workspace.pointed.reset();
  workspace.message = {tr("Deleted {}. Ctrl+Z brings it back.", names)};
}

void keep_offer(Workspace& workspace, std::size_t index) {
  workspace.settle();
  Document& document = workspace.document();
  if (index >= document.offers().size()) return;
  const Offer offer = document.offers()[index];
  std::string name;
  document.rework([&](Scene& scene) { name = keep(scene, offer); });
  workspace.message = {tr("Added {}", document.scene().line(document.scene().line_count() - 1))};
}

std::string list_of_names(const Scene& scene, const std::vector<std::size_t>& objects) {
  constexpr std::size_t kMaxNamed = 6;
  std::string text;
  for (std::size_t i = 0; i < std::min(objects.size(), kMaxNamed); ++i) {
    const std::string& name = scene.objects()[objects[i]].name;
    text = i == 0 ? name : tr(i + 1 == objects.size() ? phrase("{} and {}") : phrase("{}, {}"), text, name);
  }
  return objects.size() > kMaxNamed ? tr("{} and {} more", text, objects.size() - kMaxNamed) : text;
}

bool can_copy_value(Workspace& workspace) {
  const Document& document = workspace.document();
  const std::vector<std::size_t> objects = document.selection();
  return !objects.empty() && std::ranges::all_of(objects, [&](std::size_t object) {
    const std::optional<Value>& value = document.scene().objects()[object].value;
    return value && value->is_defined() && value->type != Type::Mesh;
  });
}

void copy_value(Workspace& workspace, Dialect dialect) {
  if (!can_copy_value(workspace)) return;
  const Document& document = workspace.document();
  std::string text;
  for (const std::size_t object : document.selection()) {
    if (const std::optional<Value>& value = document.scene().objects()[object].value)
      text += (text.empty() ? "" : "\n") + export_text(*value, dialect);
  }
  std::string shown = text;
  std::ranges::replace(shown, '\n', ' ');
  put_on_clipboard(workspace, text, tr("Copied {}", shown));
}

void copy_scene(Workspace& workspace) {
  put_on_clipboard(workspace, workspace.document().scene().text(), tr("Copied the scene"));
}

void paste_text(Workspace& workspace, const std::string& text) {
  workspace.document().refuse_if_recorded();
  workspace.settle();
  try {
    if (text.empty()) throw std::runtime_error(tr("there is no text"));
    workspace.pasted = read_pasted(text, workspace.document().scene());
    if (!workspace.pasted.is_scene_lines()) {
      workspace.dialog = Dialog::Paste;
    } else if (const std::optional<Diagnostic> problem = workspace.document().enter(text)) {
      throw InputError(tr("on line {}, {}", problem->line, problem->message), problem->readings);
    } else {
      workspace.message = {tr("Pasted the scene lines")};
      workspace.reveal_all();
    }
  } catch (const std::runtime_error& error) {
    const auto* question = dynamic_cast<const InputError*>(&error);
    workspace.paste_problem = question != nullptr ? *question : InputError(error.what());
    workspace.dialog = Dialog::PasteProblem;
  }
}

void add_pasted(Workspace& workspace, Joining joining) {
  Document& document = workspace.document();
  const Pasted pasted = std::exchange(workspace.pasted, {});
  document.rework([&](Scene& scene) { scene.edit_lines({{}, pasted_lines(pasted, joining, scene)}); });
  document.select(document.scene().objects().size() - 1);
  workspace.reveal_all();
}

void take_dropped_file(Workspace& workspace, const std::string& path) {
  if (function_key(std::filesystem::path(path).extension().string()) == ".plumb" || is_named_as_mesh(path) ||
      is_trace_file(path)) {
    workspace.open(path);
    return;
  }
  std::string text;
  try {
    text = read_scene_file(path);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot open {}: {}", path, error.what()));
  }
  paste_text(workspace, text);
}

}  // namespace plumb
