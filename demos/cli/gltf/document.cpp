#include "cli/gltf/document.hpp"

#include <algorithm>
#include <cstdint>

#include "multum/error.hpp"

namespace multum::cli::gltf {
namespace {

constexpr char draco[] = "KHR_draco_mesh_compression";

/// tinygltf's messages run over several lines, and may quote a whole data URI.
std::string one_line(std::string text) {
    constexpr std::size_t longest = 300;
    while (text.ends_with('\n')) text.pop_back();
    std::replace(text.begin(), text.end(), '\n', ' ');
    if (text.starts_with("[json.exception")) text.erase(0, text.find(']') + 2);
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

[[noreturn]] void refuse_version(const std::string& version) {
    throw Error("glTF " + version + " is not supported: export the model as glTF 2");
}

/// The JSON chunk of a GLB, which starts with "glTF", a version and its size, and then the chunk's size and type.
std::string_view json_of_glb(std::string_view bytes) {
    const auto word = [&](std::size_t offset) {
        std::uint64_t value = 0;
        for (int i = 3; i >= 0; --i) value = value << 8 | static_cast<unsigned char>(bytes[offset + i]);
        return value;
    };
    const auto need = [&](std::uint64_t size) {
        if (size <= bytes.size()) return;
        throw Error("byte " + std::to_string(bytes.size()) + ": the file is truncated: it should have " +
                    std::to_string(size) + " bytes");
    };
    need(20);
    if (word(4) != 2) refuse_version(std::to_string(word(4)));
    need(word(8));
    const std::uint64_t json_end = 20 + word(12);
    need(json_end);
    if (json_end < word(8)) {
        need(json_end + 8);
        need(json_end + 8 + word(json_end));
    }
    return bytes.substr(20, word(12));
}

/// tinygltf recurses into nested values, so deep nesting would overflow the stack.
void check_nesting(std::string_view json) {
    constexpr int deepest = 100;
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (json[i] == '"') in_string = !in_string;
        if (json[i] == '\\') ++i;
        if (in_string || i == json.size()) continue;
        if (json[i] == '{' || json[i] == '[') ++depth;
        if (json[i] == '}' || json[i] == ']') --depth;
        if (depth > deepest) throw Error("the JSON is nested more than " + std::to_string(deepest) + " deep");
    }
    if (depth > 0) {
        throw Error("line " + std::to_string(std::count(json.begin(), json.end(), '\n') + 1) +
                    ": the file is truncated, or a bracket or quotation mark is missing: the JSON does not end");
    }
}

/// JavaScript writes NaN as null, and tinygltf takes an array that holds one for absent.
void warn_of_null_transforms(Document& document, std::string_view json) {
    for (const std::string key : {"\"matrix\"", "\"translation\"", "\"rotation\"", "\"scale\""}) {
        for (std::size_t at = json.find(key); at != std::string_view::npos; at = json.find(key, at + 1)) {
            const std::size_t past_numbers = json.find_first_not_of(" \t\r\n:[,0123456789+-.eE", at + key.size());
            if (past_numbers != std::string_view::npos && json.substr(past_numbers).starts_with("null"))
                document.warn("a " + key + " holds null in place of a number, and is not applied");
        }
    }
}

/// tinygltf reads a plus sign in a file's name as a space, so spell it as %2B.
std::string protect_plus_signs(std::string_view json) {
    std::string result;
    for (std::size_t key = json.find("\"uri\""); key != std::string_view::npos; key = json.find("\"uri\"")) {
        const std::size_t start = std::min(json.find('"', key + 5), json.size() - 1) + 1;
        const std::string_view uri = json.substr(start, json.find('"', start) - start);
        result += json.substr(0, start);
        json.remove_prefix(start);
        if (uri.starts_with("data:")) continue;
        for (const char c : uri) result += c == '+' ? "%2B" : std::string(1, c);
        json.remove_prefix(uri.size());
    }
    return result += json;
}

/// Stands in for tinygltf's decoder. For an image in a buffer view, `bytes` has not been checked and is not touched.
bool keep_image(tinygltf::Image* image, int index, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                int /*height*/, const unsigned char* bytes, int size, void* document) {
    if (image->bufferView < 0) static_cast<Document*>(document)->image_bytes[index].assign(bytes, bytes + size);
    return true;
}

void check_extensions(const tinygltf::Model& records) {
    for (const std::string& name : records.extensionsRequired) {
        if (name == draco)
            throw Error("Draco compression (" + name + ") is not supported: export the model without it");
        // Without these, the shape is still right. An image in a format that we lack gets its own warning.
        const bool harmless = name.starts_with("KHR_materials_") || name.starts_with("KHR_texture_") ||
                              name.starts_with("EXT_texture_") || name == "KHR_mesh_quantization" ||
                              name == "KHR_lights_punctual";
        if (!harmless) throw Error("the extension " + one_line(name) + " is required, and is not supported");
    }
}

}  // namespace

void fail_index(const char* kind, int index, std::size_t count) {
    throw Error("there is no " + std::string(kind) + " " + std::to_string(index) + ": the file has " +
                std::to_string(count));
}

void Document::warn(const std::string& cause) {
    const std::string line = name + ": " + cause;
    if (std::find(warnings.begin(), warnings.end(), line) == warnings.end()) warnings.push_back(line);
}

std::string_view Document::view(int index) const {
    const tinygltf::BufferView& range = at(records.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& data = at(records.buffers, range.buffer, "buffer").data;
    if (range.byteOffset > data.size() || range.byteLength > data.size() - range.byteOffset) {
        throw Error("buffer view " + std::to_string(index) + " reaches past the " + std::to_string(data.size()) +
                    " bytes of its buffer");
    }
    return {reinterpret_cast<const char*>(data.data()) + range.byteOffset, range.byteLength};
}

Document parse(const Path& path, std::string_view bytes) {
    const bool is_glb = bytes.starts_with("glTF");
    const std::string json = is_glb ? std::string(json_of_glb(bytes)) : protect_plus_signs(bytes);
    if (std::max(bytes.size(), json.size()) > UINT32_MAX) throw Error("a glTF file must be under 4 GiB");
    check_nesting(json);

    Document document;
    document.name = path.utf8();
    const std::string folder = document.name.substr(0, document.name.find_last_of("/\\") + 1);
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keep_image, &document);
    std::string error;
    std::string warning;  // only of missing images, which are reported if they are used
    bool loaded = false;
    try {
        loaded = is_glb ? loader.LoadBinaryFromMemory(&document.records, &error, &warning,
                                                      reinterpret_cast<const unsigned char*>(bytes.data()),
                                                      static_cast<unsigned>(bytes.size()), folder)
                        : loader.LoadASCIIFromString(&document.records, &error, &warning, json.data(),
                                                     static_cast<unsigned>(json.size()), folder);
    } catch (const std::exception& exception) {
        error = std::string("a buffer or an image cannot be read: ") + exception.what();
    }

    // These two are read first, and explain a failure better than the error that they lead to.
    const std::string& version = document.records.asset.version;
    if (!version.empty() && !version.starts_with('2')) refuse_version(one_line(version));
    check_extensions(document.records);
    if (const std::string_view absent = "File not found : "; !loaded && error.starts_with(absent))
        throw Error("the buffer file \"" + one_line(error.substr(absent.size())) + "\" is missing");
    if (!loaded) throw Error("not valid glTF 2: " + one_line(error));
    if (!error.empty()) document.warn(one_line(error));
    warn_of_null_transforms(document, json);
    return document;
}

}  // namespace multum::cli::gltf
