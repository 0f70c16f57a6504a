// Every function of version 1.0, called with all its arguments and with as few as it needs. None of this runs: the
// test is that it compiles and links. Nothing here may be changed or removed before version 2.

#include <concepts>
#include <filesystem>
#include <multum/multum.hpp>
#include <multum/window.hpp>

namespace released_functions {

using namespace multum;

void* nowhere = nullptr;

template <class T>
T& changeable() {
    return *static_cast<T*>(nowhere);
}

template <class T>
const T& some() {
    return changeable<T>();
}

template <class T>
T converted(T value) {
    return value;
}

template <class T>
void gives(const std::same_as<T> auto&... /*results*/) {}

void angle_hpp() {
    gives<Angle>(Angle(), degrees(some<double>()), radians(some<double>()), -some<Angle>(),
                 some<Angle>() + some<Angle>(), some<Angle>() - changeable<Angle>(), some<Angle>() * some<double>(),
                 some<double>() * some<Angle>(), some<Angle>() / some<double>(), changeable<Angle>() += some<Angle>(),
                 changeable<Angle>() -= some<Angle>());
    gives<float>(some<Angle>().in_degrees(), some<Angle>().in_radians(), sin(some<Angle>()), cos(some<Angle>()),
                 tan(some<Angle>()));
    gives<bool>(some<Angle>() == changeable<Angle>(), some<Angle>() < changeable<Angle>(),
                some<Angle>() > changeable<Angle>(), some<Angle>() <= changeable<Angle>(),
                some<Angle>() >= changeable<Angle>());
}

void arcball_hpp() {
    gives<Arcball>(Arcball(), Arcball(some<Bounds>()), Arcball(some<Camera>(), some<Bounds>()));
    changeable<Arcball>().update(some<Input>());
    changeable<Arcball>().reset();
    gives<Camera>(some<Arcball>().camera());
}

void billboard_hpp() {
    gives<Mat4>(billboard(some<Vec3>(), some<Vec3>()), billboard(some<Vec3>(), some<Vec3>(), some<Vec3>()),
                axial_billboard(some<Vec3>(), some<Vec3>()), axial_billboard(some<Vec3>(), some<Vec3>(), some<Vec3>()));
}

void camera_hpp() {
    gives<Camera>(Camera::framing(some<Bounds>()),
                  Camera::framing(some<Bounds>(), some<float>(), some<Vec3>(), some<Angle>()),
                  some<Camera>().with_depth_fitted_to(some<Bounds>()));
    gives<Mat4>(some<Camera>().view_from_world(), some<Camera>().clip_from_view(some<float>()));
}

void color_hpp() {
    gives<bool>(some<Color>() == changeable<Color>(), some<Rgba8>() == changeable<Rgba8>());
    gives<Color>(gray(some<float>()), to_color(some<Vec3>()), to_color(some<Vec3>(), some<float>()),
                 with_alpha(some<Color>(), some<float>()), some<Color>() + some<Color>(),
                 some<Color>() - changeable<Color>(), some<Color>() * some<Color>(), some<Color>() * some<float>(),
                 some<float>() * some<Color>(), some<Color>() / some<float>(), changeable<Color>() += some<Color>(),
                 changeable<Color>() -= some<Color>(), changeable<Color>() *= some<Color>(),
                 changeable<Color>() *= some<float>(), changeable<Color>() /= some<float>(),
                 lerp(some<Color>(), some<Color>(), some<float>()), to_color(some<Rgba8>()), encode_srgb(some<Color>()),
                 decode_srgb(some<Color>()));
    gives<Vec3>(rgb(some<Color>()));
    gives<Rgba8>(to_rgba8(some<Color>()));
}

void comparison_hpp() {
    gives<Comparison>(compare_images(some<Image>(), some<Image>()),
                      compare_images(some<Image>(), some<Image>(), some<ComparisonOptions>()));
    gives<Image>(difference_image(some<Image>(), some<Image>()),
                 difference_image(some<Image>(), some<Image>(), some<ComparisonOptions>()));
    gives<std::string>(describe(some<Comparison>()), to_json(some<Comparison>()));
}

void cube_map_hpp() {
    gives<CubeMap>(CubeMap(some<std::array<Image, 6>>()),
                   CubeMap(some<std::array<Image, 6>>(), some<CubeMapOptions>()));
    gives<Color>(some<CubeMap>().sample(some<Uvw>()), some<CubeMap>().sample(some<Vec3>(), some<float>()));
    gives<Colors>(some<CubeMap>().sample(some<Uvws>()), some<CubeMap>().sample(some<Vec3s>(), some<Floats>()));
    gives<Map<Color>>(some<CubeMap>().sky(), some<CubeMap>().reflection());
    gives<int>(some<CubeMap>().side(), some<CubeMap>().level_count());
}

void detail_layers_hpp() {
    gives<Map<Color>>(with_detail(some<Map<Color>>(), some<std::vector<DetailLayer>>()),
                      with_detail(some<Map<Color>>(), some<std::vector<DetailLayer>>(), some<DetailOptions>()));
}

void draw_options_hpp() {
    gives<bool>(some<Blend::Rule>() == changeable<Blend::Rule>(), some<Blend>() == changeable<Blend>(),
                some<ColorMask>() == changeable<ColorMask>());
}

void exact_hpp() {
    gives<float>(exact::min(some<float>(), some<float>()), exact::max(some<float>(), some<float>()),
                 exact::clamp(some<float>(), some<float>(), some<float>()),
                 exact::lerp(some<float>(), some<float>(), some<float>()),
                 exact::smoothstep(some<float>(), some<float>(), some<float>()), exact::abs(some<float>()),
                 exact::sqrt(some<float>()), exact::floor(some<float>()), exact::fract(some<float>()),
                 exact::sin(some<float>()), exact::cos(some<float>()), exact::tan(some<float>()),
                 exact::atan2(some<float>(), some<float>()), exact::asin(some<float>()), exact::acos(some<float>()),
                 exact::log2(some<float>()), exact::log(some<float>()), exact::exp2(some<float>()),
                 exact::exp(some<float>()), exact::pow(some<float>(), some<float>()));
}

void file_hpp() {
    gives<std::string>(load_bytes(some<Path>()));
    save_bytes(some<std::string_view>(), some<Path>());
}

void filter_lab_hpp() {
    gives<Image>(test_image(some<TestImage>()), test_image(some<TestImage>(), some<int>()), some<FilterLab>().truth());
    gives<FilterLab>(FilterLab(some<Texture>()), FilterLab(some<Texture>(), some<LabOptions>()));
    gives<FilterScore>(some<FilterLab>().measure(some<Texture>()));
}

void fog_hpp() {
    gives<Color>(fogged(some<Color>(), some<Fragment>()));
    gives<Colors>(fogged(some<Colors>(), some<Fragments>()));
}

void fragment_hpp() {
    gives<int>(some<Fragments>().size(), some<Fragment>().lane());
    gives<Fragment>(some<Fragments>()[some<int>()], Fragment(some<Fragments>(), some<int>()));
    gives<Vec2s>(some<Fragments>().pixel());
    gives<Floats>(some<Fragments>().depth());
    gives<Mask>(some<Fragments>().front_facing());
    gives<Vec3s>(some<Fragments>().barycentric(), some<Fragments>().position(), some<Fragments>().normal(),
                 some<Fragments>().position_dx(), some<Fragments>().position_dy(), some<Fragments>().normal_dx(),
                 some<Fragments>().normal_dy());
    gives<Uvs>(some<Fragments>().uv());
    gives<Colors>(some<Fragments>().color());
    gives<Vec3>(some<Fragments>().eye(), some<Fragment>().barycentric(), some<Fragment>().position(),
                some<Fragment>().normal(), some<Fragment>().position_dx(), some<Fragment>().position_dy(),
                some<Fragment>().normal_dx(), some<Fragment>().normal_dy(), some<Fragment>().eye());
    gives<std::span<const Light>>(some<Fragments>().lights(), some<Fragment>().lights());
    gives<const Fog*>(some<Fragments>().fog(), some<Fragment>().fog());
    gives<bool>(some<Fragments>().has_colors(), some<Fragments>().watched(), some<Fragment>().front_facing(),
                some<Fragment>().has_colors(), some<Fragment>().watched());
    gives<Vec2>(some<Fragment>().pixel());
    gives<float>(some<Fragment>().depth());
    gives<Uv>(some<Fragment>().uv());
    gives<Color>(some<Fragment>().color());
    gives<Fragments>(some<Fragment>().packet());
}

void frame_hpp() {
    gives<bool>(some<Rect>() == changeable<Rect>());
    some<View>().draw(some<Mesh>(), some<Shader>());
    some<View>().draw(some<Mesh>(), some<Shader>(), some<DrawOptions>());
    some<View>().fill(some<Shader>());
    some<View>().fill(some<Shader>(), some<DrawOptions>());
    some<View>().clear(some<Color>());
    some<View>().clear(some<Color>(), some<float>());
    some<View>().clear_depth();
    some<View>().clear_depth(some<float>());
    changeable<Frame>().clear();
    changeable<Frame>().clear(some<Color>());
    changeable<Frame>().watch(some<int>(), some<int>());
    changeable<Frame>().start_reports();
    changeable<Frame>().show(some<DebugView>());
    gives<Rect>(some<View>().rect());
    gives<Camera>(some<View>().camera());
    gives<Mat4>(some<View>().clip_from_world());
    gives<Frame>(Frame(some<int>(), some<int>()), Frame(some<int>(), some<int>(), some<FrameOptions>()));
    gives<int>(some<Frame>().width(), some<Frame>().height());
    gives<float>(some<Frame>().aspect(), some<Frame>().depth(some<int>(), some<int>()));
    gives<FrameOptions>(some<Frame>().options());
    gives<View>(changeable<Frame>().view(), changeable<Frame>().view(some<Camera>(), some<ViewOptions>()));
    gives<Image>(some<Frame>().image());
    gives<std::vector<float>>(some<Frame>().depths());
    gives<PixelHistory>(changeable<Frame>().history());
    gives<std::vector<DrawReport>>(changeable<Frame>().reports());
    gives<std::string>(instruction_set());
}

void frame_texture_hpp() {
    gives<Texture>(texture_of(some<Frame>()), texture_of(some<Frame>(), some<TextureOptions>()));
}

void guides_hpp() { gives<Mesh>(axis_lines(), grid_lines(), grid_lines(some<int>())); }

void hex_tiling_hpp() {
    gives<HexTiling>(HexTiling(some<Texture>()), HexTiling(some<Texture>(), some<HexTilingOptions>()));
    gives<Color>(some<HexTiling>().sample(some<Uv>()));
    gives<Colors>(some<HexTiling>().sample(some<Uvs>()));
    gives<Map<Color>>(converted<Map<Color>>(some<HexTiling>()));
}

void history_hpp() { gives<std::string>(describe(some<PixelHistory>()), to_json(some<PixelHistory>())); }

void homography_hpp() {
    gives<Homography>(Homography(), Homography(some<PictureCorners>()));
    gives<Vec2>(some<Homography>()(some<Vec2>()));
    gives<Uv>(some<Homography>()(some<Uv>()));
    gives<Uvs>(some<Homography>()(some<Uvs>()));
    gives<std::array<Vec3, 3>>(some<Homography>().columns());
    gives<Vec3>(some<Facade>().center(), some<Facade>().normal());
    gives<Angle>(some<Facade>().angle_to(some<Vec3>()));
    gives<PictureCorners>(corners_in_picture(some<Facade>(), some<Camera>(), some<float>()));
    gives<Camera>(camera_from_corners(some<Facade>(), some<PictureCorners>(), some<float>()));
}

void image_hpp() {
    gives<Image>(Image(some<int>(), some<int>()), Image(some<int>(), some<int>(), some<Rgba8>()),
                 Image(some<int>(), some<int>(), some<std::span<const Rgba8>>()), load_image(some<Path>()),
                 decode_image(some<std::string_view>(), some<std::string_view>()));
    gives<int>(some<Image>().width(), some<Image>().height());
    gives<Rgba8>(changeable<Image>().at(some<int>(), some<int>()), some<Image>().at(some<int>(), some<int>()));
    gives<std::span<Rgba8>>(changeable<Image>().pixels());
    gives<std::span<const Rgba8>>(some<Image>().pixels());
    gives<bool>(some<Image>() == changeable<Image>());
    save_image(some<Image>(), some<Path>());
    gives<std::string>(png_bytes(some<Image>()));
}

void input_hpp() {
    gives<Key>(key(some<char>()));
    gives<bool>(is_mouse_button(some<Key>()), some<Input>().pressed(some<Key>()), some<Input>().released(some<Key>()),
                some<Input>().held(some<Key>()), some<Input>().pressed(some<char>()),
                some<Input>().released(some<char>()), some<Input>().held(some<char>()));
    gives<Vec2>(some<Input>().mouse(), some<Input>().motion(), some<Input>().drag(some<Key>()), some<Input>().size());
    gives<float>(some<Input>().wheel(), some<Input>().scale());
    gives<std::span<const Event>>(some<Input>().events());
    changeable<Input>().push(some<Event>());
    changeable<Input>().advance(some<Vec2>());
    changeable<Input>().advance(some<Vec2>(), some<float>());
}

void light_hpp() {
    gives<Light>(directional_light(some<Map<Vec3>>()), directional_light(some<Map<Vec3>>(), some<Map<Color>>()),
                 point_light(some<Map<Vec3>>()), point_light(some<Map<Vec3>>(), some<Map<Color>>(), some<Vec3>()),
                 headlight(), headlight(some<Vec3>(), some<Map<Color>>()));
}

void mapping_hpp() {
    gives<Uv>(some<Mapping>()(some<Fragment>()), some<Mapping>()(some<Uvw>()));
    gives<Uvs>(some<Mapping>()(some<Fragments>()), some<Mapping>()(some<Uvws>()));
    gives<Mapping>(planar_mapping(), planar_mapping(some<Mat4>()), cylindrical_mapping(),
                   cylindrical_mapping(some<Mat4>()), spherical_mapping(), spherical_mapping(some<Mat4>()),
                   projective_mapping(some<Camera>()), projective_mapping(some<Camera>(), some<float>()));
    gives<Map<Color>>(mapped(some<Texture>(), some<Mapping>()));
}

void materials_hpp() {
    gives<Colors>(some<Unlit>()(some<Fragments>()), some<Phong>()(some<Fragments>()));
    gives<Shader>(converted<Shader>(some<Unlit>()), converted<Shader>(some<Phong>()),
                  converted<Shader>(some<Gouraud>()));
}

void matrix_hpp() {
    gives<Mat4>(Mat4::from_columns(some<const float*>()), some<Mat4>() * some<Mat4>(), transpose(some<Mat4>()),
                inverse(some<Mat4>()), normal_matrix(some<Mat4>()), translate(some<Vec3>()), scale(some<Vec3>()),
                scale(some<float>()), rotate(some<Angle>(), some<Vec3>()),
                look_at(some<Vec3>(), some<Vec3>(), some<Vec3>()),
                perspective(some<Angle>(), some<float>(), some<float>(), some<float>()),
                orthographic(some<float>(), some<float>(), some<float>(), some<float>(), some<float>(), some<float>()));
    gives<bool>(some<Mat4>() == changeable<Mat4>());
    gives<Vec4>(some<Mat4>() * some<Vec4>());
    gives<Vec3>(transform_direction(some<Mat4>(), some<Vec3>()), transform_point(some<Mat4>(), some<Vec3>()));
}

void mesh_hpp() {
    gives<Vec3>(some<Bounds>().center());
    gives<float>(some<Bounds>().radius());
    gives<bool>(some<Bounds>() == changeable<Bounds>());
    gives<Bounds>(merge(some<Bounds>(), some<Bounds>()), some<Mesh>().bounds());
    gives<Mesh>(Mesh(some<MeshData>()));
    gives<std::span<const Vec3>>(some<Mesh>().positions(), some<Mesh>().normals());
    gives<std::span<const Vec2>>(some<Mesh>().uvs());
    gives<std::span<const Color>>(some<Mesh>().colors());
    gives<std::span<const std::uint32_t>>(some<Mesh>().indices());
    gives<Topology>(some<Mesh>().topology());
    gives<std::size_t>(some<Mesh>().primitive_count(), some<Mesh>().triangle_count());
    gives<MeshData>(some<Mesh>().data());
}

void model_hpp() {
    gives<Bounds>(some<Model>().bounds());
    gives<Model>(load_model(some<Path>()));
    gives<Mesh>(load_mesh(some<Path>()));
}

void noise_hpp() {
    gives<float>(noise(some<Vec3>()), footprint(some<Fragment>()), fbm(some<Vec3>()),
                 fbm(some<Vec3>(), some<float>(), some<Octaves>()), turbulence(some<Vec3>()),
                 turbulence(some<Vec3>(), some<float>(), some<Octaves>()));
    gives<Floats>(noise(some<Vec3s>()), footprint(some<Fragments>()), fbm(some<Vec3s>()),
                  fbm(some<Vec3s>(), some<Floats>(), some<Octaves>()), turbulence(some<Vec3s>()),
                  turbulence(some<Vec3s>(), some<Floats>(), some<Octaves>()));
    gives<NoiseSample>(noise_with_gradient(some<Vec3>()), fbm_with_gradient(some<Vec3>()),
                       fbm_with_gradient(some<Vec3>(), some<float>(), some<Octaves>()));
    gives<NoiseSamples>(noise_with_gradient(some<Vec3s>()), fbm_with_gradient(some<Vec3s>()),
                        fbm_with_gradient(some<Vec3s>(), some<Floats>(), some<Octaves>()));
}

void normal_map_hpp() {
    gives<Vec3>(bumped(some<Vec3>(), some<Vec3>()), from_tangent_space(some<Fragment>(), some<Uv>(), some<Vec3>()));
    gives<Vec3s>(bumped(some<Vec3s>(), some<Vec3s>()),
                 from_tangent_space(some<Fragments>(), some<Uvs>(), some<Vec3s>()));
    gives<Map<Vec3>>(normal_map(some<Texture>()), normal_map(some<Texture>(), some<NormalMapOptions>()));
    gives<Image>(normals_from_heights(some<Image>(), some<float>()));
}

void packet_hpp() {
    gives<bool>(some<Mask>()[some<int>()], any(some<Mask>()), all(some<Mask>()));
    gives<Mask>(some<Mask>() & changeable<Mask>(), some<Mask>() | changeable<Mask>(), !some<Mask>(),
                some<Floats>() < changeable<Floats>(), some<Floats>() <= changeable<Floats>(),
                some<Floats>() > changeable<Floats>(), some<Floats>() >= changeable<Floats>(),
                some<Floats>() == changeable<Floats>(), some<Floats>() != changeable<Floats>());
    gives<Floats>(Floats(), Floats(some<float>()), Floats(some<Floats>()), -some<Floats>(),
                  some<Floats>() + some<Floats>(), some<Floats>() - changeable<Floats>(),
                  some<Floats>() * some<Floats>(), some<Floats>() / changeable<Floats>(),
                  select(some<Mask>(), some<Floats>(), some<Floats>()), min(some<Floats>(), some<Floats>()),
                  max(some<Floats>(), some<Floats>()), clamp(some<Floats>(), some<Floats>(), some<Floats>()),
                  lerp(some<Floats>(), some<Floats>(), some<Floats>()),
                  smoothstep(some<Floats>(), some<Floats>(), some<Floats>()), abs(some<Floats>()), sqrt(some<Floats>()),
                  floor(some<Floats>()), fract(some<Floats>()), sin(some<Floats>()), cos(some<Floats>()),
                  tan(some<Floats>()), atan2(some<Floats>(), some<Floats>()), asin(some<Floats>()),
                  acos(some<Floats>()), log2(some<Floats>()), log(some<Floats>()), exp2(some<Floats>()),
                  exp(some<Floats>()), pow(some<Floats>(), some<Floats>()), dot(some<Vec2s>(), some<Vec2s>()),
                  length(some<Vec2s>()), dot(some<Vec3s>(), some<Vec3s>()), length(some<Vec3s>()));
    gives<float>(some<Floats>()[some<int>()]);
    changeable<Floats>().set(some<int>(), some<float>());
    changeable<Vec2s>().set(some<int>(), some<Vec2>());
    changeable<Vec3s>().set(some<int>(), some<Vec3>());
    changeable<Colors>().set(some<int>(), some<Color>());
    gives<Vec2s>(Vec2s(), Vec2s(some<Vec2>()), Vec2s(some<Floats>(), some<Floats>()),
                 select(some<Mask>(), some<Vec2s>(), some<Vec2s>()), -some<Vec2s>(), some<Vec2s>() + some<Vec2s>(),
                 some<Vec2s>() - changeable<Vec2s>(), some<Vec2s>() * some<Vec2s>(),
                 some<Vec2s>() / changeable<Vec2s>(), some<Vec2s>() * some<Floats>(), some<Floats>() * some<Vec2s>(),
                 some<Vec2s>() / some<Floats>(), normalize(some<Vec2s>()),
                 lerp(some<Vec2s>(), some<Vec2s>(), some<Floats>()));
    gives<Vec2>(some<Vec2s>()[some<int>()]);
    gives<Vec3s>(Vec3s(), Vec3s(some<Vec3>()), Vec3s(some<Floats>(), some<Floats>(), some<Floats>()),
                 select(some<Mask>(), some<Vec3s>(), some<Vec3s>()), -some<Vec3s>(), some<Vec3s>() + some<Vec3s>(),
                 some<Vec3s>() - changeable<Vec3s>(), some<Vec3s>() * some<Vec3s>(),
                 some<Vec3s>() / changeable<Vec3s>(), some<Vec3s>() * some<Floats>(), some<Floats>() * some<Vec3s>(),
                 some<Vec3s>() / some<Floats>(), normalize(some<Vec3s>()),
                 lerp(some<Vec3s>(), some<Vec3s>(), some<Floats>()), cross(some<Vec3s>(), some<Vec3s>()),
                 reflect(some<Vec3s>(), some<Vec3s>()), transform_direction(some<Mat4>(), some<Vec3s>()),
                 transform_point(some<Mat4>(), some<Vec3s>()), rgb(some<Colors>()));
    gives<Vec3>(some<Vec3s>()[some<int>()]);
    gives<Colors>(Colors(), Colors(some<Color>()), Colors(some<Floats>(), some<Floats>(), some<Floats>()),
                  Colors(some<Floats>(), some<Floats>(), some<Floats>(), some<Floats>()),
                  select(some<Mask>(), some<Colors>(), some<Colors>()), some<Colors>() + some<Colors>(),
                  some<Colors>() - changeable<Colors>(), some<Colors>() * some<Colors>(),
                  some<Colors>() * some<Floats>(), some<Floats>() * some<Colors>(), some<Colors>() / some<Floats>(),
                  lerp(some<Colors>(), some<Colors>(), some<Floats>()), gray(some<Floats>()), to_color(some<Vec3s>()),
                  to_color(some<Vec3s>(), some<Floats>()), with_alpha(some<Colors>(), some<Floats>()));
    gives<Color>(some<Colors>()[some<int>()]);
}

void path_hpp() {
    gives<Path>(Path(some<const char*>()), Path(some<std::string>()), Path(some<std::string_view>()));
    gives<std::string>(some<Path>().utf8());
}

void report_hpp() { gives<std::string>(describe(some<DrawReport>())); }

void script_hpp() {
    gives<Script>(Script(), Script(some<std::string_view>()),
                  Script(some<std::string_view>(), some<std::string_view>()), load_script(some<Path>()));
    gives<int>(some<Script>().last_step());
    some<Script>().feed(some<int>(), some<Vec2>(), changeable<Input>());
}

void shader_hpp() {
    gives<Shader>(some<Shader>().with_vertex_colors(some<Map<Color>>()));
    gives<MaybeColors>(some<Shader>()(some<Fragments>()));
    gives<bool>(some<Shader>().may_discard(), some<Shader>().self_contained());
}

void shadow_map_hpp() {
    gives<Camera>(shadow_camera(some<Light>(), some<Bounds>()));
    gives<ShadowMap>(ShadowMap(some<Frame>(), some<View>()),
                     ShadowMap(some<Frame>(), some<View>(), some<ShadowOptions>()));
    gives<float>(some<ShadowMap>().visibility(some<Vec3>(), some<Vec3>()));
    gives<Floats>(some<ShadowMap>().visibility(some<Vec3s>(), some<Vec3s>()));
    gives<Map<Color>>(some<ShadowMap>().masking(), some<ShadowMap>().masking(some<Map<Color>>()));
}

void shapes_hpp() {
    gives<Mesh>(quad(), quad(some<Vec2>()), cube(), sphere(), sphere(some<int>(), some<int>()), cylinder(),
                cylinder(some<int>(), some<int>(), some<Ends>()), torus(),
                torus(some<float>(), some<int>(), some<int>()), bicubic_patch(some<std::array<Vec3, 16>>()),
                bicubic_patch(some<std::array<Vec3, 16>>(), some<int>()),
                height_field(some<int>(), some<int>(), some<std::span<const float>>()), height_field(some<Image>()),
                height_field(some<Image>(), some<float>()), transformed(some<Mesh>(), some<Mat4>()),
                painted(some<Mesh>(), some<Color>()), joined(some<std::vector<Mesh>>()));
}

void skeleton_hpp() {
    gives<Skeleton>(Skeleton(some<std::vector<Joint>>()));
    gives<std::span<const Joint>>(some<Skeleton>().joints());
    gives<std::size_t>(some<Skeleton>().index_of(some<std::string_view>()));
    gives<std::vector<Mat4>>(some<Skeleton>().pose(),
                             some<Skeleton>().pose(some<std::vector<JointMotion>>(), some<Mat4>()));
}

void stage_checks_hpp() {
    gives<std::string>(describe(some<CheckFailure>()));
    gives<std::optional<CheckFailure>>(
        check_coverage(some<decltype(Stages::coverage)>()),
        check_interpolation(some<decltype(Stages::interpolation)>()),
        check_level(some<decltype(TextureStages::level)>()),
        check_downsampling(some<decltype(TextureStages::downsample)>()),
        check_downsampling(some<decltype(TextureStages::downsample)>(), some<ImageSides>()),
        check_trilinear(some<FilterFunction>()));
}

void stages_hpp() {
    gives<bool>(some<Stages>() == changeable<Stages>());
    gives<std::string>(describe(some<Departure>()));
}

void surface_hpp() {
    gives<std::vector<Surface>>(surfaces_of(some<Model>()), surfaces_of(some<Model>(), some<SurfaceOptions>()));
    draw_surfaces(some<View>(), some<std::span<const Surface>>());
    draw_surfaces(some<View>(), some<std::span<const Surface>>(), some<SurfaceStyle>(), some<DrawOptions>());
}

void texture_hpp() {
    gives<const char*>(name_of(some<Filter>()));
    gives<Wraps>(Wraps(), Wraps(some<Wrap>()), Wraps(some<Wrap>(), some<Wrap>()));
    gives<bool>(some<TextureStages>() == changeable<TextureStages>());
    gives<Texture>(Texture(some<Image>()), Texture(some<Image>(), some<TextureOptions>()),
                   Texture(some<std::span<const Image>>()),
                   Texture(some<std::span<const Image>>(), some<TextureOptions>()),
                   some<Texture>().with_filter(some<Filter>()), some<Texture>().with_filter(some<FilterFunction>()),
                   load_texture(some<Path>()), load_texture(some<Path>(), some<TextureOptions>()));
    gives<Color>(some<Texture>().sample(some<Uv>()), some<Texture>().sample(some<Vec2>(), some<float>()),
                 some<Texture>().sample(some<Uv>(), some<float>()), some<Texture>().texel(some<int>(), some<int>()),
                 some<Texture>().texel(some<int>(), some<int>(), some<int>()));
    gives<Colors>(some<Texture>().sample(some<Uvs>()), some<Texture>().sample(some<Vec2s>(), some<Floats>()),
                  some<Texture>().sample(some<Uvs>(), some<Floats>()));
    gives<Map<Color>>(converted<Map<Color>>(some<Texture>()));
    gives<TextureOptions>(some<Texture>().options());
    gives<int>(some<Texture>().level_count(), some<Texture>().width(), some<Texture>().width(some<int>()),
               some<Texture>().height(), some<Texture>().height(some<int>()));
    gives<Image>(some<Texture>().image(), some<Texture>().image(some<int>()));
}

void uv_hpp() {
    gives<Uv>(Uv(some<Vec2>(), some<Vec2>(), some<Vec2>()),
              some<Uv>().moved_to(some<Vec2>(), some<Vec2>(), some<Vec2>()), some<Uv>() + some<Vec2>(),
              some<Vec2>() + some<Uv>(), some<Uv>() - some<Vec2>(), some<Uv>() * some<Vec2>(),
              some<Vec2>() * some<Uv>(), some<Uv>() * some<float>(), some<float>() * some<Uv>(),
              some<Uv>() / some<Vec2>(), some<Uv>() / some<float>(), some<Uv>() + some<Uv>(), some<Uvs>()[some<int>()]);
    gives<Uvs>(Uvs(), Uvs(some<Vec2s>(), some<Vec2s>(), some<Vec2s>()),
               some<Uvs>().moved_to(some<Vec2s>(), some<Vec2s>(), some<Vec2s>()), some<Uvs>() + some<Vec2s>(),
               some<Vec2s>() + some<Uvs>(), some<Uvs>() - some<Vec2s>(), some<Uvs>() * some<Vec2s>(),
               some<Vec2s>() * some<Uvs>(), some<Uvs>() * some<Floats>(), some<Floats>() * some<Uvs>(),
               some<Uvs>() / some<Vec2s>(), some<Uvs>() / some<Floats>(), some<Uvs>() + some<Uvs>(),
               select(some<Mask>(), some<Uvs>(), some<Uvs>()));
    changeable<Uvs>().set(some<int>(), some<Uv>());
}

void uvw_hpp() {
    gives<Uvw>(some<Uvws>()[some<int>()], eye_ray(some<Fragment>()), mirror_ray(some<Fragment>()));
    gives<Uvws>(eye_ray(some<Fragments>()), mirror_ray(some<Fragments>()));
}

void vector_hpp() {
    gives<bool>(some<Vec2>() == changeable<Vec2>(), some<Vec3>() == changeable<Vec3>(),
                some<Vec4>() == changeable<Vec4>());
    gives<Vec3>(some<Vec4>().xyz(), -some<Vec3>(), some<Vec3>() + some<Vec3>(), some<Vec3>() - changeable<Vec3>(),
                some<Vec3>() * some<Vec3>(), some<Vec3>() / changeable<Vec3>(), some<Vec3>() * some<float>(),
                some<float>() * some<Vec3>(), some<Vec3>() / some<float>(), changeable<Vec3>() += some<Vec3>(),
                changeable<Vec3>() -= some<Vec3>(), changeable<Vec3>() *= some<Vec3>(),
                changeable<Vec3>() /= some<Vec3>(), changeable<Vec3>() *= some<float>(),
                changeable<Vec3>() /= some<float>(), lerp(some<Vec3>(), some<Vec3>(), some<float>()),
                normalize(some<Vec3>()), cross(some<Vec3>(), some<Vec3>()), reflect(some<Vec3>(), some<Vec3>()));
    gives<Vec2>(
        -some<Vec2>(), some<Vec2>() + some<Vec2>(), some<Vec2>() - changeable<Vec2>(), some<Vec2>() * some<Vec2>(),
        some<Vec2>() / changeable<Vec2>(), some<Vec2>() * some<float>(), some<float>() * some<Vec2>(),
        some<Vec2>() / some<float>(), changeable<Vec2>() += some<Vec2>(), changeable<Vec2>() -= some<Vec2>(),
        changeable<Vec2>() *= some<Vec2>(), changeable<Vec2>() /= some<Vec2>(), changeable<Vec2>() *= some<float>(),
        changeable<Vec2>() /= some<float>(), lerp(some<Vec2>(), some<Vec2>(), some<float>()), normalize(some<Vec2>()));
    gives<float>(dot(some<Vec2>(), some<Vec2>()), dot(some<Vec3>(), some<Vec3>()), dot(some<Vec4>(), some<Vec4>()),
                 length(some<Vec2>()), length(some<Vec3>()));
    gives<Vec4>(-some<Vec4>(), some<Vec4>() + some<Vec4>(), some<Vec4>() - changeable<Vec4>(),
                some<Vec4>() * some<Vec4>(), some<Vec4>() / changeable<Vec4>(), some<Vec4>() * some<float>(),
                some<float>() * some<Vec4>(), some<Vec4>() / some<float>(), changeable<Vec4>() += some<Vec4>(),
                changeable<Vec4>() -= some<Vec4>(), changeable<Vec4>() *= some<Vec4>(),
                changeable<Vec4>() /= some<Vec4>(), changeable<Vec4>() *= some<float>(),
                changeable<Vec4>() /= some<float>(), lerp(some<Vec4>(), some<Vec4>(), some<float>()));
}

void view_dependent_hpp() {
    gives<Map<Color>>(view_dependent(some<Facade>(), some<std::vector<FacadePicture>>()),
                      depth_corrected(some<std::vector<Photograph>>()),
                      depth_corrected(some<std::vector<Photograph>>(), some<DepthCorrection>()));
}

void window_hpp() {
    gives<const char*>(name_of(some<DebugView>()));
    gives<DebugView>(debug_view_named(some<std::string_view>()));
    changeable<App>().update(some<float>(), some<Input>());
    some<App>().draw(changeable<Frame>());
    some<App>().draw_overlay(changeable<Frame>());
    changeable<App>().finished(some<Frame>(), some<FrameReport>());
    changeable<App>().traced(some<PixelHistory>());
    changeable<App>().warn(some<std::string>());
    changeable<Window>().run(changeable<App>());
    changeable<Window>().close();
    changeable<Window>().play(some<std::span<const float>>());
    changeable<Window>().play(some<std::span<const float>>(), some<int>());
    gives<Window>(Window(), Window(some<WindowOptions>()), Window(some<int>(), some<const char* const*>()),
                  Window(some<int>(), some<const char* const*>(), some<WindowOptions>()));
    gives<WindowOptions>(some<Window>().options());
    gives<std::vector<std::string>>(some<Window>().arguments());
    gives<std::string>(some<Window>().argument(some<std::size_t>(), some<std::string_view>()));
}

// Templates, aliases and what classes allow.

template <class T>
void maps_and_packets_of() {
    const Map<T> plain = [](const Fragment& /*fragment*/) { return T{}; };
    const Map<T> packed = wide([](const Fragments& /*fragments*/) { return Packet<T>(T{}); });
    gives<Map<T>>(Map<T>(), converted<Map<T>>(some<T>()));
    gives<T>(plain(some<Fragment>()), *plain.constant());
    gives<bool>(packed.self_contained());
    Packet<T> p = packed(some<Fragments>());
    gives<Packet<T>>(p += some<Packet<T>>(), p -= some<T>(), p *= some<Packet<T>>(), p /= 2.f);
    some<Fragment>().note("name", some<T>());
    some<Fragments>().note("name", p);
}

template <class T>
void splines_of() {
    const Spline<T> spline({Keyframe<T>{.time = 1, .value = some<T>()}}, some<SplineOptions>());
    gives<T>(spline.value(1), Spline<T>({{1, some<T>()}}).velocity(1));
    gives<std::span<const Keyframe<T>>>(spline.keys());
    gives<SplineOptions>(spline.options());
}

struct Varyings {
    Vec2 uv;
    Color color;
};

void templates() {
    maps_and_packets_of<float>();
    maps_and_packets_of<Vec2>();
    maps_and_packets_of<Vec3>();
    maps_and_packets_of<Color>();
    splines_of<float>();
    splines_of<Vec2>();
    splines_of<Vec3>();
    gives<Map<Color>>(converted<Map<Color>>(0.5f), converted<Map<Color>>({1, 0, 0}));

    gives<int>(min(1, 2), max(1, 2), clamp(1, 2, 3));
    gives<float>(min(1, 2.f), lerp(1, 2, 0.5f), smoothstep(1, 2, 1.5f), multum::abs(1.f), fract(1.f));

    const Shader shader = [](const Fragment& f) { return f.varyings<Varyings>().color + f.varying(&Varyings::color); };
    gives<Shader>(shader.with_vertex_shader([](const Vertex& /*vertex*/) { return Vec4{}; }),
                  shader.with_vertex_shader([](const Vertex& v) {
                      return ShadedVertex{Vec4{}, Varyings{v.uv, v.color}};
                  }),
                  converted<Shader>([](const Fragment& /*fragment*/) { return std::optional<Color>(); }),
                  converted<Shader>(wide([](const Fragments& f) { return f.varying(&Varyings::color); })),
                  converted<Shader>(wide([](const Fragments& f) {
                      return MaybeColors{f.color(), f.front_facing()};
                  })));
    gives<Vec4>(ShadedVertex<Varyings>{.clip_position = {}, .varyings = {}}.clip_position);
    gives<int>(some<Wide<int>>().function);
    gives<Uv>(some<Fragment>().varying_uv(&Varyings::uv));
    gives<Uvs>(some<Fragments>().varying_uv(&Varyings::uv));
    some<Fragment>().note("name", some<Uv>());

    const auto paint = [](auto /*place*/) { return Color{}; };
    gives<Texture>(Texture(1, 1, paint), Texture(1, 1, paint, some<TextureOptions>()));
    gives<CubeMap>(CubeMap(1, paint), CubeMap(1, paint, some<CubeMapOptions>()));
    gives<Mesh>(parametric_surface(1, 1, [](Vec2 /*uv*/) { return Vec3{}; }));
    gives<Path>(converted<Path>(some<std::filesystem::path>()), converted<Path>("name"));
    gives<std::optional<Departure>>(changeable<Frame>().first_departure([](Frame& /*frame*/) {}));
    changeable<Window>().run([](float /*dt*/, const Input& /*input*/) {}, [](Frame& /*frame*/) {});
}

struct Program final : App {
    void update(float /*dt*/, const Input& /*input*/) override {}
    void draw(Frame& /*frame*/) const override {}
    void draw_overlay(Frame& /*frame*/) const override {}
    void finished(const Frame& /*frame*/, const FrameReport& /*report*/) override {}
    void traced(const PixelHistory& /*history*/) override {}
    void warn(const std::string& /*message*/) override {}
};
static_assert(std::default_initializable<Program>);

template <class... T>
constexpr bool are_copyable = (std::copyable<T> && ...);
static_assert(are_copyable<Image, Mesh, Texture, CubeMap, HexTiling, ShadowMap, Shader, Map<Color>, View, Fragment,
                           Skeleton, Spline<float>, FilterLab, Homography, Input, Script, Arcball, Path>);
static_assert(std::movable<Frame> && std::is_nothrow_move_constructible_v<Frame>);
static_assert(std::derived_from<Error, std::runtime_error> && std::constructible_from<Error, std::string>);
static_assert(std::same_as<Stipple, std::array<std::uint32_t, 32>> &&
              std::same_as<PictureCorners, std::array<Vec2, 4>>);
static_assert(std::same_as<FilterFunction, Color (*)(const Texture&, const Uv&, float)>);

// These may be worked out by the compiler.
static_assert(dot(cross(Vec3{1, 0, 0}, Vec3{0, 2, 0}), transform_point(Mat4{} * Mat4{}, Vec3{0, 0, 3})) == 6);
static_assert(lerp(gray(0), with_alpha(gray(1) * 2, 0), 0.5f) == Color{1, 1, 1, 0.5f} && key('T') == key('t'));
static_assert((degrees(30) * 2).in_degrees() == 60 && exact::clamp(3, 0, 2) == 2 && min(1, 2) == 1);

}  // namespace released_functions
