#include <algorithm>
#include <string>

#include "math/finite.hpp"
#include "mesh/deformer.hpp"
#include "multum/deform.hpp"
#include "multum/error.hpp"

namespace multum {

MorphTarget MorphTarget::between(const Mesh& from, const Mesh& to) {
    const std::size_t count = from.positions().size();
    if (to.positions().size() != count) {
        throw Error("cannot morph a mesh of " + std::to_string(count) + " vertices into one of " +
                    std::to_string(to.positions().size()));
    }
    MorphTarget target;
    for (std::size_t i = 0; i < count; ++i) {
        target.positions.push_back(to.positions()[i] - from.positions()[i]);
        target.normals.push_back(to.normals()[i] - from.normals()[i]);
    }
    return target;
}

Morph::Morph(std::vector<MorphTarget> targets) {
    const std::size_t count = targets.empty() ? 0 : targets[0].positions.size();
    for (std::size_t i = 0; i < targets.size(); ++i) {
        auto& [positions, normals] = targets[i];
        const std::string name = "morph target " + std::to_string(i);
        if (positions.size() != count || (!normals.empty() && normals.size() != count)) {
            throw Error(name + " has " + std::to_string(positions.size()) + " positions and " +
                        std::to_string(normals.size()) + " normals: each target needs " + std::to_string(count) +
                        " positions, and as many normals or none");
        }
        for (std::vector<Vec3>* offsets : {&positions, &normals}) {
            if (!std::all_of(offsets->begin(), offsets->end(), [](Vec3 v) { return detail::is_finite(v); }))
                throw Error(name + " holds a NaN or an infinity");
            offsets->emplace_back();  // the spare that `add_offsets` asks for
        }
    }
    targets_ = std::make_shared<const std::vector<MorphTarget>>(std::move(targets));
}

Deformation Morph::weighted(std::vector<float> weights) const {
    if (weights.size() != targets_->size()) {
        throw Error("there are " + std::to_string(weights.size()) + " weights for " + std::to_string(targets_->size()) +
                    " morph targets");
    }
    if (!std::all_of(weights.begin(), weights.end(), [](float weight) { return detail::is_finite(weight); }))
        throw Error("a morph target's weight is NaN or infinite");
    if (weights.empty()) return detail::Deformer::wrap({});

    const auto apply = [targets = targets_, shares = std::move(weights)](Vertices& vertices) {
        for (std::size_t i = 0; i < shares.size(); ++i) {
            if (shares[i] == 0) continue;
            const auto& [positions, normals] = (*targets)[i];
            detail::add_offsets(positions.data(), shares[i], vertices.index, vertices.position);
            if (normals.size() > 1) detail::add_offsets(normals.data(), shares[i], vertices.index, vertices.normal);
        }
    };
    return detail::Deformer::wrap({{apply, targets_->front().positions.size() - 1}});
}

}  // namespace multum
