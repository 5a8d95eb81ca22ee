#include "paste/items.h"

#include <algorithm>
#include <stdexcept>

#include "paste/paste.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {

void refuse_too_many(std::size_t count_of_items) {
  if (count_of_items > 5 * kMaxPastedPoints)
    throw std::runtime_error(tr("it has more than the limit of {} points", kMaxPastedPoints));
}

std::size_t Interpretation::choose(const std::string& question,
                                   const std::vector<std::string>& labels) const {
  const auto decided = decisions.find({labels.begin(), labels.end()});
  if (decided == decisions.end()) throw Undecided({question, labels});
  return static_cast<std::size_t>(std::ranges::find(labels, decided->second) - labels.begin());
}

bool Interpretation::has_decided(const std::vector<std::string>& labels) const {
  return decisions.contains({labels.begin(), labels.end()});
}

void Interpretation::leave_out(std::string_view label, std::string_view text) {
  constexpr std::size_t kMaxShown = 10;
  constexpr std::size_t kLongest = 40;
  ++left_out_count;
  if (left_out.size() == kMaxShown) return;
  const std::string lead = label.empty() ? "" : valid_utf8(label.substr(0, kLongest)) + " = ";
  // A column is shown by its first number, so that it cannot crowd out the others.
  const auto has_lead = [&](const std::string& shown) { return shown.starts_with(lead); };
  if (lead.empty() || std::ranges::none_of(left_out, has_lead))
    left_out.push_back(lead + valid_utf8(text.substr(0, kLongest)));
}

}  // namespace plumb::paste
