#pragma once

#include <string>
#include <vector>

#include "support/scenes.hpp"

namespace multum::bench {

/// Makes an OpenGL context on Mesa's llvmpipe current, with no display. Returns Mesa's name and version.
/// Throws if there is no llvmpipe.
std::string start_llvmpipe(int threads);

/// A `Player` that draws through OpenGL.
class GlPlayer {
public:
    explicit GlPlayer(const Scene& scene);
    GlPlayer(const GlPlayer&) = delete;
    GlPlayer& operator=(const GlPlayer&) = delete;
    ~GlPlayer();

    /// Returns when the last pixel is drawn. Reading the frame back is not part of it.
    void draw() const;
    [[nodiscard]] Image image() const;

private:
    /// Returns its vertex array.
    unsigned upload(const Mesh& mesh);
    template <class Values>
    void upload_buffer(unsigned kind, const Values& values);
    void upload_skin_or_instances();
    void upload_texture();
    /// `output` names what its fragment shader writes.
    [[nodiscard]] unsigned compile(const char* output) const;
    void make_framebuffer(int which, int samples);
    void count_shadow_volumes() const;

    Scene scene_;
    std::vector<unsigned> buffers_, renderbuffers_;
    unsigned vertex_array_ = 0, volumes_array_ = 0, texture_ = 0;
    unsigned program_ = 0, ambient_program_ = 0, volumes_program_ = 0;
    /// The one that is drawn into, and the one into which its samples are resolved.
    unsigned framebuffers_[2] = {};
};

}  // namespace multum::bench
