#include "multum/exact.hpp"

#include "simd/scalar.hpp"

namespace multum::exact {

namespace formula = detail::scalar;

float sin(float x) { return formula::sin(x); }
float cos(float x) { return formula::cos(x); }
float tan(float x) { return formula::tan(x); }
float atan2(float y, float x) { return formula::atan2(y, x); }
float asin(float x) { return formula::asin(x); }
float acos(float x) { return formula::acos(x); }
float log2(float x) { return formula::log2(x); }
float log(float x) { return formula::log(x); }
float exp2(float x) { return formula::exp2(x); }
float exp(float x) { return formula::exp(x); }
float pow(float x, float y) { return formula::Power(y)(x); }

}  // namespace multum::exact
