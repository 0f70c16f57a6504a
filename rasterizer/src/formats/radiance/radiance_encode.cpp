#include <vector>

#include "formats/codecs.hpp"
#include "formats/radiance/rgbe.hpp"

namespace multum::detail {
namespace {

/// One channel of a scanline: 128 + n and a byte for a run of n, or n and that many bytes as they are.
void append_runs(std::string& bytes, std::string_view channel) {
    // A shorter run would save nothing.
    constexpr std::size_t shortest_run = 4;
    const auto run_at = [&](std::size_t x) {
        const std::string_view ahead = channel.substr(x, 127);
        return std::min(ahead.find_first_not_of(ahead.front()), ahead.size());
    };
    while (!channel.empty()) {
        std::size_t count = run_at(0);
        if (count >= shortest_run) {
            bytes += {static_cast<char>(128 + count), channel.front()};
        } else {
            while (count < std::min<std::size_t>(channel.size(), 128) && run_at(count) < shortest_run) ++count;
            bytes += static_cast<char>(count);
            bytes += channel.substr(0, count);
        }
        channel.remove_prefix(count);
    }
}

}  // namespace

std::string encode_radiance(const RgbaFloatImage& image) {
    const std::size_t width = image.width();
    std::string bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + std::to_string(image.height()) + " +X " +
                        std::to_string(width) + "\n";
    std::vector<Rgbe> scanline(width);
    std::string channel(width, '\0');
    for (std::span<const Color> rest = image.pixels(); !rest.empty(); rest = rest.subspan(width)) {
        std::transform(rest.data(), rest.data() + width, scanline.begin(), to_rgbe);
        if (!can_code_by_channel(width)) {
            for (const Rgbe pixel : scanline) bytes.append(pixel.begin(), pixel.end());
            continue;
        }
        bytes += {2, 2, static_cast<char>(width >> 8), static_cast<char>(width & 0xff)};
        for (int c = 0; c < 4; ++c) {
            for (std::size_t x = 0; x < width; ++x) channel[x] = static_cast<char>(scanline[x][c]);
            append_runs(bytes, channel);
        }
    }
    return bytes;
}

}  // namespace multum::detail
