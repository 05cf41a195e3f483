/** Finds the `eggcorn` command. Only absolute paths count, since a relative one could lead into the workspace. */
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

const NAME = process.platform === "win32" ? "eggcorn.exe" : "eggcorn";

/** PATH, then the folders of uv, pipx and Homebrew, which an editor started from the desktop often lacks. */
function folders(): string[] {
  const { PATH = "", UV_TOOL_BIN_DIR = "", XDG_BIN_HOME = "", PIPX_BIN_DIR = "" } = process.env;
  const usual = [join(homedir(), ".local", "bin"), "/opt/homebrew/bin", "/usr/local/bin"];
  return [...PATH.split(delimiter), UV_TOOL_BIN_DIR, XDG_BIN_HOME, PIPX_BIN_DIR, ...usual];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findExecutable(configured: string): string | undefined {
  const candidates =
    configured === "" || configured === "eggcorn"
      ? folders().map((folder) => join(folder, NAME))
      : [configured.replace(/^~(?=[\\/])/, homedir)];
  return candidates.filter((path) => isAbsolute(path)).find(isFile);
}
