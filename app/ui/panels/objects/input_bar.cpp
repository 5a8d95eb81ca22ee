#include "ui/panels/objects/input_bar.h"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "interact/mends.h"
#include "lesson/readout.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/reading_chips.h"
#include "ui/widgets/text_field.h"

namespace plumb {
namespace {

void replace_text(ImGuiInputTextCallbackData& data, std::size_t begin, std::size_t end,
                  const std::string& text) {
  data.DeleteChars(static_cast<int>(begin), static_cast<int>(end - begin));
  data.InsertChars(static_cast<int>(begin), text.c_str());
}

std::string placeholder_for(const Document& document, float room, const Painter& painter) {
  if (document.playback() != nullptr) return tr("Add a rule:  expect P.z > 0");
  std::string whole =
      tr("Type a point, an equation or a question:   A = (1, 2, 3)     2x + y - z = 4     distance(A, B)");
  return painter.width(whole, painter.font(14.5F)) < room ? whole : tr("Type:  Q = (1, 2, 3)");
}

}  // namespace

std::vector<Formula> InputBar::help_lines() const {
  constexpr std::size_t kMaxForms = 3;
  constexpr Ink kGrey{Hue::Grey, {}};
  constexpr Ink kBlue{Hue::Blue, {}};
  if (!problem_.empty()) return {words(problem_, {is_question_ ? Hue::Ink : Hue::Red, {}})};
  std::vector<Formula> lines;
  if (!is_active_) return lines;
  for (std::size_t i = 0; i < completions_.choices.size(); ++i) {
    const Completion& choice = completions_.choices[i];
    lines.push_back(row({symbol(choice.text, i == choice_ ? kBlue : Ink{}),
                         words((choice.text.ends_with('(') ? "" : " ") + choice.detail, kGrey),
                         words(i == choice_ ? " ⇥ Tab" : "", kBlue)}));
  }
  if (!lines.empty()) return lines;
  const bool has_mesh = !parts_.documents.current().derived().figure.meshes.empty();
  for (const SignatureHelp& form : signatures_at(text_, cursor_)) {
    if (lines.size() < kMaxForms && (lines.empty() || has_mesh || !form.needs_mesh))
      lines.push_back(row({words(form.before), words(form.current, kBlue), words(form.after),
                           words(" \u2003" + tr("{} is {}.", form.current, form.wanted) + " ", kBlue),
                           words(form.summary, kGrey)}));
  }
  return lines;
}

void InputBar::update_preview() {
  Document& document = parts_.documents.current();
  const std::tuple wanted(is_active_ && problem_.empty() ? text_ : "", document.id(), document.revision());
  if (std::exchange(previewed_, wanted) == wanted) return;
  const bool may_give_values = !document.study.hides_answer() && !document.study.hidden;
  std::string line = std::get<0>(wanted);
  // The brackets that are still open are taken as closed.
  line.append(static_cast<std::size_t>(
                  std::max<std::ptrdiff_t>(std::ranges::count(line, '(') - std::ranges::count(line, ')'), 0)),
              ')');
  preview_ = may_give_values && !doubt(line) ? value_of_line(document.scene(), line) : std::nullopt;
  // It may yet have a value, in terms of unknowns that are only solved for once it is entered.
  if (preview_ && !preview_->is_defined() && preview_->find<SolutionEvidence>() != nullptr) preview_.reset();
}

void InputBar::recall(ImGuiInputTextCallbackData& data, bool older) {
  if (older ? recalled_ == history_.size() : recalled_ == 0) return;
  if (recalled_ == 0) draft_ = data.Buf;
  recalled_ = older ? recalled_ + 1 : recalled_ - 1;
  replace_text(data, 0, static_cast<std::size_t>(data.BufTextLen),
               recalled_ == 0 ? draft_ : history_[history_.size() - recalled_]);
}

void InputBar::on_edit(ImGuiInputTextCallbackData& data) {
  const std::size_t count = completions_.choices.size();
  const bool is_up = data.EventKey == ImGuiKey_UpArrow;
  if (data.EventFlag == ImGuiInputTextFlags_CallbackCompletion && count > 0) {
    replace_text(data, completions_.word_begin, cursor_, completions_.choices[choice_].text);
  } else if (data.EventFlag == ImGuiInputTextFlags_CallbackHistory && count > 1 && recalled_ == 0) {
    choice_ = (choice_ + (is_up ? count - 1 : 1)) % count;
  } else if (data.EventFlag == ImGuiInputTextFlags_CallbackHistory) {
    recall(data, is_up);
  } else if (std::exchange(must_mark_, false)) {
    data.SelectionStart = std::min(static_cast<int>(marked_.begin), data.BufTextLen);
    data.CursorPos = data.SelectionEnd = std::min(static_cast<int>(marked_.end), data.BufTextLen);
  }
  cursor_ = static_cast<std::size_t>(data.CursorPos);
}

std::optional<Diagnostic> InputBar::doubt(const std::string& line) const {
  const Document& document = parts_.documents.current();
  const bool is_pupils = parts_.preferences.audience == Audience::School &&
                         document.source().lesson.empty() && document.playback() == nullptr;
  return is_pupils ? doubt_about(document.scene(), line) : std::nullopt;
}

void InputBar::submit(bool is_chosen) {
  const bool is_one_line = text_.find('\n') == std::string::npos;
  if (is_one_line && (history_.empty() || history_.back() != text_)) history_.push_back(text_);
  recalled_ = 0;
  const std::string line = text_.substr(text_.rfind('\n') + 1);
  parts_.focus.request(Field::InputBar, line);  // Even if it throws.
  std::optional<Diagnostic> problem = is_chosen ? std::nullopt : doubt(text_);
  if (!problem) problem = parts_.editor.enter(text_);
  Document& document = parts_.documents.current();
  document.draft_line = text_ = line;
  if (problem) marked_ = word_at(line, problem->column);
  if (problem && document.playback() == nullptr) problem = with_mends(document.scene(), line, *problem);
  problem_ = problem ? problem->message : "";
  is_question_ = problem && problem->is_question;
  mends_ = problem ? problem->readings : std::vector<Reading>();
  if (mends_.size() == 1) mends_[0].label = tr("{} (Enter)", mends_[0].label);
  // The bar keeps the keyboard either way, or the next line would be taken for shortcuts.
  refused_ = problem ? line : "";
  parts_.focus.request(Field::InputBar, refused_);
  if (problem) return;
  document.draft_line.clear();
  if (document.playback() != nullptr)
    parts_.focus.request(Field::None);  // After a rule, the next key is for going to its marks.
}

Rect InputBar::show_card(const Rect& field, Painter& painter) {
  const Palette& palette = painter.palette();
  const vec2 padding(painter.px(12), painter.px(8));
  const float room = std::min(field.size().x, painter.px(760)) - 2 * padding.x;
  std::vector<Typeset> lines;
  for (const Formula& line : help_lines())
    lines.push_back(painter.set(line, painter.font(problem_.empty() ? 13 : 14), room));
  if (preview_) {
    const Readout readout =
        readout_of(std::nullopt, *preview_, {}, parts_.documents.current().derived().styles);
    const std::string remark = preview_->is_defined() ? "" : ": " + readout.remark;
    lines.push_back(painter.set(row({words(tr("Gives "), {Hue::Grey, {}}), readout.large, words(remark),
                                     joint(), readout.exact.value_or(Formula{})}),
                                painter.font(15), room));
  }
  if (lines.empty()) return {};
  vec2 size(0);
  for (const Typeset& line : lines)
    size = {std::max(size.x, std::ceil(line.width)), size.y + line.height + painter.px(2)};
  float chips = 0;
  for (const Reading& mend : mends_) chips += button_width(painter, mend.label) + painter.px(6);
  size.x = std::min(std::max(size.x, chips), room);
  // How the buttons wrap is known once they have been laid out.
  if (!mends_.empty()) size.y = std::max(size.y, card_contents_);
  size = glm::ceil(size) + 2.0F * padding;
  const vec2 corner = glm::round(vec2(field.min.x, field.min.y - painter.px(6) - size.y));
  const Rect card{corner, corner + size};
  const Popover popover("input help", tr("Input bar"), card, palette.panel,
                        mends_.empty() ? Popover::Manner::LetsClicksThrough : Popover::Manner::TakesClicks,
                        painter);
  Column column(painter, card.inset(padding));
  const Announcing announcing(problem_.empty() ? nullptr : painter.controls());
  for (const Typeset& line : lines)
    painter.draw(line, column.take(line.height + painter.px(2)).min, palette[Hue::Ink]);
  if (!mends_.empty()) column.skip(4);
  if (const Reading* chosen = reading_chips(mends_, 0, column, painter)) {
    parts_.edits.later([this, text = chosen->text] {
      text_ = text;
      submit(true);
    });
  }
  card_contents_ = column.cursor().y - card.min.y - padding.y - painter.px(mends_.empty() ? 0 : 12);
  return card;
}

void InputBar::show_field(const Rect& field, Painter& painter) {
  Document& document = parts_.documents.current();
  if (parts_.focus.take(Field::InputBar)) {
    const bool is_lost = document.has_draft() && text_ != parts_.focus.requested_text();
    if (is_lost && (history_.empty() || history_.back() != text_)) history_.push_back(text_);
    text_ = parts_.focus.requested_text();
    if (problem_.empty()) marked_ = {text_.size(), text_.size()};
    must_mark_ = true;
    focus_next_field();
  }
  const std::string before = text_;
  const bool entered = text_field(
      painter,
      {"##entry", tr("Input bar"), placeholder_for(document, field.size().x - painter.px(24), painter),
       ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_CallbackHistory |
           ImGuiInputTextFlags_CallbackAlways,
       [this](ImGuiInputTextCallbackData& data) { on_edit(data); }},
      field, text_);
  // Leaving the bar puts its message away, unless that is to click one of the message's buttons.
  const bool is_on_card =
      ImGui::IsMouseDown(ImGuiMouseButton_Left) && card_.contains(from_im(ImGui::GetMousePos()));
  const bool is_tabbing_to_card = painter.request && !mends_.empty();
  if (ImGui::IsItemDeactivated() && !entered && !is_on_card && !is_tabbing_to_card) problem_.clear();
  document.draft_line = text_;
  is_active_ = ImGui::IsItemActive();
  if (is_active_) parts_.focus.set_typing(Field::InputBar, text_.empty());
  completions_ = completions_at(document.scene(), text_, std::min(cursor_, text_.size()));
  if (text_ != before || choice_ >= completions_.choices.size()) choice_ = 0;

  const Rgba outline = painter.palette()[problem_.empty() || is_question_ ? Hue::Blue : Hue::Red];
  Painter::outline(field, is_active_ ? outline : painter.palette().border, painter.px(6));
  const auto x_of = [&](std::size_t at) {
    return field.min.x + ImGui::GetStyle().FramePadding.x +
           ImGui::CalcTextSize(text_.substr(0, at).c_str()).x;
  };
  if (!problem_.empty() && !is_question_ && x_of(text_.size()) < field.max.x - painter.px(12)) {
    const vec2 left(x_of(marked_.begin), field.centre().y + painter.px(10));
    Painter::fill({left, {std::max(x_of(marked_.end), left.x + painter.px(7)), left.y + painter.px(2)}},
                  outline);
  }
  if (!entered || text_.empty()) return;
  parts_.edits.later([this, takes_mend = mends_.size() == 1 && text_ == refused_] {
    if (takes_mend) text_ = mends_.at(0).text;
    submit(takes_mend);
  });
}

void InputBar::show(const Rect& area, Painter& painter) {
  text_ = parts_.documents.current().draft_line;
  if (text_ != refused_) problem_.clear();
  if (problem_.empty()) mends_.clear();
  const Rect field = area.inset({painter.px(12), painter.px(8)});
  {
    const Region region("input bar", area);
    const ControlGroup group(painter.controls(), Role::Panel, tr("Input bar"), area);
    Painter::fill({area.min, {area.max.x, area.min.y + 1}}, painter.palette().border);
    show_field(field, painter);
  }
  update_preview();
  card_ = show_card(field, painter);
}

}  // namespace plumb
