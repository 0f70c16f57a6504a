// serve.js FOLDER PORT: serves a folder to this machine alone, with the two headers that let its pages use threads.

import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);
const files = sirv(folder, { dev: true });
const server = createServer((request, response) => {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  files(request, response);
});
server.listen(Number(port), "localhost", () => {
  console.log(`http://localhost:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
});
