// The functions of rasterizer.cpp that the checks and the pictures call. course.hpp declares each of them twice: once
// for the textbook, which is compiled into the library, and once for you.

Vertex transform(Attributes attributes, const Mat4& clip_from_model, const Mat4& world_from_model,
                 const Mat4& normal_from_model);
Corner to_screen(const Vertex& vertex, Vec2 size);
std::vector<Vertex> clip_to_plane(const std::vector<Vertex>& polygon, Vec4 plane);
std::vector<Vertex> clip(std::vector<Vertex> polygon, Vec2 size);
double edge(Vec2 from, Vec2 to, Vec2 p);
std::optional<Triangle> set_up(Corner a, Corner b, Corner c, Cull cull, Vec2 size);
bool covers(const Triangle& triangle, Vec2 p);
Vec3 barycentric(const Triangle& triangle, Vec2 p);
bool depth_test(float depth, float& stored, bool write);
Vec3 perspective_correct(const Triangle& triangle, Vec3 on_screen);
Vec2 uv_derivative(const Triangle& triangle, Vec3 on_screen, Vec3 step, Vec2 uv);
Vec2 size_of(const Image& image);
Image next_level(const Image& level);
int wrap(int i, int count, Wrap mode);
float level_of_detail(Vec2 size, Vec2 uv_dx, Vec2 uv_dy);
Color trilinear(const Texture& texture, Vec2 uv, float level);
Color blend(Color source, Color destination);
