#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "multum/model.hpp"

namespace multum::test {

/// Writes a glTF file. Each call adds a record to one of its lists, and gives that record's place there.
///
///     GltfBuilder file;
///     file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});  // accessor 0
///     file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}}]})");
///     file.add("nodes", R"({"mesh": 0})");
///     file.add("scenes", R"({"nodes": [0]})");
///     const Model model = file.load();
class GltfBuilder {
public:
    int add(const std::string& list, const std::string& json);
    /// A member of the top object that is not such a list, as "extensionsRequired".
    void set(const std::string& name, const std::string& json) { members_[name] = json; }

    /// A buffer view.
    int view(std::string_view bytes);
    /// Accessors. `type` is like "VEC3", and `more` is like R"(, "normalized": true)".
    int floats(const std::string& type, const std::vector<float>& values);
    int shorts(const std::string& type, const std::vector<int>& values, const std::string& more = "");
    /// An image, and a texture of it. `more` is like R"(, "sampler": 0)".
    int texture(const Image& image, const std::string& more = "");

    /// With the buffer in a data URI.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string glb() const;
    /// Errors and warnings call it "in".
    [[nodiscard]] Model load() const { return decode_model(glb(), "in"); }

private:
    [[nodiscard]] std::string json(const std::string& uri) const;
    int accessor(const std::string& type, int component, std::size_t values, std::string_view bytes,
                 const std::string& more);

    std::map<std::string, std::vector<std::string>> lists_;
    std::map<std::string, std::string> members_ = {{"asset", R"({"version": "2.0"})"}};
    std::string buffer_;
};

/// Four bytes, lowest first, as a GLB has its sizes.
[[nodiscard]] std::string glb_word(std::size_t value);

}  // namespace multum::test
