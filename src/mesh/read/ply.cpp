#include <vector>

#include "mesh/read/bytes.h"
#include "mesh/read/crlf_damage.h"
#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/notes.h"
#include "mesh/read/word_reader.h"
#include "system/work.h"
#include "text/language.h"
#include "text/lookup.h"

namespace plumb {
namespace {

struct Scalar {
  std::string_view name;
  std::string_view other_name;
  std::size_t size;
  double (*read)(const char*, std::endian);
};

template <class Item>
constexpr Scalar scalar(std::string_view name, std::string_view other_name) {
  return {name, other_name, sizeof(Item),
          [](const char* at, std::endian order) { return static_cast<double>(item_at<Item>(at, order)); }};
}

constexpr std::array kScalars{
    scalar<std::int8_t>("char", "int8"),    scalar<std::uint8_t>("uchar", "uint8"),
    scalar<std::int16_t>("short", "int16"), scalar<std::uint16_t>("ushort", "uint16"),
    scalar<std::int32_t>("int", "int32"),   scalar<std::uint32_t>("uint", "uint32"),
    scalar<std::int64_t>("long", "int64"),  scalar<std::uint64_t>("ulong", "uint64"),
    scalar<float>("float", "float32"),      scalar<double>("double", "float64")};

struct Property {
  enum class Role : std::uint8_t { X, Y, Z, Corners, None };

  const Scalar* type = nullptr;
  const Scalar* count_type = nullptr;  ///< Null unless it is a list.
  Role role = Role::None;
};

struct Element {
  std::string_view name;
  std::int64_t count = 0;
  std::vector<Property> properties;
  bool joins_vertices = false;

  [[nodiscard]] bool has(Property::Role role) const {
    return std::ranges::find(properties, role, &Property::role) != properties.end();
  }
  [[nodiscard]] bool has_faces() const {
    return equals_any_case(name, "face") || equals_any_case(name, "tristrips");
  }
};

class PlyReader {
 public:
  /// Reads the header.
  PlyReader(std::string_view bytes, const MeshLimits& limits, Progress& progress)
      : words_(bytes, progress), limits_(limits), progress_(progress), size_(bytes.size()), faces_(limits) {
    read_header();
  }

  /// How many bytes at the start of a binary body could instead be more of the header's line ending.
  [[nodiscard]] std::size_t doubtful_bytes() const {
    constexpr std::size_t kMax = 4;
    return order_ ? std::min({body_.find_first_not_of("\r\n"), body_.size(), kMax}) : 0;
  }

  struct Body {
    Soup soup;
    bool is_padded = false;  ///< With more than a line ending.
  };

  /// `skipped` is at most doubtful_bytes().
  Task<Body> read_body(std::size_t skipped) {
    body_.remove_prefix(skipped);
    const std::string_view whole = body_;
    check_header();
    soup_.is_decimal = !order_;
    for (const Element& element : elements_) {
      if (element.properties.empty()) continue;
      co_await for_each_index(element.count, progress_, [&](std::int64_t i) {
        if (order_ && i % 8192 == 0) progress_.report(size_ - body_.size(), size_);
        read_item(element);
      });
    }
    if (order_ && has_crlf_header_) reject_crlf_damage(whole, body_.size());
    if (order_ ? body_.find_first_not_of(std::string_view("\0\r\n ", 4)) != std::string_view::npos
               : !words_.next().empty())
      refuse("it holds more than its header claims");
    co_await faces_.triangulate_into(soup_, 0, progress_);
    words_.finish(soup_);
    note_other_elements();
    Body body{std::move(soup_), order_ && !body_.empty() && body_ != "\n" && body_ != "\r\n"};
    co_return body;
  }

 private:
  void note_other_elements() {
    const auto other = std::ranges::find_if(elements_, [](const Element& element) {
      return element.count > 0 && !element.has_faces() &&
             (element.joins_vertices || equals_any_case(element.name, "edge"));
    });
    if (other != elements_.end())
      add_note(soup_, [name = quoted_word(other->name)] { return tr("its {} elements are left out", name); });
  }

  const Scalar* scalar_named(std::string_view word) const {
    const auto* found = find_row_if(kScalars, [&](const Scalar& s) {
      return equals_any_case(word, s.name) || equals_any_case(word, s.other_name);
    });
    if (found == nullptr) words_.fail_wanting(phrase("a type, such as 'float',"), word);
    return found;
  }

  void read_property() {
    if (elements_.empty()) words_.fail(tr("a property comes before any element"));
    Element& element = elements_.back();
    Property property;
    std::string_view word = words_.on_line();
    if (equals_any_case(word, "list")) {
      property.count_type = scalar_named(words_.on_line());
      word = words_.on_line();
    }
    property.type = scalar_named(word);
    word = words_.on_line();
    if (property.count_type != nullptr) {
      if (equals_any_case(word, "vertex_indices") || equals_any_case(word, "vertex_index")) {
        element.joins_vertices = true;
        if (element.has_faces()) property.role = Property::Role::Corners;
      }
    } else if (equals_any_case(element.name, "vertex")) {
      if (equals_any_case(word, "x")) property.role = Property::Role::X;
      if (equals_any_case(word, "y")) property.role = Property::Role::Y;
      if (equals_any_case(word, "z")) property.role = Property::Role::Z;
    }
    element.properties.push_back(property);
  }

  void read_format() {
    const std::string_view format = words_.on_line();
    if (equals_any_case(format, "binary_little_endian")) order_ = std::endian::little;
    if (equals_any_case(format, "binary_big_endian")) order_ = std::endian::big;
    if (!order_ && !equals_any_case(format, "ascii"))
      words_.fail_wanting(phrase("'ascii' or 'binary_little_endian'"), format);
  }

  void read_header() {
    if (const std::string_view first = words_.next(); !equals_any_case(first, "ply"))
      refuse("it is not PLY: it starts with {}", quoted_word(first));
    const std::string_view first_ending = from_line_ending();
    has_crlf_header_ = first_ending.starts_with("\r\n");
    const bool has_cr_header = first_ending.starts_with('\r') && !has_crlf_header_;
    for (std::string_view word = words_.next(); !equals_any_case(word, "end_header"); word = words_.next()) {
      if (equals_any_case(word, "format")) {
        read_format();
      } else if (equals_any_case(word, "element")) {
        elements_.push_back({words_.on_line(), words_.whole_number(words_.on_line(), phrase("a count")), {}});
        if (elements_.back().count < 0) words_.fail(tr("a count is negative"));
      } else if (equals_any_case(word, "property")) {
        read_property();
      } else if (word.empty() || word[0] < 'A') {
        words_.fail_wanting("'end_header'", word);
      }
      words_.skip_line();
    }
    // Where a lone carriage return ends each line, a line feed after the last one is data.
    body_ = from_line_ending();
    body_.remove_prefix(body_.starts_with("\r\n") && !has_cr_header ? 2
                                                                    : std::min<std::size_t>(1, body_.size()));
  }

  [[nodiscard]] std::string_view from_line_ending() const {
    return words_.rest().substr(std::min(words_.rest().find_first_of("\r\n"), words_.rest().size()));
  }

  void check_header() const {
    using enum Property::Role;
    double needed = 0;
    for (const Element& element : elements_) {
      for (const Property& property : element.properties) {
        const std::size_t bytes =
            (property.count_type != nullptr ? property.count_type : property.type)->size;
        needed += static_cast<double>(element.count) * static_cast<double>(order_ ? bytes : 2);
      }
      if (needed > static_cast<double>(body_.size() + (order_ ? 0 : 1))) {
        refuse("its header claims {} of {}, which is more than its {} bytes can hold; it may be cut short",
               element.count, quoted_word(element.name), size_);
      }
      const bool is_vertex = equals_any_case(element.name, "vertex");
      if (is_vertex && !(element.has(X) && element.has(Y) && element.has(Z)))
        refuse("its vertices lack an x, y or z");
      if (element.has_faces() && element.count > 0 && !element.has(Corners))
        refuse("its faces have no list of vertex_indices");
      limits_.require(is_vertex ? element.count : 0, element.has_faces() ? element.count : 0);
    }
  }

  double binary(const Scalar& type) {
    if (body_.size() < type.size) refuse("it is cut short: it ends before all that its header claims");
    const double value = type.read(&body_.front(), order_.value_or(std::endian::native));
    body_.remove_prefix(type.size);
    return value;
  }

  std::int64_t whole_number(const Scalar& type, std::string_view what) {
    if (!order_) return words_.whole_number(words_.next(), what);
    const double value = binary(type);
    if (!(std::abs(value) < 1e18) || value != std::floor(value))
      refuse("{} stands where {} is due", value, tr(what));
    return static_cast<std::int64_t>(value);
  }

  void skip(const Scalar& type) {
    if (order_) {
      binary(type);
    } else if (words_.next().empty()) {
      words_.fail_wanting(phrase("a value"), "");
    }
  }

  void read_list(const Element& element, const Property& property) {
    corners_.clear();
    const std::int64_t length = whole_number(*property.count_type, phrase("a list's length"));
    if (length < 0) refuse("a count is negative");
    for (std::int64_t i = 0; i < length; ++i) {
      if (property.role == Property::Role::Corners) {
        corners_.push_back(whole_number(*property.type, phrase("a vertex's index")));
      } else {
        skip(*property.type);
      }
    }
    if (property.role != Property::Role::Corners) return;
    if (equals_any_case(element.name, "face")) {
      faces_.add(corners_);
    } else {
      add_strips();
    }
    if (!order_ && words_.rest().empty() && length > 0 && corners_.back() >= 0)
      faces_.end_abruptly(corners_.back());
  }

  /// A strip's triangles alternate in their winding, and -1 starts a new strip.
  void add_strips() {
    std::size_t run = 0;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      run = corners_[i] == -1 ? 0 : run + 1;
      if (run >= 3) faces_.add(std::array{corners_[i - 1 - run % 2], corners_[i - 2 + run % 2], corners_[i]});
      const bool is_last = i + 1 == corners_.size() || corners_[i + 1] == -1;
      if (is_last && run > 0 && run < 3) faces_.add(std::span(corners_).subspan(i + 1 - run, run));
    }
  }

  void read_item(const Element& element) {
    Double3 vertex;
    for (const Property& property : element.properties) {
      if (property.count_type != nullptr) {
        read_list(element, property);
      } else if (property.role == Property::Role::None) {
        skip(*property.type);
      } else {
        vertex[static_cast<std::size_t>(property.role)] =
            order_ ? binary(*property.type) : words_.coordinate(words_.next());
      }
    }
    if (equals_any_case(element.name, "vertex")) limits_.add_vertex(soup_, vertex);
  }

  WordReader words_;
  MeshLimits limits_;
  Progress& progress_;
  std::size_t size_;
  std::string_view body_;
  std::optional<std::endian> order_;  ///< Empty for text.
  bool has_crlf_header_ = false;
  std::vector<Element> elements_;
  std::vector<std::int64_t> corners_;
  Soup soup_;
  Faces faces_;
};

}  // namespace

// Binary data may start with bytes that look like a line ending, and a header may end in more than one. The
// data starts at the first such place from which it fills the file, or failing that, where it should.
Task<Soup> read_ply(std::string_view bytes, const MeshLimits& limits, Progress& progress) {
  const PlyReader header(bytes, limits, progress);
  for (std::size_t skipped = 0; header.doubtful_bytes() > 0 && skipped <= header.doubtful_bytes();
       ++skipped) {
    try {
      PlyReader reader(header);
      PlyReader::Body body = co_await reader.read_body(skipped);
      if (!body.is_padded) co_return std::move(body.soup);
    } catch (const Cancelled&) {
      throw;
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  PlyReader reader(header);
  PlyReader::Body body = co_await reader.read_body(0);
  co_return std::move(body.soup);
}

}  // namespace plumb
