#include "formats/gltf/gltf.hpp"

#include "fuzz.hpp"

void multum::test::fuzz(std::string_view bytes) {
    const detail::Companions no_files(detail::Companions::Files{});
    Model model = detail::read_gltf({"input", bytes}, no_files);
    const auto check = [&](const Model::Pose& pose) {
        if (pose.meshes.size() != model.parts.size() || pose.nodes.size() != model.nodes.size()) std::abort();
        for (std::size_t i = 0; i < pose.meshes.size(); ++i) {
            if (pose.meshes[i].primitive_count() != model.parts[i].mesh.primitive_count()) std::abort();
        }
    };
    check(model.pose());
    for (int i = 0; i < std::ssize(model.animations); ++i) {
        for (const float share : {-1.f, 0.3f, 0.75f, 1.f}) check(model.pose(share * model.animations[i].duration, i));
    }
    for (Model::Node& node : model.nodes) node.scale.x *= -2;
    check(model.pose());
}
