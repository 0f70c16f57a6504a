#pragma once

#include <exception>
#include <list>

#include "multum/ui.hpp"

namespace multum {

/// Each control is a function that makes its calls to ImGui.
struct Controls::List {
    bool is_menu = false;
    /// A list, since a button may add to it while it is being shown.
    std::list<std::function<void()>> controls = {};

    /// What one of them threw. It waits here until ImGui has finished its step, which it must.
    std::exception_ptr thrown = {};

    void show();
    /// Only inside one of ImGui's windows: outside, it would open one of its own.
    void show_as_column();
};

}  // namespace multum
