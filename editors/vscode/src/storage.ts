/**
 * The servers that the extension has installed in its own storage, from the wheel that it carries.
 *
 * Each install gets a new folder, which counts only once it has its stamp. So an install that fails or is cancelled
 * harms nothing, two windows can install at once, and no file of a running server is replaced.
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { installWheel, type Job, programOf } from "./environment";

const STAMP = "wheel.sha256";
const KEPT_MS = 7 * 24 * 3600 * 1000;

export class ServerStorage {
  constructor(
    private readonly root: string,
    private readonly wheelFolder: string,
  ) {}

  /** The server of this extension's wheel, or else the one that was used last. Long unused ones are removed. */
  find(): { command: string; isCurrent: boolean } | undefined {
    const folders = existsSync(this.root) ? readdirSync(this.root).map((name) => join(this.root, name)) : [];
    const lastUse = (folder: string) => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // The link to Python breaks when the system's Python is replaced.
    const whole = folders.filter((folder) => existsSync(join(folder, STAMP)) && existsSync(programOf(folder, "python")));
    whole.sort((a, b) => lastUse(b) - lastUse(a));
    const current = whole.find((folder) => readFileSync(join(folder, STAMP), "utf8") === this.digest());
    const chosen = current ?? whole.at(0);
    if (!chosen) {
      return undefined;
    }
    utimesSync(chosen, new Date(), new Date());
    folders.filter((folder) => lastUse(folder) < Date.now() - KEPT_MS).forEach(remove);
    return { command: programOf(chosen, "eggcorn"), isCurrent: current !== undefined };
  }

  async install(job: Omit<Job, "folder">): Promise<void> {
    mkdirSync(this.root, { recursive: true });
    const folder = mkdtempSync(join(this.root, "server-"));
    try {
      await installWheel(this.wheel(), { ...job, folder });
      writeFileSync(join(folder, STAMP), this.digest());
    } catch (error) {
      await remove(folder);
      throw error;
    }
  }

  private wheel(): string {
    return join(this.wheelFolder, readdirSync(this.wheelFolder)[0]);
  }

  private digest(): string {
    return createHash("sha256").update(readFileSync(this.wheel())).digest("hex");
  }
}

/** What cannot be removed now, because it is in use, is tried again at a later start. */
function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
}
