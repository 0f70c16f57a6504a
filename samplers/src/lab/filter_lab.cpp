#include "multum/filter_lab.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>

#include "multum/error.hpp"
#include "multum/heartbeat.hpp"
#include "texture/sampler.hpp"

namespace multum {
namespace {

/// Where a pixel of one frame falls on the floor. A floor's distance is 1 / y for a pixel y rows below the horizon.
Uv floor_uv(const Texture& texture, const LabOptions& options, int frame, int column, int row) {
    const float pan = static_cast<float>(frame) / 3, height = static_cast<float>(options.height);
    const float bottom = height * 16 / 15;  // so the top row is 16 times as far away as the bottom one
    const float x = static_cast<float>(column) + 0.5f + 0.8f * pan - static_cast<float>(options.width) / 2;
    const float y = static_cast<float>(row) + 0.5f + 0.6f * pan + bottom - height;
    const float texels_per_pixel = 0.5f * bottom / y;

    const Vec2 size = {static_cast<float>(texture.width()), static_cast<float>(texture.height())};
    const auto turned = [&](Vec2 v) { return Vec2{0.96f * v.x - 0.28f * v.y, 0.28f * v.x + 0.96f * v.y} / size; };
    const Vec2 place = Vec2{x, bottom} * texels_per_pixel;
    const Vec2 nearest = {0, 0.6f * bottom};
    return {turned(place - nearest) + Vec2{0.5f, 0.5f}, turned({texels_per_pixel, 0}), turned(-place / y)};
}

/// One frame's pixels, row after row.
std::vector<Uvs> packets_of(const Texture& texture, const LabOptions& options, int frame) {
    const int count = options.width * options.height;
    std::vector<Uvs> packets((count + packet_size - 1) / packet_size, Uvs(Vec2{}, Vec2{}, Vec2{}));
    for (int i = 0; i < count; ++i) {
        Uvs& packet = packets[i / packet_size];
        packet.set(i % packet_size, floor_uv(texture, options, frame, i % options.width, i / options.width));
        packet.size = i % packet_size + 1;
    }
    return packets;
}

std::vector<Color> all_frames(const Texture& texture, const LabOptions& options) {
    std::vector<Color> pixels;
    for (int frame = 0; frame < options.frames; ++frame) {
        for (const Uvs& packet : packets_of(texture, options, frame)) {
            Heartbeat::beat();
            const Colors colors = texture.sample(packet);
            for (int lane = 0; lane < packet.size; ++lane) pixels.push_back(colors[lane]);
        }
    }
    return pixels;
}

Image first_frame(const std::vector<Color>& pixels, const LabOptions& options, bool srgb) {
    Image picture(options.width, options.height);
    for (std::size_t i = 0; i < picture.pixels().size(); ++i)
        picture.pixels()[i] = to_rgba8(srgb ? encode_srgb(pixels[i]) : pixels[i]);
    return picture;
}

/// `sample` takes one packet. Passes are repeated for 20 ms, and the quickest counts.
template <class Sample>
double nanoseconds_per_sample(const std::vector<Uvs>& packets, const Sample& sample) {
    using Clock = std::chrono::steady_clock;
    double samples = 0;
    for (const Uvs& packet : packets) samples += packet.size;

    Clock::duration best = Clock::duration::max();
    const Clock::time_point end = Clock::now() + std::chrono::milliseconds(20);
    do {
        const Clock::time_point start = Clock::now();
        for (const Uvs& packet : packets) sample(packet);
        best = std::min(best, Clock::now() - start);
    } while (Clock::now() < end);
    return std::chrono::duration<double, std::nano>(best).count() / samples;
}

/// Every seventh pixel is enough.
double mean_reads(const Texture& texture, const std::vector<Uvs>& packets) {
    std::size_t reads = 0, samples = 0;
    const Texture counting = detail::Sampler::counting(texture, reads);
    for (const Uvs& packet : packets) {
        for (int lane = 0; lane < packet.size; lane += 7, ++samples) static_cast<void>(counting.sample(packet[lane]));
    }
    return static_cast<double>(reads) / static_cast<double>(samples);
}

const LabOptions& checked(const LabOptions& options) {
    const auto check = [](const char* name, int value, int low, int high) {
        if (value >= low && value <= high) return;
        throw Error("the lab's " + (name + (" is " + std::to_string(value))) + ": it must be from " +
                    std::to_string(low) + " to " + std::to_string(high));
    };
    check("width", options.width, 1, 2048);
    check("height", options.height, 1, 2048);
    check("number of frames", options.frames, 2, 16);
    return options;
}

Texture exact_version_of(const Texture& texture) {
    return detail::Sampler::unadjusted(texture).with_filter(Filter::area);
}

}  // namespace

FilterLab::FilterLab(const Texture& texture, const LabOptions& options)
    : exact_(exact_version_of(texture)), options_(checked(options)), truth_(all_frames(exact_, options_)) {}

Image FilterLab::truth() const {
    if (truth_.empty()) detail::refuse_moved_from("filter lab");
    return first_frame(truth_, options_, exact_.options().srgb);
}

FilterScore FilterLab::measure(const Texture& texture) const {
    if (truth_.empty()) detail::refuse_moved_from("filter lab");
    if (texture.width() != exact_.width() || texture.height() != exact_.height()) {
        throw Error("the texture is " + std::to_string(texture.width()) + "x" + std::to_string(texture.height()) +
                    ", but the lab's truth is for one of " + std::to_string(exact_.width()) + "x" +
                    std::to_string(exact_.height()));
    }
    const std::vector<Color> pixels = all_frames(texture, options_);
    const auto seen = [&](Color c) { return exact_.options().alpha_is_data ? rgb(c) : rgb(c) * c.a; };
    const auto error_at = [&](std::size_t i) { return seen(pixels[i]) - seen(truth_[i]); };

    const std::size_t frame_size = pixels.size() / options_.frames;
    double squared_errors = 0, squared_changes = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Vec3 error = error_at(i), change = i < frame_size ? Vec3{} : error - error_at(i - frame_size);
        squared_errors += dot(error, error);
        squared_changes += dot(change, change);
    }

    FilterScore score;
    score.psnr = -10 * std::log10(squared_errors / static_cast<double>(3 * pixels.size()));
    score.flicker = 255 * std::sqrt(squared_changes / static_cast<double>(3 * (pixels.size() - frame_size)));
    score.picture = first_frame(pixels, options_, texture.options().srgb);

    const std::vector<Uvs> packets = packets_of(texture, options_, 0);
    score.texels = mean_reads(texture, packets);
    [[maybe_unused]] volatile float sink = 0;  // so that no optimizer drops the samples
    score.wide_nanoseconds = nanoseconds_per_sample(packets, [&](const Uvs& uv) { sink = texture.sample(uv).r[0]; });
    score.scalar_nanoseconds = nanoseconds_per_sample(packets, [&](const Uvs& uv) {
        for (int lane = 0; lane < uv.size; ++lane) sink = texture.sample(uv[lane]).r;
    });
    return score;
}

}  // namespace multum
