/** Finds programs. Only absolute paths count, since a relative one could lead into the workspace. */
import { lstatSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

export const IS_WINDOWS = process.platform === "win32";

/** PATH, then the folders of uv, pipx and Homebrew, which an editor started from the desktop often lacks. */
function folders(): string[] {
  const { PATH = "", UV_TOOL_BIN_DIR = "", XDG_BIN_HOME = "", PIPX_BIN_DIR = "" } = process.env;
  const usual = [join(homedir(), ".local", "bin"), "/opt/homebrew/bin", "/usr/local/bin"];
  return [...PATH.split(delimiter), UV_TOOL_BIN_DIR, XDG_BIN_HOME, PIPX_BIN_DIR, ...usual];
}

function isProgram(path: string): boolean {
  try {
    // The Microsoft Store's Python is a link that can be run, but not followed.
    return isAbsolute(path) && !(IS_WINDOWS ? lstatSync : statSync)(path).isDirectory();
  } catch {
    return false;
  }
}

export function programIn(folder: string, name: string): string {
  return join(folder, IS_WINDOWS ? `${name}.exe` : name);
}

export function findPrograms(name: string): string[] {
  return [...new Set(folders().map((folder) => programIn(folder, name)))].filter(isProgram);
}

export function findExecutable(configured: string): string | undefined {
  return configured ? [configured.replace(/^~(?=[\\/])/, homedir)].find(isProgram) : findPrograms("eggcorn")[0];
}
