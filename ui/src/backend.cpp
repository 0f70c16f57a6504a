#include "backend.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "multum/error.hpp"
#include "multum/materials.hpp"

namespace multum {

// Through the versions, an ImTextureID has been a pointer and a 64-bit number.
using TextureBits = std::conditional_t<std::is_pointer_v<ImTextureID>, std::uintptr_t, ImTextureID>;

ImTextureID imgui_texture(const Texture& texture) {
    return std::bit_cast<ImTextureID>(TextureBits{std::bit_cast<std::uintptr_t>(&texture)});
}

namespace detail {
namespace {

/// In seconds. ImGui refuses a step of 0.
constexpr float instant = 1e-6f;

const Texture& texture_of(const ImDrawCmd& command) {
    return *std::bit_cast<const Texture*>(static_cast<std::uintptr_t>(std::bit_cast<TextureBits>(command.GetTexID())));
}

std::optional<float> scale_from_environment() {
    const char* text = std::getenv("MULTUM_UI_SCALE");
    if (text == nullptr || *text == '\0') return std::nullopt;
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    if (float scale = 0; stream >> scale && stream.eof() && scale >= 1 && scale <= 4) return scale;
    throw Error("MULTUM_UI_SCALE is '" + std::string(text) + "': it must be a number from 1 to 4");
}

void set_style(ImGuiStyle& style) {
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowPadding = {10, 10};
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = style.Colors[ImGuiCol_TitleBgCollapsed] = {0.05f, 0.055f, 0.07f, 0.85f};
    style.Colors[ImGuiCol_TextDisabled] = {0.62f, 0.65f, 0.7f, 1};
}

void feed_mouse(ImGuiIO& io, const Input& input, float scale) {
    io.MousePos = {input.mouse().x / scale, input.mouse().y / scale};
    io.MouseDown[ImGuiMouseButton_Left] = input.held(Key::mouse_left);
    io.MouseDown[ImGuiMouseButton_Right] = input.held(Key::mouse_right);
    io.MouseDown[ImGuiMouseButton_Middle] = input.held(Key::mouse_middle);
    io.MouseWheel = input.wheel();
}

/// ImGui hears the keyboard only while it has a cursor in some text. At other times, the keys are the program's.
void feed_keys(ImGuiIO& io, const Input& input, bool typing) {
    constexpr std::pair<Key, decltype(ImGuiKey_Tab)> editing_keys[] = {{Key::backspace, ImGuiKey_Backspace},
                                                                       {Key::enter, ImGuiKey_Enter},
                                                                       {Key::escape, ImGuiKey_Escape},
                                                                       {Key::left, ImGuiKey_LeftArrow},
                                                                       {Key::right, ImGuiKey_RightArrow},
                                                                       {Key::home, ImGuiKey_Home},
                                                                       {Key::end, ImGuiKey_End}};
    for (const auto& [key, name] : editing_keys) {
        const bool down = typing && (input.pressed(key) || input.held(key));
#if IMGUI_VERSION_NUM >= 18700
        io.AddKeyEvent(name, down);
#else
        io.KeyMap[name] = static_cast<int>(key);
        io.KeysDown[static_cast<int>(key)] = down;
#endif
    }
    for (const Event& event : input.events()) {
        if (!typing || event.kind != Event::Kind::press || event.key < key(' ') || event.key > key('~')) continue;
        const bool capital = input.held(Key::shift) && event.key >= key('a') && event.key <= key('z');
        io.AddInputCharacter(static_cast<unsigned>(event.key) - (capital ? 'a' - 'A' : 0));
    }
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
        // A slider whose variable is NaN puts its handle nowhere, and a mesh would refuse that.
        const bool is_placed = std::isfinite(vertex.pos.x) && std::isfinite(vertex.pos.y);
        data.positions.push_back(is_placed ? Vec3{vertex.pos.x, vertex.pos.y, 0} : Vec3{});
        data.normals.push_back({0, 0, 1});
        data.uvs.push_back({vertex.uv.x, 1 - vertex.uv.y});  // ImGui's v runs down
        data.colors.push_back(srgb ? decode_srgb(color) : color);
    }
    return Mesh(std::move(data));
}

Rect scissor_of(const ImDrawCmd& command, float scale, const Frame& frame) {
    const auto pixels = [&](float points, int limit) {
        return static_cast<int>(exact::clamp(points * scale + 0.5f, 0, static_cast<float>(limit)));
    };
    const int x = pixels(command.ClipRect.x, frame.width()), y = pixels(command.ClipRect.y, frame.height());
    return {x, y, pixels(command.ClipRect.z, frame.width()) - x, pixels(command.ClipRect.w, frame.height()) - y};
}

}  // namespace

ImGuiBackend::ImGuiBackend()
    : chosen_scale_(scale_from_environment()), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;  // an Input has spread its events over the steps already
#endif
    set_style(ImGui::GetStyle());
}

void ImGuiBackend::begin(float dt, const Input& input) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    const float scale = chosen_scale_.value_or(exact::clamp(input.scale(), 1, 4));
    Letters& letters = letters_ ? *letters_ : letters_.emplace(*io.Fonts);
    io.Fonts->SetTexID(imgui_texture(letters.at(scale)));
    io.DeltaTime = dt > instant ? dt : instant;
    io.DisplaySize = {input.size().x / scale, input.size().y / scale};
    io.DisplayFramebufferScale = {scale, scale};

    takes_keys_ = io.WantTextInput;
    feed_mouse(io, input, scale);
    feed_keys(io, input, takes_keys_);
    ImGui::NewFrame();
    takes_mouse_ = io.WantCaptureMouse;
}

void ImGuiBackend::begin_move(Vec2 pixel) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = instant;
    io.MousePos = {pixel.x / io.DisplayFramebufferScale.x, pixel.y / io.DisplayFramebufferScale.y};
    ImGui::NewFrame();
}

void ImGuiBackend::end() {
    ImGui::SetCurrentContext(context_.get());
    ImGui::Render();
}

bool ImGuiBackend::takes(const Event& event) const {
    // Moves and releases always go on, so that the program knows where the mouse is, and no key sticks.
    if (event.kind == Event::Kind::press) return is_mouse_button(event.key) ? takes_mouse_ : takes_keys_;
    return event.kind == Event::Kind::wheel && takes_mouse_;
}

void ImGuiBackend::draw(Frame& frame) const {
    ImGui::SetCurrentContext(context_.get());
    const ImDrawData* data = ImGui::GetDrawData();
    if (data == nullptr) return;

    const float scale = data->FramebufferScale.x;
    const float right = static_cast<float>(frame.width()) / scale, bottom = static_cast<float>(frame.height()) / scale;
    const Camera camera = {.eye = {0, 0, 1}, .projection = orthographic(0, right, bottom, 0, 0, 2)};
    const DrawOptions options = {.blend = Blend::over, .depth_test = Compare::always, .depth_write = false};

    for (int i = 0; i < data->CmdListsCount; ++i) {
        const ImDrawList& list = *data->CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const Rect scissor = scissor_of(command, scale, frame);
            if (command.ElemCount == 0 || scissor.width <= 0 || scissor.height <= 0) continue;
            frame.view(camera, {.scissor = scissor})
                .draw(mesh_of(list, command, frame.options().srgb), Unlit{texture_of(command)}, options);
        }
    }
}

}  // namespace detail
}  // namespace multum
