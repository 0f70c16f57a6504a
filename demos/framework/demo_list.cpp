#include "framework/demo.hpp"

namespace multum::demos {

#define MULTUM_DEMO(name) DemoInfo name##_demo();
#include "demo_list.inc"
#undef MULTUM_DEMO

std::vector<DemoInfo> all_demos() {
    std::vector<DemoInfo> demos;
#define MULTUM_DEMO(name) demos.push_back(name##_demo());
#include "demo_list.inc"  // NOLINT(readability-duplicate-include)
#undef MULTUM_DEMO
    return demos;
}

}  // namespace multum::demos
