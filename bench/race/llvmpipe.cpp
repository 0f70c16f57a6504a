#include "race/llvmpipe.hpp"

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <algorithm>
#include <cstdlib>

namespace multum::bench {
namespace {

constexpr const char* vertex_shader = R"(
    layout(location = 0) in vec3 mesh_position;
    layout(location = 1) in vec3 mesh_normal;
    layout(location = 2) in vec2 mesh_uv;
    uniform mat4 clip_from_world;
    out vec3 position, normal;
    out vec2 uv;
    void main() {
        position = mesh_position;
        normal = mesh_normal;
        uv = mesh_uv;
        gl_Position = clip_from_world * vec4(mesh_position, 1);
    })";

constexpr const char* fragment_shader = R"(
    in vec3 position, normal;
    in vec2 uv;
    uniform sampler2D picture;
    uniform vec3 eye, light;
    uniform float opacity;
    out vec4 result;
    void main() {
        vec3 color = texture(picture, uv).rgb;
    #if LIT
        vec3 n = normalize(normal);
        float facing = dot(n, light);
        float highlight = pow(max(dot(2 * facing * n - light, normalize(eye - position)), 0), 32);
        color = color * (0.2 + 0.8 * max(facing, 0)) + (facing > 0 ? 0.3 * highlight : 0);
    #endif
        result = vec4(color, opacity);
    })";

/// OpenGL's first row is the bottom one.
Image upside_down(Image image) {
    for (int y = 0; y < image.height() / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width(), &image.at(0, image.height() - 1 - y));
    }
    return image;
}

void enable_if(bool condition, GLenum feature) { (condition ? glEnable : glDisable)(feature); }

}  // namespace

std::string start_llvmpipe(int threads) {
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    // 0 is the calling thread alone, which is llvmpipe's quickest way on one core.
    setenv("LP_NUM_THREADS", std::to_string(threads == 1 ? 0 : threads).c_str(), 1);

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    const bool started =
        eglInitialize(display, nullptr, nullptr) != 0 && eglBindAPI(EGL_OPENGL_API) != 0 &&
        eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, version)) != 0;
    const auto text = [](GLenum name) { return std::string(reinterpret_cast<const char*>(glGetString(name))); };
    if (!started || glGetString(GL_RENDERER) == nullptr || !text(GL_RENDERER).starts_with("llvmpipe")) {
        throw Error("cannot start llvmpipe through EGL: install Mesa (libegl-mesa0 and libgl1-mesa-dri on Debian)");
    }
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

GlPlayer::GlPlayer(const Scene& scene) : scene_(scene) {
    upload_mesh();
    upload_texture();
    compile_shaders();
    make_framebuffer(0, scene.samples > 1 ? scene.samples : 0);
    if (scene.samples > 1) make_framebuffer(1, 0);

    glViewport(0, 0, scene.width, scene.height);
    glClearColor(sky.r, sky.g, sky.b, 1);
    glEnable(GL_DEPTH_TEST);
    enable_if(scene.opacity == 1, GL_CULL_FACE);
    enable_if(scene.opacity < 1, GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glFrontFace(GL_CW);  // see compile_shaders
}

GlPlayer::~GlPlayer() {
    glDeleteFramebuffers(2, framebuffers_);
    for (const auto& pair : renderbuffers_) glDeleteRenderbuffers(2, pair);
    glDeleteProgram(program_);
    glDeleteTextures(1, &texture_);
    glDeleteBuffers(4, buffers_);
    glDeleteVertexArrays(1, &vertex_array_);
}

void GlPlayer::upload_mesh() {
    glGenVertexArrays(1, &vertex_array_);
    glBindVertexArray(vertex_array_);
    glGenBuffers(4, buffers_);
    const auto upload = [&](GLenum kind, GLuint slot, auto values) {
        glBindBuffer(kind, buffers_[slot]);
        glBufferData(kind, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), GL_STATIC_DRAW);
        if (kind != GL_ARRAY_BUFFER) return;
        glVertexAttribPointer(slot, sizeof values[0] / 4, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(slot);
    };
    upload(GL_ARRAY_BUFFER, 0, scene_.mesh.positions());
    upload(GL_ARRAY_BUFFER, 1, scene_.mesh.normals());
    upload(GL_ARRAY_BUFFER, 2, scene_.mesh.uvs());
    upload(GL_ELEMENT_ARRAY_BUFFER, 3, scene_.mesh.indices());
}

void GlPlayer::upload_texture() {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);

    // Our levels, since glGenerateMipmap skips texels where a side is odd.
    const Texture ours(scene_.picture);
    for (int level = 0; level < ours.level_count(); ++level) {
        const Image picture = upside_down(ours.image(level));
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture.width(), picture.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.pixels().data());
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    const GLint wrap = scene_.wrap == Wrap::repeat   ? GL_REPEAT
                       : scene_.wrap == Wrap::mirror ? GL_MIRRORED_REPEAT
                                                     : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void GlPlayer::compile_shaders() {
    program_ = glCreateProgram();
    for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const char* parts[] = {"#version 330 core\n", scene_.lit ? "#define LIT 1\n" : "#define LIT 0\n",
                               kind == GL_VERTEX_SHADER ? vertex_shader : fragment_shader};
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 3, parts, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program_);
    glUseProgram(program_);

    // Drawn upside down, OpenGL's rows are in our order, and its four samples in the same places as ours.
    const Camera& camera = scene_.camera;
    const float aspect = static_cast<float>(scene_.width) / static_cast<float>(scene_.height);
    const Mat4 clip_from_world = scale({1, -1, 1}) * camera.clip_from_view(aspect) * camera.view_from_world();
    const Vec3 light = normalize(toward_light);
    glUniformMatrix4fv(glGetUniformLocation(program_, "clip_from_world"), 1, GL_FALSE, &clip_from_world.column[0].x);
    glUniform3f(glGetUniformLocation(program_, "eye"), camera.eye.x, camera.eye.y, camera.eye.z);
    glUniform3f(glGetUniformLocation(program_, "light"), light.x, light.y, light.z);
    glUniform1f(glGetUniformLocation(program_, "opacity"), scene_.opacity);
}

void GlPlayer::make_framebuffer(int which, int samples) {
    glGenFramebuffers(1, &framebuffers_[which]);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[which]);
    const auto attach = [&](GLuint& buffer, GLenum format, GLenum place) {
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, scene_.width, scene_.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    };
    attach(renderbuffers_[which][0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(renderbuffers_[which][1], GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
}

void GlPlayer::draw() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDepthMask(scene_.opacity == 1 ? GL_TRUE : GL_FALSE);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(scene_.mesh.indices().size()), GL_UNSIGNED_INT, nullptr);
    if (scene_.samples > 1) {
        const int w = scene_.width, h = scene_.height;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers_[1]);
        glBlitFramebuffer(0, 0, w, h, 0, 0, w, h, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glFinish();
}

Image GlPlayer::image() const {
    Image image(scene_.width, scene_.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers_[scene_.samples > 1 ? 1 : 0]);
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        throw Error("OpenGL reports error " + std::to_string(error));
    return image;
}

}  // namespace multum::bench
