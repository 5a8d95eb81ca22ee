#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "paste/found.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using enum Piece::Kind;
using Pieces = std::span<const Piece>;

bool is_one_of(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, lower_case(word)) != words.end();
}

bool is_type(const std::string& word) {
  const std::string lower = lower_case(word);
  const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
  return std::ranges::any_of(std::array{"vec", "point", "array", "tensor", "float", "double", "matrix",
                                        "::", "linestring", "polygon", "xyz", "simd"},
                             has) ||
         is_one_of(word, {"z", "list", "new", "tuple", "at", "to", "from", "is", "and", "of"}) || word == "c";
}

/// Labels of numbers that are not places.
bool is_bookkeeping(const std::string& name) {
  return is_one_of(name, {"shape", "size", "stride", "strides", "torch.size"});
}

/// Labelled coordinates, which gather until a label comes round again.
class Records {
 public:
  void add(const AxisLabel& label, const Piece& number, Found& found) {
    Point& point = open_[label.owner];
    if (!point.coordinates[label.axis].empty()) finish(point, found);
    if (point.coordinates == std::array<std::string, 3>{}) point = {label.owner, {}, number.line};
    point.coordinates[label.axis] = number.text;
    if (std::ranges::none_of(point.coordinates, &std::string::empty)) finish(point, found);
  }

  /// A lone coordinate goes up to the enclosing bracket, as from each of GLM's unions.
  void close(Records* outer, Found& found) {
    for (auto& [owner, point] : open_) {
      const auto has = [&](std::size_t axis) { return !point.coordinates[axis].empty(); };
      if (outer == nullptr || std::ranges::count(point.coordinates, "") != 2) {
        finish(point, found);
        continue;
      }
      const std::size_t axis = has(0) ? 0 : 2 - static_cast<std::size_t>(has(1));
      outer->add({axis, owner}, {Number, point.coordinates[axis], point.line, {}}, found);
    }
  }

 private:
  static void finish(Point& point, Found& found) {
    const auto missing = std::ranges::count(point.coordinates, "");
    if (missing == 1 && !point.coordinates[2].empty())
      throw std::runtime_error(
          tr("the point on line {} has no {}", point.line, point.coordinates[0].empty() ? "x" : "y"));
    if (missing < 2) found.points.push_back(point);
    point = {};
  }

  std::map<std::string, Point> open_;
};

/// A number, or a bracket that only wraps one, as `np.float64(1.5)` and each row of a column vector do.
const Piece* number_in(const Piece& piece) {
  if (piece.is(Number)) return &piece;
  return piece.is(Group) && piece.inside.size() == 1 ? number_in(piece.inside[0]) : nullptr;
}

/// Reads the inside of one bracket, or the whole text.
class Level {
 public:
  Level(Pieces pieces, bool is_top, Found& found) : pieces_(pieces), is_top_(is_top), found_(found) {}

  void read(const std::string& name, Records* outer) {
    const std::size_t first = found_.points.size();
    for (std::size_t at = 0; at < pieces_.size(); ++at) step(at);
    end_line();
    records_.close(outer, found_);
    read_loose_numbers(found_.points.size() > first);
    for (Point& point : std::span(found_.points).subspan(first)) {
      if (point.name.empty()) point.name = own_name_.empty() ? name : own_name_;
    }
    std::stable_sort(found_.points.begin() + static_cast<std::ptrdiff_t>(first), found_.points.end(),
                     [](const Point& a, const Point& b) { return a.line < b.line; });
  }

 private:
  /// Numbers with nothing but separators between them.
  struct Run {
    Row row;
    std::vector<Piece::Kind>
        gaps;  ///< Before each number but the first: Comma, Semicolon, or Other for a space.
    bool among_words = false;
  };

  [[nodiscard]] bool has(std::size_t at, Piece::Kind kind) const {
    return at < pieces_.size() && pieces_[at].is(kind);
  }

  /// The number at this place, looking through a conversion such as `float(…)`. Moves `at` to its last piece.
  const Piece* value_at(std::size_t& at) const {
    if (at >= pieces_.size()) return nullptr;
    if (has(at, Word) && has(at + 1, Group) && is_type(pieces_[at].text) &&
        number_in(pieces_[at + 1]) != nullptr)
      return number_in(pieces_[++at]);
    const bool is_column = !is_top_ && pieces_[at].text == "[";
    return has(at, Number) || is_column ? number_in(pieces_[at]) : nullptr;
  }

  void step(std::size_t& at) {
    const Piece& piece = pieces_[at];
    if (labelled(at)) {
      end_run();
      return;
    }
    if (const Piece* number = value_at(at)) {
      add_number(*number);
    } else if (piece.is(Group)) {
      bracket(at);
    } else if (piece.is(Word)) {
      word(at);
    } else if (piece.is(Newline)) {
      end_line();
    } else if (piece.is(Comma) || piece.is(Semicolon)) {
      gap_ = piece.kind;
      if (!is_top_) assigned_ = last_word_ = "";
    } else if (piece.is(Operator)) {
      refuse_arithmetic(at);
    } else {
      end_run();
    }
  }

  /// `x = 1.5`, `"y": 2`, `[2] = 0.1`, `frame=812`, and without the sign, `x 1.5`.
  bool labelled(std::size_t& at) {
    const Piece& key = pieces_[at];
    const bool is_assigned = has(at + 1, Assign);
    const bool is_index = key.is(Number) && is_assigned && key.text.size() == 1;
    if (!key.is(Word) && !is_index) return false;
    const std::optional<AxisLabel> label = axis_label(is_index ? "[" + key.text + "]" : key.text);
    std::size_t value = at + (is_assigned ? 2 : 1);
    if (is_assigned && label && has(value, Newline)) ++value;
    const Piece* number = is_assigned || label ? value_at(value) : nullptr;
    const bool starts_a_list = has(value + 1, Number) && !has(value + 2, Assign);
    const bool goes_on = (has(value + 1, Comma) || has(value + 1, Semicolon)) && has(value + 2, Number) &&
                         !has(value + 3, Assign);
    if (number == nullptr || starts_a_list || goes_on) return false;
    if (label) records_.add(*label, *number, found_);
    if (label) line_has_points_ = true;
    if (lower_case(key.text) == "w") found_.notes.insert(tr("A w was left out."));
    if (key.text == "[3]" && number->text.find_first_not_of("0.") != std::string::npos &&
        number->text.find_first_not_of("0.", 1) != std::string::npos)
      throw std::runtime_error(
          tr("it is ambiguous: the array on line {} has more than three numbers", key.line));
    at = value;
    return true;
  }

  void word(std::size_t at) {
    const std::string& text = pieces_[at].text;
    if (!run_.row.numbers.empty() && is_one_of(text, {"m", "cm", "mm", "km"})) return;
    const bool ends_a_pair = run_.row.numbers.size() == 2;
    run_.among_words = ends_a_pair;
    end_run();
    if (at >= 2 && has(at - 1, Assign) && is_one_of(pieces_[at - 2].text, {"name", "label", "id"}))
      own_name_ = text;
    if (has(at + 1, Assign)) assigned_ = text;
    last_word_ = text;
    ++words_on_line_;
  }

  [[nodiscard]] std::string pending_name() const {
    const std::string& name = assigned_.empty() ? last_word_ : assigned_;
    const bool is_nameless = name.starts_with('$') || name.starts_with('[') ||
                             is_one_of(name, {"ans", "out", "coordinates", "data", "info", "debug", "array",
                                              "_m_elems", "m_data", "m_storage"});
    return is_nameless || (assigned_.empty() && is_type(name)) ? "" : name;
  }

  /// A sign or a factor outside a bracket would change its point.
  void refuse_scaling(std::size_t at) const {
    std::size_t first = at;
    while (first > 0 && at - first < 2 && has(first - 1, Word)) --first;
    const auto is_sign = [&](std::size_t i, std::string_view text) {
      return has(i, Operator) && pieces_[i].text == text;
    };
    const bool is_led = is_sign(first - 1, "-(") ||
                        (is_sign(first - 1, "*") &&
                         (has(first - 2, Number) || has(first - 2, Group) || has(first - 2, Word)));
    const bool is_followed = (is_sign(at + 1, "*") || is_sign(at + 1, "/")) &&
                             (has(at + 2, Number) || has(at + 2, Word) || has(at + 2, Group));
    if (is_led || is_followed)
      throw std::runtime_error(
          tr("the point on line {} has a sign or factor outside its brackets; type it as a scene "
             "line, such as P = -2(1, 2, 3)",
             pieces_[at].line));
  }

  void bracket(std::size_t at) {
    const Piece& group = pieces_[at];
    end_run();
    const std::size_t count = found_.points.size();
    if (!is_bookkeeping(assigned_) && !is_bookkeeping(last_word_))
      Level(group.inside, false, found_).read(pending_name(), &records_);
    if (found_.points.size() == count) return;
    refuse_scaling(at);
    line_has_points_ = true;
    assigned_ = last_word_ = "";
  }

  void refuse_arithmetic(std::size_t at) {
    const Piece& sign = pieces_[at];
    const bool follows = at > 0 && has(at - 1, Number);
    if (sign.text == "..." && (!is_top_ || follows || words_on_line_ == 0))
      throw std::runtime_error(
          tr("the '...' on line {} stands for numbers that were not printed", sign.line));
    const bool in_list = !is_top_ || words_on_line_ == 0;
    const bool is_symbol = sign.text.size() > 1 && sign.text != "..." && sign.text != "-(";
    const bool has_operand = has(at + 1, Number) || (follows && !is_top_);
    if (in_list && (is_symbol || (has_operand && (follows || !is_top_))))
      throw std::runtime_error(
          tr("line {} has '{}' among its numbers; type it as a scene line, such as P = (2*3, √2, 0)",
             sign.line, sign.text));
    end_run();
  }

  void add_number(const Piece& number) {
    if (run_.row.numbers.empty()) {
      run_.row.name = pending_name();
    } else {
      run_.gaps.push_back(gap_);
    }
    gap_ = Other;
    run_.row.numbers.push_back(&number);
  }

  void end_run() {
    if (!run_.row.numbers.empty()) {
      line_runs_.push_back(std::move(run_));
      assigned_ = last_word_ = "";
    }
    run_ = {};
  }

  /// On a line with words, a lone number is a count or a time, and so is a pair unless one name leads it.
  void end_line() {
    end_run();
    const bool is_bare = words_on_line_ == 0 && !line_has_points_;
    for (Run& run : line_runs_) {
      run.row.is_in_prose = words_on_line_ > 1;
      const bool is_named_pair =
          run.row.numbers.size() == 2 && words_on_line_ == 1 && !run.among_words && !line_has_points_;
      if (is_bare || is_named_pair || run.row.numbers.size() > 2) runs_.push_back(std::move(run));
    }
    line_runs_.clear();
    // A label on a line of its own names what is under it.
    if (line_has_points_ || assigned_ != last_word_) assigned_.clear();
    last_word_ = assigned_;
    words_on_line_ = 0;
    line_has_points_ = false;
  }

  /// At the strongest separator, if the run has more than one kind: `0 0 0, 1 0 0` and `1, 2, 3; 4, 5, 6`.
  static void split(const Run& run, std::vector<Row>& rows) {
    const auto uses = [&](Piece::Kind gap) { return std::ranges::count(run.gaps, gap); };
    const Piece::Kind strongest = uses(Semicolon) > 0 ? Semicolon : Comma;
    const bool splits =
        run.row.numbers.size() > 3 && uses(strongest) > 0 && uses(strongest) < std::ssize(run.gaps);
    // In `1,2,3 4,5,6` it is the space that parts the points.
    const Piece::Kind between = strongest == Comma && uses(Comma) > uses(Other) ? Other : strongest;
    rows.push_back({run.row.name, {run.row.numbers[0]}, run.row.is_in_prose});
    for (std::size_t i = 0; i < run.gaps.size(); ++i) {
      if (splits && run.gaps[i] == between) rows.push_back({run.row.name, {}});
      rows.back().numbers.push_back(run.row.numbers[i + 1]);
    }
  }

  void read_loose_numbers(bool has_other_points) {
    std::vector<Row> rows;
    for (const Run& run : runs_) split(run, rows);
    // In a mesh file, the faces and normals come in threes too.
    const auto is_vertex = [](const Row& row) { return row.name == "v" || row.name == "vertex"; };
    const auto is_other_part = [](const Row& row) {
      return is_one_of(row.name, {"vn", "vt", "f", "normal"});
    };
    if (std::ranges::any_of(rows, is_vertex) && std::erase_if(rows, is_other_part) > 0)
      found_.notes.insert(tr("Only the vertices were taken."));
    if (has_other_points) std::erase_if(rows, [](const Row& row) { return row.numbers.size() == 1; });
    read_rows(std::move(rows), found_);
  }

  Pieces pieces_;
  bool is_top_;
  Found& found_;
  Records records_;
  std::vector<Run> runs_;
  std::vector<Run> line_runs_;
  Run run_;
  Piece::Kind gap_ = Other;
  std::string assigned_;  ///< The last word that had = or : after it.
  std::string last_word_;
  std::string own_name_;  ///< From a field such as `"name": "A"`.
  int words_on_line_ = 0;
  bool line_has_points_ = false;
};

}  // namespace

std::optional<AxisLabel> axis_label(std::string_view word) {
  const auto axis_of = [](char c) { return std::string_view("xyzXYZ").find(c) % 3; };
  const auto is_axis = [](char c) { return std::string_view("xyzXYZ").find(c) != std::string_view::npos; };
  if (word.empty()) return std::nullopt;
  if (word.ends_with("[0]") || word.ends_with("[1]") || word.ends_with("[2]"))
    return AxisLabel{static_cast<std::size_t>(word[word.size() - 2] - '0'),
                     std::string(word.substr(0, word.size() - 3))};
  if (is_axis(word[0]) && word.find_first_not_of("0123456789_", 1) == std::string_view::npos)
    return AxisLabel{axis_of(word[0]), word.size() > 1 ? "P" + std::string(word.substr(1)) : ""};
  if (!is_axis(word.back())) return std::nullopt;
  std::string_view owner = word.substr(0, word.size() - 1);
  const bool is_joined = std::string_view("._> ").find(owner.back()) != std::string_view::npos;
  const bool is_camel = word.back() < 'a' && owner.back() >= 'a';
  if (!is_joined && !is_camel && owner.size() > 1) return std::nullopt;
  owner = owner.substr(0, owner.find_last_not_of("._-> ") + 1);
  return AxisLabel{axis_of(word.back()), owner == "m" ? "" : std::string(owner)};
}

Found read_structure(const std::vector<Piece>& pieces) {
  Found found;
  Level(pieces, true, found).read("", nullptr);
  return found;
}

}  // namespace plumb::paste
