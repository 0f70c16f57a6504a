// OpenGL's tables of blend factors and equations.

MULTUM_INLINE Float4 in_all_four(Float value) { return {value, value, value, value}; }

MULTUM_INLINE Float4 blend_factor(Blend::Factor factor, const Float4& source, const Float4& destination,
                                  const Float4& constant) {
    using Factor = Blend::Factor;
    const Float4 one = in_all_four(1.f);
    switch (factor) {
        case Factor::zero: return in_all_four(0.f);
        case Factor::one: return one;
        case Factor::source_color: return source;
        case Factor::one_minus_source_color: return one - source;
        case Factor::destination_color: return destination;
        case Factor::one_minus_destination_color: return one - destination;
        case Factor::source_alpha: return in_all_four(source.w);
        case Factor::one_minus_source_alpha: return in_all_four(1.f - source.w);
        case Factor::destination_alpha: return in_all_four(destination.w);
        case Factor::one_minus_destination_alpha: return in_all_four(1.f - destination.w);
        case Factor::constant_color: return constant;
        case Factor::one_minus_constant_color: return one - constant;
        case Factor::constant_alpha: return in_all_four(constant.w);
        case Factor::one_minus_constant_alpha: return in_all_four(1.f - constant.w);
        case Factor::source_alpha_saturate: break;
    }
    const Float room = min(source.w, 1.f - destination.w);
    return {room, room, room, 1.f};
}

MULTUM_INLINE Float blend_equation(Blend::Equation equation, Float source, Float source_factor, Float destination,
                                   Float destination_factor) {
    switch (equation) {
        case Blend::Equation::add: return source * source_factor + destination * destination_factor;
        case Blend::Equation::subtract: return source * source_factor - destination * destination_factor;
        case Blend::Equation::reverse_subtract: return destination * destination_factor - source * source_factor;
        case Blend::Equation::min: return min(source, destination);
        case Blend::Equation::max: break;
    }
    return max(source, destination);
}
