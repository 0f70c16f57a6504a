// Runs one program, off the page's thread, a step at a time. rasterizer/src/window/web/ is the other side.

/** @type {Program} */
let program;
let isRunning = false;
/** @type {Set<string>} */
const dropped = new Set();

/** @type {(news: News, transfer?: Transferable[]) => void} */
const tell = (news, transfer = []) => postMessage(news, { transfer });

/**
 * A program takes this for a terminal, where a carriage return starts the line again.
 * @type {(kind: "output" | "error", line: string) => void}
 */
const print = (kind, line) => tell({ kind, text: line.replace(/.*\r(?=.)/s, "") });

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

/** @param {StartOrder} order */
async function downloadWasm({ program, bytes }) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      tell({ kind: "progress", number: received / bytes });
      controller.enqueue(chunk);
    },
  });
  const response = await download(program.replace(/js$/, "wasm"));
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {NamedFile} file */
async function store({ path, blob }) {
  program.FS.mkdirTree(`/files/${path.slice(0, path.lastIndexOf("/") + 1)}`);
  program.FS.writeFile(`/files/${path}`, new Uint8Array(await blob.arrayBuffer()));
}

/** @param {StartOrder} order */
async function start(order) {
  // Threads share memory, which only an isolated page may do. Each frame has helpers of its own, and a browser cannot
  // start one in the middle of a step. A frame that finds none left draws alone.
  const cores = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 8) : 1;
  const [{ default: instantiate }, wasmBinary] = await Promise.all([import(order.program), downloadWasm(order)]);
  program = await instantiate({
    wasmBinary,
    cores,
    helpers: 3 * (cores - 1),
    print: (/** @type {string} */ text) => print("output", text),
    printErr: (/** @type {string} */ text) => print("error", text),
    /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>, number: number) => void} */
    post(name, bytes, number) {
      isRunning ||= name === "running";
      tell({ kind: "posted", name, bytes, number }, [bytes.buffer]);
    },
  });
  program.FS.mkdirTree("/files");
  program.FS.chdir("/files");
  await Promise.all(
    order.files.map(async ({ path, url }) => store({ path, blob: await (await download(url)).blob() })),
  );

  const before = program.FS.readdir(".");
  try {
    program.callMain(order.args);
  } catch (error) {
    if (isRunning) return; // that was the trap by which a window hands us its loop
    throw error;
  }
  program.ccall("fflush", null, ["number"], [0]);
  for (const path of program.FS.readdir(".")) {
    if (before.includes(path) || !program.FS.isFile(program.FS.stat(path).mode)) continue;
    tell({ kind: "saved", file: { path, blob: new Blob([program.FS.readFile(path)]) } });
  }
  tell({ kind: "ended" });
}

/** @param {Drop} drop */
async function receive({ files, announced, replaces }) {
  for (const path of replaces ? dropped : []) {
    program.FS.unlink(path);
    dropped.delete(path);
  }
  for (const file of files) {
    await store(file).then(
      () => dropped.add(file.path),
      (error) => tell({ kind: "error", text: `${file.path}: it cannot be read: ${error.message}` }),
    );
  }
  for (const path of announced) program.ccall("multum_drop", null, ["string"], [path]);
}

/** @param {StepOrder} order */
async function step({ width, height, scale, events, drops, question }) {
  for (const drop of drops) await receive(drop);
  if (question)
    program.ccall("multum_ask", null, ["number", "number", "boolean"], [question.x, question.y, question.byClick]);
  const script = ["multum-script 1", ...events].join("\n0 ");
  const began = performance.now();
  const goesOn = program.ccall(
    "multum_step",
    "boolean",
    ["number", "number", "number", "string"],
    [width, height, scale, script],
  );
  tell(goesOn ? { kind: "stepped", number: performance.now() - began } : { kind: "ended" });
}

onmessage = async (/** @type {MessageEvent<StartOrder | StepOrder>} */ { data }) => {
  try {
    await (data.kind === "start" ? start(data) : step(data));
  } catch (error) {
    const [type, what] = error instanceof Error ? [error.message] : program.getExceptionMessage(error);
    tell({ kind: "error", text: what ?? type });
    tell({ kind: "ended" });
  }
};
