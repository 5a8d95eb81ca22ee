// Records the point (0.1, 2, 3) from many types: first in float, then in double.
#include <plumbline/probe.h>

#include <Eigen/Core>
#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

template <class Real>
struct Members {
  Real z, y, x;
};

template <class Real>
struct Methods {
  Real x() const { return Real(1) / 10; }
  Real y() const { return 2; }
  Real z() const { return 3; }
};

template <class Real>
void record() {
  using Glm = glm::vec<3, Real>;
  using Column = Eigen::Matrix<Real, 3, 1>;
  const Real x = Real(1) / 10;
  const Real plain[3] = {x, 2, 3};
  const Column column(x, 2, 3);
  Eigen::Matrix<Real, 3, 3> matrix = Eigen::Matrix<Real, 3, 3>::Identity();
  PLUMB_POINT("P", plain);
  PLUMB_POINT(std::string("P"), &plain[0]);
  PLUMB_POINT("P", std::array<Real, 3>{{x, 2, 3}});
  PLUMB_POINT("P", std::vector<Real>{x, 2, 3});
  PLUMB_POINT("P", Members<Real>{3, 2, x});
  PLUMB_POINT("P", Methods<Real>());
  PLUMB_POINT("P", Glm(x, 2, 3));
  PLUMB_POINT("P", glm::vec<4, Real>(x, 2, 3, 1));
  PLUMB_POINT("P", column);
  PLUMB_POINT("P", 2 * column - column);
  PLUMB_POINT("P", matrix * column);
  PLUMB_POINT("P", Eigen::Map<const Column>(plain));
  matrix.row(1) = column;
  PLUMB_POINT("P", matrix.row(1));
  PLUMB_CLAIM("q", column + Column::Zero());
  PLUMB_CLAIM("q", Glm(x, 2, 3));

  struct Vertex {
    int colour;
    Glm position;
  };
  const std::vector<Column> columns(1, column);
  const Vertex vertices[2] = {{7, Glm(0)}, {7, Glm(x, 2, 3)}};
  const glm::uvec3 faces[1] = {glm::uvec3(0, 1, 0)};
  PLUMB_MESH("M", columns.data(), columns.size(), nullptr, 0);
  PLUMB_MESH_STRIDED("M", &vertices[0].position, sizeof(Vertex), 2, faces, 1);
}

int main() {
  record<float>();
  record<double>();
  struct {
    unsigned hit : 1;
  } flags = {1};
  const std::vector<bool> hits(1);
  PLUMB_CLAIM("q", flags.hit);
  PLUMB_CLAIM("q", hits[0]);
  PLUMB_CLAIM("q", hits.size() < 2);
  PLUMB_POINT("P", glm::ivec3(-1, 0, 1));
}
