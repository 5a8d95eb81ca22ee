#include <algorithm>
#include <map>
#include <stdexcept>

#include "paste/grouping/notation.h"
#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

/// How many items from `first` on are the fields of one foreign kind, such as pitch, yaw and roll.
std::size_t count_fields(const Items& items, std::size_t first, const ForeignKind*& kind) {
  std::vector<std::string> keys;
  for (std::size_t i = first; i < items.size() && items[i].is(items[first].form); ++i) {
    if (items[i].heading.label.empty()) break;
    std::string key = key_of(items[i].heading.label);
    if (std::ranges::find(keys, key) != keys.end()) break;
    keys.push_back(std::move(key));
    const ForeignKind* wider = kind_with_fields(keys);
    // Points may well be called P, Y and R, or A11 and A12. Only a matrix has lists for its fields.
    if (wider == nullptr || (!items[i].is(Form::Scalar) &&
                             (wider->noun != kind_named("matrix")->noun || keys.back().size() < 4))) {
      keys.pop_back();
      break;
    }
    kind = wider;
  }
  return keys.size() >= (kind == kind_named("latlon") ? 2U : 3U) ? keys.size() : 0;
}

void gather_fields(Items& items) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < items.size(); ++kept) {
    const ForeignKind* kind = nullptr;
    const std::size_t count = count_fields(items, i, kind);
    if (count > 0) {
      items[kept] = joined(std::span(items).subspan(i, count), kind);
      items[kept].heading.label = items[kept].lead;
      items[kept].heading.spelling.clear();
    } else if (kept != i) {
      items[kept] = std::move(items[i]);
    }
    i += std::max<std::size_t>(count, 1);
  }
  items.resize(kept);
}

/// Where a scalar belongs: x of `pos`, or row 2 and column 0 of `m`.
struct Slot {
  std::string owner;
  bool is_index = false;
  std::pair<std::size_t, std::size_t> place;
};

std::size_t index_in(std::string_view digits) {
  constexpr std::size_t kMaxDigits = 9;
  return digits.empty() ? 0 : std::stoul(std::string(digits.substr(0, kMaxDigits)));
}

std::optional<Slot> slot_of(const Item& item) {
  if (!item.is(Form::Scalar)) return std::nullopt;
  const std::string& label = item.heading.label;
  const std::size_t open = label.rfind('[');
  if (open != std::string::npos && label.ends_with(']')) {
    const std::string_view inside = std::string_view(label).substr(open + 1, label.size() - open - 2);
    const std::vector<std::string_view> indices = split_at(inside, ',');
    const bool is_plain = inside.find_first_not_of("0123456789,") == std::string_view::npos;
    if (!is_plain || indices.empty() || indices.size() > 2) return std::nullopt;
    return Slot{
        label.substr(0, open), true, {index_in(indices[0]), indices.size() > 1 ? index_in(indices[1]) : 0}};
  }
  const std::optional<AxisLabel> axis = axis_label(label);
  return axis ? std::optional(Slot{axis->owner, false, {axis->axis, 0}}) : std::nullopt;
}

/// Components gather under their owner until a label comes round again.
class Records {
 public:
  Records(Items& items, const Items& non_numbers, const Enclosure& enclosure)
      : items_(items), is_compact_(enclosure.heading.spelling == "V") {
    for (const Item& item : non_numbers) {
      const std::optional<Slot> slot = slot_of(item);
      if (slot && slot->place.first < 4 && slot->place.second == 0)
        non_numbers_[{slot->owner, slot->is_index}].try_emplace(slot->place.first, &item);
    }
  }

  void read() {
    for (std::size_t i = 0; i < items_.size(); ++i) {
      const std::optional<Slot> slot = slot_of(items_[i]);
      if (!slot) continue;
      const Key key(slot->owner, slot->is_index);
      Members& members = open_[key];
      const bool starts_anew = !slot->is_index && members.size() >= 3 && !items_[i].heading.words.empty();
      if (starts_anew || members.contains(slot->place)) finish(key, members);
      members[slot->place] = i;
    }
    for (auto& [key, members] : open_) finish(key, members);
    std::erase_if(items_, [](const Item& item) { return item.is(Form::Scalar) && item.numbers.empty(); });
  }

 private:
  using Key = std::pair<std::string, bool>;
  using Members = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

  /// A coordinate that is not written is 0, but the z of `x=1 y=2 z=h` is not.
  void refuse_non_numbers(const Key& key, const Members& members) const {
    const auto found = non_numbers_.find(key);
    if (found == non_numbers_.end() || members.size() < (is_compact_ ? 1U : 2U)) return;
    for (const auto& [axis, item] : found->second) {
      const bool is_width = axis == 3 && !members.contains({2, 0});
      if (!is_width && !members.contains({axis, 0}))
        throw std::runtime_error(tr("the {} on line {} is not a number", item->heading.label, item->line));
    }
  }

  void finish(const Key& key, Members& members) {
    refuse_non_numbers(key, members);
    if (key.second) {
      finish_indices(key.first, members);
    } else {
      finish_axes(key.first, members);
    }
    members.clear();
  }

  void finish_axes(const std::string& owner, Members& members) {
    const auto has = [&](std::size_t axis) { return members.contains({axis, 0}); };
    if (!has(2)) members.erase({3, 0});  // A width.
    if (members.empty() || (members.size() - static_cast<std::size_t>(has(3)) < 2 && !is_compact_)) return;
    const bool is_whole = has(0) && has(1);
    if (!is_whole && !is_compact_) {
      throw std::runtime_error(
          tr("the point on line {} has no {}", items_[members.begin()->second].line, has(0) ? "y" : "x"));
    }
    Item& list = merge(owner, members);
    list.grouping = Grouping::Axes;
    // Unreal's compact form leaves out what is zero.
    for (std::size_t axis = 0; axis < 3 && is_compact_; ++axis) {
      if (!has(axis))
        list.numbers.insert(list.numbers.begin() + static_cast<std::ptrdiff_t>(axis), {"0", {}});
    }
    if (list.heading.spelling == "X=") list.heading.add_words("unreal");
    if (is_listed(owner, "v n d")) list.heading.add_words("direction");
  }

  void finish_indices(const std::string& owner, const Members& members) {
    if (members.size() < 2) return;
    const auto [first_row, first_column] = members.begin()->first;
    const auto [last_row, last_column] = members.rbegin()->first;
    if (first_row != last_row && first_column != last_column) {
      Notation notation;
      for (const auto& [place, index] : members) {
        const std::string& label = items_[index].heading.label;
        // Only Eigen's `[1,0]`, with no name, is known to have the row first.
        notation.fields.push_back(owner.empty() ? label : "m" + label.substr(owner.size()));
      }
      Item& matrix = merge(owner, members);
      matrix.notation = std::make_shared<const Notation>(std::move(notation));
      matrix.form = Form::Foreign;
      matrix.meaning.kind = kind_named("matrix");
      return;
    }
    const std::size_t start = first_row == last_row ? first_column : first_row;
    const std::size_t span = last_row - first_row + last_column - first_column + 1;
    if (span != members.size() || start > (span > 2 ? 1U : 0U))
      throw std::runtime_error(
          tr("the array on line {} lacks some of its numbers", items_[members.begin()->second].line));
    merge(owner, members).grouping = Grouping::Bracket;
  }

  /// The earliest member becomes the list, and the others are emptied.
  Item& merge(const std::string& owner, const Members& members) {
    std::vector<Numeral> numbers;
    std::size_t earliest = items_.size();
    for (const auto& [place, index] : members) {
      numbers.push_back(std::move(items_[index].numbers[0]));
      items_[index].numbers.clear();
      earliest = std::min(earliest, index);
    }
    Item& list = items_[earliest];
    Heading heading{owner.empty() ? list.lead : owner, list.heading.spelling, {}};
    heading.add_words(owner);
    heading.add_words(list.heading.words);
    list.form = Form::List;
    list.heading = std::move(heading);
    list.numbers = std::move(numbers);
    return list;
  }

  Items& items_;
  bool is_compact_;
  std::map<Key, Members> open_;
  std::map<Key, std::map<std::size_t, const Item*>> non_numbers_;  ///< The first for each axis.
};

bool is_register(const Item& item) {
  return item.is(Form::List) && item.numbers.size() == 4 && names_a_register(item.heading.spelling);
}

/// Bullet and Jolt keep a vector in four floats, which a union shows twice. The fourth is 0, or z again.
void mark_padding(Items& items) {
  const auto repeats = std::ranges::unique(items, [](const Item& a, const Item& b) {
    return is_register(a) && is_register(b) && a.heading.spelling != b.heading.spelling &&
           a.numbers == b.numbers;
  });
  items.erase(repeats.begin(), repeats.end());
  for (Item& item : items) {
    if (!is_register(item)) continue;
    const bool is_bullets = is_listed(key_of(item.heading.spelling), "floats vec128");
    if (is_bullets ? rough_value(item.numbers[3]) == 0 : item.numbers[3] == item.numbers[2])
      item.heading.add_words("padded");
  }
}

}  // namespace

void gather_components(Items& items, const Items& non_numbers, const Enclosure& enclosure,
                       const Interpretation& found) {
  if (!found.is_scene) gather_fields(items);
  Records(items, non_numbers, enclosure).read();
  mark_padding(items);
}

}  // namespace plumb::paste
