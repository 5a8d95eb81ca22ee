#pragma once

#include <functional>

// Looking a word up in a table. Each gives a pointer to the first row that fits, or null. std::array's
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

}  // namespace plumb
