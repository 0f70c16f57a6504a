// Decoding images is most of the time that a model takes to load.

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>

#include "formats/gltf/material.hpp"

namespace multum::detail::gltf {
namespace {

struct ImageJob {
    std::string name = {};
    std::string_view bytes = {};
    std::shared_ptr<const Image> image = {};
    std::exception_ptr failure = {};
    /// What has been made of it, for each glossiness.
    std::map<float, std::shared_ptr<const Image>> roughness = {};
};

void decode_all(std::vector<ImageJob>& jobs) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < jobs.size(); i = next++) {
            try {
                jobs[i].image = std::make_shared<const Image>(decode_image(jobs[i].bytes, jobs[i].name));
            } catch (...) {
                jobs[i].failure = std::current_exception();
            }
        }
    };
    std::vector<std::thread> helpers;
    try {
        const std::size_t threads = std::min<std::size_t>(jobs.size(), std::thread::hardware_concurrency());
        while (helpers.size() + 1 < threads) helpers.emplace_back(work);
    } catch (const std::exception&) {
        // Where no more threads can be started, as in a browser, this one does the rest.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
}

/// From an image whose alpha times `glossiness` is 1 - roughness, one whose green is the roughness.
std::shared_ptr<const Image> roughness_image(Image image, float glossiness) {
    std::uint8_t roughness[256];
    for (int alpha = 0; alpha < 256; ++alpha)
        roughness[alpha] = to_rgba8(gray(1 - glossiness * static_cast<float>(alpha) / 255)).g;
    for (Rgba8& pixel : image.pixels()) pixel = {255, roughness[pixel.a], 255};
    return std::make_shared<const Image>(std::move(image));
}

/// For each of the document's images, its place among `jobs`, or -1 if it is not used or not there.
std::vector<int> gather_jobs(Document& document, std::span<Finish* const> finishes, std::vector<ImageJob>& jobs) {
    const std::span<const JsonValue> records = document["images"].list();
    std::vector<int> job_of_image(records.size(), -1);
    std::vector<char> seen(records.size());
    std::map<std::pair<const char*, std::size_t>, int> job_of_bytes;
    for (const Finish* finish : finishes) {
        for (const int index : finish->images) {
            if (index < 0 || std::exchange(seen[index], 1) != 0) continue;
            const std::string& uri = records[index]["uri"].text;
            const bool is_file = !uri.empty() && lower_case(uri.substr(0, 5)) != "data:";
            ImageJob job = {is_file ? in_quotes(percent_decoded(uri)) : numbered("image", index)};
            try {
                job.bytes = uri.empty() ? document.view(records[index]["bufferView"].index())
                                        : document.bytes_at(uri, "the texture");
            } catch (const Error& error) {
                document.warn(is_file ? error.what() : job.name + ": " + error.what());
                continue;
            }
            const auto [entry, is_new] =
                job_of_bytes.try_emplace({job.bytes.data(), job.bytes.size()}, static_cast<int>(jobs.size()));
            if (is_new) jobs.push_back(std::move(job));
            job_of_image[index] = entry->second;
        }
    }
    return job_of_image;
}

}  // namespace

void load_images(Document& document, std::span<Finish* const> finishes) {
    std::vector<ImageJob> jobs;
    const std::vector<int> job_of_image = gather_jobs(document, finishes, jobs);
    decode_all(jobs);
    for (const ImageJob& job : jobs) {
        try {
            if (job.failure) std::rethrow_exception(job.failure);
        } catch (const Error& error) {
            document.warn(error.what());
        }
    }

    for (Finish* finish : finishes) {
        ModelMaterial& m = finish->material;
        std::shared_ptr<const Image>* const images[Finish::slots] = {&m.image,          &m.metal_rough.image,
                                                                     &m.normal.image,   &m.occlusion.image,
                                                                     &m.emission.image, &m.transmitted.image};
        for (int slot = 0; slot < Finish::slots; ++slot) {
            const int index = finish->images[slot];
            if (index >= 0 && job_of_image[index] >= 0) *images[slot] = jobs[job_of_image[index]].image;
        }
        if (finish->images[Finish::emission] >= 0 && !m.emission.image) m.emissive = gray(0);
        if (!finish->glossiness || !m.metal_rough.image) continue;
        const float glossiness = *finish->glossiness;
        auto& made = jobs[job_of_image[finish->images[Finish::metal_rough]]].roughness[glossiness];
        if (!made) made = roughness_image(*m.metal_rough.image, glossiness);
        m.metal_rough.image = made;
        m.roughness = 1;
    }
}

}  // namespace multum::detail::gltf
