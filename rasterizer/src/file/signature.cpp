#include "file/signature.hpp"

#include <algorithm>
#include <cstdint>

namespace multum::detail {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view start;
    std::string_view kind;
    std::string_view advice = {};
};

constexpr std::string_view download = "download the raw file, not the page that shows it";
constexpr std::string_view unpack = "unpack it first";
constexpr std::string_view use_floats = "read it with load_float_image, from multum/float_files.hpp";
constexpr std::string_view use_utf8 = "save it as UTF-8";

// Compared in lower case, after any blank space.
constexpr Signature signatures[] = {
    {"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull` to fetch the real file"},
    {"<!doctype html", "an HTML page", download},
    {"<html", "an HTML page", download},
    {"<", "an HTML or XML document"},
    {"{", "JSON text, such as glTF"},
    {"gltf", "a GLB model"},
    {"pk\3\4", "a ZIP archive", unpack},
    {"\x1f\x8b", "a gzip archive", unpack},
    {"\xff\xfe", "UTF-16 text", use_utf8},
    {"\xfe\xff", "UTF-16 text", use_utf8},
    {"\0\5\x16\7"sv, "a macOS resource fork", "use the file whose name does not start with ._"},
    {"%pdf", "a PDF document"},
    {"\x89png", "a PNG image"},
    {"\xff\xd8\xff", "a JPEG image"},
    {"gif8", "a GIF image"},
    {"bm", "a BMP image"},
    {"ii*\0"sv, "a TIFF image"},
    {"mm\0*"sv, "a TIFF image"},
    {"riff", "a WebP image or another RIFF file"},
    {"8bps", "a Photoshop image"},
    {"gimp xcf", "a GIMP project"},
    {"dds ", "a DDS texture"},
    {"\xabktx", "a KTX texture"},
    {"#?r", "a Radiance HDR image", use_floats},
    {"v/1\1", "an OpenEXR image"},
    {"ply", "a PLY model"},
    {"solid", "an STL model"},
    {"off", "an OFF model"},
    {"kaydara fbx", "an FBX model"},
    {"; fbx", "an FBX model"},
    {"blender", "a Blender project"},
    {"newmtl", "an MTL material library", "open the OBJ file that names it"},
};

/// Binary STL has no magic number, but 80 bytes of text, a count, and 50 bytes for each triangle.
bool is_binary_stl(std::string_view bytes) {
    if (bytes.size() < 84) return false;
    std::uint64_t triangles = 0;
    for (int i = 3; i >= 0; --i) triangles = triangles << 8 | static_cast<unsigned char>(bytes[80 + i]);
    return bytes.size() == 84 + 50 * triangles;
}

}  // namespace

void refuse_known_kinds(const Source& source, std::string_view wanted) {
    const auto refuse = [&](std::string_view kind, std::string_view advice = {}) {
        source.fail("the file is " + std::string(kind) + ", not " + std::string(wanted) +
                    (advice.empty() ? "" : ": " + std::string(advice)));
    };
    std::string_view text = without_byte_order_mark(source.bytes);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (text.empty()) source.fail("the file is empty");

    const std::string start = lower_case(text.substr(0, 32));
    for (const Signature& signature : signatures) {
        if (start.starts_with(signature.start)) refuse(signature.kind, signature.advice);
    }
    if (start.size() > 2 && start[0] == 'p' && start[1] >= '1' && start[1] <= '7') refuse("a Netpbm image");
    if (start.starts_with("pf") && start.find_first_of(" \t\r\n") == 2) refuse("a PFM image", use_floats);
    if (start.find("ftyp") == 4) refuse("a HEIC or AVIF image, or a video");
    if (is_binary_stl(source.bytes)) refuse("an STL model");
}

}  // namespace multum::detail
