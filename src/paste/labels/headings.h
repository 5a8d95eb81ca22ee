#pragma once

#include <string>
#include <vector>

#include "paste/labels/kinds.h"

namespace plumb::paste {

/// The words that have come since the last numbers, of which one is their label and the rest are types.
class PendingWords {
 public:
  /// `sign` is the = or : after it, or empty.
  void add(const std::string& word, const std::string& sign, bool is_quoted);
  /// For a remark on the last word, as in `RPY (degree)`.
  void qualify(const std::string& remark) { words_.back().remark = remark; }
  void clear() { words_.clear(); }

  [[nodiscard]] bool ends_with_sign() const { return !words_.empty() && !words_.back().sign.empty(); }
  [[nodiscard]] bool is_empty() const { return words_.empty(); }
  [[nodiscard]] Heading heading() const;

 private:
  struct Entry {
    std::string text;
    std::string sign;
    bool is_quoted = false;
    std::string remark;
  };

  std::vector<Entry> words_;
};

/// Whether it names a type that holds plain coordinates, as `Vector3` and `np.float64` do.
bool is_type(const std::string& word);

}  // namespace plumb::paste
