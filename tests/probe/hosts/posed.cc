// A program with no probe, whose rotations and poses gdb looks into. Each matrix is cut from one that counts
// from 1 to 16 along its rows, and each quaternion's x, y, z and w are 1, 2, 3 and 4.
#include <LinearMath/btTransform.h>

#include <Eigen/Geometry>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

struct Named {
  float w, z, x, y;
};
struct Mine {
  float m[4][4];
};

Mine mine{{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 16}}};
Named named{4, 3, 1, 2};
float four[4] = {1, 2, 3, 4};

glm::quat glm_turn(4, 1, 2, 3);
glm::vec4 glm_four(1, 2, 3, 4);
glm::mat4 glm_whole = glm::transpose(glm::make_mat4(mine.m[0]));
glm::mat4x3 glm_compact(glm_whole);
glm::mat3 glm_basis(glm_whole);
glm::vec4 amber(1, 0.5F, 0, 0.5F);

Eigen::Quaternionf eigen_turn(4, 1, 2, 3);
Eigen::Vector4f eigen_four(1, 2, 3, 4);
Eigen::AngleAxisf angle_axis(1, Eigen::Vector3f::UnitZ());
Eigen::Matrix<float, 4, 4, Eigen::RowMajor> by_rows(mine.m[0]);
Eigen::Matrix4f by_columns = by_rows;
Eigen::Matrix3f eigen_basis = by_rows.topLeftCorner<3, 3>();
Eigen::Affine3f affine(by_columns);
Eigen::AffineCompact3f compact(by_columns.topRows<3>());
Eigen::Projective3f projective(by_columns);

btQuaternion bullet_turn(1, 2, 3, 4);
btVector4 bullet_four(1, 2, 3, 4);
btTransform bullet(btMatrix3x3(1, 2, 3, 5, 6, 7, 9, 10, 11), btVector3(4, 8, 12));

int main() { __builtin_trap(); }
