// Emscripten links this in place of its own count of the cores, since a page that is not isolated can use only one.
addToLibrary({ emscripten_num_logical_cores: () => Module["cores"] ?? 1 });
