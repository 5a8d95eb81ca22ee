#pragma once

#include <functional>
#include <string_view>

// Looking a word up in a table. find_row gives a pointer to the first row that fits, or null. std::array's
// iterators are pointers in some standard libraries and not in others.

namespace plumb {

template <class Table, class Test>
constexpr auto find_row_if(const Table& table, Test test) {
  for (const auto& row : table) {
    if (test(row)) return &row;
  }
  return decltype(&*table.begin())();
}

template <class Table, class Key, class Column = std::identity>
constexpr auto find_row(const Table& table, const Key& key, Column column = {}) {
  return find_row_if(table, [&](const auto& row) { return std::invoke(column, row) == key; });
}

/// Whether it is one of a list's words, which have single spaces between them.
constexpr bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace plumb
