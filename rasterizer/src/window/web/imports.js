// What web_display.cpp calls. Emscripten links this file as a library of JavaScript.
addToLibrary({
  multum_has_page: () => Module["post"] !== undefined,

  multum_post__deps: ["$UTF8ToString"],
  /** @type {(kind: number, bytes: number, size: number, number: number) => void} */
  multum_post: (kind, bytes, size, number) =>
    Module["post"]?.(UTF8ToString(kind), HEAPU8.slice(bytes, bytes + size), number),
});
