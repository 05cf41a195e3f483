/**
 * The extension's settings. A workspace's settings come with a cloned repository, so they are read only here, by name.
 */
import { type DocumentFilter, type Uri, workspace } from "vscode";

const WORKSPACE_MAY_SET = ["language", "sensitivity", "sets", "only-sets", "disable", "mu", "flag-unknown"];

/** Texts that can be edited. Old revisions, output panels and the like have other schemes. */
const SCHEMES = ["file", "untitled", "vscode-notebook-cell", "vscode-scm"];

/** The "machine" scope in package.json is not enough: VS Code misses it in `"eggcorn": {"path": ...}`. */
function usersOwn<T>(key: string): T | undefined {
  return workspace.getConfiguration("eggcorn").inspect<T>(key)?.globalValue;
}

function setting<T>(key: string, resource?: Uri): T | undefined {
  const configuration = workspace.getConfiguration("eggcorn", resource);
  return workspace.isTrusted ? configuration.get<T>(key) : (usersOwn<T>(key) ?? configuration.inspect<T>(key)?.defaultValue);
}

/** Null tells the server that a setting is unset, which leaves it to eggcorn.toml. */
function nullIfEmpty(value: unknown): unknown {
  return value === undefined || value === "" || (Array.isArray(value) && value.length === 0) ? null : value;
}

export function serverSettings(resource?: Uri): Record<string, unknown> {
  const shared = WORKSPACE_MAY_SET.map((key) => [key, nullIfEmpty(setting(key, resource))]);
  return { ...Object.fromEntries(shared), model: nullIfEmpty(usersOwn("model")) };
}

/** Empty when the server is to be looked for. */
export function configuredPath(): string {
  const path = usersOwn<string>("path")?.trim() ?? "";
  return path === "eggcorn" ? "" : path;
}

export function checkedDocuments(): (DocumentFilter & { language: string; pattern?: never })[] {
  const languages = setting<string[]>("fileTypes") ?? [];
  return languages.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
}
