#include "mesh/read/notes.h"

#include "text/language.h"

namespace plumb {

void add_note(Soup& soup, std::function<std::string()> note) {
  std::function<std::string()>& doubt = soup.origin.doubt;
  if (doubt) {
    doubt = [first = doubt, second = std::move(note)] {
      return tr_as("two notes on a mesh", "{}; {}", first(), second());
    };
  } else {
    doubt = std::move(note);
  }
}

void note_short_faces(Soup& soup, std::uint64_t count) {
  if (count == 0) return;
  add_note(soup, [count] {
    return count == 1 ? tr("a face with fewer than three corners was skipped")
                      : tr("{} faces with fewer than three corners were skipped", count);
  });
}

void note_possible_cut(Soup& soup) {
  add_note(soup, [] { return tr("no line break follows its last number, which may be cut short"); });
}

}  // namespace plumb
