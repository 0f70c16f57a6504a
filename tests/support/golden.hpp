#pragma once

#include <string>

#include "multum/image.hpp"

namespace multum::test {

/// Checks that `image` is golden/NAME.ppm, byte for byte. A PPM holds no alpha: that must be the gray of
/// golden/NAME.alpha.png, or 255 throughout if there is no such file.
///
/// A mismatch fails the test, writes NAME.actual.ppm and NAME.difference.ppm into the build's mismatches/ folder
/// and says where. With MULTUM_UPDATE_GOLDENS=1 in the environment, which `scripts/update-goldens` sets, the golden
/// is written instead. Name the test case "golden: ...": other platforms run those cases alone.
void check_golden(const std::string& name, const Image& image);

}  // namespace multum::test
