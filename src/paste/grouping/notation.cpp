#include "paste/grouping/notation.h"

#include <algorithm>
#include <array>
#include <utility>

#include "paste/labels/headings.h"
#include "paste/labels/words.h"
#include "text/ascii.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using enum Lexeme::Kind;

bool is_pi(const Lexeme& lexeme) {
  return lexeme.text == "π" ||
         (lexeme.is(Word) &&
          is_listed(key_of(lexeme.text), "pi mpi mathpi mathfpi nppi numpypi uepi stdnumberspi"));
}

/// The degrees in a product such as `-Math.PI / 2`.
std::optional<Numeral> multiple_of_pi(Lexemes product) {
  if (std::ranges::count_if(product, is_pi) != 1) return std::nullopt;
  Rational factor = 1;
  bool divides = false;
  for (const Lexeme& lexeme : product) {
    const std::optional<Rational> value = lexeme.is(Number) ? exact_value(lexeme.text) : std::nullopt;
    if (value && value->sign() != 0) {
      factor = divides ? factor / *value : factor * *value;
    } else if (&lexeme == product.data() && is_listed(lexeme.text, "- -(")) {
      factor = -factor;
    } else if (divides || !(is_pi(lexeme) || is_listed(lexeme.text, "* /"))) {
      return std::nullopt;
    }
    divides = lexeme.text == "/";
  }
  return Numeral{multiplied("180", factor), kDegreeUnit};
}

/// Whether the function takes degrees and gives radians.
bool converts_degrees(const std::string& callee) {
  const std::string key = key_of(callee);
  return std::ranges::any_of(std::array{"radians", "deg2rad", "degtorad"},
                             [&](const char* end) { return key.ends_with(end); });
}

/// Which axis a constant such as `Vector3d::UnitZ` is, or 3 for zero. Engines disagree about up and forward.
std::optional<std::size_t> axis_named(const std::string& word) {
  if (is_listed(word, "Vector3.zero Vector3.ZERO Vector3.Zero FVector::ZeroVector")) return 3;
  constexpr std::array<std::string_view, 3> kConstants{
      "Vector3.right Vector3.RIGHT Vector3.Right FVector::ForwardVector Vec3::X",
      "Vector3.up Vector3.UP Vector3.Up FVector::RightVector Vec3::Y",
      "Vector3.forward Vector3.BACK FVector::UpVector Vec3::Z"};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const char letter = "XYZ"[axis];
    if (is_listed(word, kConstants[axis]) || word.ends_with(std::string("Unit") + letter) ||
        word.ends_with(std::string("sAxis") + letter))
      return axis;
  }
  return std::nullopt;
}

std::string_view angle_unit_named(std::string_view word) {
  const std::string_view unit = unit_named(word);
  return unit == kDegreeUnit || unit == kRadianUnit ? unit : std::string_view();
}

void note_words(Notation& notation, std::string_view text) {
  constexpr std::size_t kMaxInside = 100;
  Heading heading;
  heading.add_words(text);
  std::vector<std::string>& words = notation.inside.words;
  for (std::string& word : heading.words) {
    if (words.size() < kMaxInside && std::ranges::find(words, word) == words.end())
      words.push_back(std::move(word));
  }
}

/// Walks through a bracket and those inside it.
class NotationReader {
 public:
  NotationReader(std::vector<Numeral>& numbers, Notation& notation)
      : numbers_(numbers), notation_(notation) {}

  /// False if the numbers alone do not give its value.
  bool read(const Lexeme& group) {
    const Lexemes inside = group.inside;
    for (std::size_t at = 0; at < inside.size(); ++at) {
      if (!step(inside, at)) return false;
    }
    end_run();
    return !awaits_component();
  }

 private:
  [[nodiscard]] bool awaits_component() const { return is_listed(key_of(label_), "x y z w"); }

  bool step(Lexemes inside, std::size_t& at) {
    const Lexeme& lexeme = inside[at];
    const bool is_label = at + 1 < inside.size() && inside[at + 1].is(Assign) && !lexeme.is(Group);
    if ((is_label || lexeme.is(Comma)) && awaits_component()) return false;
    if (is_label) {
      label_ = lexeme.is(Number) ? "[" + lexeme.text + "]" : lexeme.text;
      return true;
    }
    if (take_multiple_of_pi(inside, at)) return true;
    if (lexeme.is(Word)) return word(inside, at);
    if (lexeme.is(Group))
      return lexeme.count == 0 ||
             bracket(lexeme, at > 0 && inside[at - 1].is(Word) ? inside[at - 1].text : "");
    if (lexeme.is(Number)) add({lexeme.text, lexeme.unit});
    if (lexeme.is(Comma)) label_.clear();
    if (lexeme.is(Semicolon)) {
      end_run();
      notation_.is_grid = true;
    }
    return !lexeme.is(Operator);
  }

  bool take_multiple_of_pi(Lexemes inside, std::size_t& at) {
    constexpr std::size_t kLongest = 8;
    std::size_t end = at;
    while (end < inside.size() && end < at + kLongest && !inside[end].is(Comma) && !inside[end].is(Newline))
      ++end;
    std::optional<Numeral> angle = multiple_of_pi(inside.subspan(at, end - at));
    if (!angle) return false;
    add(std::move(*angle));
    at = end - 1;
    return true;
  }

  bool word(Lexemes inside, std::size_t at) {
    const Lexeme& lexeme = inside[at];
    if (const std::optional<std::size_t> axis = axis_named(lexeme.text)) {
      end_run();
      for (std::size_t i = 0; i < 3; ++i) add({i == *axis ? "1" : "0", {}});
      end_run();
      return true;
    }
    if (constexpr std::string_view kGodots = "EULER_ORDER_"; lexeme.text.starts_with(kGodots)) {
      notation_.order = lexeme.text.substr(kGodots.size());
      note_words(notation_, "intrinsic");
      return is_euler_order(notation_.order);
    }
    const bool is_order = lexeme.is_quoted && is_euler_order(lexeme.text);
    if (is_order) notation_.order = lexeme.text;
    if (is_order && numbers_.empty()) note_words(notation_, "leading");
    if (!label_.empty() && (is_order || lower_case(lexeme.text) == "true")) note_words(notation_, label_);
    if (lexeme.is_quoted && is_listed(key_of(label_), "unit units")) note_words(notation_, lexeme.text);
    if (lexeme.is_quoted) return true;
    if (!converts_degrees(lexeme.text)) note_words(notation_, lexeme.text);
    const bool is_variable = at + 1 == inside.size() || inside[at + 1].is(Comma);
    return !is_variable || !label_.empty() || key_of(lexeme.text).starts_with("normali");
  }

  bool bracket(const Lexeme& group, const std::string& callee) {
    std::vector<Numeral> numbers;
    Notation inner;
    if (!NotationReader(numbers, inner).read(group)) return false;
    const bool converts = converts_degrees(callee);
    for (Numeral& number : numbers) number.unit = converts ? kDegreeUnit : number.unit;
    if (numbers.size() == 1) {
      if (!inner.fields[0].empty()) label_ = inner.fields[0];
      add(numbers[0]);
      return callee.empty() || converts || is_type(callee);
    }
    // A union shows the same register twice.
    const bool is_register = names_a_register(label_);
    if (is_register && numbers == last_register_) return true;
    if (is_register) last_register_ = numbers;
    end_run();
    note_words(notation_, std::exchange(label_, {}));
    for (const std::string& word : inner.inside.words) note_words(notation_, word);
    std::ranges::move(numbers, std::back_inserter(numbers_));
    std::ranges::move(inner.fields, std::back_inserter(notation_.fields));
    std::ranges::copy(inner.runs, std::back_inserter(notation_.runs));
    if (!inner.order.empty()) notation_.order = inner.order;
    notation_.is_nested = true;
    notation_.is_grid = notation_.is_grid || inner.is_grid || (group.text == "[" && callee.empty());
    return true;
  }

  void add(Numeral number) {
    std::string label = std::exchange(label_, {});
    if (!numbers_.empty() && numbers_.back() == number && is_alias(label, notation_.fields.back())) return;
    if (const std::vector<std::string> words = words_of(label); number.unit.empty() && !words.empty())
      number.unit = angle_unit_named(words.back());
    numbers_.push_back(std::move(number));
    notation_.fields.push_back(std::move(label));
    ++run_;
  }

  void end_run() {
    if (run_ > 0) notation_.runs.push_back(std::exchange(run_, 0));
  }

  std::vector<Numeral>& numbers_;
  Notation& notation_;
  std::string label_;
  std::vector<Numeral> last_register_;
  std::size_t run_ = 0;
};

}  // namespace

bool is_euler_order(std::string_view word) {
  if (word.size() == 4 && among(word[0], "sr")) word.remove_prefix(1);
  return word.size() == 3 && word.find_first_not_of("xyzXYZ") == std::string_view::npos;
}

void read_notation(Lexemes lexemes, std::size_t at, Item& item) {
  constexpr std::size_t kMaxNumbers = 48;  // A mat4, with each entry under GLM's three names.
  const auto word_at = [&](std::size_t i) {
    return i < lexemes.size() && lexemes[i].is(Word) ? lexemes[i].text : "";
  };
  const Lexeme& group = lexemes[at];
  Notation notation;
  if (group.count > kMaxNumbers) {
    // It is a list of them, if anything.
    notation.runs.assign(2, group.count);
  } else if (!NotationReader(item.numbers, notation).read(group)) {
    item.numbers.clear();
    notation.runs.clear();
    notation.fields.clear();
  }
  notation.callee = group.text == kInitialiser ? group.text : word_at(at - 1);
  if (word_at(at - 2) == "new") note_words(notation, "new");
  if (word_at(at + 2) == "order" && is_euler_order(word_at(at + 4))) {
    notation.order = word_at(at + 4);
    note_words(notation, "blender");
  }
  const std::string_view unit =
      converts_degrees(notation.callee) ? kDegreeUnit : angle_unit_named(word_at(at + 1));
  for (Numeral& number : item.numbers) {
    if (number.unit.empty()) number.unit = unit;
  }
  item.bracket = group.text[0];
  item.notation = std::make_shared<const Notation>(std::move(notation));
}

Item joined(std::span<const Item> parts, const ForeignKind* kind) {
  Item whole = parts[0];
  whole.form = Form::Foreign;
  whole.meaning = {Role::None, kind};
  if (kind->motion == Motion::None) return whole;
  whole.numbers.clear();
  Notation notation;
  for (const Item& part : parts) {
    std::ranges::copy(part.numbers, std::back_inserter(whole.numbers));
    notation.runs.push_back(part.numbers.size());
    notation.fields.resize(whole.numbers.size(), part.is(Form::Scalar) ? part.heading.label : "");
    if (part.notation) std::ranges::copy_backward(part.notation->fields, notation.fields.end());
    if (!part.is(Form::Scalar) && !parts.back().heading.label.empty())
      note_words(notation, part.heading.label);
    if (part.heading.says("padded")) note_words(notation, "padded");
  }
  const bool has_a_line_each = std::ranges::adjacent_find(parts, {}, &Item::line) == parts.end();
  notation.is_grid = whole.grouping != Grouping::Axes && whole.bracket != '{' && !whole.runs_on &&
                     (has_a_line_each || whole.bracket == '[' || whole.grouping == Grouping::Row);
  if (!has_a_line_each) note_words(notation, "inline");
  whole.notation = std::make_shared<const Notation>(std::move(notation));
  return whole;
}

std::optional<Item> quaternion_sum(Lexemes lexemes, std::size_t& at) {
  const auto is_imaginary = [&](std::size_t i) {
    if (i >= lexemes.size() || !lexemes[i].is(Word)) return false;
    const std::string& text = lexemes[i].text;
    return among(text.back(), "ijk") && (is_digit(text[0]) || text[0] == '-');
  };
  if (!is_imaginary(at) && !(is_imaginary(at + 2) && lexemes[at].is(Number))) return std::nullopt;
  Item sum;
  Notation notation;
  std::size_t end = at;
  for (int term = 0; term < 4; ++term, ++end) {
    const bool has_sign = term > 0 && end < lexemes.size() && is_listed(lexemes[end].text, "+ -");
    const bool is_negated = has_sign && lexemes[end].text == "-";
    if (has_sign) ++end;
    if (end >= lexemes.size() || (!is_imaginary(end) && !lexemes[end].is(Number))) return std::nullopt;
    std::string text = lexemes[end].text;
    notation.fields.emplace_back(1, is_imaginary(end) ? text.back() : 'w');
    if (is_imaginary(end)) text.pop_back();
    if (is_negated) text = text.starts_with('-') ? text.substr(1) : text.insert(0, "-");
    sum.numbers.push_back({std::move(text), {}});
  }
  if (!std::ranges::is_permutation(notation.fields, std::array<std::string, 4>{"w", "i", "j", "k"}))
    return std::nullopt;
  sum.form = Form::Foreign;
  sum.meaning.kind = kind_named("quaternion");
  sum.line = lexemes[at].line;
  sum.offset = lexemes[at].offset;
  sum.notation = std::make_shared<const Notation>(std::move(notation));
  at = end - 1;
  return sum;
}

}  // namespace plumb::paste
