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
    #if defined(SKINNED)
    layout(location = 3) in ivec4 joints;
    layout(location = 4) in vec4 weights;
    uniform mat4 pose[32];
    #elif defined(INSTANCED)
    layout(location = 3) in mat4 place;
    #endif
    uniform mat4 clip_from_world;
    invariant gl_Position;
    out vec3 position, normal;
    out vec2 uv;
    void main() {
    #if defined(SKINNED)
        mat4 place = pose[joints.x] * weights.x + pose[joints.y] * weights.y + pose[joints.z] * weights.z +
                     pose[joints.w] * weights.w;
    #endif
    #if defined(SKINNED) || defined(INSTANCED)
        position = (place * vec4(mesh_position, 1)).xyz;
        normal = mat3(place) * mesh_normal;
    #else
        position = mesh_position;
        normal = mesh_normal;
    #endif
        uv = mesh_uv;
        gl_Position = clip_from_world * vec4(position, 1);
    })";

constexpr const char* fragment_shader = R"(
    in vec3 position, normal;
    in vec2 uv;
    uniform sampler2D picture;
    uniform vec3 eye, light;
    uniform float opacity;
    layout(location = 0) out vec4 result;
    #if defined(G_BUFFER)
    layout(location = 1) out vec4 normal_result;
    layout(location = 2) out vec4 position_result;
    #endif
    void main() {
        vec3 color = texture(picture, uv).rgb;
    #if defined(G_BUFFER)
        normal_result = vec4(normalize(normal), 1);
        position_result = vec4(position, 1);
    #elif defined(AMBIENT)
        color *= 0.2;
    #elif defined(LIT)
        vec3 n = normalize(normal);
        float facing = dot(n, light);
        float highlight = pow(max(dot(2 * facing * n - light, normalize(eye - position)), 0), 32);
        color = color * (0.2 + 0.8 * max(facing, 0)) + (facing > 0 ? 0.3 * highlight : 0);
    #endif
    #if !defined(NOTHING)
        result = vec4(color, opacity);
    #endif
    })";

/// OpenGL's first row is the bottom one.
Image upside_down(Image image) {
    for (int y = 0; y < image.height() / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width(), &image.at(0, image.height() - 1 - y));
    }
    return image;
}

void point_at_floats(GLuint slot, GLint count, GLsizei stride, std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    glVertexAttribPointer(slot, count, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
    glEnableVertexAttribArray(slot);
}

void draw_triangles(const Mesh& mesh, std::size_t copies = 1) {
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices().size()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(copies));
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
    if (scene.shadow_volumes) {
        volumes_array_ = upload(*scene.shadow_volumes);
        ambient_program_ = compile("AMBIENT");
        volumes_program_ = compile("NOTHING");
    }
    vertex_array_ = upload(scene.mesh);
    upload_skin_or_instances();
    upload_texture();
    program_ = compile(scene.g_buffer ? "G_BUFFER" : scene.lit ? "LIT" : "UNLIT");
    make_framebuffer(0, scene.samples > 1 ? scene.samples : 0);
    if (scene.samples > 1) make_framebuffer(1, 0);

    glViewport(0, 0, scene.width, scene.height);
    glClearColor(sky.r, sky.g, sky.b, 1);
    glEnable(GL_DEPTH_TEST);
    enable_if(scene.opacity == 1, GL_CULL_FACE);
    enable_if(scene.opacity < 1, GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glFrontFace(GL_CW);  // see compile
}

GlPlayer::~GlPlayer() {
    glDeleteFramebuffers(2, framebuffers_);
    for (const GLuint buffer : renderbuffers_) glDeleteRenderbuffers(1, &buffer);
    for (const GLuint program : {program_, ambient_program_, volumes_program_}) glDeleteProgram(program);
    glDeleteTextures(1, &texture_);
    for (const GLuint buffer : buffers_) glDeleteBuffers(1, &buffer);
    for (const GLuint array : {vertex_array_, volumes_array_}) glDeleteVertexArrays(1, &array);
}

template <class Values>
void GlPlayer::upload_buffer(unsigned kind, const Values& values) {
    glGenBuffers(1, &buffers_.emplace_back());
    glBindBuffer(kind, buffers_.back());
    glBufferData(kind, static_cast<GLsizeiptr>(values.size() * sizeof values[0]), values.data(), GL_STATIC_DRAW);
}

unsigned GlPlayer::upload(const Mesh& mesh) {
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    const auto attribute = [&](GLuint slot, auto values) {
        if (values.empty()) return;
        upload_buffer(GL_ARRAY_BUFFER, values);
        point_at_floats(slot, sizeof values[0] / sizeof(float), 0, 0);
    };
    attribute(0, mesh.positions());
    attribute(1, mesh.normals());
    attribute(2, mesh.uvs());
    upload_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices());
    return array;
}

void GlPlayer::upload_skin_or_instances() {
    if (!scene_.skin.empty()) {
        upload_buffer(GL_ARRAY_BUFFER, scene_.skin);
        glVertexAttribIPointer(3, 4, GL_INT, sizeof(JointWeights), nullptr);
        glEnableVertexAttribArray(3);
        point_at_floats(4, 4, sizeof(JointWeights), offsetof(JointWeights, weights));
    } else if (!scene_.instances.empty()) {
        upload_buffer(GL_ARRAY_BUFFER, scene_.instances);
        for (GLuint column = 0; column < 4; ++column) {
            point_at_floats(3 + column, 4, sizeof(Mat4), column * sizeof(Vec4));
            glVertexAttribDivisor(3 + column, 1);
        }
    }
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
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, scene_.bilinear ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    const GLint wrap = scene_.wrap == Wrap::repeat   ? GL_REPEAT
                       : scene_.wrap == Wrap::mirror ? GL_MIRRORED_REPEAT
                                                     : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

unsigned GlPlayer::compile(const char* output) const {
    const GLuint program = glCreateProgram();
    for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const char* parts[] = {"#version 330 core\n",
                               "#define ",
                               output,
                               "\n",
                               scene_.skin.empty() ? "" : "#define SKINNED\n",
                               scene_.instances.empty() ? "" : "#define INSTANCED\n",
                               kind == GL_VERTEX_SHADER ? vertex_shader : fragment_shader};
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, std::size(parts), parts, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    // Drawn upside down, OpenGL's rows are in our order, and its four samples in the same places as ours.
    const Camera& camera = scene_.camera;
    const float aspect = static_cast<float>(scene_.width) / static_cast<float>(scene_.height);
    const Mat4 clip_from_world = scale({1, -1, 1}) * camera.clip_from_view(aspect) * camera.view_from_world();
    const Vec3 light = normalize(toward_light);
    glUniformMatrix4fv(glGetUniformLocation(program, "clip_from_world"), 1, GL_FALSE, &clip_from_world.column[0].x);
    glUniform3f(glGetUniformLocation(program, "eye"), camera.eye.x, camera.eye.y, camera.eye.z);
    glUniform3f(glGetUniformLocation(program, "light"), light.x, light.y, light.z);
    glUniform1f(glGetUniformLocation(program, "opacity"), scene_.opacity);
    return program;
}

void GlPlayer::make_framebuffer(int which, int samples) {
    glGenFramebuffers(1, &framebuffers_[which]);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[which]);
    const auto attach = [&](GLenum format, GLenum place) {
        glGenRenderbuffers(1, &renderbuffers_.emplace_back());
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers_.back());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, scene_.width, scene_.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, renderbuffers_.back());
    };
    const GLenum places[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
    const int layers = scene_.g_buffer ? 3 : 1;
    for (int i = 0; i < layers; ++i) attach(scene_.g_buffer ? GL_RGBA32F : GL_RGBA8, places[i]);
    glDrawBuffers(layers, places);
    if (scene_.shadow_volumes) return attach(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    attach(GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
}

/// Draws the first two passes, and leaves all set for the lit one.
void GlPlayer::count_shadow_volumes() const {
    glUseProgram(ambient_program_);
    draw_triangles(scene_.mesh);

    glUseProgram(volumes_program_);
    glBindVertexArray(volumes_array_);
    glDepthMask(GL_FALSE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, 255);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
    if (scene_.shadow_volumes) draw_triangles(*scene_.shadow_volumes);

    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_EQUAL);
    glStencilFunc(GL_EQUAL, 0, 255);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

void GlPlayer::draw() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glDisable(GL_STENCIL_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glDepthMask(scene_.opacity == 1 ? GL_TRUE : GL_FALSE);
    if (scene_.shadow_volumes) count_shadow_volumes();
    if (!scene_.pose.empty()) {
        glUniformMatrix4fv(glGetUniformLocation(program_, "pose"), static_cast<GLsizei>(scene_.pose.size()), GL_FALSE,
                           &scene_.pose[0].column[0].x);
    }
    draw_triangles(scene_.mesh, std::max<std::size_t>(scene_.instances.size(), 1));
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
    if (scene_.g_buffer) {
        const auto layer = [&](GLenum i) {
            RgbaFloatImage floats(scene_.width, scene_.height);
            glReadBuffer(GL_COLOR_ATTACHMENT0 + i);
            glReadPixels(0, 0, floats.width(), floats.height(), GL_RGBA, GL_FLOAT, floats.pixels().data());
            return floats;
        };
        image = picture_of(layer(0), layer(1), layer(2));
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        throw Error("OpenGL reports error " + std::to_string(error));
    return image;
}

}  // namespace multum::bench
