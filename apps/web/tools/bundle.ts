// Packs the page, its script and the compiled library into one file.
// Usage, from apps/web: bundle ENGINE_FOLDER OUTPUT
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { type BuildOptions, buildSync } from "esbuild";

import { icons } from "./icons";
import { licences } from "./licences";

const mostBytes = 9 * 2 ** 20;
const browsers = ["chrome111", "firefox121", "safari16.4"];
const pyodide = "node_modules/pyodide";

/** Every file that has gone into the page. */
const inputs = new Set<string>();

function bundled(
  entry: string,
  values: Record<string, unknown> = {},
  more: BuildOptions = {},
): string {
  const define = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options: BuildOptions = {
    bundle: true,
    minify: true,
    charset: "utf8",
    target: browsers,
    define,
    ...more,
  };
  const built = buildSync({ ...options, entryPoints: [entry], write: false, metafile: true });
  for (const file of Object.keys(built.metafile.inputs)) inputs.add(file);
  return built.outputFiles.map((file) => file.text).join("");
}

function packed(bytes: string | Buffer): string {
  return gzipSync(bytes, { level: 9 }).toString("base64");
}

/** For the end of the page. A parser can break off between the pieces, and let Play start. */
function packedInPieces(bytes: string | Buffer): string {
  return packed(bytes).replace(/.{8000}/g, "$&<br>");
}

/** The editor, and what instruments and runs JavaScript, which only Code needs. */
function codeKit(): string {
  return bundled("src/code/kit/kit.ts", { RUNNER: bundled("src/code/runner/javascript.ts") });
}

/** The script of Python's worker. */
function pythonRunner(): string {
  const { info } = JSON.parse(readFileSync(`${pyodide}/pyodide-lock.json`, "utf8")) as {
    info: unknown;
  };
  // Pyodide's loader has branches for Node.js.
  const options: BuildOptions = { loader: { ".py": "text" }, external: ["node:*", "ws"] };
  const runner = bundled("src/code/runner/python.ts", { PYODIDE_INFO: info }, options);
  return `${readFileSync(`${pyodide}/pyodide.asm.js`, "utf8")};${runner}`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** An HTML file under src/, with each {{include FILE}} replaced by that file. */
function markup(file: string): string {
  return readFileSync(`src/${file}`, "utf8").replace(/{{include (.*?)}}/g, (_, name: string) =>
    markup(name),
  );
}

function page(engineFolder: string): string {
  const loader = readFileSync(`${engineFolder}/engine.js`, "utf8");
  const worker = `${loader};${bundled("src/engine/worker.ts")}`;
  const frame = bundled("src/code/runner/frame.ts");
  const kit = codeKit();
  const script = bundled("src/main.ts", { WORKER_SOURCE: worker, FRAME_SOURCE: frame });
  const hashes = [script, kit, frame].map(hashOf).join(" ");
  const style = bundled("src/styles/page.css");
  const parts: Partial<Record<string, string>> = {
    script,
    style,
    wasm: packed(readFileSync(`${engineFolder}/engine.wasm`)),
    kit: packedInPieces(kit),
    python: packedInPieces(pythonRunner()),
    interpreter: packedInPieces(readFileSync(`${pyodide}/pyodide.asm.wasm`)),
    library: packedInPieces(readFileSync(`${pyodide}/python_stdlib.zip`)),
    licences: licences(inputs),
    logo: `data:image/svg+xml;base64,${readFileSync("src/logo.svg", "base64")}`,
    // The browser itself then refuses any request, and any script but these.
    policy:
      `default-src 'none'; script-src ${hashes} 'wasm-unsafe-eval'; worker-src blob:; ` +
      `style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`,
  };
  for (const [name, shapes = ""] of Object.entries(icons)) {
    parts[`icon ${name}`] =
      `<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">${shapes}</svg>`;
  }
  return markup("page.html").replace(/{{(.*?)}}/g, (_, name: string) => {
    const part = parts[name];
    if (part === undefined) throw new Error(`page.html asks for the unknown part '${name}'`);
    return part;
  });
}

const [engineFolder, output] = process.argv.slice(2);
if (engineFolder === undefined || output === undefined) {
  throw new Error("usage: bundle ENGINE_FOLDER OUTPUT");
}
const bytes = Buffer.from(page(engineFolder));
if (bytes.length >= mostBytes) throw new Error(`the page has ${bytes.length} bytes: 9 MiB or more`);
writeFileSync(`${output}.part`, bytes);
renameSync(`${output}.part`, output);
console.error(`${output}: ${Math.round(bytes.length / 1024)} KiB`);
