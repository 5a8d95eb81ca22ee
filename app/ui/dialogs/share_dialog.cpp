#include "ui/dialogs/share_dialog.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "text/utf8.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/text_field.h"

namespace plumb {
namespace {

/// Black on white in either theme, with whole pixels to a module. Returns its height.
float show_qr_code(const QrCode& code, float max_side, Column& column, Painter& painter) {
  constexpr int kBorder = 4;
  const auto across = static_cast<float>(code.side + 2 * kBorder);
  const float module = std::max(std::floor(std::min(max_side, column.width()) / across), 1.0F);
  const Rect row = column.take(module * across);
  const vec2 corner(std::round(row.centre().x - row.size().y / 2), std::round(row.min.y));
  const Rect square{corner, corner + row.size().y};
  painter.describe({Role::Image, tr("QR code of the link")}, square);
  Painter::fill(square, {255, 255, 255});
  const auto at = [&](int x, int y) { return corner + module * vec2(x + kBorder, y + kBorder); };
  std::size_t index = 0;
  for (int y = 0; y < code.side; ++y) {
    for (int x = 0; x < code.side; ++x) {
      if (code.modules[index++]) Painter::fill({at(x, y), at(x + 1, y + 1)}, {0, 0, 0});
    }
  }
  return row.size().y;
}

}  // namespace

void ShareDialog::begin() {
  problem_.clear();
  typed_site_.reset();
  if (parts_.sharing.site().empty()) {
    ask_for_site();
  } else {
    make_link();
  }
}

void ShareDialog::ask_for_site() {
  typed_site_ = parts_.sharing.site();
  parts_.focus.request(Field::Dialog);
}

void ShareDialog::make_link() {
  try {
    if (typed_site_) parts_.sharing.choose_site(*typed_site_);
    typed_site_.reset();
    link_ = parts_.sharing.site() + "#" + fragment_of(parts_.sharing.link());
    code_ = qr_code_of(link_);
    problem_.clear();
  } catch (const std::runtime_error& error) {
    problem_ = error.what();
    if (typed_site_) parts_.focus.request(Field::Dialog);
  }
}

void ShareDialog::show_question(Column& column, Painter& painter) {
  say_in_prompt(column, painter,
                tr("A link opens the scene in Plumbline's web page. At what address is that page? It is kept "
                   "for next time."));
  column.skip(8);
  if (parts_.focus.take(Field::Dialog)) ImGui::SetKeyboardFocusHere();
  std::string typed = typed_site_.value_or("");
  const bool is_entered = text_field(painter,
                                     {"##site", tr("The site's address"), "https://example.org/plumbline/",
                                      ImGuiInputTextFlags_AutoSelectAll},
                                     column.take(painter.target(34)), typed);
  typed_site_ = typed;
  column.skip(6);
  column.problem(problem_);
  const int choice = button_row(column, painter, {tr("Make the link"), tr("Cancel")});
  if (choice == 1) parts_.dialogs.dismiss();
  if (choice == 0 || is_entered) make_link();
}

void ShareDialog::show_link(Column& column, Key key, float room, Painter& painter) {
  const float top = column.cursor().y;
  say_in_prompt(column, painter,
                parts_.sharing.is_site_local()
                    ? tr("This address works on this computer only. For a class, put the site on a host.")
                    : tr("The link holds the scene and its view. Nothing is uploaded."));
  column.skip(8);
  if (const std::optional<std::string> omission = parts_.sharing.omission())
    column.callout(words(*omission), Hue::Gold);
  float code_height = 0;
  if (code_) {
    code_height = show_qr_code(*code_, std::max(room - other_height_ - painter.px(76), painter.px(180)),
                               column, painter);
    column.skip(8);
  } else {
    column.callout(
        words(tr("This link is too long for a QR code. Copy it, or save the scene as a web page.")),
        Hue::Gold);
  }
  const Rect field = column.take(painter.target(32));
  std::string shown = link_;
  text_field(painter,
             {"##link", tr("Link"), "", ImGuiInputTextFlags_ReadOnly | ImGuiInputTextFlags_AutoSelectAll},
             field, shown);
  std::vector<std::string> labels{tr("Copy the link"), tr("Close")};
  if (parts_.sharing.can_choose_site()) labels.push_back(tr("Another site…"));
  const int choice = button_row(column, painter, labels);
  other_height_ = column.cursor().y - top - code_height;
  if (choice == 0 || key == Key::Enter) {
    parts_.clipboard.write(link_);
    parts_.messages.say(tr("Copied the link."));
  }
  if (choice == 2) {
    ask_for_site();
  } else if (choice >= 0 || key == Key::Enter) {
    parts_.dialogs.dismiss();
  }
}

void ShareDialog::show(Column& column, Key key, float room, Painter& painter) {
  if (typed_site_) {
    show_question(column, painter);
  } else if (problem_.empty()) {
    show_link(column, key, room, painter);
  } else {
    column.problem(problem_);
    if (button_row(column, painter, {tr("Close")}) == 0 || key == Key::Enter) parts_.dialogs.dismiss();
  }
}

}  // namespace plumb
