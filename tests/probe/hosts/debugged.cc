// A program with no probe, for gdb to look into.
#include <Eigen/Core>
#include <array>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <vector>

struct Base {
  float x, y;
};
struct Derived : Base {
  float z;
};

float twice(float x) { return 2 * x; }

int main() {
  [[maybe_unused]] const float plain[3] = {0.1F, -2, 3.5e-7F};
  [[maybe_unused]] const float* pointer = plain;
  [[maybe_unused]] const double fine[3] = {0.1, 1.0 / 3, 5e-324};
  [[maybe_unused]] const float edges[3] = {NAN, -INFINITY, 3.4028235e38F};
  [[maybe_unused]] const Derived derived{{0.1F, -2}, 3.5e-7F};
  [[maybe_unused]] const Derived& reference = derived;
  [[maybe_unused]] const glm::vec3 glm_point(0.1F, -2, 3.5e-7F);
  [[maybe_unused]] const Eigen::Vector3f eigen_point(0.1F, -2, 3.5e-7F);
  [[maybe_unused]] const std::array<float, 3> standard{0.1F, -2, 3.5e-7F};
  [[maybe_unused]] const Base flat{1, 2};
  const std::vector<glm::vec3> corners{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
  [[maybe_unused]] const unsigned short indices[3] = {2, 1, 0};
  [[maybe_unused]] const float* nothing = nullptr;
  [[maybe_unused]] const float z = 0.25F;
  [[maybe_unused]] const bool hit = true;
  [[maybe_unused]] const glm::quat turn(1, 2, 3, 4);
  [[maybe_unused]] const glm::vec4 homogeneous(1, 2, 3, 1);
  [[maybe_unused]] const glm::vec4 weighted(1, 2, 3, 4);
  [[maybe_unused]] const float four[4] = {1, 2, 3, 4};
  [[maybe_unused]] const Eigen::Matrix3f matrix = Eigen::Matrix3f::Identity();
  [[maybe_unused]] const char* text = "abc";
#line 100 "/src/game.cpp"
  __builtin_trap();
}
