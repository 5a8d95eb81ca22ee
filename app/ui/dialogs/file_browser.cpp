#include "ui/dialogs/file_browser.h"

#include <SDL_stdinc.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "figure_file.h"
#include "inputs.h"
#include "system/files.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {

namespace {

namespace fs = std::filesystem;

constexpr auto kFigureFormats = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"SVG", ".svg"}, {"TikZ", ".tex"}, {"PNG", ".png"}});

}  // namespace

void FileBrowser::begin(Workspace& workspace) {
  const Source& source = workspace.document().source();
  std::error_code ignored;
  purpose_ = workspace.dialog;
  if (!source.file().empty()) folder_ = fs::absolute(source.file(), ignored).parent_path();
  enter(folder_.empty() ? fs::current_path(ignored) : folder_);
  name_ = source.path.empty() ? (source.lesson.empty() ? "scene" : source.lesson) + ".plumb"
                              : fs::path(source.path).filename().string();
  if (!source.mesh_file.empty() || source.trace)
    name_ = fs::path(source.name).filename().replace_extension(".plumb").string();
  if (purpose_ == Dialog::Open) name_.clear();
  if (purpose_ != Dialog::Export) return;
  name_ = fs::path(name_).replace_extension(extension_).string();
  const dvec2 shown = Lens(workspace.camera(), workspace.view_size).clear_size();
  size_ = fmt::format("{:.0f}x{:.0f}", shown.x, shown.y);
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
    const bool is_listed =
        purpose_ == Dialog::Export
            ? std::ranges::any_of(kFigureFormats,
                                  [&](const auto& format) { return name.ends_with(format.second); })
            : name.ends_with(".plumb") ||
                  (purpose_ == Dialog::Open && (mesh_format_of(name) || name.ends_with(".plumbtrace")));
    if (!name.starts_with('.') && (is_folder || is_listed)) entries_.push_back(is_folder ? name + "/" : name);
  }
  std::ranges::sort(entries_, {},
                    [](const std::string& name) { return std::pair(!name.ends_with('/'), name); });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), "../");
  problem_ = error ? tr("This folder cannot be read: {}", error_text(error)) : "";
  needs_focus_ = true;
}

void FileBrowser::show_entries(const Rect& area, Painter& painter) {
  Painter::outline(area, painter.palette().border, painter.px(6));
  ImGui::SetCursorScreenPos(im(area.min + 2.0F));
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

void FileBrowser::export_to(const fs::path& path, Workspace& workspace) {
  figure_format(path.string());
  const auto [width, height] = parse_size(size_);
  refuse_to_replace(inputs_of(workspace.document().source()), path.string());
  for (const std::unique_ptr<Document>& document : workspace.documents())
    refuse_to_replace(inputs_of(document->source()), path.string());
  workspace.replace_file(loss_in_replacing(path.string()),
                         [this, &workspace, path, size = dvec2(width, height)] {
                           workspace.export_figure(path.string(), size);
                           extension_ = path.extension().string();
                           workspace.message = {tr("Saved {}", path.string())};
                           workspace.dialog = Dialog::None;
                         });
}

void FileBrowser::confirm(Workspace& workspace) {
  const char* home = SDL_getenv("HOME");
  fs::path path =
      name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  needs_focus_ = true;
  problem_.clear();
  if (fs::is_directory(path, ignored)) {
    enter(path);
    name_.clear();
    return;
  }
  const bool opens_as_typed = workspace.dialog == Dialog::Open && fs::exists(path, ignored);
  if (!path.has_extension() && !opens_as_typed) path += purpose_ == Dialog::Export ? extension_ : ".plumb";
  try {
    if (workspace.dialog == Dialog::Open) {
      workspace.open(path.string());
      workspace.dialog = Dialog::None;
    } else if (purpose_ == Dialog::Export) {
      export_to(path, workspace);
    } else {
      workspace.save(path.string());
    }
  } catch (const std::runtime_error& error) {
    problem_ = error.what();
  }
}

void FileBrowser::show_figure_choices(Column& column, Painter& painter) {
  column.skip(4);
  const Rect row = column.take(painter.px(30));
  float x = row.min.x;
  int index = 0;
  for (const auto& [label, extension] : kFigureFormats) {
    const Rect place{{x, row.min.y}, {x + button_width(painter, label), row.max.y}};
    if (button(painter, "format", index++, place, label, ButtonLook::Chip,
               name_.ends_with(extension) ? ButtonState::On : ButtonState::Off))
      name_ = fs::path(name_).replace_extension(extension).string();
    x = place.max.x + painter.px(6);
  }
  const Rect field{{row.max.x - painter.px(130), row.min.y}, row.max};
  painter.text({{x, row.min.y}, {field.min.x - painter.px(8), row.max.y}}, tr("Size in pixels"),
               painter.font(13), painter.palette()[Hue::Grey], 1);
  confirmed_ =
      text_field("##size", field, size_, "1280x720", ImGuiInputTextFlags_AutoSelectAll) || confirmed_;
  column.skip(6);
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
  if (purpose_ == Dialog::Export) show_figure_choices(column, painter);
  column.paragraph(words(valid_utf8(problem_)), painter.font(13), palette[Hue::Red]);
  const int choice =
      button_row(column, painter, {workspace.dialog == Dialog::Open ? tr("Open") : tr("Save"), tr("Cancel")});
  if (std::exchange(confirmed_, false) || choice == 0)
    workspace.later([this, &workspace] { confirm(workspace); });
  if (choice == 1) workspace.dismiss_dialog();
}

}  // namespace plumb
