// Records one rotation, and one pose, from the types of GLM, Eigen and Bullet, and through each wrapper. A
// note starts each group of calls that must all write the same line.
//
// The rotation is a third of a turn about (1, 1, -1), which takes x to -z, y to x and z to -y. The position
// is (5, 6, 7).
#include <plumbline/probe.h>

#include <LinearMath/btTransform.h>

#include <Eigen/Geometry>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x3.hpp>
#include <string>
#include <vector>

using Real = btScalar;
using GlmVector = glm::vec<3, Real>;
using GlmQuaternion = glm::qua<Real>;
template <int Rows, int Columns, int Order = Eigen::ColMajor>
using Matrix = Eigen::Matrix<Real, Rows, Columns, Order>;
template <int Mode>
using Transform = Eigen::Transform<Real, 3, Mode>;

struct Named {
  Real w, z, x, y;
};
struct Indexed {
  Real m[4][4];
  const Real* operator[](int i) const { return m[i]; }
};
struct Rgba {
  float r, g, b, a;
};

const Real half = Real(1) / 2;
const GlmVector position(5, 6, 7);
const GlmQuaternion glm_turn(half, half, half, -half);
const Eigen::Quaternion<Real> eigen_turn(half, half, half, -half);
const btQuaternion bullet_turn(half, half, -half, half);

/// It need not be of unit length, so its four numbers can differ.
void quaternions() {
  const Real xyzw[4] = {1, 2, 3, 4};
  const Real wxyz[4] = {4, 1, 2, 3};
  PLUMB_NOTE("quaternion");
  PLUMB_ROTATION("R", GlmQuaternion(4, 1, 2, 3));
  PLUMB_ROTATION("R", Eigen::Quaternion<Real>(4, 1, 2, 3));
  PLUMB_ROTATION("R", Eigen::Map<const Eigen::Quaternion<Real>>(xyzw));
  PLUMB_ROTATION("R", btQuaternion(1, 2, 3, 4));
  PLUMB_ROTATION("R", Named{4, 3, 1, 2});
  PLUMB_ROTATION("R", PLUMB_XYZW(xyzw));
  PLUMB_ROTATION("R", PLUMB_WXYZ(&wxyz[0]));
  PLUMB_ROTATION("R", PLUMB_WXYZ(std::array<Real, 4>{{4, 1, 2, 3}}));
  PLUMB_ROTATION("R", PLUMB_XYZW(std::vector<Real>{1, 2, 3, 4}));
  PLUMB_ROTATION("R", PLUMB_WXYZ(glm::vec<4, Real>(4, 1, 2, 3)));
  PLUMB_ROTATION("R", PLUMB_WXYZ(Matrix<4, 1>(4, 1, 2, 3)));
  PLUMB_ROTATION("R", PLUMB_XYZW(btVector4(1, 2, 3, 4)));
}

void bases() {
  const Matrix<3, 3> eigen = eigen_turn.toRotationMatrix();
  const Matrix<3, 3, Eigen::RowMajor> by_rows = eigen;
  const Matrix<3, 3> inverse = eigen.transpose();
  const Matrix<-1, -1> sizeless = eigen;
  const Real rows[3][3] = {{0, 1, 0}, {0, 0, -1}, {-1, 0, 0}};
  const Real ode[12] = {0, 1, 0, 9, 0, 0, -1, 9, -1, 0, 0, 9};
  const std::array<std::array<Real, 4>, 3> columns{{{{0, 0, -1, 9}}, {{1, 0, 0, 9}}, {{0, -1, 0, 9}}}};
  PLUMB_NOTE("basis");
  PLUMB_ROTATION("R", glm::mat3_cast(glm_turn));
  PLUMB_ROTATION("R", eigen);
  PLUMB_ROTATION("R", by_rows);
  PLUMB_ROTATION("R", inverse.transpose());
  PLUMB_ROTATION("R", inverse * inverse);
  PLUMB_ROTATION("R", sizeless);
  PLUMB_ROTATION("R", btMatrix3x3(bullet_turn));
  PLUMB_ROTATION("R", PLUMB_ROWS_3X3(rows));
  PLUMB_ROTATION("R", PLUMB_COLUMNS_3X3(eigen.data()));
  PLUMB_ROTATION("R", PLUMB_ROWS_3X3_PADDED(ode));
  PLUMB_ROTATION("R", PLUMB_COLUMNS_3X3_PADDED(columns));
}

void poses() {
  glm::mat<4, 4, Real> glm_pose = glm::mat4_cast(glm_turn);
  glm_pose[3] = glm::vec<4, Real>(position, 1);
  const Transform<Eigen::Isometry> isometry = Eigen::Translation<Real, 3>(5, 6, 7) * eigen_turn;
  const btTransform bullet(bullet_turn, btVector3(5, 6, 7));
  Real opengl[16];
  bullet.getOpenGLMatrix(opengl);
  const Indexed directx{{{0, 0, -1, 0}, {1, 0, 0, 0}, {0, -1, 0, 0}, {5, 6, 7, 1}}};
  PLUMB_NOTE("three rows");
  PLUMB_POSE("T", glm::mat<4, 3, Real>(glm_pose));
  PLUMB_POSE("T", isometry);
  PLUMB_POSE("T", Transform<Eigen::Affine>(isometry));
  PLUMB_POSE("T", Transform<Eigen::AffineCompact>(isometry));
  PLUMB_POSE("T", isometry.matrix().topRows(3));
  PLUMB_POSE("T", bullet);
  PLUMB_MATRIX("T", bullet);
  PLUMB_NOTE("four rows");
  PLUMB_POSE("T", glm_pose);
  PLUMB_MATRIX("T", glm_pose);
  PLUMB_POSE("T", isometry.matrix());
  PLUMB_POSE("T", Matrix<4, 4, Eigen::RowMajor>(isometry.matrix()));
  PLUMB_POSE("T", Transform<Eigen::Projective>(isometry));
  PLUMB_POSE("T", PLUMB_COLUMNS_4X4(opengl));
  PLUMB_POSE("T", PLUMB_COLUMNS_4X4(directx));
  PLUMB_NOTE("body");
  PLUMB_BODY("B", "M", position, glm_turn);
  PLUMB_BODY(std::string("B"), std::string("M"), isometry.translation(), eigen_turn);
  PLUMB_BODY("B", "M", bullet.getOrigin(), bullet_turn);
  PLUMB_BODY("B", "M", std::array<Real, 3>{{5, 6, 7}}, Named{half, -half, half, half});
}

void others() {
  const btVector3 corners[2] = {btVector3(1, 2, 3), btVector3(4, 5, 6)};
  PLUMB_NOTE("colour");
  PLUMB_COLOUR("B", std::string("#FF8000"));
  PLUMB_COLOUR("B", GlmVector(1, half, 0));
  PLUMB_COLOUR("B", glm::vec<4, Real>(1, half, 0, half));
  PLUMB_COLOUR("B", Matrix<3, 1>(1, half, 0));
  PLUMB_COLOUR("B", btVector3(1, half, 0));
  PLUMB_COLOR("B", Rgba{1, 0.5F, 0, 1});
  PLUMB_NOTE("the rest");
  PLUMB_HULL("H", corners, 2);
  PLUMB_ROTATION("R", Eigen::AngleAxis<Real>(1, Matrix<3, 1>(0, 0, 1)));
  PLUMB_ROTATION("R", Matrix<-1, -1>::Identity(4, 4));
  PLUMB_POSE("T", Matrix<-1, -1>::Identity(3, 3));
  PLUMB_MATRIX("T", Matrix<-1, -1>::Identity(5, 5));
  PLUMB_ROTATION("R", PLUMB_XYZW(std::vector<Real>(3)));
  PLUMB_ROTATION("R", PLUMB_XYZW(static_cast<const Real*>(nullptr)));
}

int main() {
  quaternions();
  bases();
  poses();
  others();
}
