#include "framework/ui.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "multum/materials.hpp"

namespace multum::demos {
namespace {

std::unique_ptr<Texture> font_texture(ImFontAtlas& atlas) {
    unsigned char* coverage = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
    Image image(width, height);
    for (Rgba8& pixel : image.pixels()) pixel = {255, 255, 255, *coverage++};
    // The font is a bitmap, and is only ever drawn at a whole multiple of its size.
    return std::make_unique<Texture>(image, TextureOptions{.filter = Filter::nearest, .wrap = Wrap::clamp});
}

void set_style(ImGuiStyle& style) {
    style.AntiAliasedLinesUseTex = false;  // which would need the font to be filtered
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowPadding = {10, 10};
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.05f, 0.055f, 0.07f, 0.85f};
    style.Colors[ImGuiCol_TextDisabled] = {0.62f, 0.65f, 0.7f, 1};
}

/// The triangles of one of ImGui's commands, with only the vertices that they use.
Mesh mesh_of(const ImDrawList& list, const ImDrawCmd& command, bool srgb) {
    const std::span<const ImDrawIdx> indices(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    const auto [lowest, highest] = std::minmax_element(indices.begin(), indices.end());

    MeshData data;
    for (const ImDrawIdx index : indices) data.indices.push_back(index - *lowest);
    for (const ImDrawVert& vertex :
         std::span(list.VtxBuffer.Data + command.VtxOffset + *lowest, *highest - *lowest + 1)) {
        const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(vertex.col);
        const Color color = {channels.x, channels.y, channels.z, channels.w};
        data.positions.push_back({vertex.pos.x, vertex.pos.y, 0});
        data.normals.push_back({0, 0, 1});
        data.uvs.push_back({vertex.uv.x, 1 - vertex.uv.y});  // ImGui's v runs down
        data.colors.push_back(srgb ? decode_srgb(color) : color);
    }
    return Mesh(std::move(data));
}

Rect scissor_of(const ImDrawCmd& command, float scale, const Frame& frame) {
    const auto pixels = [&](float points, int limit) {
        return static_cast<int>(exact::clamp(points * scale, 0, static_cast<float>(limit)));
    };
    const int x = pixels(command.ClipRect.x, frame.width()), y = pixels(command.ClipRect.y, frame.height());
    return {x, y, pixels(command.ClipRect.z, frame.width()) - x, pixels(command.ClipRect.w, frame.height()) - y};
}

}  // namespace

Ui::Ui() : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    font_ = font_texture(*io.Fonts);
    io.Fonts->SetTexID(font_.get());
    set_style(ImGui::GetStyle());
}

void Ui::begin(float dt, const Input& input) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    const float scale = std::max(std::round(input.scale()), 1.f);
    io.DeltaTime = dt;
    io.DisplaySize = {input.size().x / scale, input.size().y / scale};
    io.DisplayFramebufferScale = {scale, scale};
    io.MousePos = {input.mouse().x / scale, input.mouse().y / scale};
    io.MouseDown[ImGuiMouseButton_Left] = input.held(Key::mouse_left);
    io.MouseDown[ImGuiMouseButton_Right] = input.held(Key::mouse_right);
    io.MouseDown[ImGuiMouseButton_Middle] = input.held(Key::mouse_middle);
    io.MouseWheel = input.wheel();
    ImGui::NewFrame();
}

void Ui::end() {
    ImGui::SetCurrentContext(context_.get());
    ImGui::Render();
}

bool Ui::wants_mouse() const {
    ImGui::SetCurrentContext(context_.get());
    return ImGui::GetIO().WantCaptureMouse;
}

void Ui::draw(Frame& frame) const {
    ImGui::SetCurrentContext(context_.get());
    const ImDrawData* data = ImGui::GetDrawData();
    if (data == nullptr) return;

    const float scale = data->FramebufferScale.x;
    const float right = static_cast<float>(frame.width()) / scale, bottom = static_cast<float>(frame.height()) / scale;
    const Camera camera = {.eye = {0, 0, 1}, .projection = orthographic(0, right, bottom, 0, 0, 2)};
    const DrawOptions options = {.blend = Blend::over, .depth_test = Compare::always, .depth_write = false};

    for (const ImDrawList* list : std::span(data->CmdLists, data->CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const Rect scissor = scissor_of(command, scale, frame);
            if (command.ElemCount == 0 || scissor.width <= 0 || scissor.height <= 0) continue;
            const Texture& texture = *static_cast<const Texture*>(command.TextureId);
            frame.view(camera, {.scissor = scissor})
                .draw(mesh_of(*list, command, frame.options().srgb), Unlit{texture}, options);
        }
    }
}

}  // namespace multum::demos
