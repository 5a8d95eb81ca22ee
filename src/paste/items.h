#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "paste/labels/kinds.h"
#include "paste/lex/numerals.h"

// What the readers of pasted text hand on. Every number of the text ends in an item, or is left out by name.

namespace plumb::paste {

enum class Form : std::uint8_t {
  Scalar,    ///< One number.
  List,      ///< Numbers that belong together, before it is known what they are.
  Point,     ///< Of two or three numbers.
  Vector,    ///< The same.
  Shape,     ///< Made of its parts.
  Rotation,  ///< It has a definition.
  Matrix,    ///< The same.
  Foreign,   ///< Of a kind that is no point or vector. It is left out, unless it is read as one of those two.
};

/// What showed that a list's numbers belong together.
enum class Grouping : std::uint8_t { Row, Bracket, Axes };

/// How the numbers of a rotation or a matrix were written, which is what tells their order.
struct Notation {
  std::vector<std::string> fields;  ///< The label of each number, where it has one.
  std::vector<std::size_t>
      runs;                ///< How many numbers each row or argument has: 1 and 3 in `quat(1, {0, 0, 0})`.
  Heading inside;          ///< The words among the numbers.
  std::string callee;      ///< The word just before the bracket, as it is spelled.
  std::string order;       ///< Of Euler angles, such as XYZ.
  bool is_nested = false;  ///< Some numbers are in a bracket inside the outer one.
  bool is_grid = false;    ///< The runs look like the rows of a matrix in a book.
};

struct Item {
  Form form = Form::Scalar;
  Heading heading;
  std::vector<Numeral> numbers;
  std::size_t line = 1;
  std::size_t offset = 0;  ///< Orders the items as the text does.

  std::string name;  ///< Where it is not the label: from a `name` field or column.
  std::string lead;  ///< A scalar's: the label before it, as `Loc` in `Loc X=1 Y=2 Z=3`.
  Meaning meaning;
  Grouping grouping = Grouping::Row;
  bool is_in_prose = false;  ///< Several words share its line, so a long list need not be points.
  bool heads_rows = false;   ///< Its label had a line of its own, and so covers the rows that follow.
  bool runs_on = false;      ///< Its line ends with a comma.

  char bracket = 0;  ///< The one that opens it, if any.

  std::shared_ptr<const Notation> notation;  ///< A foreign item's, if it is more than a plain list.
  std::string definition;                    ///< A rotation's or a matrix's.

  std::string_view stem;     ///< A shape's, for its name if it has none.
  std::string_view formula;  ///< A shape's, with `{0}` for its first part.
  std::vector<Item> parts;

  [[nodiscard]] bool is(Form other) const { return form == other; }
  [[nodiscard]] bool is_tuple() const { return is(Form::Point) || is(Form::Vector); }
  /// What a foreign item may yet be read as.
  [[nodiscard]] Motion motion() const { return is(Form::Foreign) ? meaning.kind->motion : Motion::None; }
};
using Items = std::vector<Item>;

/// A bracket, a row of a table, or the whole text.
struct Enclosure {
  Heading heading;
  Meaning meaning;
  std::string name;                  ///< For what has no label of its own.
  std::string own_name;              ///< From a field such as `"name": "A"`.
  std::string order;                 ///< Of Euler angles, from a field such as `order: ZYX`.
  std::set<std::string> orders_for;  ///< The keys of the `rotation_euler` labels that were given that order.
  bool has_lines = true;             ///< It is no bracket, so each line may be about something else.
};

/// What reads more than one way, with a label for each way.
struct Ambiguity {
  std::string question;
  std::vector<std::string> labels;
};
class Undecided : public std::exception {
 public:
  explicit Undecided(Ambiguity ambiguity)
      : ambiguity_(std::make_shared<const Ambiguity>(std::move(ambiguity))) {}
  [[nodiscard]] const Ambiguity& ambiguity() const { return *ambiguity_; }

 private:
  std::shared_ptr<const Ambiguity> ambiguity_;  ///< Shared, so that copying cannot throw.
};

/// The exact count of points is taken at the end. This keeps a text far past the limit from filling the
/// memory.
void refuse_too_many(std::size_t count_of_items);

/// For each ambiguity's labels, which is taken.
using Decisions = std::map<std::set<std::string>, std::string>;

/// One reading of the text.
struct Interpretation {
  Decisions decisions;
  bool is_scene = false;  ///< The text is scene lines of plain numbers, which keep what they mean in a scene.
  Items items;
  std::set<std::string> notes;
  std::vector<std::string> left_out;  ///< The first few numbers that were, each with its label.
  std::size_t left_out_count = 0;

  /// Which of several readings to take. Throws Undecided unless that has been decided, and then the text is
  /// read again for each. A decision holds wherever the same labels come up, in any order.
  [[nodiscard]] std::size_t choose(const std::string& question, const std::vector<std::string>& labels) const;
  [[nodiscard]] bool has_decided(const std::vector<std::string>& labels) const;
  void leave_out(std::string_view label, std::string_view text);
};

}  // namespace plumb::paste
