#include "window/file_browser.h"

#include <SDL_stdinc.h>

#include <algorithm>
#include <stdexcept>

#include "system/files.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {

namespace fs = std::filesystem;

void FileBrowser::begin(Workspace& workspace) {
  const Source& source = workspace.document().source();
  std::error_code ignored;
  lists_meshes_ = workspace.dialog == Dialog::Open;
  if (!source.file().empty()) folder_ = fs::absolute(source.file(), ignored).parent_path();
  enter(folder_.empty() ? fs::current_path(ignored) : folder_);
  name_ = source.path.empty() ? (source.lesson.empty() ? "scene" : source.lesson) + ".plumb"
                              : fs::path(source.path).filename().string();
  if (!source.mesh_file.empty()) name_ = fs::path(source.name).replace_extension(".plumb").string();
  if (workspace.dialog == Dialog::Open) name_.clear();
}

void FileBrowser::enter(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(folder, error);
  entries_.clear();
  for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code ignored;
    const bool is_folder = entry->is_directory(ignored);
    if (!name.starts_with('.') &&
        (is_folder || name.ends_with(".plumb") || (lists_meshes_ && mesh_format_of(name))))
      entries_.push_back(is_folder ? name + "/" : name);
  }
  std::ranges::sort(entries_, {},
                    [](const std::string& name) { return std::pair(!name.ends_with('/'), name); });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), "../");
  problem_ = error ? tr("This folder cannot be read: {}", error_text(error)) : "";
  may_replace_.clear();
  needs_focus_ = true;
}

void FileBrowser::show_entries(const Rect& area, Painter& painter) {
  Painter::outline(area, painter.palette().border, painter.px(6));
  ImGui::SetCursorScreenPos(im(area.least + 2.0F));
  ImGui::BeginChild("entries", im(area.size() - 4.0F));
  std::string chosen;
  {
    Column column(painter, 4);
    int index = 0;
    for (const std::string& entry : entries_) {
      if (list_row(painter, "entry", index++, column.take(painter.px(26)), valid_utf8(entry), entry == name_))
        chosen = entry;
    }
  }
  ImGui::EndChild();
  if (chosen.ends_with('/')) {
    enter(folder_ / chosen);
  } else if (!chosen.empty()) {
    confirmed_ = chosen == name_;  // The second click of a double click.
    name_ = chosen;
  }
}

void FileBrowser::confirm(Workspace& workspace) {
  const char* home = SDL_getenv("HOME");
  fs::path path =
      name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  needs_focus_ = true;
  if (fs::is_directory(path, ignored)) {
    enter(path);
    name_.clear();
    return;
  }
  const bool opens_as_typed = workspace.dialog == Dialog::Open && fs::exists(path, ignored);
  if (!path.has_extension() && !opens_as_typed) path += ".plumb";
  try {
    if (workspace.dialog == Dialog::Open) {
      workspace.open(path.string());
      workspace.dialog = Dialog::None;
    } else if (fs::exists(path, ignored) && path != may_replace_ &&
               !fs::equivalent(path, workspace.document().source().path, ignored)) {
      may_replace_ = path;
      problem_ = tr("{} exists already. Save again to replace it.", path.filename().string());
    } else {
      workspace.save(path.string());
    }
  } catch (const std::runtime_error& error) {
    problem_ = error.what();
  }
}

void FileBrowser::show(Column& column, float list_height, Workspace& workspace, Painter& painter) {
  const Palette& palette = painter.palette();
  column.paragraph(words(valid_utf8(folder_.string())), painter.font(13), palette[Hue::Grey]);
  column.skip(6);
  show_entries(column.take(list_height), painter);
  column.skip(10);
  const Rect field = column.take(painter.px(34));
  if (std::exchange(needs_focus_, false)) ImGui::SetKeyboardFocusHere();
  confirmed_ =
      text_field("##name", field, name_, tr("A name or a path"), ImGuiInputTextFlags_AutoSelectAll) ||
      confirmed_;
  column.skip(6);
  column.paragraph(words(valid_utf8(problem_)), painter.font(13), palette[Hue::Red]);
  const int choice =
      button_row(column, painter, {workspace.dialog == Dialog::Open ? tr("Open") : tr("Save"), tr("Cancel")});
  if (std::exchange(confirmed_, false) || choice == 0)
    workspace.later([this, &workspace] { confirm(workspace); });
  if (choice == 1) workspace.dismiss_dialog();
}

}  // namespace plumb
