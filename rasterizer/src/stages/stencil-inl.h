// Stage 5, in a frame with a stencil buffer: OpenGL's test, and its table of operations.

MULTUM_INLINE Bool passes_stencil_test(const StencilRule& rule, Int stored) {
    return passes_depth_test(rule.test, static_cast<float>(rule.reference & rule.read_mask),
                             to_float(stored & rule.read_mask));
}

MULTUM_INLINE Int operated(StencilRule::Operation operation, int reference, Int stored) {
    using Operation = StencilRule::Operation;
    switch (operation) {
        case Operation::keep: break;
        case Operation::zero: return 0;
        case Operation::replace: return reference;
        case Operation::invert: return stored ^ 255;
        case Operation::increment: return min(stored + 1, Int(255));
        case Operation::decrement: return max(stored - 1, Int(0));
        case Operation::increment_wrap: return (stored + 1) & 255;
        case Operation::decrement_wrap: return (stored - 1) & 255;
    }
    return stored;
}

/// Tests the `covered` samples, and changes their `stencil` by how they fare. Returns those that pass both tests.
MULTUM_INLINE Bool apply_stencil(const StencilRule& rule, Bool covered, Bool passes_depth, Int& stencil) {
    const Int stored = stencil;
    const Bool passes = rule.test == Compare::always ? covered : covered && passes_stencil_test(rule, stored);
    const auto apply = [&](StencilRule::Operation operation, Bool where) MULTUM_LAMBDA {
        if (operation == StencilRule::Operation::keep) return;
        const Int changed_bits = (stored ^ operated(operation, rule.reference, stored)) & rule.write_mask;
        stencil = select(where, stored ^ changed_bits, stencil);
    };
    apply(rule.on_fail, covered && !passes);
    apply(rule.on_depth_fail, passes && !passes_depth);
    apply(rule.on_pass, passes && passes_depth);
    return passes && passes_depth;
}
