#include "cli/gltf/document.hpp"
#include "fuzz.hpp"

void multum::test::fuzz(std::string_view bytes) {
    // An input that names another file would make the result depend on what is on the disk.
    for (auto at = bytes.find("\"uri\""); at != std::string_view::npos; at = bytes.find("\"uri\"", at + 1)) {
        if (!bytes.substr(at).starts_with(R"("uri":"data:application/octet-stream;base64,)")) return;
    }
    cli::gltf::Document document = cli::gltf::parse("input", bytes);
    static_cast<void>(cli::gltf::flatten(document));
}
