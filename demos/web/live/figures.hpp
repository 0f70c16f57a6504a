#pragma once

#include <string>

#include "framework/arguments.hpp"
#include "multum/multum.hpp"

// The tour's live figures. Each draws what its sliders say, and returns a caption. ../pages/figures/ has the sliders.
namespace multum::demos::live {

using Figure = std::string (*)(Frame& frame, const Arguments& sliders);

std::string coverage(Frame& frame, const Arguments& sliders);
std::string perspective(Frame& frame, const Arguments& sliders);
std::string level(Frame& frame, const Arguments& sliders);
std::string filters(Frame& frame, const Arguments& sliders);

}  // namespace multum::demos::live
