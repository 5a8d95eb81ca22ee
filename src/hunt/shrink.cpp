#include "hunt/shrink.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "hunt/mesh_shrinking.h"
#include "hunt/random.h"
#include "text/numeral.h"

namespace plumb::hunt {
namespace {

double clutter_of(double number, const Conventions& conventions) {
  if (number == 0) return std::signbit(number) ? 1 : 0;
  std::string digits = decimal_of(std::abs(number), conventions);
  digits.resize(std::min(digits.find('e'), digits.size()));
  std::erase(digits, '.');
  const auto count = static_cast<double>(digits.find_last_not_of('0') - digits.find_first_not_of('0') + 1);
  // A logarithm that is straight between powers of two, since std::log differs between platforms.
  int power = 0;
  const double octaves = 2 * std::frexp(std::abs(number), &power) + power - 2;
  return 4 * count + std::abs(octaves) + (std::abs(number) < 1 ? 2 : 0) + (number < 0 ? 0.5 : 0);
}

double to_digits(double number, int digits) {
  const ParsedFloat<double> rounded = parse_decimal(fmt::format("{:.{}e}", number, digits - 1));
  return rounded.is_out_of_range ? number : rounded.value;
}

std::ptrdiff_t singular_matrices_in(const Query& query, const Case& numbers) {
  return std::ranges::count_if(query.arguments, [&](const Argument& argument) {
    if (argument.type != Type::Matrix) return false;
    const Triple* columns = &numbers[argument.first_input];
    return dot(columns[0], cross(columns[1], columns[2])) == 0;
  });
}

class Shrinker {
 public:
  Shrinker(const Query& query, Case failing, const std::function<bool(const Case&)>& still_fails)
      : query_(query),
        still_fails_(still_fails),
        best_(std::move(failing)),
        clutter_(clutter_of(query, best_)) {}

  /// The bold steps come first, as each try at a program that hangs is slow.
  Case run() {
    descend();
    if (!is_plain() && best_.meshes.empty()) {
      start_afresh();
      descend();
    }
    return best_;
  }

 private:
  void descend() {
    for (double before = clutter_ + 1; clutter_ < before;) {
      before = clutter_;
      while (try_smaller_meshes(query_, Case(best_),
                                [this](Case numbers) { return attempt(std::move(numbers)); })) {
      }
      attempt_each([](const Triple& v, Part) { return v + Triple{}; });  // With no negative zero.
      change_all();
      for (std::size_t i = 0; i < best_.size(); ++i) change_input(i);
      change_axes();
      for (std::size_t i = 0; i < best_.size(); ++i) {
        for (std::size_t axis = 0; axis < query_.size_of(part(i)); ++axis) change_number(i, axis);
      }
    }
  }

  [[nodiscard]] Part part(std::size_t i) const { return query_.part(i); }

  /// Arithmetic makes them, and they would be taken for the cause.
  void clear_new_negative_zeros(Case& numbers) const {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        if (numbers[i][axis] == 0 && !is_negative_zero(best_[i][axis])) numbers[i][axis] = 0;
      }
    }
  }

  bool attempt(Case numbers) {
    make_representable(query_, numbers);
    if (numbers.size() == best_.size()) clear_new_negative_zeros(numbers);
    const double clutter = clutter_of(query_, numbers);
    if (clutter >= clutter_ || !is_well_formed(query_, numbers) || !has_sound_meshes(query_, numbers))
      return false;
    // A matrix that flattens space is simple to write, but would be taken for the cause.
    if (singular_matrices_in(query_, numbers) > singular_matrices_in(query_, best_)) return false;
    if (!tried_.insert(line_of(query_, numbers)).second || !still_fails_(numbers)) return false;
    best_ = std::move(numbers);
    clutter_ = clutter;
    return true;
  }

  /// Tries the case in which `how` has changed every input.
  template <class Change>
  bool attempt_each(const Change& how) {
    Case numbers = best_;
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = how(numbers[i], part(i));
    return attempt(std::move(numbers));
  }

  template <class Change>
  bool attempt_each_number(const Change& how) {
    return attempt_each([&](const Triple& v, Part) { return Triple{how(v.x), how(v.y), how(v.z)}; });
  }

  bool attempt_input(std::size_t i, const Triple& value) {
    Case numbers = best_;
    numbers[i] = value;
    return attempt(std::move(numbers));
  }

  /// Moving and scaling everything keep what is parallel or touching so.
  void change_all() {
    for (std::size_t i = 0; i < best_.size(); ++i) {
      if (part(i) != Part::Point) continue;
      attempt_each(
          [origin = best_[i]](const Triple& v, Part is) { return is == Part::Point ? v - origin : v; });
    }
    // NOLINTNEXTLINE(modernize-loop-convert): an attempt replaces the vector
    for (std::size_t i = 0; i < best_.size(); ++i) {
      if (const double size = largest(best_[i]); size > 0) divide_by(size);
    }
    attempt_each_number([](double number) { return std::round(number); });
    for (const int digits : {1, 2, 3, 5, 8}) {
      if (attempt_each_number([&](double number) { return to_digits(number, digits); })) break;
    }
    for (const double divisor : {0x1p-8, 0x1p8, 0.1, 10.0, 0.25, 0.5, 2.0, 3.0, 5.0, -1.0})
      divide_by(divisor);
    // Every direction becomes the same axis.
    for (std::size_t axis = 0; axis < 3; ++axis) {
      attempt_each(
          [&](const Triple& v, Part is) { return is == Part::Vector ? geo::unit_axis<double>(axis) : v; });
    }
  }

  void divide_by(double divisor) {
    attempt_each([&](const Triple& v, Part is) {
      if (is == Part::Number || is == Part::Angle || is == Part::Imaginary || is == Part::Real) return v;
      return v / (is == Part::Radius || is == Part::Extents ? std::abs(divisor) : divisor);
    });
  }

  void change_input(std::size_t i) {
    if (attempt_input(i, {})) return;
    for (std::size_t axis = 0; axis < query_.size_of(part(i)); ++axis) {
      if (attempt_input(i, geo::unit_axis<double>(axis))) return;
    }
    for (std::size_t other = 0; other < best_.size(); ++other) {
      if (part(other) == part(i)) attempt_input(i, best_[other]);
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (best_[i][axis] != 0) attempt_input(i, best_[i] / best_[i][axis]);
    }
  }

  /// Flattens or stretches one axis of everything, which keeps parallels too.
  void change_axes() {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto change_axis = [&](const auto& how) {
        attempt_each([&](Triple v, Part is) {
          if (has_axes(is)) v[axis] = how(v[axis]);
          return v;
        });
      };
      change_axis([](double) { return 0.0; });
      // NOLINTNEXTLINE(modernize-loop-convert): an attempt replaces the vector
      for (std::size_t i = 0; i < best_.size(); ++i) {
        const double divisor = best_[i][axis];
        if (divisor != 0) change_axis([&](double number) { return number / divisor; });
      }
    }
  }

  void change_number(std::size_t i, std::size_t axis) {
    const double old = best_[i][axis];
    for (const double next : {0.0,
                              1.0,
                              -1.0,
                              2.0,
                              -2.0,
                              3.0,
                              std::round(old),
                              to_digits(old, 1),
                              to_digits(old / 10, 1),
                              to_digits(old * 10, 1),
                              to_digits(old / 2, 1),
                              to_digits(old * 2, 1),
                              to_digits(old, 2),
                              to_digits(old, 3),
                              to_digits(old, 5),
                              to_digits(old, 8),
                              to_digits(old, 12),
                              -old,
                              old - 1,
                              old + 1}) {
      Triple one = best_[i];
      one[axis] = next;
      // Numbers that are equal often have to stay so.
      if (attempt_input(i, one) ||
          attempt_each_number([&](double number) { return number == old ? next : number; }))
        return;
    }
  }

  [[nodiscard]] bool is_plain() const {
    return std::ranges::all_of(best_, [](const Triple& v) {
      return largest(v) <= 3 && v.x == std::round(v.x) && v.y == std::round(v.y) && v.z == std::round(v.z);
    });
  }

  /// A coincidence among many numbers may survive no small step, and yet be common among small whole ones.
  void start_afresh() {
    for (std::uint64_t round = 0; round < 400; ++round) {
      Random random(0, round);
      const bool has_decimals = round >= 300;
      if (attempt_each_number([&](double) {
            return has_decimals ? random.whole(0, 9) / 10.0 : random.among({0, 0, 0, 1, 1, -1, 2, 3});
          }))
        return;
    }
  }

  const Query& query_;
  const std::function<bool(const Case&)>& still_fails_;
  Case best_;
  double clutter_;
  std::set<std::string> tried_;
};

}  // namespace

double clutter_of(const Query& query, const Case& numbers) {
  constexpr double kOfTriangle = 12;  // As for three digits.
  double sum = 0;
  for (const Connectivity& mesh : numbers.meshes)
    sum += kOfTriangle * static_cast<double>(mesh.triangles.size());
  for (const Triple& v : numbers) {
    for (std::size_t axis = 0; axis < 3; ++axis) sum += clutter_of(v[axis], query.conventions);
  }
  return sum;
}

Case shrink(const Query& query, Case failing, const std::function<bool(const Case&)>& still_fails) {
  return Shrinker(query, std::move(failing), still_fails).run();
}

}  // namespace plumb::hunt
