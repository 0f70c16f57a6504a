// Gathers the files that a user drops or chooses. They go to the worker's memory, and nowhere else.

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const blob = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  // A reader gives a folder's entries a hundred at a time.
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesUnder(inner)));
  }
}

/** @param {File} file */
export function named(file) {
  return { path: file.webkitRelativePath || file.name, blob: file };
}

/** @param {DataTransfer} transfer */
export async function droppedFiles(transfer) {
  const lists = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesUnder(entry) : file ? [named(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

/**
 * Of a model and the files that it names, the program is told of the model alone. A model that has no file of materials
 * wears the image that came with it.
 * @param {NamedFile[]} all
 * @returns {Drop}
 */
export function dropOf(all) {
  // Systems leave hidden files beside real ones, such as "._cow.obj".
  const files = all.filter(({ path }) => !/(^|\/)(\.|__MACOSX)/.test(path));
  const paths = files.map(({ path }) => path).sort();
  const ending = (/** @type {string} */ extensions) =>
    paths.filter((path) => new RegExp(`\\.(${extensions})$`, "i").test(path));

  const [model] = [...ending("glb|gltf"), ...ending("obj|ply|stl")];
  if (!model) return { files, announced: paths, replaces: false };
  const images = ending("png|jpe?g|bmp|tga|ppm|pgm|pam");
  const isBare = ending("glb|gltf|mtl").length === 0 && images.length === 1;
  return { files, announced: [model, ...(isBare ? images : []), ...ending("hdr").slice(0, 1)], replaces: true };
}
