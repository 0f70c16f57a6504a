#include "binding.hpp"
#include "multum/file.hpp"
#include "multum/version.hpp"

namespace multum::python {

nb::str text_of(std::string_view bytes) { return nb::str(bytes_of(bytes).attr("decode")("utf-8", "replace")); }

namespace {

void bind_error(nb::module_& module) {
    const nb::exception<Error> type(module, "Error", PyExc_ValueError);
    type.attr("__doc__") = "Bad input. The message gives the value and the rule that it broke.";
    // In place of nanobind's own, which needs the message to be UTF-8.
    const auto translate = [](const std::exception_ptr& thrown, void* error_type) {
        try {
            std::rethrow_exception(thrown);
        } catch (const Error& error) {
            PyErr_SetObject(static_cast<PyObject*>(error_type), text_of(error.what()).ptr());
        }
    };
    nb::register_exception_translator(translate, type.ptr());
}

}  // namespace
}  // namespace multum::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param, readability-identifier-naming)
    using namespace multum::python;
    nb::set_leak_warnings(false);  // a notebook keeps its variables to the end
    module.attr("version") = MULTUM_VERSION_STRING;
    module.def("instruction_set", multum::instruction_set);
    module.def("load_bytes", [](const nb::bytes& path) { return bytes_of(multum::load_bytes(view_of(path))); });
    nb::module_::import_("atexit").attr("register")(nb::cpp_function(park_other_threads));
    bind_error(module);
    bind_images(module);
    bind_meshes(module);
    bind_textures(module);
    bind_frames(module);
    bind_models(module);
    bind_students(module);
}
