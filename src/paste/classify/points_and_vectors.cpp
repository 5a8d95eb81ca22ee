#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include "paste/classify/matrices.h"
#include "paste/grouping/notation.h"
#include "paste/labels/words.h"
#include "paste/passes.h"
#include "paste/scene_detection.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

using Block = std::span<const Item>;

/// Which of a row's numbers are coordinates.
enum class Layout : std::uint8_t {
  First,
  AfterIndex,
  Twos,
  Threes,
  WithNormal,
  ByColumns,
  Plane,
  Sphere,
  Matrix,
  Quaternion,
  TimedPose
};

std::string label_of(Layout layout) {
  constexpr std::array kLabels{phrase("The first three numbers"),
                               phrase("The three after the first"),
                               phrase("Two at a time"),
                               phrase("Three at a time"),
                               phrase("A point and a vector"),
                               phrase("A point in each column"),
                               phrase("A plane"),
                               phrase("Centre and radius"),
                               phrase("A matrix"),
                               phrase("A quaternion"),
                               phrase("A time, a position and a quaternion")};
  return tr(kLabels[static_cast<std::size_t>(layout)]);
}

/// Whether the first column counts the rows, from 0 or from 1.
bool is_numbered(Block rows) {
  const std::size_t first = rows[0].numbers[0].text == "0" ? 0 : 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].numbers[0].text != std::to_string(first + i)) return false;
  }
  return rows.size() > 1 && rows[0].grouping == Grouping::Row;
}

bool all_have_w(Block rows, double w) {
  return std::ranges::all_of(rows, [&](const Item& row) { return rough_value(row.numbers[3]) == w; });
}

bool all_have_unit_length(Block rows, std::size_t first, std::size_t count) {
  return std::ranges::all_of(
      rows, [&](const Item& row) { return has_unit_length(std::span(row.numbers).subspan(first, count)); });
}

/// Rows of the same width, which are read alike.
class Lists {
 public:
  Lists(Block rows, const Enclosure& enclosure, Interpretation& found, Items& out)
      : rows_(rows), width_(rows[0].numbers.size()), enclosure_(enclosure), found_(found), out_(out) {}

  void read() {
    if (width_ <= 3) {
      read_narrow();
    } else if (width_ == 4) {
      read_fours();
    } else {
      read_wide();
    }
  }

  /// For lists named x, y and z.
  void read_axes() {
    if (width_ > 3 || found_.choose(tr("lists named x, y and z could be the points' coordinates, or vectors"),
                                    {label_of(Layout::ByColumns), tr("Vectors")}) == 0) {
      take(Layout::ByColumns);
    } else {
      take_as_vectors();
    }
  }

 private:
  void read_narrow() {
    const auto has_decimals = [](const Item& row) {
      return (row.numbers[1].text + row.numbers[2].text).find('.') != std::string::npos;
    };
    if (width_ == 3 && rows_.size() > 2 && is_numbered(rows_) && std::ranges::all_of(rows_, has_decimals) &&
        found_.choose(tr("the first column counts up, so it could be an index or x"),
                      {tr("An index"), tr("The x coordinate")}) == 0) {
      take(Layout::AfterIndex);
    } else if (could_be_a_matrix() &&
               (names_a_matrix(rows_[0].heading.label) ||
                found_.choose(tr("the rows from line {} on could be a matrix, or points", rows_[0].line),
                              {label_of(Layout::Matrix), tr("Three points")}) == 0)) {
      take(Layout::Matrix);
    } else {
      take(Layout::First);
    }
  }

  [[nodiscard]] bool could_be_a_matrix() const {
    const auto is_named = [](const Item& row) { return !row.heading.label.empty() || !row.name.empty(); };
    if (rows_.size() != 3 || width_ != 3 || rows_[0].meaning.role != Role::None ||
        std::ranges::any_of(rows_.subspan(1), is_named))
      return false;
    if (!found_.is_scene) return is_rotation_matrix(rows_);
    // `A = [[…], […], […]]` is how a scene writes one.
    return !enclosure_.has_lines && (enclosure_.name.size() == 1 || is_rotation_matrix(rows_));
  }

  void read_fours() {
    const Item& first = rows_[0];
    const bool is_homogeneous = all_have_w(rows_, 1);
    const bool is_vec4 = first.heading.says("vec+4 vector+4 dvec+4 float+4 double+4");
    // Jolt repeats z to pad a vector, and so does its quaternion for a quarter turn about z.
    const bool may_be_jolts_quaternion =
        first.heading.label.empty() && !all_have_w(rows_, 0) && all_have_unit_length(rows_, 0, 4);
    const bool is_padded = first.heading.says("padded");
    const bool has_role = first.meaning.role != Role::None;
    if (is_affine_matrix(rows_) || is_rigid_motion(rows_)) {
      take(Layout::Matrix);
    } else if (is_numbered(rows_)) {
      if (is_homogeneous) {
        ask();
      } else {
        take(Layout::AfterIndex);
      }
    } else if (is_vec4 && !has_role && all_have_w(rows_, 0)) {
      take_as_vectors();
    } else if (!is_vec4 && !is_padded && !has_role && all_have_unit_length(rows_, 0, 4)) {
      take(Layout::Quaternion);
    } else if (is_homogeneous || (is_padded && !may_be_jolts_quaternion) ||
               (has_role && all_have_w(rows_, 0)) ||
               (first.grouping == Grouping::Axes && (has_role || !all_have_unit_length(rows_, 0, 3)))) {
      take(Layout::First);
    } else {
      ask();
    }
  }

  void read_wide() {
    const bool is_alone = rows_.size() == 1;
    const bool has_role = rows_[0].meaning.role != Role::None;
    if (width_ == 16 || (width_ == 12 && !has_role && is_rigid_motion(rows_.first(1)))) {
      for (const Item& row : rows_) add_foreign(row, "matrix");
    } else if (width_ == 7 && all_have_unit_length(rows_, 3, 4)) {
      for (const Item& row : rows_) add_pose(row, 0);
    } else if (is_alone && width_ % 3 == 0 && !rows_[0].is_in_prose && (width_ > 6 || has_role)) {
      found_.notes.insert(tr("A longer list was taken three numbers at a time."));
      Items threes;
      Lists(rows_, enclosure_, found_, threes).take(Layout::Threes);
      for (std::size_t i = 0; i < threes.size(); ++i) {
        threes[i].grouping = Grouping::Bracket;
        if (i > 0) threes[i].heading = {};
      }
      Lists(threes, enclosure_, found_, out_).read_narrow();
    } else {
      ask();
    }
  }

  /// The likeliest first.
  [[nodiscard]] std::vector<Layout> possible_layouts() const {
    const std::size_t height = rows_.size();
    const bool is_labelled = rows_[0].grouping == Grouping::Axes;
    const auto has_radius = [](const Item& row) { return rough_value(row.numbers[3]) > 0; };
    const bool may_be_a_shape = width_ == 4 && rows_[0].meaning.role == Role::None;
    const std::array<std::pair<Layout, bool>, 11> all{{
        {Layout::TimedPose, width_ == 8 && all_have_unit_length(rows_, 4, 4)},
        {Layout::Quaternion, may_be_a_shape && all_have_unit_length(rows_, 0, 4)},
        {Layout::Matrix, width_ == 4 && height == 4},
        {Layout::ByColumns, height == 3 && !is_labelled},
        {Layout::Plane, may_be_a_shape && all_have_unit_length(rows_, 0, 3)},
        {Layout::Threes, width_ % 3 == 0},
        {Layout::WithNormal, width_ == 6},
        {Layout::Twos, height == 1 && width_ > 4 && width_ % 2 == 0},
        {Layout::First, true},
        {Layout::AfterIndex, !is_labelled && (width_ != 6 || is_numbered(rows_))},
        {Layout::Sphere, may_be_a_shape && std::ranges::all_of(rows_, has_radius)},
    }};
    std::vector<Layout> layouts;
    for (const auto& [layout, is_possible] : all) {
      if (is_possible) layouts.push_back(layout);
    }
    if (height == 2 && !is_labelled) layouts.push_back(Layout::ByColumns);
    return layouts;
  }

  void ask() {
    const std::vector<Layout> layouts = possible_layouts();
    std::vector<std::string> labels;
    labels.reserve(layouts.size());
    for (const Layout layout : layouts) labels.push_back(label_of(layout));
    const std::size_t line = rows_[0].line;
    take(layouts[found_.choose(
        width_ == 4
            ? tr("line {} has four numbers together, which could be a point and something else, a plane, "
                 "a quaternion or a row of a matrix",
                 line)
            : tr("line {} has {} numbers together", line, width_),
        labels)]);
  }

  void take(Layout layout) {
    if (layout == Layout::ByColumns) {
      take_columns();
    } else if (layout == Layout::Matrix) {
      out_.push_back(joined(rows_, kind_named("matrix")));
    } else {
      const bool has_index = layout == Layout::AfterIndex && is_numbered(rows_);
      if (has_index) found_.notes.insert(tr("The first column numbers the rows, and was left out."));
      for (const Item& row : rows_) take_row(row, layout, has_index);
    }
  }

  void take_row(const Item& row, Layout layout, bool has_index) {
    const Form form = row.meaning.role == Role::Direction ? Form::Vector : Form::Point;
    if (layout == Layout::Plane || layout == Layout::Sphere) {
      add_shape(row, layout == Layout::Plane ? "plane" : "sphere");
    } else if (layout == Layout::Quaternion) {
      add_foreign(row, "=unitfour");
    } else if (layout == Layout::TimedPose) {
      found_.leave_out("t", row.numbers[0].text);
      add_pose(row, 1);
    } else if (layout == Layout::WithNormal) {
      add_tuple(row, 0, Form::Point);
      add_tuple(row, 3, Form::Vector).heading = {};
    } else if (layout == Layout::Threes || layout == Layout::Twos) {
      const std::size_t size = layout == Layout::Twos ? 2 : 3;
      for (std::size_t i = 0; i < width_; i += size) add_tuple(row, i, form).numbers.resize(size);
    } else {
      const std::size_t first = layout == Layout::First ? 0 : 1;
      add_tuple(row, first, form);
      if (first > 0 && !has_index) found_.leave_out("", row.numbers[0].text);
      leave_out_from(row, first + 3);
    }
  }

  void take_as_vectors() {
    for (const Item& row : rows_) {
      add_tuple(row, 0, Form::Vector);
      leave_out_from(row, 3);
    }
  }

  void take_columns() {
    for (std::size_t column = 0; column < width_; ++column) {
      Item& point = out_.emplace_back();
      point.form = enclosure_.meaning.role == Role::Direction ? Form::Vector : Form::Point;
      point.line = rows_[0].line;
      point.offset = rows_[0].offset;
      for (const Item& row : rows_) point.numbers.push_back(row.numbers[column]);
    }
  }

  void leave_out_from(const Item& row, std::size_t first) {
    for (std::size_t i = first; i < width_; ++i)
      found_.leave_out(width_ == 4 ? "w" : "", row.numbers[i].text);
  }

  /// With the row's heading and place, and none of its numbers.
  Item& add_like(const Item& row, Form form) {
    Item& item = out_.emplace_back();
    item.form = form;
    item.heading = row.heading;
    item.name = row.name;
    item.meaning = row.meaning;
    item.line = row.line;
    item.offset = row.offset;
    return item;
  }

  Item& add_tuple(const Item& row, std::size_t first, Form form) {
    Item& tuple = add_like(row, form);
    const auto numbers = std::span(row.numbers).subspan(first, std::min<std::size_t>(3, width_ - first));
    tuple.numbers.assign(numbers.begin(), numbers.end());
    return tuple;
  }

  Item& add_foreign(const Item& row, std::string_view word, std::size_t first = 0) {
    Item& item = out_.emplace_back(row);
    item.form = Form::Foreign;
    item.meaning.kind = kind_named(word);
    item.numbers.erase(item.numbers.begin(), item.numbers.begin() + static_cast<std::ptrdiff_t>(first));
    return item;
  }

  void add_pose(const Item& row, std::size_t first) {
    add_tuple(row, first, Form::Point);
    add_foreign(row, "=unitfour", first + 3).heading = {};
  }

  void add_shape(const Item& row, const std::string& type) {
    Item& shape = out_.emplace_back(row);
    const bool is_unreals = row.heading.says("unreal");
    shape.meaning = {};
    shape.heading.words = {type, is_unreals ? "unreal" : type};
    read_flat_shape(shape, {}, found_);
  }

  Block rows_;
  std::size_t width_;
  const Enclosure& enclosure_;
  Interpretation& found_;
  Items& out_;
};

/// Rows with nothing round them are one table, so one that is short has lost a number.
void refuse_uneven_rows(const Items& items) {
  const Item* first = nullptr;
  for (const Item& row : items) {
    if (!row.is(Form::List) || row.grouping != Grouping::Row || row.heading.spelling.ends_with('=') ||
        (row.meaning.role != Role::None && !row.heading.label.empty()))
      continue;
    if (first == nullptr) first = &row;
    if (row.numbers.size() == first->numbers.size()) continue;
    throw std::runtime_error(tr(
        row.numbers.size() == 1
            ? phrase("the groups of numbers differ in length: line {} has {} number where line {} has {}")
            : phrase("the groups of numbers differ in length: line {} has {} numbers where line {} has {}"),
        row.line, row.numbers.size(), first->line, first->numbers.size()));
  }
}

/// How many lists from `first` on are named x, y and perhaps z, if they hold coordinates.
std::size_t count_axis_lists(const Items& items, std::size_t first, const Interpretation& found) {
  constexpr std::array<std::string_view, 3> kLabels{"x xs", "y ys", "z zs"};
  const std::size_t width = items[first].numbers.size();
  std::size_t count = 0;
  while (count < 3 && first + count < items.size() && items[first + count].is(Form::List) &&
         items[first + count].numbers.size() == width &&
         is_listed(key_of(items[first + count].heading.label), kLabels[count]))
    ++count;
  // Among other points, X and Y are points too.
  const bool are_capitals = count > 0 && items[first].heading.label == "X";
  if (found.is_scene && (are_capitals || items[first].meaning.role == Role::Direction)) return 0;
  return count >= 2 && (width > 3 || !are_capitals || count == items.size()) ? count : 0;
}

std::size_t count_alike(const Items& items, std::size_t first) {
  const Item& head = items[first];
  const auto is_alike = [&](const Item& row) {
    return row.is(Form::List) && row.numbers.size() == head.numbers.size() && row.grouping == head.grouping &&
           (row.heading.words.empty() || row.heading.words == head.heading.words ||
            (row.grouping == Grouping::Row && !row.meaning.is_known() && !head.meaning.is_known() &&
             !head.heads_rows && !row.heading.spelling.ends_with('=') && !axis_label(row.heading.label)));
  };
  std::size_t count = 1;
  while (first + count < items.size() && is_alike(items[first + count])) ++count;
  return count;
}

}  // namespace

void read_lists(Items& items, const Enclosure& enclosure, Interpretation& found) {
  for (Item& item : items) {
    if (item.is(Form::List) && item.numbers.size() > 3) read_flat_shape(item, enclosure, found);
  }
  refuse_uneven_rows(items);
  Items out;
  out.reserve(items.size());
  for (std::size_t first = 0; first < items.size();) {
    if (!items[first].is(Form::List) || items[first].numbers.size() == 1) {
      if (items[first].is(Form::List)) items[first].form = Form::Scalar;
      out.push_back(std::move(items[first++]));
    } else if (const std::size_t axes = count_axis_lists(items, first, found); axes > 0) {
      Lists(Block(items).subspan(first, axes), enclosure, found, out).read_axes();
      first += axes;
    } else {
      const std::size_t count = count_alike(items, first);
      Lists(Block(items).subspan(first, count), enclosure, found, out).read();
      first += count;
    }
  }
  items = std::move(out);
}

}  // namespace plumb::paste
