// Bundles the extension into dist/, with the server's wheel and the licence of every package that ends up inside it.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

// `make dist` builds the wheel first. Its version must be the extension's.
const wheel = `eggcorn-${JSON.parse(readFileSync("package.json", "utf8")).version}-py3-none-any.whl`;
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/wheel", { recursive: true });
copyFileSync(`../../dist/${wheel}`, `dist/wheel/${wheel}`);

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

const packageOf = (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [];
const notices = [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("dist/third-party-notices.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
copyFileSync("../../LICENSE", "LICENSE");
