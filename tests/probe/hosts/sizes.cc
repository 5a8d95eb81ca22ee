// Types whose count of components is known only as the program runs, and some that have three though it is not plain.
#include <plumbline/probe.h>

#include <Eigen/Core>
#include <glm/vec4.hpp>
#include <vector>

struct Padded {
  float x() const { return 1; }
  float y() const { return 2; }
  float z() const { return 3; }
  float w() const { return 9; }
  Padded cross(const Padded&) const { return {}; }
};

struct Particle {
  float x, y, z;
  int size() const { return 7; }
};

template <class T, int N>
struct Counted {
  T operator[](int i) const { return T(i + 1); }
};

template <class T, size_t Room>
struct Small {
  T items[Room];
  size_t used;
  T operator[](int i) const { return items[i]; }
  size_t size() const { return used; }
};

int main() {
  PLUMB_POINT("P", Padded());
  PLUMB_POINT("P", Particle{1, 2, 3});
  PLUMB_POINT("P", Counted<float, 3>());
  PLUMB_POINT("P", Small<float, 8>{{1, 2, 3}, 3});
  PLUMB_POINT("P", glm::vec4(1, 2, 3, 0));
  PLUMB_POINT("P", Eigen::VectorXf::LinSpaced(3, 1, 3));

  PLUMB_POINT("P", std::vector<float>());
  PLUMB_POINT("P", std::vector<float>{1, 2});
  PLUMB_POINT("P", std::vector<float>{1, 2, 3, 4});
  PLUMB_POINT("P", Small<float, 8>{{1, 2, 3}, 2});
  PLUMB_POINT("P", glm::vec4(1, 2, 3, 2));
  PLUMB_POINT("P", Eigen::VectorXf::Ones(2));
  PLUMB_POINT("P", Eigen::VectorXf(Eigen::VectorXf::Ones(4)));
  PLUMB_CLAIM("q", Eigen::VectorXf::Ones(1));
}
