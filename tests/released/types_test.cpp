// The structs, enumerators and constants of version 1.0. More may be added at the end of a struct or an enum, but
// nothing here may be changed or removed before version 2.

#include <multum/multum.hpp>
#include <multum/window.hpp>

#include "released/members.hpp"

namespace multum::test {

static_assert(count_from(0, {Topology::triangles, Topology::lines, Topology::points}));
static_assert(count_from(8, {Key::backspace, Key::tab}) && count_from(13, {Key::enter}));
static_assert(count_from(27, {Key::escape}) && count_from(32, {Key::space}));
static_assert(count_from(128, {Key::left,         Key::right,      Key::up,    Key::down,    Key::home, Key::end,
                               Key::page_up,      Key::page_down,  Key::shift, Key::control, Key::alt,  Key::f1,
                               Key::f2,           Key::f3,         Key::f4,    Key::f5,      Key::f6,   Key::f7,
                               Key::f8,           Key::f9,         Key::f10,   Key::f11,     Key::f12,  Key::mouse_left,
                               Key::mouse_middle, Key::mouse_right}));
static_assert(count_from(0, {Event::Kind::press, Event::Kind::release, Event::Kind::move, Event::Kind::wheel}));
static_assert(count_from(0, {Comparison::Cause::flipped, Comparison::Cause::mirrored,
                             Comparison::Cause::flipped_and_mirrored, Comparison::Cause::shifted,
                             Comparison::Cause::red_and_blue_swapped, Comparison::Cause::gamma}));
static_assert(count_from(0, {Filter::nearest, Filter::bilinear, Filter::nearest_mip, Filter::bilinear_mip,
                             Filter::nearest_mip_linear, Filter::trilinear, Filter::bicubic, Filter::anisotropic,
                             Filter::ewa, Filter::summed_area, Filter::area}));
static_assert(count_from(0, {Wrap::repeat, Wrap::clamp, Wrap::mirror, Wrap::border}));
static_assert(count_from(0, {Downsampling::box, Downsampling::lanczos}));
static_assert(count_from(0, {MaskChannel::none, MaskChannel::red, MaskChannel::green, MaskChannel::blue,
                             MaskChannel::alpha}));
static_assert(count_from(0, {Stage::clip, Stage::coverage, Stage::interpolation, Stage::depth_test, Stage::blend,
                             Stage::level, Stage::downsample, Stage::filter}));
static_assert(count_from(0, {Cull::none, Cull::back, Cull::front}));
static_assert(count_from(0, {Compare::never, Compare::less, Compare::equal, Compare::less_equal, Compare::greater,
                             Compare::not_equal, Compare::greater_equal, Compare::always}));
static_assert(count_from(0, {Blend::Factor::zero, Blend::Factor::one, Blend::Factor::source_color,
                             Blend::Factor::one_minus_source_color, Blend::Factor::destination_color,
                             Blend::Factor::one_minus_destination_color, Blend::Factor::source_alpha,
                             Blend::Factor::one_minus_source_alpha, Blend::Factor::destination_alpha,
                             Blend::Factor::one_minus_destination_alpha, Blend::Factor::constant_color,
                             Blend::Factor::one_minus_constant_color, Blend::Factor::constant_alpha,
                             Blend::Factor::one_minus_constant_alpha, Blend::Factor::source_alpha_saturate}));
static_assert(count_from(0, {Blend::Equation::add, Blend::Equation::subtract, Blend::Equation::reverse_subtract,
                             Blend::Equation::min, Blend::Equation::max}));
static_assert(count_from(0, {TestImage::checker, TestImage::zone_plate, TestImage::aerial}));
static_assert(count_from(0, {Fog::Kind::linear, Fog::Kind::exponential, Fog::Kind::exponential_squared}));
static_assert(count_from(0, {Visit::Outcome::drawn, Visit::Outcome::stippled_out, Visit::Outcome::failed_depth_test,
                             Visit::Outcome::discarded, Visit::Outcome::failed_alpha_test}));
static_assert(count_from(0, {Light::Kind::directional, Light::Kind::point, Light::Kind::attached_to_camera}));
static_assert(count_from(0, {Pipeline::tiled, Pipeline::reference}));
static_assert(count_from(0, {DebugView::none, DebugView::depth, DebugView::normals, DebugView::uv, DebugView::mip_level,
                             DebugView::overdraw, DebugView::wireframe, DebugView::nan}));
static_assert(count_from(0, {Mapping::Kind::planar, Mapping::Kind::cylindrical, Mapping::Kind::spherical,
                             Mapping::Kind::projective}));
static_assert(count_from(0, {Texturing::modulate, Texturing::replace, Texturing::decal}));
static_assert(count_from(0, {WrapHint::repeat, WrapHint::clamp, WrapHint::mirror}));
static_assert(count_from(0, {AlphaMode::opaque, AlphaMode::mask, AlphaMode::blend}));
static_assert(count_from(0, {Ends::closed, Ends::open}));
static_assert(count_from(0, {ImageSides::powers_of_two, ImageSides::any}));
static_assert(count_from(0, {Shading::unlit, Shading::gouraud, Shading::phong}));

static_assert(pi == 3.14159265f && packet_size == 64 && steps_per_second == 60);
static_assert(max_image_side >= 16384 && max_cube_map_side >= 4096 && max_varyings >= 32);
static_assert(max_mesh_triangles >= 100'000'000 && max_summed_area_texels >= 8192 * 8192);
static_assert(all_filters[0] == Filter::nearest && all_filters[10] == Filter::area);

constexpr bool follows(Blend::Rule rule, Blend::Factor source, Blend::Factor destination) {
    return rule == Blend::Rule{source, destination, Blend::Equation::add};
}
using Factor = Blend::Factor;
static_assert(Blend::replace == Blend{} && ColorMask::none == ColorMask{false, false, false, false});
static_assert(follows(Blend::over.color, Factor::source_alpha, Factor::one_minus_source_alpha) &&
              follows(Blend::over.alpha, Factor::one, Factor::one_minus_source_alpha));
static_assert(follows(Blend::add.color, Factor::source_alpha, Factor::one) &&
              follows(Blend::add.alpha, Factor::zero, Factor::one));
static_assert(follows(Blend::multiply.color, Factor::destination_color, Factor::zero) &&
              follows(Blend::multiply.alpha, Factor::zero, Factor::one));
static_assert(Blend{.color = Blend::add.color}.alpha == Blend::add.color);

template <class... T>
constexpr bool are_aggregates = (std::is_aggregate_v<T> && ...);
/// So that `{.name = value}` works.
static_assert(
    are_aggregates<Band, Blend, Blend::Rule, Bounds, Camera, CheckFailure, ClipVertex, Color, ColorMask, Comparison,
                   Comparison::Pixel, ComparisonOptions, CubeMapOptions, Departure, DepthCorrection, DepthOffset,
                   DetailLayer, DetailOptions, DrawOptions, DrawReport, Event, Facade, FacadePicture, FilterScore, Fog,
                   FrameOptions, FrameReport, Gouraud, HexTilingOptions, Joint, JointMotion, LabOptions, LerpStep,
                   Light, Lighting, Lighting::Term, Lookup, Mapping, Mask, Mat4, MaybeColors, MeshData, Model,
                   ModelMaterial, ModelPart, NoiseSample, NoiseSamples, NormalMapOptions, Note, Octaves, Phong,
                   Photograph, PixelHistory, PixelPlace, PointCloud, Rect, Rgba8, ScreenCorner, ShadowOptions,
                   SplineOptions, Stages, Surface, SurfaceOptions, SurfaceStyle, TexelRead, TextureOptions,
                   TextureStages, Unlit, Uvw, Uvws, Vec2, Vec3, Vec4, Vertex, ViewOptions, Visit, WindowOptions>);

// Programs copy arrays of these as bytes, so they may not even grow.
static_assert(sizeof(Vec2) == 8 && sizeof(Vec3) == 12 && sizeof(Vec4) == 16 && sizeof(Mat4) == 64);
static_assert(sizeof(Color) == 16 && sizeof(Rgba8) == 4);
static_assert(Mat4{}.column[2] == Vec4{0, 0, 1, 0} && std::same_as<decltype(Floats::lanes), float[64]>);
static_assert(Wraps().u == Wrap::repeat && Wraps(Wrap::clamp, Wrap::mirror).v == Wrap::mirror);

TEST_CASE("released: each struct keeps its members, their order and their defaults") {
    check_members("Band", Band{}, member<float>(&Band::low, -infinity), member<float>(&Band::high, infinity),
                  member<float>(&Band::blur, 0));
    check_members("Blend", Blend{}, member<Blend::Rule>(&Blend::color, {}), member<Blend::Rule>(&Blend::alpha, {}),
                  member<Color>(&Blend::constant, {0, 0, 0, 0}));
    check_members("Blend::Rule", Blend::Rule{}, member<Blend::Factor>(&Blend::Rule::source, Blend::Factor::one),
                  member<Blend::Factor>(&Blend::Rule::destination, Blend::Factor::zero),
                  member<Blend::Equation>(&Blend::Rule::equation, Blend::Equation::add));
    check_members("Bounds", Bounds{}, member<Vec3>(&Bounds::low, {}), member<Vec3>(&Bounds::high, {}));
    check_members("Camera", Camera{}, member<Vec3>(&Camera::eye, {0, 0, 3}), member<Vec3>(&Camera::target, {0, 0, 0}),
                  member<Vec3>(&Camera::up, {0, 1, 0}), member<Angle>(&Camera::fov, degrees(45)),
                  member<float>(&Camera::near_plane, 0.1f), member<float>(&Camera::far_plane, 100),
                  member<std::optional<float>>(&Camera::orthographic_height, {}),
                  member<std::optional<Mat4>>(&Camera::projection, {}));
    check_members("CheckFailure", CheckFailure{}, member<std::string>(&CheckFailure::input, {}),
                  member<std::string>(&CheckFailure::how, {}), member<std::string>(&CheckFailure::likely_cause, {}));
    check_members("ClipVertex", ClipVertex{}, member<Vec4>(&ClipVertex::position, {}),
                  member<Vec2>(&ClipVertex::weights, {}));
    check_members("Color", Color{}, member<float>(&Color::r, 0), member<float>(&Color::g, 0),
                  member<float>(&Color::b, 0), member<float>(&Color::a, 1));
    check_members("ColorMask", ColorMask{}, member<bool>(&ColorMask::r, true), member<bool>(&ColorMask::g, true),
                  member<bool>(&ColorMask::b, true), member<bool>(&ColorMask::a, true));
    check_members("Colors", Colors{}, member<Floats>(&Colors::r), member<Floats>(&Colors::g),
                  member<Floats>(&Colors::b), member<Floats>(&Colors::a));
    check_members(
        "Comparison", Comparison{}, member<bool>(&Comparison::matches, false),
        member<int>(&Comparison::expected_width, 0), member<int>(&Comparison::expected_height, 0),
        member<int>(&Comparison::actual_width, 0), member<int>(&Comparison::actual_height, 0),
        member<std::size_t>(&Comparison::differing_pixels, 0), member<int>(&Comparison::largest_difference, 0),
        member<std::optional<Comparison::Pixel>>(&Comparison::worst, {}), member<double>(&Comparison::psnr, 0),
        member<std::optional<Comparison::Cause>>(&Comparison::cause, {}), member<Vec2>(&Comparison::shift, {}),
        member<float>(&Comparison::gamma, 1));
    check_members("Comparison::Pixel", Comparison::Pixel{}, member<int>(&Comparison::Pixel::x, 0),
                  member<int>(&Comparison::Pixel::y, 0), member<Rgba8>(&Comparison::Pixel::expected, {}),
                  member<Rgba8>(&Comparison::Pixel::actual, {}));
    check_members("ComparisonOptions", ComparisonOptions{}, member<int>(&ComparisonOptions::tolerance, 0),
                  member<double>(&ComparisonOptions::share, 0));
    check_members("CubeMapOptions", CubeMapOptions{}, member<bool>(&CubeMapOptions::srgb, false));
    check_members("Departure", Departure{}, member<Stage>(&Departure::stage, Stage::clip),
                  member<int>(&Departure::x, 0), member<int>(&Departure::y, 0), member<int>(&Departure::draw, 0),
                  member<std::size_t>(&Departure::primitive, 0), member<std::string>(&Departure::how, {}));
    check_members("DepthCorrection", DepthCorrection{}, member<int>(&DepthCorrection::photographs, 4),
                  member<int>(&DepthCorrection::steps, 128), member<float>(&DepthCorrection::tolerance, 0.01f));
    check_members("DepthOffset", DepthOffset{}, member<float>(&DepthOffset::slope, 0),
                  member<float>(&DepthOffset::units, 0));
    check_members("DetailLayer", DetailLayer{}, member<Texture>(&DetailLayer::texture),
                  member<Vec2>(&DetailLayer::repeats, {16, 16}),
                  member<MaskChannel>(&DetailLayer::mask, MaskChannel::none), member<Band>(&DetailLayer::slope_degrees),
                  member<Band>(&DetailLayer::height),
                  member<std::optional<HexTilingOptions>>(&DetailLayer::hex_tiling, HexTilingOptions{}));
    check_members("DetailOptions", DetailOptions{}, member<Map<Color>>(&DetailOptions::mask, gray(1)),
                  member<float>(&DetailOptions::fade_start, infinity),
                  member<float>(&DetailOptions::fade_end, infinity), member<float>(&DetailOptions::strength, 1));
    check_members(
        "DrawOptions", DrawOptions{}, member<Mat4>(&DrawOptions::model, {}),
        member<Cull>(&DrawOptions::cull, Cull::none), member<Blend>(&DrawOptions::blend, Blend::replace),
        member<Compare>(&DrawOptions::depth_test, Compare::less), member<bool>(&DrawOptions::depth_write, true),
        member<DepthOffset>(&DrawOptions::depth_offset), member<ColorMask>(&DrawOptions::color_mask, {}),
        member<std::optional<float>>(&DrawOptions::alpha_test, {}),
        member<bool>(&DrawOptions::alpha_to_coverage, false), member<std::optional<Stipple>>(&DrawOptions::stipple, {}),
        member<bool>(&DrawOptions::wireframe, false), member<float>(&DrawOptions::line_width, 1),
        member<float>(&DrawOptions::point_size, 1), member<bool>(&DrawOptions::perspective_correct, true),
        member<Stages>(&DrawOptions::stages, {}));
    check_members(
        "DrawReport", DrawReport{}, member<Topology>(&DrawReport::topology, Topology::triangles),
        member<std::size_t>(&DrawReport::primitives, 0), member<std::size_t>(&DrawReport::not_finite, 0),
        member<std::size_t>(&DrawReport::behind_camera, 0), member<std::size_t>(&DrawReport::nearer_than_near_plane, 0),
        member<std::size_t>(&DrawReport::beyond_far_plane, 0), member<std::size_t>(&DrawReport::outside_view, 0),
        member<std::size_t>(&DrawReport::culled, 0), member<std::size_t>(&DrawReport::without_area, 0),
        member<std::size_t>(&DrawReport::too_small, 0), member<std::size_t>(&DrawReport::rasterized, 0),
        member<std::size_t>(&DrawReport::clipped, 0), member<std::size_t>(&DrawReport::stippled_out, 0),
        member<std::size_t>(&DrawReport::hidden, 0), member<std::size_t>(&DrawReport::failed_at_equal_depth, 0),
        member<std::size_t>(&DrawReport::discarded, 0), member<std::size_t>(&DrawReport::failed_alpha_test, 0),
        member<std::size_t>(&DrawReport::drawn, 0), member<std::size_t>(&DrawReport::shaded_nan, 0),
        member<std::size_t>(&DrawReport::unchanged, 0));
    check_members("Event", Event{}, member<Event::Kind>(&Event::kind, Event::Kind::move), member<Key>(&Event::key, {}),
                  member<Vec2>(&Event::position, {}), member<float>(&Event::notches, 0));
    check_members("Facade", Facade{}, member<Vec3>(&Facade::corner, {-1, -1, 0}),
                  member<Vec3>(&Facade::across, {2, 0, 0}), member<Vec3>(&Facade::up, {0, 2, 0}));
    check_members("FacadePicture", FacadePicture{}, member<Texture>(&FacadePicture::texture),
                  member<PictureCorners>(&FacadePicture::corners, {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}),
                  member<Angle>(&FacadePicture::angle, {}));
    check_members("FilterScore", FilterScore{}, member<double>(&FilterScore::wide_nanoseconds, 0),
                  member<double>(&FilterScore::scalar_nanoseconds, 0), member<double>(&FilterScore::texels, 0),
                  member<double>(&FilterScore::psnr, 0), member<double>(&FilterScore::flicker, 0),
                  member<Image>(&FilterScore::picture));
    check_members("Fog", Fog{}, member<Color>(&Fog::color, gray(0.5f)),
                  member<Fog::Kind>(&Fog::kind, Fog::Kind::linear), member<float>(&Fog::start, 0),
                  member<float>(&Fog::end, 100), member<float>(&Fog::density, 0.02f));
    check_members("FrameOptions", FrameOptions{}, member<Color>(&FrameOptions::background, {0, 0, 0, 1}),
                  member<int>(&FrameOptions::threads, 0), member<Pipeline>(&FrameOptions::pipeline, Pipeline::tiled),
                  member<bool>(&FrameOptions::srgb, false), member<int>(&FrameOptions::samples, 1));
    check_members(
        "FrameReport", FrameReport{}, member<int>(&FrameReport::index, 0),
        member<std::optional<int>>(&FrameReport::last_index, {}), member<double>(&FrameReport::milliseconds, 0),
        member<DebugView>(&FrameReport::debug_view, DebugView::none), member<std::string>(&FrameReport::why_empty, {}));
    check_members("Gouraud", Gouraud{}, member<Map<Color>>(&Gouraud::color, gray(1)),
                  member<Map<Color>>(&Gouraud::ambient, gray(0.2f)), member<Map<Color>>(&Gouraud::diffuse, gray(0.8f)),
                  member<Map<Color>>(&Gouraud::specular, gray(0.3f)), member<Map<float>>(&Gouraud::shininess, 32),
                  member<Map<Color>>(&Gouraud::emissive, gray(0)), member<Map<float>>(&Gouraud::opacity, 1),
                  member<Texturing>(&Gouraud::texturing, Texturing::modulate));
    check_members("HexTilingOptions", HexTilingOptions{}, member<float>(&HexTilingOptions::spacing, 0.5f),
                  member<Angle>(&HexTilingOptions::rotation, degrees(180)),
                  member<std::uint16_t>(&HexTilingOptions::seed, 0));
    check_members("Joint", Joint{}, member<std::string>(&Joint::name, {}), member<std::string>(&Joint::parent, {}),
                  member<Mat4>(&Joint::rest, {}));
    check_members("JointMotion", JointMotion{}, member<std::string>(&JointMotion::joint, {}),
                  member<Mat4>(&JointMotion::motion, {}));
    check_members("LabOptions", LabOptions{}, member<int>(&LabOptions::width, 256),
                  member<int>(&LabOptions::height, 144), member<int>(&LabOptions::frames, 3));
    check_members("LerpStep", LerpStep{}, member<std::string>(&LerpStep::name, {}), member<Color>(&LerpStep::from, {}),
                  member<Color>(&LerpStep::to, {}), member<float>(&LerpStep::t, 0),
                  member<Color>(&LerpStep::result, {}));
    check_members("Light", Light{}, member<Light::Kind>(&Light::kind, Light::Kind::directional),
                  member<Map<Vec3>>(&Light::place, Vec3{0, 1, 0}), member<Map<Color>>(&Light::color, gray(1)),
                  member<Vec3>(&Light::attenuation, {1, 0, 0}));
    check_members("Lighting", Lighting{}, member<Color>(&Lighting::surface, {}), member<Vec3>(&Lighting::normal, {}),
                  member<Vec3>(&Lighting::to_eye, {}), member<std::vector<Lighting::Term>>(&Lighting::lights, {}),
                  member<Color>(&Lighting::ambient, {}), member<Color>(&Lighting::diffuse, {}),
                  member<Color>(&Lighting::specular, {}), member<Color>(&Lighting::emissive, {}));
    check_members("Lighting::Term", Lighting::Term{}, member<Vec3>(&Lighting::Term::to_light, {}),
                  member<Color>(&Lighting::Term::light, {}), member<float>(&Lighting::Term::facing, 0),
                  member<float>(&Lighting::Term::highlight, 0));
    check_members("Lookup", Lookup{}, member<std::string>(&Lookup::filter, {}), member<int>(&Lookup::width, 0),
                  member<int>(&Lookup::height, 0), member<Vec2>(&Lookup::uv, {}), member<Vec2>(&Lookup::dx, {}),
                  member<Vec2>(&Lookup::dy, {}), member<float>(&Lookup::level, 0),
                  member<std::vector<TexelRead>>(&Lookup::texels, {}),
                  member<std::vector<LerpStep>>(&Lookup::lerps, {}), member<Color>(&Lookup::result, {}));
    check_members("Mapping", Mapping{}, member<Mapping::Kind>(&Mapping::kind, Mapping::Kind::planar),
                  member<Mat4>(&Mapping::from_world, {}));
    check_members("Mask", Mask{}, member<std::uint64_t>(&Mask::bits, 0));
    check_members("MaybeColors", MaybeColors{}, member<Colors>(&MaybeColors::colors),
                  member<Mask>(&MaybeColors::keep, {}));
    check_members("MeshData", MeshData{}, member<std::vector<Vec3>>(&MeshData::positions, {}),
                  member<std::vector<Vec3>>(&MeshData::normals, {}), member<std::vector<Vec2>>(&MeshData::uvs, {}),
                  member<std::vector<Color>>(&MeshData::colors, {}),
                  member<std::vector<std::uint32_t>>(&MeshData::indices, {}),
                  member<Topology>(&MeshData::topology, Topology::triangles));
    check_members("Model", Model{}, member<std::vector<ModelPart>>(&Model::parts, {}),
                  member<PointCloud>(&Model::points), member<std::vector<std::string>>(&Model::warnings, {}));
    check_members(
        "ModelMaterial", ModelMaterial{}, member<std::string>(&ModelMaterial::name, {}),
        member<Color>(&ModelMaterial::color, gray(1)), member<std::shared_ptr<const Image>>(&ModelMaterial::image, {}),
        member<WrapHint>(&ModelMaterial::wrap_u, WrapHint::repeat),
        member<WrapHint>(&ModelMaterial::wrap_v, WrapHint::repeat), member<float>(&ModelMaterial::opacity, 1),
        member<AlphaMode>(&ModelMaterial::alpha_mode, AlphaMode::opaque),
        member<float>(&ModelMaterial::alpha_cutoff, 0.5f), member<Color>(&ModelMaterial::specular, gray(0.3f)),
        member<float>(&ModelMaterial::shininess, 32), member<Color>(&ModelMaterial::emissive, gray(0)));
    check_members("ModelPart", ModelPart{}, member<Mesh>(&ModelPart::mesh),
                  member<ModelMaterial>(&ModelPart::material));
    check_members("NoiseSample", NoiseSample{}, member<float>(&NoiseSample::value, 0),
                  member<Vec3>(&NoiseSample::gradient, {}));
    check_members("NoiseSamples", NoiseSamples{}, member<Floats>(&NoiseSamples::value),
                  member<Vec3s>(&NoiseSamples::gradient));
    check_members("NormalMapOptions", NormalMapOptions{}, member<float>(&NormalMapOptions::strength, 1),
                  member<bool>(&NormalMapOptions::green_is_down, false),
                  member<std::optional<Mapping>>(&NormalMapOptions::mapping, {}));
    check_members("Note", Note{}, member<std::string>(&Note::name, {}), member<std::vector<float>>(&Note::values, {}));
    check_members("Octaves", Octaves{}, member<int>(&Octaves::count, 4), member<float>(&Octaves::lacunarity, 2),
                  member<float>(&Octaves::gain, 0.5f));
    check_members("Phong", Phong{}, member<Map<Color>>(&Phong::color, gray(1)),
                  member<Map<Color>>(&Phong::ambient, gray(0.2f)), member<Map<Color>>(&Phong::diffuse, gray(0.8f)),
                  member<Map<Color>>(&Phong::specular, gray(0.3f)), member<Map<float>>(&Phong::shininess, 32),
                  member<Map<Color>>(&Phong::emissive, gray(0)), member<std::optional<Map<Vec3>>>(&Phong::normal, {}),
                  member<Map<float>>(&Phong::opacity, 1));
    check_members("Photograph", Photograph{}, member<Texture>(&Photograph::texture),
                  member<Camera>(&Photograph::camera), member<std::vector<float>>(&Photograph::depths, {}));
    check_members("PixelHistory", PixelHistory{}, member<int>(&PixelHistory::x, 0), member<int>(&PixelHistory::y, 0),
                  member<Rgba8>(&PixelHistory::first_color, {}), member<std::vector<Visit>>(&PixelHistory::visits, {}),
                  member<Rgba8>(&PixelHistory::last_color, {}));
    check_members("PixelPlace", PixelPlace{}, member<int>(&PixelPlace::x, 0), member<int>(&PixelPlace::y, 0));
    check_members("PointCloud", PointCloud{}, member<std::vector<Vec3>>(&PointCloud::positions, {}),
                  member<std::vector<Color>>(&PointCloud::colors, {}));
    check_members("Rect", Rect{}, member<int>(&Rect::x, 0), member<int>(&Rect::y, 0), member<int>(&Rect::width, 0),
                  member<int>(&Rect::height, 0));
    check_members("Rgba8", Rgba8{}, member<std::uint8_t>(&Rgba8::r, 0), member<std::uint8_t>(&Rgba8::g, 0),
                  member<std::uint8_t>(&Rgba8::b, 0), member<std::uint8_t>(&Rgba8::a, 255));
    check_members("ScreenCorner", ScreenCorner{}, member<Vec2>(&ScreenCorner::place, {}),
                  member<float>(&ScreenCorner::w, 1));
    check_members("ShadowOptions", ShadowOptions{}, member<int>(&ShadowOptions::filter_width, 4),
                  member<float>(&ShadowOptions::bias, 1), member<bool>(&ShadowOptions::lit_outside, true));
    check_members("SplineOptions", SplineOptions{}, member<std::optional<float>>(&SplineOptions::period, {}),
                  member<bool>(&SplineOptions::linear, false));
    check_members("Stages", Stages{},
                  member<std::vector<ClipVertex> (*)(const std::array<ClipVertex, 3>&)>(&Stages::clip, nullptr),
                  member<bool (*)(const std::array<Vec2, 3>&, Vec2)>(&Stages::coverage, nullptr),
                  member<Vec3 (*)(const std::array<ScreenCorner, 3>&, Vec2)>(&Stages::interpolation, nullptr),
                  member<bool (*)(float, float)>(&Stages::depth_test, nullptr),
                  member<Color (*)(Color, Color)>(&Stages::blend, nullptr));
    check_members("Surface", Surface{}, member<Mesh>(&Surface::mesh), member<ModelMaterial>(&Surface::material),
                  member<std::optional<Texture>>(&Surface::texture, {}));
    check_members("SurfaceOptions", SurfaceOptions{}, member<Filter>(&SurfaceOptions::filter, Filter::trilinear),
                  member<std::optional<Wraps>>(&SurfaceOptions::wrap, {}), member<bool>(&SurfaceOptions::srgb, false));
    check_members("SurfaceStyle", SurfaceStyle{}, member<Shading>(&SurfaceStyle::shading, Shading::phong),
                  member<float>(&SurfaceStyle::opacity, 1));
    check_members("TexelRead", TexelRead{}, member<int>(&TexelRead::level, 0), member<int>(&TexelRead::x, 0),
                  member<int>(&TexelRead::y, 0), member<Color>(&TexelRead::color, {}),
                  member<float>(&TexelRead::weight, 0));
    check_members("TextureOptions", TextureOptions{}, member<Filter>(&TextureOptions::filter, Filter::trilinear),
                  member<Wraps>(&TextureOptions::wrap), member<bool>(&TextureOptions::srgb, false),
                  member<bool>(&TextureOptions::alpha_is_data, false),
                  member<std::optional<Filter>>(&TextureOptions::magnification, {}),
                  member<int>(&TextureOptions::max_anisotropy, 16), member<float>(&TextureOptions::level_bias, 0),
                  member<float>(&TextureOptions::min_level, 0), member<float>(&TextureOptions::max_level, infinity),
                  member<Color>(&TextureOptions::border, {0, 0, 0, 0}),
                  member<Downsampling>(&TextureOptions::downsampling, Downsampling::box),
                  member<bool (*)(Rgba8)>(&TextureOptions::color_key, nullptr),
                  member<std::optional<float>>(&TextureOptions::keep_coverage, {}),
                  member<TextureStages>(&TextureOptions::stages, {}));
    check_members("TextureStages", TextureStages{}, member<float (*)(Vec2, Vec2)>(&TextureStages::level, nullptr),
                  member<Image (*)(const Image&)>(&TextureStages::downsample, nullptr),
                  member<FilterFunction>(&TextureStages::filter, nullptr));
    check_members("Unlit", Unlit{}, member<Map<Color>>(&Unlit::color, gray(1)), member<Map<float>>(&Unlit::opacity, 1));
    check_members("Uv", Uv({}, {}, {}), member<Vec2>(&Uv::value), member<Vec2>(&Uv::dx), member<Vec2>(&Uv::dy));
    check_members("Uvs", Uvs{}, member<Vec2s>(&Uvs::value), member<Vec2s>(&Uvs::dx), member<Vec2s>(&Uvs::dy),
                  member<int>(&Uvs::size, packet_size));
    check_members("Uvw", Uvw{}, member<Vec3>(&Uvw::value, {}), member<Vec3>(&Uvw::dx, {}), member<Vec3>(&Uvw::dy, {}));
    check_members("Uvws", Uvws{}, member<Vec3s>(&Uvws::value), member<Vec3s>(&Uvws::dx), member<Vec3s>(&Uvws::dy),
                  member<int>(&Uvws::size, packet_size));
    check_members("Vec2", Vec2{}, member<float>(&Vec2::x, 0), member<float>(&Vec2::y, 0));
    check_members("Vec2s", Vec2s{}, member<Floats>(&Vec2s::x), member<Floats>(&Vec2s::y));
    check_members("Vec3", Vec3{}, member<float>(&Vec3::x, 0), member<float>(&Vec3::y, 0), member<float>(&Vec3::z, 0));
    check_members("Vec3s", Vec3s{}, member<Floats>(&Vec3s::x), member<Floats>(&Vec3s::y), member<Floats>(&Vec3s::z));
    check_members("Vec4", Vec4{}, member<float>(&Vec4::x, 0), member<float>(&Vec4::y, 0), member<float>(&Vec4::z, 0),
                  member<float>(&Vec4::w, 0));
    check_members("Vertex", Vertex{}, member<Vec3>(&Vertex::position, {}), member<Vec3>(&Vertex::normal, {}),
                  member<Vec2>(&Vertex::uv, {}), member<Color>(&Vertex::color, {}),
                  member<std::uint32_t>(&Vertex::index, 0));
    check_members("ViewOptions", ViewOptions{}, member<std::optional<Rect>>(&ViewOptions::rect, {}),
                  member<std::optional<Rect>>(&ViewOptions::scissor, {}),
                  member<std::vector<Light>>(&ViewOptions::lights), member<std::optional<Fog>>(&ViewOptions::fog, {}));
    check_members("Visit", Visit{}, member<int>(&Visit::draw, 0), member<std::size_t>(&Visit::primitive, 0),
                  member<int>(&Visit::sample, 0), member<Visit::Outcome>(&Visit::outcome, Visit::Outcome::drawn),
                  member<bool>(&Visit::front_facing, true), member<Vec3>(&Visit::barycentric, {}),
                  member<Vec2>(&Visit::uv, {}), member<Vec2>(&Visit::uv_dx, {}), member<Vec2>(&Visit::uv_dy, {}),
                  member<float>(&Visit::depth, 0), member<float>(&Visit::stored_depth, 0),
                  member<Compare>(&Visit::depth_test, Compare::less), member<bool>(&Visit::wrote_depth, false),
                  member<std::vector<Lookup>>(&Visit::lookups, {}),
                  member<std::optional<Lighting>>(&Visit::lighting, {}), member<std::vector<Note>>(&Visit::notes, {}),
                  member<std::optional<Color>>(&Visit::shaded, {}), member<Blend>(&Visit::blend, {}),
                  member<Rgba8>(&Visit::before, {}), member<Rgba8>(&Visit::after, {}));
    check_members(
        "WindowOptions", WindowOptions{}, member<std::string>(&WindowOptions::title, "multum"),
        member<int>(&WindowOptions::width, 800), member<int>(&WindowOptions::height, 600),
        member<FrameOptions>(&WindowOptions::frame), member<std::optional<std::string>>(&WindowOptions::output, {}),
        member<std::optional<Script>>(&WindowOptions::script, {}), member<int>(&WindowOptions::first_frame, 0),
        member<std::optional<int>>(&WindowOptions::frames, {}), member<bool>(&WindowOptions::draw_every_frame, false),
        member<std::optional<Key>>(&WindowOptions::screenshot_key, Key::f12),
        member<std::optional<Key>>(&WindowOptions::quit_key, Key::escape),
        member<DebugView>(&WindowOptions::debug_view, DebugView::none),
        member<std::optional<Key>>(&WindowOptions::debug_view_key, Key::f2),
        member<std::optional<Key>>(&WindowOptions::trace_key, Key::control),
        member<std::optional<PixelPlace>>(&WindowOptions::trace, {}));
}

TEST_CASE("released: the defaults that are not plain values") {
    CHECK(WindowOptions{}.frame.background == gray(0.12f));
    CHECK(WindowOptions{.frame = {.samples = 4}}.frame.background == gray(0));
    CHECK((TextureOptions{}.wrap.u == Wrap::repeat && TextureOptions{}.wrap.v == Wrap::repeat));
    CHECK(FilterScore{}.picture == Image(1, 1));
    for (const Texture& texture : {DetailLayer{}.texture, FacadePicture{}.texture, Photograph{}.texture})
        CHECK(texture.image() == Image(1, 1));
    CHECK((ModelPart{}.mesh.positions().empty() && Surface{}.mesh.positions().empty()));

    REQUIRE(ViewOptions{}.lights.size() == 1);
    const Light light = ViewOptions{}.lights[0];
    CHECK(light.kind == Light::Kind::attached_to_camera);
    CHECK(alike(light.place, headlight({-0.4f, 0.6f, 1}).place));
    CHECK(alike(light.color, Map<Color>(gray(1))));
}

}  // namespace multum::test
