#include "support/gltf_builder.hpp"

#include <bit>
#include <cstdint>

namespace multum::test {
namespace {

std::string in_base64(std::string_view bytes) {
    constexpr char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        std::uint32_t bits = 0;
        for (std::size_t k = i; k < i + 3; ++k) bits = bits << 8 | (k < bytes.size() ? bytes[k] & 255 : 0);
        for (std::size_t k = 0; k < 4; ++k) text += i + k <= bytes.size() ? digits[bits >> (18 - 6 * k) & 63] : '=';
    }
    return text;
}

}  // namespace

std::string glb_word(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
            static_cast<char>(value >> 24)};
}

int GltfBuilder::add(const std::string& list, const std::string& json) {
    lists_[list].push_back(json);
    return static_cast<int>(lists_[list].size()) - 1;
}

int GltfBuilder::view(std::string_view bytes) {
    const std::size_t offset = buffer_.size();
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return add("bufferViews", R"({"buffer": 0, "byteOffset": )" + std::to_string(offset) + R"(, "byteLength": )" +
                                  std::to_string(bytes.size()) + "}");
}

int GltfBuilder::accessor(const std::string& type, int component, std::size_t values, std::string_view bytes,
                          const std::string& more) {
    const std::size_t columns = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    return add("accessors", R"({"bufferView": )" + std::to_string(view(bytes)) + R"(, "componentType": )" +
                                std::to_string(component) + R"(, "count": )" + std::to_string(values / columns) +
                                R"(, "type": ")" + type + '"' + more + "}");
}

int GltfBuilder::floats(const std::string& type, const std::vector<float>& values) {
    std::string bytes;
    for (const float value : values) bytes += glb_word(std::bit_cast<std::uint32_t>(value));
    return accessor(type, 5126, values.size(), bytes, "");
}

int GltfBuilder::shorts(const std::string& type, const std::vector<int>& values, const std::string& more) {
    std::string bytes;
    for (const int value : values) bytes += glb_word(value).substr(0, 2);
    return accessor(type, 5123, values.size(), bytes, more);
}

int GltfBuilder::texture(const Image& image, const std::string& more) {
    std::string pam = "P7\nWIDTH " + std::to_string(image.width()) + "\nHEIGHT " + std::to_string(image.height()) +
                      "\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n";
    for (const Rgba8 pixel : image.pixels()) {
        for (const std::uint8_t channel : {pixel.r, pixel.g, pixel.b, pixel.a}) pam += static_cast<char>(channel);
    }
    const int source = add("images", R"({"bufferView": )" + std::to_string(view(pam)) + "}");
    return add("textures", R"({"source": )" + std::to_string(source) + more + "}");
}

std::string GltfBuilder::json(const std::string& uri) const {
    std::string text = "{";
    for (const auto& [name, value] : members_) text.append("\"").append(name).append("\": ").append(value) += ",\n";
    for (const auto& [name, records] : lists_) {
        text.append("\"").append(name) += "\": [";
        for (const std::string& record : records) text.append(&record == records.data() ? "" : ",\n") += record;
        text += "],\n";
    }
    return text + R"("buffers": [{"byteLength": )" + std::to_string(buffer_.size()) + uri + "}]}";
}

std::string GltfBuilder::text() const {
    return json(R"(, "uri": "data:application/octet-stream;base64,)" + in_base64(buffer_) + '"');
}

std::string GltfBuilder::glb() const {
    std::string text = json("");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    return "glTF" + glb_word(2) + glb_word(28 + text.size() + buffer_.size()) + glb_word(text.size()) + "JSON" + text +
           glb_word(buffer_.size()) + std::string("BIN\0", 4) + buffer_;
}

}  // namespace multum::test
