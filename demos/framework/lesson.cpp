// Each lesson is included in a namespace of its own. There its `main` is an ordinary function, and `Window` names the
// class below.

#include "framework/lesson.hpp"

#include <utility>

// Every header that a lesson includes must come first, so that it stays outside those namespaces.
#include <algorithm>
#include <random>
#include <set>

#include "multum/deform.hpp"
#include "multum/light_probe.hpp"
#include "multum/multum.hpp"
#include "multum/tone_mapping.hpp"
#include "multum/ui.hpp"
#include "multum/volume_texture.hpp"

namespace lessons {
namespace {

thread_local const multum::demos::LessonRunner* runner = nullptr;

class Window : public multum::Window {
public:
    Window(int /*argc*/, char** /*argv*/, multum::WindowOptions defaults)
        : multum::Window(runner->options(std::move(defaults))) {}

    void run(std::function<void(float, const multum::Input&)> update, std::function<void(multum::Frame&)> draw) {
        struct Pair final : multum::App {
            std::function<void(float, const multum::Input&)> on_update;
            std::function<void(multum::Frame&)> on_draw;
            void update(float dt, const multum::Input& input) override { on_update(dt, input); }
            void draw(multum::Frame& frame) const override { on_draw(frame); }
        } pair;
        pair.on_update = std::move(update);
        pair.on_draw = std::move(draw);
        runner->run(pair, *this);
    }
};

namespace mirror {
#include "lessons/mirror.cpp"
}
namespace shadow_volumes {
#include "lessons/shadow-volumes.cpp"
}
namespace bloom {
#include "lessons/bloom.cpp"
}
namespace deferred {
#include "lessons/deferred.cpp"
}
namespace peeling {
#include "lessons/peeling.cpp"
}
namespace skinning {
#include "lessons/skinning.cpp"
}
namespace instancing {
#include "lessons/instancing.cpp"
}
namespace volume {
#include "lessons/volume.cpp"
}
namespace materials {
#include "lessons/materials.cpp"
}

}  // namespace
}  // namespace lessons

namespace multum::demos {

std::vector<Lesson> all_lessons() {
    return {{"mirror", "A mirror and an outline, by the stencil buffer", lessons::mirror::main},
            {"shadow-volumes", "Depth-fail shadow volumes, beside a shadow map", lessons::shadow_volumes::main},
            {"bloom", "Light above 1, a pyramid of blurs, and tone mapping", lessons::bloom::main},
            {"deferred", "A G-buffer, 32 lamps and ambient occlusion", lessons::deferred::main},
            {"peeling", "Transparency in any order", lessons::peeling::main},
            {"skinning", "An octopus that bends, rightly lit and shadowed", lessons::skinning::main},
            {"instancing", "50,000 swaying blades of grass", lessons::instancing::main},
            {"volume", "A ray march through a 3D texture", lessons::volume::main},
            {"materials", "Metalness and roughness under a light probe", lessons::materials::main}};
}

Script lesson_tour() {
    return Script(
        "multum-script 1\n"
        "1 drag left 0.6 0.5 0.7 0.5 1\n"
        "2.5 drag left 0.7 0.5 0.6 0.5 1\n"
        "4 end\n",
        "the tour");
}

void run_lesson(const Lesson& lesson, const LessonRunner& runner) {
    lessons::runner = &runner;
    lesson.main(0, nullptr);
}

}  // namespace multum::demos
