#include "ui/dialogs/file_browser.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "figure_file.h"
#include "platform/services.h"
#include "system/environment.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/ascii.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text_field.h"

namespace plumb {

namespace {

constexpr auto kFigureFormats = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"SVG", ".svg"}, {"TikZ", ".tex"}, {"PNG", ".png"}});

bool is_for_html(Dialog purpose) {
  return purpose == Dialog::SaveWorksheet || purpose == Dialog::SaveWebPage;
}

bool is_named_as_html(const std::string& path) {
  const std::string extension = lower_case(file_extension(path));
  return extension == ".html" || extension == ".htm";
}

bool is_listed_for(Dialog purpose, const std::string& name) {
  if (is_for_html(purpose)) return name.ends_with(".html");
  if (purpose == Dialog::Export)
    return std::ranges::any_of(kFigureFormats,
                               [&](const auto& format) { return name.ends_with(format.second); });
  return name.ends_with(".plumb") ||
         (purpose == Dialog::Open && (mesh_format_of(name) || name.ends_with(".plumbtrace")));
}

}  // namespace

void FileBrowser::begin() {
  const Source& source = parts_.documents.current().source();
  purpose_ = parts_.dialogs.current();
  problem_.clear();
  if (!kIsBrowser) enter(source.file().empty() ? folder_ : parent_folder(absolute_path(source.file())));
  name_ = source.path.empty() ? (source.lesson.empty() ? "scene" : source.lesson) + ".plumb"
                              : file_name(source.path);
  if (!source.mesh_file.empty() || source.trace) name_ = with_extension(file_name(source.name), ".plumb");
  if (purpose_ == Dialog::Open) name_.clear();
  if (purpose_ == Dialog::SaveWorksheet) name_ = "worksheet.html";
  if (purpose_ == Dialog::SaveWebPage) name_ = with_extension(name_, ".html");
  if (purpose_ != Dialog::Export) return;
  name_ = with_extension(name_, extension_);
  size_ = fmt::format("{:.0f}x{:.0f}", parts_.figures.shown_size().x, parts_.figures.shown_size().y);
}

void FileBrowser::enter(const std::string& folder) {
  folder_ = real_path(folder);
  const FolderListing listing = list_folder(folder_);
  entries_.clear();
  for (const std::string& name : listing.names) {
    if (name.starts_with('.')) continue;
    if (is_folder(join_path(folder_, name))) {
      entries_.push_back(name + "/");
    } else if (is_listed_for(purpose_, name)) {
      entries_.push_back(name);
    }
  }
  std::ranges::sort(entries_, {},
                    [](const std::string& name) { return std::pair(!name.ends_with('/'), name); });
  std::vector<std::string> ways_out =
      parent_folder(folder_) != folder_ ? std::vector<std::string>{"../"} : drives();
  std::erase(ways_out, folder_);
  entries_.insert(entries_.begin(), ways_out.begin(), ways_out.end());
  problem_ = listing.failure.empty() ? "" : tr("This folder cannot be read: {}", listing.failure);
  parts_.focus.request(Field::Dialog);
}

void FileBrowser::show_entries(const Rect& area, Painter& painter) {
  Painter::outline(area, painter.palette().border, painter.px(6));
  std::string chosen;
  {
    const ScrollArea list("entries", area.inset(vec2(2)));
    Column column(painter, 4);
    int index = 0;
    for (const std::string& entry : entries_) {
      if (list_row(column, painter, "entry", index++, valid_utf8(entry), entry == name_)) chosen = entry;
    }
  }
  if (chosen.ends_with('/')) {
    enter(join_path(folder_, chosen));
  } else if (!chosen.empty()) {
    confirmed_ = chosen == name_;  // The second click of a double click.
    name_ = chosen;
  }
}

void FileBrowser::export_to(const std::string& path) {
  figure_format(path);
  const auto [width, height] = parse_size(size_);
  parts_.dialogs.confirm_replacing(parts_.figures.loss_in_writing(path),
                                   [this, path, size = dvec2(width, height)] {
                                     parts_.figures.write(path, size);
                                     extension_ = file_extension(path);
                                     parts_.messages.say(tr("Saved {}", path));
                                     parts_.dialogs.close();
                                   });
}

void FileBrowser::save_web_page_to(const std::string& path) {
  if (!is_named_as_html(path))
    throw std::runtime_error(tr("cannot write {}: a web page's name must end in .html", path));
  parts_.dialogs.confirm_replacing(
      parts_.figures.loss_in_writing(path), [this, path, link = parts_.sharing.link()] {
        write_web_page(path, fragment_of(link));
        parts_.messages.say(parts_.sharing.omission().value_or(tr("Saved {}", path)));
        parts_.dialogs.close();
      });
}

void FileBrowser::save_worksheet_to(const std::string& path) {
  if (!is_named_as_html(path))
    throw std::runtime_error(tr("cannot write {}: a worksheet is HTML, so the name must end in .html", path));
  WorksheetDraft& draft = parts_.worksheet;
  parts_.dialogs.confirm_replacing(parts_.figures.loss_in_writing(path),
                                   [this, &draft, path, page = parts_.figures.page_of(draft)] {
                                     save_file(path, page);
                                     if (kIsBrowser) {
                                       parts_.messages.say(tr("Saved {}", path));
                                       parts_.dialogs.close();
                                       return;
                                     }
                                     draft.saved_as = path;
                                     parts_.dialogs.open(Dialog::WorksheetSaved);
                                   });
}

void FileBrowser::confirm() {
  // Explorer's Copy as path adds quotes, which no name there can have.
  if (kIsWindows) std::erase(name_, '"');
  const std::string home = user_home_folder();
  std::string path =
      name_.starts_with("~/") && !home.empty() ? join_path(home, name_.substr(2)) : join_path(folder_, name_);
  parts_.focus.request(Field::Dialog);
  problem_.clear();
  if (kIsBrowser && (name_.empty() || name_.starts_with('.') || name_.find('/') != std::string::npos)) {
    problem_ = tr("Give it a name, with no folder. The browser chooses where it goes.");
    return;
  }
  if (is_folder(path) && !kIsBrowser) {
    enter(path);
    name_.clear();
    return;
  }
  const bool opens_as_typed = purpose_ == Dialog::Open && file_exists(path);
  const char* usual = is_for_html(purpose_) ? ".html" : ".plumb";
  if (file_extension(path).empty() && !opens_as_typed)
    path += purpose_ == Dialog::Export ? extension_ : usual;
  try {
    if (purpose_ == Dialog::Open) {
      parts_.navigator.open(path);
      parts_.dialogs.close();
    } else if (purpose_ == Dialog::Export) {
      export_to(path);
    } else if (purpose_ == Dialog::SaveWorksheet) {
      save_worksheet_to(path);
    } else if (purpose_ == Dialog::SaveWebPage) {
      save_web_page_to(path);
    } else {
      parts_.saving.save_to(path);
    }
  } catch (const std::runtime_error& error) {
    problem_ = error.what();
  }
}

void FileBrowser::show_figure_choices(Column& column, Painter& painter) {
  column.skip(4);
  Rect row = column.take(painter.target(30));
  float x = row.min.x;
  int index = 0;
  for (const auto& [label, extension] : kFigureFormats) {
    const Rect place{{x, row.min.y}, {x + button_width(painter, label), row.max.y}};
    if (button(painter, "format", index++, place,
               {Role::Option, std::string(label), {}, name_.ends_with(extension)}, ButtonLook::Chip))
      name_ = with_extension(name_, extension);
    x = place.max.x + painter.px(6);
  }
  if (row.max.x - x < painter.px(140) + painter.width(tr("Size in pixels"), painter.font(13))) {
    column.skip(6);
    row = column.take(row.size().y);
    x = row.min.x;
  }
  const Rect field{{row.max.x - painter.px(130), row.min.y}, row.max};
  painter.text({{x, row.min.y}, {field.min.x - painter.px(8), row.max.y}}, tr("Size in pixels"),
               painter.font(13), painter.palette()[Hue::Grey], 1);
  confirmed_ =
      text_field(painter, {"##size", tr("Size in pixels"), "1280x720", ImGuiInputTextFlags_AutoSelectAll},
                 field, size_) ||
      confirmed_;
  column.skip(6);
}

void FileBrowser::show(Column& column, float list_height, Painter& painter) {
  column.paragraph(words(kIsBrowser ? tr("It goes to your browser's downloads.") : valid_utf8(folder_)),
                   painter.font(13), painter.palette()[Hue::Grey]);
  if (!kIsBrowser) {
    column.skip(6);
    show_entries(column.take(list_height), painter);
  }
  const std::string label = kIsBrowser ? tr("A name") : tr("A name or a path");
  column.skip(10);
  const Rect field = column.take(painter.target(34));
  if (parts_.focus.take(Field::Dialog)) ImGui::SetKeyboardFocusHere();
  confirmed_ =
      text_field(painter, {"##name", label, label, ImGuiInputTextFlags_AutoSelectAll}, field, name_) ||
      confirmed_;
  column.skip(6);
  if (purpose_ == Dialog::Export) show_figure_choices(column, painter);
  column.problem(problem_);
  const int choice =
      button_row(column, painter, {purpose_ == Dialog::Open ? tr("Open") : tr("Save"), tr("Cancel")});
  if (std::exchange(confirmed_, false) || choice == 0) parts_.edits.later([this] { confirm(); });
  if (choice == 1) parts_.dialogs.dismiss();
  if (choice == 1 && purpose_ == Dialog::SaveWorksheet) parts_.dialogs.open(Dialog::Worksheet);
}

}  // namespace plumb
