#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include "paste/grouping/brackets.h"
#include "paste/grouping/notation.h"
#include "paste/grouping/number_runs.h"
#include "paste/labels/headings.h"
#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using enum Lexeme::Kind;

/// Reads the inside of one bracket, or the whole text.
class Level {
 public:
  Level(Lexemes lexemes, Enclosure enclosure, Interpretation& found)
      : lexemes_(lexemes), enclosure_(std::move(enclosure)), found_(found) {}

  void read_whole() {
    read_own_fields(lexemes_, enclosure_);
    gather();
    classify(std::move(items_), enclosure_, found_);
  }

 private:
  void gather() {
    for (std::size_t at = 0; at < lexemes_.size(); ++at) step(at);
    end_line();
    if (has_bullet_number_ && has_plain_number_)
      throw std::runtime_error(
          tr("a dash at the start of a line could be a minus sign or a bullet; remove the "
             "space after it, or the dash"));
    gather_components(items_, non_numbers_, enclosure_, found_);
    join_rows(items_, enclosure_, found_);
  }

  [[nodiscard]] bool has(std::size_t at, Lexeme::Kind kind) const {
    return at < lexemes_.size() && lexemes_[at].is(kind);
  }
  [[nodiscard]] bool has_sign(std::size_t at, std::string_view text) const {
    return has(at, Operator) && lexemes_[at].text == text;
  }
  [[nodiscard]] bool ends_line(std::size_t at) const { return at >= lexemes_.size() || has(at, Newline); }

  /// The number at this place, looking through a conversion such as `float(…)`. Moves `at` to its last
  /// lexeme.
  const Lexeme* value_at(std::size_t& at, bool is_assigned = false) const {
    if (at >= lexemes_.size()) return nullptr;
    if (has(at, Word) && has(at + 1, Group) && number_in(lexemes_[at + 1]) != nullptr &&
        is_type(lexemes_[at].text) && !has_vector_type(at))
      return number_in(lexemes_[++at]);
    const bool is_column =
        lexemes_[at].text == kBullet || (!enclosure_.has_lines && lexemes_[at].text == "[");
    return has(at, Number) || is_column || is_assigned ? number_in(lexemes_[at]) : nullptr;
  }

  [[nodiscard]] bool has_vector_type(std::size_t at) const {
    return lower_case(lexemes_[at].text).find("vec") != std::string::npos;
  }

  void step(std::size_t& at) {
    const Lexeme& lexeme = lexemes_[at];
    refuse_too_many(items_.size() + line_runs_.size());
    if (add_quaternion_sum(at) || labelled(at)) return;
    if (const Lexeme* number = value_at(at)) {
      add_number(*number, at);
    } else if (lexeme.is(Group)) {
      bracket(at);
      if (!unit_after(at).empty()) ++at;
    } else if (lexeme.is(Word)) {
      word(at);
    } else if (lexeme.is(Newline)) {
      if (has(at - 1, Comma)) run_.runs_on = true;
      end_line();
    } else if (lexeme.is(Comma) || lexeme.is(Semicolon)) {
      gap_ = lexeme.is(Semicolon) ? ';' : lexeme.text[0];
      if (!enclosure_.has_lines) pending_.clear();
    } else if (has_sign(at, "-") && has(at + 1, Other) && lexemes_[at + 1].text == ">") {
      end_run();
      pending_.add("to", "", false);
    } else if (lexeme.is(Operator)) {
      refuse_arithmetic(at);
    } else {
      end_run();
    }
  }

  /// Whether more numbers follow the one at `at`, on its line or in a column under it.
  [[nodiscard]] bool starts_a_list(std::size_t at) const {
    const std::size_t next = at + (has(at + 1, Comma) || has(at + 1, Semicolon) ? 2 : 1);
    return (has(next, Number) && !has(next + 1, Assign)) || starts_a_column(at);
  }
  [[nodiscard]] bool starts_a_column(std::size_t at) const {
    return has(at + 1, Newline) && has(at + 2, Number) && ends_line(at + 3);
  }

  [[nodiscard]] bool continues_axes(const std::string& label) const {
    return !items_.empty() && items_.back().is(Form::Scalar) && axis_label(items_.back().heading.label) &&
           axis_label(label);
  }

  /// `x = 1.5`, `"y": 2`, `[2] = 0.1`, `frame=812`, and without the sign, `x 1.5`.
  bool labelled(std::size_t& at) {
    const Lexeme& key = lexemes_[at];
    const bool is_assigned = has(at + 1, Assign);
    const bool is_index =
        key.is(Number) && is_assigned && key.text.find_first_of(".-/e") == std::string::npos;
    if (!key.is(Word) && !is_index) return false;
    if (is_index && !run_.numbers.empty()) return false;
    std::size_t value = at + (is_assigned ? 2 : 1);
    if (is_assigned && has(value, Newline) && axis_label(key.text)) ++value;
    if (std::size_t end = value; quaternion_sum(lexemes_, end)) return false;
    const Lexeme* number = value_at(value, is_assigned);
    if (!is_assigned && number != nullptr && has(value + 1, Assign)) {
      at = value + 1;
      add_numbered_label(key, *number, lexemes_[at]);
      return true;
    }
    if (number == nullptr && (is_assigned || (has(value, Word) && continues_axes(key.text))))
      add_non_number(key, value);
    if (number == nullptr || (starts_a_list(value) && !continues_axes(key.text))) {
      if (is_index) pending_.add(label_of(key), ":", false);
      return is_index;
    }
    const bool is_count = key.text == "length" && has(at - 1, Word) && lexemes_[at - 1].text == "of";
    if (!is_count) add_scalar(key, is_assigned ? lexemes_[at + 1].text : "", *number);
    at = value;
    return true;
  }

  static std::string label_of(const Lexeme& key) { return key.is(Number) ? "[" + key.text + "]" : key.text; }

  /// Keeps the label of `z = h` or `z = sqrt(2)`. That of `Z = vec3(0, 0, 1)` is a name.
  void add_non_number(const Lexeme& key, std::size_t value) {
    if (has(value, Word)) ++value;
    if (has(value, Group) && lexemes_[value].count > 1) return;
    const std::string label = label_of(key);
    if (!axis_label(label) && !label.ends_with(']')) return;
    refuse_too_many(non_numbers_.size());
    Item& item = non_numbers_.emplace_back();
    item.heading.label = label;
    item.line = key.line;
  }

  /// `Point 1:` is one label. gdb's `capacity 3 =` is none.
  void add_numbered_label(const Lexeme& key, const Lexeme& number, const Lexeme& sign) {
    end_run();
    if (key.text != "capacity") pending_.add(key.text + number.text, sign.text, false);
    ++words_on_line_;
  }

  void add_scalar(const Lexeme& key, const std::string& sign, const Lexeme& number) {
    end_run();
    const std::string label = label_of(key);
    if (repeats_an_axis(label, number)) return;
    Heading lead = pending_.heading();
    Item& scalar = items_.emplace_back();
    scalar.heading = {label, (key.is_quoted ? "\"" : "") + label + sign, std::move(lead.words)};
    scalar.lead = std::move(lead.label);
    scalar.numbers = {{number.text, number.unit}};
    scalar.line = number.line;
    scalar.offset = key.offset;
    pending_.clear();
    if (axis_label(label) || label.ends_with(']')) {
      line_has_points_ = true;
    } else if (sign.empty()) {
      ++words_on_line_;
    }
  }

  [[nodiscard]] bool repeats_an_axis(const std::string& label, const Lexeme& number) const {
    if (items_.empty() || !items_.back().is(Form::Scalar) || items_.back().numbers[0].text != number.text)
      return false;
    return is_alias(label, items_.back().heading.label);
  }

  bool add_quaternion_sum(std::size_t& at) {
    std::optional<Item> sum = quaternion_sum(lexemes_, at);
    if (!sum) return false;
    end_run();
    sum->heading = pending_.heading();
    pending_.clear();
    items_.push_back(std::move(*sum));
    return true;
  }

  void word(std::size_t at) {
    const Lexeme& lexeme = lexemes_[at];
    const bool is_name =
        run_.numbers.empty() && enclosure_.has_lines && !among('.', lexeme.text) &&
        (has(at + 1, Number) || has(at + 1, Group) || has(at + 1, Assign) || has(at + 1, Comma));
    const bool is_numeral = is_digit(lexeme.text[0]) || lexeme.text[0] == '-';
    if (is_numeral && !is_name) found_.leave_out("", lexeme.text);
    run_.is_broken = run_.is_broken || !lexeme.is_quoted || enclosure_.has_lines;
    end_run();
    // In `Vec3(h, 1, 2)` the word is a coordinate.
    is_broken_ = is_numeral || (!enclosure_.has_lines && !lexeme.is_quoted && has(at + 1, Comma));
    pending_.add(lexeme.text, has(at + 1, Assign) ? lexemes_[at + 1].text : "", lexeme.is_quoted);
    heads_rows_ = false;
    ++words_on_line_;
  }

  /// A type in brackets before a name, as lldb prints it, or a unit or an order after one.
  void cast(const Lexeme& group) {
    if (!pending_.is_empty()) {
      std::string remark;
      for (const Lexeme& lexeme : group.inside) remark += lexeme.is(Word) ? lower_case(lexeme.text) : "";
      if (is_listed(remark, "xyzw wxyz deg degree degrees rad radian radians rpy")) pending_.qualify(remark);
    }
    if (group.text != "(" || !pending_.is_empty()) return;
    for (const Lexeme& lexeme : group.inside) {
      if (lexeme.is(Word)) pending_.add(lexeme.text, "", false);
    }
  }

  [[nodiscard]] Enclosure enclosure_of(std::size_t at) const {
    const Lexeme& group = lexemes_[at];
    Enclosure inner{pending_.heading(), {}, "", "", "", {}, is_block(group)};
    // Visual Studio has the type last, and a unit may stand there too.
    if (has(at + 1, Word) && ends_line(at + 2)) inner.heading.add_words(lexemes_[at + 1].text);
    read_own_fields(group.inside, inner);
    const bool is_call = has_named_operand(group.inside);
    if (is_call) inner.heading.label.clear();
    inner.meaning = meaning_of(inner.heading, group.count);
    const ForeignKind* outer = enclosure_.meaning.kind;
    const bool is_a_part = outer != nullptr && outer->has_parts() && !inner.heading.label.empty();
    if (!inner.meaning.is_known() && !is_a_part) inner.meaning = enclosure_.meaning;
    inner.name = inner.heading.label.empty() && !is_call ? enclosure_.name : inner.heading.label;
    return inner;
  }

  void bracket(std::size_t at) {
    const Lexeme& group = lexemes_[at];
    run_.is_broken = run_.is_broken || (group.count == 0 && !enclosure_.has_lines);
    end_run();
    if (group.count == 0) {
      cast(group);
      return;
    }
    Enclosure inner = enclosure_of(at);
    const std::size_t count = found_.items.size();
    std::optional<Item> only = whole_of(lexemes_, at, inner);
    if (!only) only = read_inside(at, std::move(inner));
    const bool is_scalar = only && only->is(Form::Scalar);
    const bool has_motion = only ? only->motion() != Motion::None
                                 : found_.items.size() > count && found_.items.back().is(Form::Matrix);
    if (has_motion) refuse_calculation(lexemes_, at);
    if (!is_scalar && (only ? !only->is(Form::Foreign) : found_.items.size() > count))
      refuse_scaling(lexemes_, at);
    if (only) items_.push_back(std::move(*only));
    if (is_scalar) return;
    line_has_points_ = true;
    pending_.clear();
  }

  /// One item alone is handed out, with the bracket's heading. Any more are classified where they are.
  std::optional<Item> read_inside(std::size_t at, Enclosure enclosure) {
    const Heading heading = enclosure.heading;
    if (heading.words.empty()) enclosure.heading.words = enclosure_.heading.words;
    Level inner(lexemes_[at].inside, std::move(enclosure), found_);
    inner.has_bullet_number_ =
        lexemes_[at].text == kBullet && inner.has(0, Number) && inner.starts_a_column(0);
    inner.gather();
    inner.give_unit(unit_after(at));
    // The rows of one matrix are handed out as one item.
    if (inner.enclosure_.meaning.kind != nullptr && inner.items_.size() > 1)
      mark_kinds(inner.items_, inner.enclosure_);
    // ROS lists one rotation in several forms under a bullet, apart from its translation.
    const auto is_motion = [](const Item& item) { return item.motion() != Motion::None; };
    if (lexemes_[at].text == kBullet && std::ranges::all_of(inner.items_, is_motion)) {
      std::ranges::move(inner.items_, std::back_inserter(items_));
      return std::nullopt;
    }
    if (inner.items_.size() != 1) {
      classify(std::move(inner.items_), inner.enclosure_, found_);
      return std::nullopt;
    }
    Item only = std::move(inner.items_[0]);
    if (only.is(Form::Scalar)) return only;
    const bool is_compact = heading.spelling == "V" && only.grouping == Grouping::Axes;
    if (only.heading.label.empty() && !heading.spelling.empty() && !is_compact) {
      only.heading.label = heading.label;
      const bool is_nameless_index = only.heading.spelling.starts_with('[');
      if (!heading.label.empty() || only.heading.spelling.empty() || is_nameless_index)
        only.heading.spelling = heading.spelling;
    }
    if (!inner.enclosure_.own_name.empty()) only.name = inner.enclosure_.own_name;
    if (found_.is_scene && lexemes_[at].text != "[" && lexemes_[at].text != "(")
      only.heading.words = {"direction"};
    only.heading.add_words(heading.words);
    if (only.grouping == Grouping::Row) only.grouping = Grouping::Bracket;
    if (!only.notation && !inner.enclosure_.order.empty()) {
      Notation notation;
      notation.order = inner.enclosure_.order;
      only.notation = std::make_shared<const Notation>(std::move(notation));
    }
    if (only.bracket == 0) only.bracket = lexemes_[at].text[0];
    only.is_in_prose = false;
    only.heads_rows = heads_rows_;
    return only;
  }

  /// `(1, 2, 3) mm`. An `m` or an `in` may be a name or a word, unless the line ends there.
  [[nodiscard]] std::string_view unit_after(std::size_t at) const {
    if (!has(at + 1, Word) || has(at + 2, Assign) || lexemes_[at].count < 2) return {};
    const std::string& word = lexemes_[at + 1].text;
    const bool may_be_a_word =
        word == "in" || (word.size() == 1 && (has(at + 2, Group) || has(at + 2, Number)));
    return may_be_a_word ? std::string_view() : unit_named(word);
  }

  void give_unit(std::string_view unit) {
    for (Item& item : items_) {
      for (Numeral& number : item.numbers) number.unit = number.unit.empty() ? unit : number.unit;
    }
  }

  void refuse_arithmetic(std::size_t at) {
    const Lexeme& sign = lexemes_[at];
    const bool is_inside = !enclosure_.has_lines;
    const bool follows = has(at - 1, Number);
    if (sign.text == "..." && is_inside && at + 1 == lexemes_.size() && has_labelled_z()) {
      found_.notes.insert(tr("The '...' on line {} stands for more that was not printed.", sign.line));
      return;
    }
    if (sign.text == "..." && (is_inside || follows || words_on_line_ == 0))
      throw std::runtime_error(
          tr("the '...' on line {} stands for numbers that were not printed", sign.line));
    const bool in_list = is_inside || words_on_line_ == 0;
    const bool is_symbol = sign.text.size() > 1 && sign.text != "..." && sign.text != "-(";
    const bool has_operand =
        has(at + 1, Number) || (follows && (is_inside || (sign.text == "-" && ends_line(at + 1))));
    const bool changes_a_coordinate = follows && run_.numbers.empty() && line_has_points_ &&
                                      has(at + 1, Number) && !items_.empty() &&
                                      axis_label(items_.back().heading.label);
    if (changes_a_coordinate || (in_list && (is_symbol || (has_operand && (follows || is_inside)))))
      throw std::runtime_error(
          tr("line {} has '{}' among its numbers; type it as a scene line, such as P = (2*3, √2, 0)",
             sign.line, sign.text));
    end_run();
  }

  [[nodiscard]] bool has_labelled_z() const {
    return run_.numbers.empty() && std::ranges::any_of(items_, [](const Item& item) {
             const std::optional<AxisLabel> label = axis_label(item.heading.label);
             return item.is(Form::List) ? item.grouping == Grouping::Axes : label && label->axis == 2;
           });
  }

  void add_number(const Lexeme& number, std::size_t at) {
    if (run_.numbers.empty()) {
      run_.heading = pending_.heading();
      run_.heads_rows = heads_rows_;
      run_.is_broken = std::exchange(is_broken_, false);
      run_.starts_a_column = starts_a_column(at);
    } else {
      run_.gaps += gap_;
    }
    const bool is_alone = (at == 0 || has(at - 1, Newline)) && ends_line(at + 1);
    has_bullet_number_ = has_bullet_number_ || lexemes_[at].text == kBullet;
    has_plain_number_ = has_plain_number_ || (is_alone && has(at, Number));
    gap_ = ' ';
    run_.numbers.push_back(&number);
  }

  void end_run() {
    if (!run_.numbers.empty()) {
      line_runs_.push_back(std::move(run_));
      pending_.clear();
      heads_rows_ = false;
    }
    run_ = {};
  }

  void end_line() {
    end_run();
    Items rows;
    for (const Run& run : line_runs_) add_rows(run, {words_on_line_, line_has_points_}, rows);
    line_runs_.clear();
    // The line's scalars and brackets are there already.
    const auto first = static_cast<std::ptrdiff_t>(line_start_);
    const auto middle = std::ssize(items_);
    std::ranges::move(rows, std::back_inserter(items_));
    std::inplace_merge(items_.begin() + first, items_.begin() + middle, items_.end(),
                       [](const Item& a, const Item& b) { return a.offset < b.offset; });
    line_start_ = items_.size();
    // A label on a line of its own heads what is under it.
    heads_rows_ = pending_.ends_with_sign();
    if (!heads_rows_) pending_.clear();
    words_on_line_ = 0;
    line_has_points_ = is_broken_ = false;
  }

  Lexemes lexemes_;
  Enclosure enclosure_;
  Interpretation& found_;
  Items items_;
  Items non_numbers_;
  PendingWords pending_;
  std::vector<Run> line_runs_;
  Run run_;
  char gap_ = ' ';
  std::size_t line_start_ = 0;
  int words_on_line_ = 0;
  bool line_has_points_ = false;
  bool heads_rows_ = false;
  bool is_broken_ = false;
  bool has_bullet_number_ = false;
  bool has_plain_number_ = false;
};

}  // namespace

void read_structure(const std::vector<Lexeme>& lexemes, Interpretation& found) {
  Level(lexemes, {}, found).read_whole();
}

}  // namespace plumb::paste
