#include "formats/gltf/document.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "multum/mesh.hpp"

namespace multum::detail::gltf {
namespace {

constexpr std::string_view known_extensions[] = {"EXT_mesh_gpu_instancing",    draco_extension,
                                                 "KHR_lights_punctual",        "KHR_materials_emissive_strength",
                                                 "KHR_materials_transmission", "KHR_materials_pbrSpecularGlossiness",
                                                 "KHR_materials_unlit",        "KHR_mesh_quantization",
                                                 "KHR_texture_transform"};

/// Without these, the model still has its shape.
bool only_dresses(std::string_view extension) {
    const std::string_view subject = extension.substr(extension.find('_') + 1);
    for (const char* start : {"materials_", "texture_", "lights_", "animation_", "xmp"}) {
        if (subject.starts_with(start)) return true;
    }
    return false;
}

[[noreturn]] void refuse_version(const std::string& version) {
    throw Error("glTF " + printable(version.substr(0, 20)) + " is not supported: export the model as glTF 2.0");
}

void check_version(const JsonValue& asset) {
    const std::string &version = asset["version"].text, &least = asset["minVersion"].text;
    if (version.empty()) throw Error(R"(the file is JSON, but not glTF 2: it has no "asset" with a "version")");
    // A later 2.x only adds things, and says so if it cannot do without them.
    if (version != "2" && !version.starts_with("2.")) refuse_version(version);
    if (!least.empty() && least != "2" && !least.starts_with("2.0") && !least.starts_with("1.")) refuse_version(least);
}

struct GlbChunks {
    std::string_view json;
    std::optional<std::string_view> binary = {};
};

/// A GLB is "glTF", a version and its size, and then chunks, each with its own size and type. The first is the JSON.
GlbChunks chunks_of_glb(std::string_view bytes) {
    const auto word = [&](std::size_t offset) -> std::uint64_t { return little_endian(&bytes[offset], 4); };
    const auto need = [&](std::uint64_t size) {
        if (size <= bytes.size()) return;
        throw Error("byte " + std::to_string(bytes.size()) + ": the file is truncated: it should have " +
                    std::to_string(size) + " bytes");
    };
    need(20);
    if (word(4) != 2) refuse_version(std::to_string(word(4)));
    const std::uint64_t size = word(8);
    need(size);
    if (size < bytes.size() && has_only_crlf(bytes) &&
        size + std::count(bytes.begin(), bytes.end(), '\n') == bytes.size())
        throw Error(text_mode_damage);
    if (bytes.substr(16, 4) != "JSON") throw Error("byte 16: the first chunk of a GLB must be its JSON");

    GlbChunks chunks;
    for (std::size_t at = 12; (at == 12 || at + 8 <= size) && !chunks.binary;) {
        need(at + 8 + word(at));
        const std::string_view data = bytes.substr(at + 8, static_cast<std::size_t>(word(at)));
        if (at == 12) chunks.json = data;
        if (bytes.substr(at + 4, 4) == std::string_view("BIN\0", 4)) chunks.binary = data;
        at += 8 + data.size();
    }
    return chunks;
}

}  // namespace

std::string numbered(const char* kind, std::ptrdiff_t index) { return kind + (' ' + std::to_string(index)); }

void fail_within(const char* kind, int index, const Error& error) {
    throw Error(numbered(kind, index) + ": " + error.what());
}

const JsonValue& record_at(const JsonValue& list, int index, const char* kind) {
    const std::span<const JsonValue> records = list.list();
    if (index < 0) throw Error("it names no " + std::string(kind));
    if (static_cast<std::size_t>(index) >= records.size())
        throw Error("there is no " + numbered(kind, index) + ": the file has " + std::to_string(records.size()));
    if (records[index].kind != JsonValue::Kind::object) throw Error(numbered(kind, index) + " must be a JSON object");
    return records[index];
}

Document::Document(const Source& source, const Companions& companions) : source_(source), companions_(companions) {
    const GlbChunks chunks = source.bytes.starts_with("glTF") ? chunks_of_glb(source.bytes) : GlbChunks{source.bytes};
    root_ = parse_json(chunks.json);
    check_version(root_["asset"]);
    check_extensions();
    for (const JsonValue& record : root_["buffers"].list()) {
        Buffer buffer;
        try {
            buffer.bytes = read_buffer(record, buffers_.empty() ? chunks.binary : std::nullopt);
        } catch (const Error& error) {
            buffer.fault = error.what();
        }
        buffer_bytes_ += buffer.bytes.size();
        buffers_.push_back(std::move(buffer));
    }
}

std::string_view Document::read_buffer(const JsonValue& record, std::optional<std::string_view> binary_chunk) {
    const std::string name = numbered("buffer", std::ssize(buffers_)), &uri = record["uri"].text;
    const std::optional<std::string_view> bytes = uri.empty() ? binary_chunk : bytes_at(uri, "the buffer file");
    if (!bytes) throw Error(name + R"( has no "uri", and is not the binary chunk of a GLB)");
    const std::size_t size = record["byteLength"].whole(bytes->size());
    if (size <= bytes->size()) return bytes->substr(0, size);
    throw Error(name + (uri.empty() || uri.starts_with("data:") ? "" : ", " + in_quotes(uri) + ",") +
                " is truncated: it has " + std::to_string(bytes->size()) + " of its " + std::to_string(size) +
                " bytes");
}

void Document::check_extensions() {
    for (const JsonValue& name : root_["extensionsRequired"].list()) {
        if (std::count(std::begin(known_extensions), std::end(known_extensions), name.text) == 0 &&
            !only_dresses(name.text))
            throw Error("the extension " + in_quotes(name.text) + " is required, and is not supported");
        warn_of_extension(name.text);
    }
    for (const JsonValue& name : root_["extensionsUsed"].list()) warn_of_extension(name.text);
    warn_of_extensions_in(root_);  // some files do not list what they use
}

void Document::warn_of_extension(const std::string& name) {
    if (std::count(std::begin(known_extensions), std::end(known_extensions), name) == 0)
        warn("the extension " + in_quotes(name) + " is not supported, and is left out");
}

void Document::warn_of_extensions_in(const JsonValue& value) {
    for (const JsonValue& extension : value["extensions"].members()) warn_of_extension(extension.key);
    for (const JsonValue& item : value.items) {
        if (!item.items.empty() && item.key != "extras") warn_of_extensions_in(item);
    }
}

std::string_view Document::view(int index) const {
    const JsonValue& record = record_at(root_["bufferViews"], index, "buffer view");
    const int place = record["buffer"].index();
    static_cast<void>(record_at(root_["buffers"], place, "buffer"));
    const auto& [bytes, fault] = buffers_[place];
    if (!fault.empty()) throw Error(fault);
    const std::size_t offset = record["byteOffset"].whole(), size = record["byteLength"].whole();
    if (offset <= bytes.size() && size <= bytes.size() - offset) return bytes.substr(offset, size);
    throw Error(numbered("buffer view", index) + " reaches past the " + std::to_string(bytes.size()) +
                " bytes of its buffer");
}

std::string_view Document::bytes_at(const std::string& uri, const std::string& role) {
    if (std::optional<std::string> bytes = bytes_in_data_uri(uri)) return keep(std::move(*bytes));

    // Some programs write a file's name as it is, with its own percent signs. And a URI may end in a query.
    const std::string decoded = percent_decoded(uri), bare = percent_decoded(uri.substr(0, uri.find_first_of("?#")));
    const Path owner = source_.name;
    std::optional<Path> path = companions_.find(owner, decoded);
    if (!path && uri != decoded) path = companions_.find(owner, uri);
    if (!path && bare != decoded) path = companions_.find(owner, bare);
    if (!path) throw Error(role + " " + in_quotes(decoded) + " is missing");
    if (!files_.contains(path->utf8())) files_[path->utf8()] = keep(companions_.read(*path));
    return files_[path->utf8()];
}

bool Document::read(const JsonValue& value, std::span<float> numbers) {
    const std::span<const JsonValue> given = value.kind == JsonValue::Kind::list ? value.list() : std::span(&value, 1);
    if (!value || given.empty()) return false;
    std::string fault;
    if (given.size() != numbers.size())
        fault = numbers.size() == 1 ? "must be a number" : "must be " + std::to_string(numbers.size()) + " numbers";
    for (const JsonValue& item : given) {
        if (item.kind != JsonValue::Kind::number)  // JavaScript writes NaN as null
            fault = item ? "holds something that is not a number" : "holds null in place of a number";
        if (std::abs(item.number) > std::numeric_limits<float>::max()) fault = "holds a number too large for a float";
    }
    if (!fault.empty()) {
        warn("a " + in_quotes(value.key) + " " + fault + ", and is not applied");
        return false;
    }
    for (std::size_t i = 0; i < given.size(); ++i) numbers[i] = static_cast<float>(given[i].number);
    return true;
}

float Document::number(const JsonValue& value, float otherwise) {
    read(value, {&otherwise, 1});
    return otherwise;
}

void Document::warn(const std::string& cause) {
    if (warned_.insert(cause).second) warnings.push_back(source_.message(cause));
}

void Document::spend(std::size_t elements) {
    constexpr std::size_t most = 3 * max_mesh_triangles;
    if (elements <= most - spent_) {
        spent_ += elements;
        return;
    }
    throw Error("the file's morph targets, skins and keys come to more than the limit of " + std::to_string(most) +
                " values");
}

std::string& Document::keep(std::string bytes) { return kept_.emplace_back(std::move(bytes)); }

}  // namespace multum::detail::gltf
