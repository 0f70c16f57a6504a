// A user's own arithmetic. use_library.cmake reads the machine code that it becomes, in this order.

#include <cstddef>

// Complex products, whose sums and differences alternate, are what GCC 12 fuses: in straight code, and in a loop.

void turn_two(float* __restrict out, const float* a, const float* b) {
    out[0] = a[0] * b[0] - a[1] * b[1];
    out[1] = a[0] * b[1] + a[1] * b[0];
    out[2] = a[2] * b[2] - a[3] * b[3];
    out[3] = a[2] * b[3] + a[3] * b[2];
}

void turn_all(float* __restrict out, const float* a, const float* b, std::size_t count) {
    for (std::size_t i = 0; i < 2 * count; i += 2) {
        out[i] = a[i] * b[i] - a[i + 1] * b[i + 1];
        out[i + 1] = a[i] * b[i + 1] + a[i + 1] * b[i];
    }
}

void blur(float* __restrict out, const float* row, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) out[i] = row[i] * 0.3f + row[i + 1] * 0.4f + row[i + 2] * 0.3f;
}
