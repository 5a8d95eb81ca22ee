// Replaces what MinGW's own libraries get wrong. src/CMakeLists.txt makes the linker take these first.

#include <mpfr.h>
#include <pthread.h>

#include <cmath>
#include <memory>

namespace plumb {
namespace {

/// An MPFR number with a double's precision.
class Exact {
 public:
  explicit Exact(double value) {
    mpfr_init2(number, 53);
    mpfr_set_d(number, value, MPFR_RNDN);
  }
  ~Exact() { mpfr_clear(number); }
  Exact(const Exact&) = delete;
  Exact& operator=(const Exact&) = delete;

  [[nodiscard]] double value() const { return mpfr_get_d(number, MPFR_RNDN); }

  mpfr_t number;  // NOLINT(modernize-avoid-c-arrays): MPFR's type is one.
};

/// The processor's sine and cosine know π to 66 bits, so they are out by about angle·2⁻⁶⁶. That is too much
/// for a result that is small beside its angle.
double accurate(long double quick, double angle, int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  if (!std::isfinite(angle) || std::abs(quick) >= std::abs(angle) / 64) return static_cast<double>(quick);
  Exact x(angle);
  function(x.number, x.number, MPFR_RNDN);
  return x.value();
}

/// What a thread must destroy as it ends, the newest first.
struct ThreadObject {
  void (*destroy)(void*);
  void* object;
  ThreadObject* older;
};

pthread_key_t thread_objects;

void destroy_thread_objects(void* newest) {
  for (auto* next = static_cast<ThreadObject*>(newest); next != nullptr;) {
    const std::unique_ptr<ThreadObject> one(next);
    one->destroy(one->object);
    next = one->older;
  }
}

/// GCC keeps a thread's variables under a key, and frees them before it calls their destructors. Keys are
/// cleaned up in the order of their making, so this one is made before any other.
[[gnu::constructor(101)]] void make_thread_objects_key() {
  pthread_key_create(&thread_objects, destroy_thread_objects);
}

}  // namespace
}  // namespace plumb

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, readability-inconsistent-*)
extern "C" {

double sin(double angle) { return plumb::accurate(sinl(angle), angle, mpfr_sin); }

double cos(double angle) { return plumb::accurate(cosl(angle), angle, mpfr_cos); }

/// MinGW's multiplies again and again for a whole exponent, which can be out by hundreds in the last place.
double pow(double base, double exponent) {
  if (exponent != std::floor(exponent)) return static_cast<double>(powl(base, exponent));
  plumb::Exact x(base);
  mpfr_pow(x.number, x.number, plumb::Exact(exponent).number, MPFR_RNDN);
  return x.value();
}

int __cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*library*/) {
  auto* older = static_cast<plumb::ThreadObject*>(pthread_getspecific(plumb::thread_objects));
  return pthread_setspecific(plumb::thread_objects, new plumb::ThreadObject{destroy, object, older});
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, readability-inconsistent-*)
