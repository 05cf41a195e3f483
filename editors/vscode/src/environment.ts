/** Makes a Python environment and installs a wheel in it, with uv or else with the user's Python. Knows no VS Code. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findPrograms, IS_WINDOWS, programIn } from "./executable";

/** The minor versions in pyproject.toml's requires-python. On an Intel Mac, ONNX Runtime stops one earlier. */
const OLDEST = 11;
const NEWEST = process.platform === "darwin" && process.arch === "x64" ? 13 : 14;

const NO_PYTHON =
  `It needs uv or Python 3.${OLDEST} to 3.${NEWEST}, and neither was found. ` +
  "Install [uv](https://docs.astral.sh/uv/getting-started/installation/), which is the smaller one, and try again.";

const KNOWN_CAUSES: [RegExp, string][] = [
  [/no space left|not enough space/i, "The disk is full."],
  [/ensurepip is not/, "Your Python lacks its venv module. Install the package python3-venv, or uv."],
  [/certificate/i, "A download's certificate was refused. A proxy may be in the way."],
  [/connection (error|refused|broken|reset)|dns error|timed out|network/i, "A download failed. Check your internet connection."],
];

export interface Job {
  /** It exists and is empty. Programs run there, out of the reach of a workspace's uv.toml or Python files. */
  folder: string;
  signal: AbortSignal;
  onStep(message: string): void;
  onLine(line: string): void;
}

export function programOf(folder: string, name: string): string {
  return programIn(join(folder, "venv", IS_WINDOWS ? "Scripts" : "bin"), name);
}

export async function installWheel(wheel: string, job: Job): Promise<void> {
  const [uv] = findPrograms("uv");
  const python = programOf(job.folder, "python");
  job.onStep("Preparing Python");
  await run(uv ? [uv, "venv", "--no-project", "--python", `>=3.${OLDEST},<3.${NEWEST + 1}`, "venv"] : [...(await findPython(job)), "-m", "venv", "venv"], job);
  job.onStep("Downloading libraries");
  const install = uv ? [uv, "pip", "install", "--python", python, "--compile-bytecode"] : [python, "-m", "pip", "install", "--no-input"];
  // A missing wheel then fails at once and by name, and not after minutes in a compiler.
  await run([...install, "--only-binary", ":all:", wheel], job);
  await run([programOf(job.folder, "eggcorn"), "--version"], job);
}

async function findPython(job: Job): Promise<string[]> {
  const versions = Array.from({ length: NEWEST - OLDEST + 1 }, (_, n) => `3.${NEWEST - n}`);
  const names = ["python3", "python", ...versions.map((version) => `python${version}`)];
  const candidates = [
    ...findPrograms("py").flatMap((launcher) => versions.map((version) => [launcher, `-${version}`])),
    ...names.flatMap(findPrograms).map((path) => [path]),
  ];
  const test = `import sys; sys.exit(not (3, ${OLDEST}) <= sys.version_info[:2] <= (3, ${NEWEST}))`;
  for (const candidate of candidates) {
    try {
      await run([...candidate, "-c", test], job);
      return candidate;
    } catch {
      job.signal.throwIfAborted();
    }
  }
  throw new Error(NO_PYTHON);
}

function run([program, ...args]: string[], { folder, signal, onLine }: Job): Promise<void> {
  onLine(`> ${[program, ...args].join(" ")}`);
  const lines: string[] = [];
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: folder, signal, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        lines.push(line);
        onLine(line);
      });
    }
    child.on("error", reject);
    child.on("close", (status) => (status === 0 ? resolve() : reject(new Error(causeIn(lines) || `${program} ended with status ${status}.`))));
  });
}

function causeIn(lines: string[]): string {
  const output = lines.join("\n");
  const firstError = lines.findIndex((line) => /^\s*(error|×)/i.test(line));
  const complaint = lines.slice(firstError < 0 ? -3 : firstError).join(" ").replace(/\s+/g, " ").trim();
  return KNOWN_CAUSES.find(([sign]) => sign.test(output))?.[1] ?? complaint.slice(0, 400);
}
