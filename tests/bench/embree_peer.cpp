#include "bench/mesh_peers.h"

#ifdef HAS_EMBREE
#include <embree3/rtcore.h>

#include <memory>
#include <string>
#endif

namespace plumb::bench {

#ifdef HAS_EMBREE
namespace {

class Embree {
 public:
  Embree(const Soup& soup, unsigned threads)
      : device_(rtcNewDevice(("threads=" + std::to_string(threads)).c_str())),
        geometry_(rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE)) {
    auto* vertices = static_cast<float*>(rtcSetNewGeometryBuffer(
        geometry_, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, soup.vertices.size()));
    for (const Double3& vertex : soup.vertices) {
      for (std::size_t axis = 0; axis < 3; ++axis) *vertices++ = static_cast<float>(vertex[axis]);
    }
    std::ranges::copy(soup.triangles,
                      static_cast<Corners*>(rtcSetNewGeometryBuffer(
                          geometry_, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, soup.triangles.size())));
    rtcCommitGeometry(geometry_);
  }
  ~Embree() {
    if (scene_ != nullptr) rtcReleaseScene(scene_);
    rtcReleaseGeometry(geometry_);
    rtcReleaseDevice(device_);
  }
  Embree(const Embree&) = delete;
  Embree& operator=(const Embree&) = delete;

  void build() {
    if (scene_ != nullptr) rtcReleaseScene(scene_);
    scene_ = rtcNewScene(device_);
    rtcSetSceneFlags(scene_, RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(scene_, geometry_);
    rtcCommitScene(scene_);
  }

  [[nodiscard]] double cast(const geo::Span<double>& ray) const {
    const auto narrow = [](double value) { return static_cast<float>(value); };
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query;
    query.ray = {narrow(ray.origin.x),
                 narrow(ray.origin.y),
                 narrow(ray.origin.z),
                 0,
                 narrow(ray.direction.x),
                 narrow(ray.direction.y),
                 narrow(ray.direction.z),
                 0,
                 INFINITY,
                 ~0U,
                 0,
                 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_, &context, &query);
    return query.ray.tfar;
  }

 private:
  RTCDevice device_;
  RTCGeometry geometry_;
  RTCScene scene_ = nullptr;
};

}  // namespace

EmbreePeer embree_peer(const Soup& soup, unsigned threads) {
  const auto embree = std::make_shared<Embree>(soup, threads);
  return {[embree] { embree->build(); },
          [embree](const std::vector<geo::Span<double>>& rays, std::vector<double>& found) {
            for (std::size_t i = 0; i < rays.size(); ++i) found[i] = embree->cast(rays[i]);
          }};
}
#else
EmbreePeer embree_peer(const Soup& /*soup*/, unsigned /*threads*/) { return {}; }
#endif

}  // namespace plumb::bench
