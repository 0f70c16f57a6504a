#pragma once

#include <string>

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
    void upload_mesh();
    void upload_texture();
    void compile_shaders();
    void make_framebuffer(int which, int samples);

    Scene scene_;
    unsigned vertex_array_ = 0, buffers_[4] = {}, texture_ = 0, program_ = 0;
    /// The one that is drawn into, and the one into which its samples are resolved.
    unsigned framebuffers_[2] = {}, renderbuffers_[2][2] = {};
};

}  // namespace multum::bench
