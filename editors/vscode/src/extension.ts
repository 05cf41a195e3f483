/** Wires VS Code's commands and events to the server. All checking is the server's. */
import { join } from "node:path";
import { commands, type ExtensionContext, languages, type TextDocument, window, workspace } from "vscode";
import { Server } from "./server";
import { openSetsFile } from "./sets";
import { checkedDocuments } from "./settings";
import { StatusItem } from "./status";
import { ServerStorage } from "./storage";

let server: Server;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Eggcorn", { log: true });
  const status = new StatusItem();
  const storage = new ServerStorage(join(context.globalStorageUri.fsPath, "servers"), context.asAbsolutePath("dist/wheel"));
  server = new Server(log, status, storage);

  context.subscriptions.push(
    log,
    status,
    commands.registerCommand("eggcorn.restart", () => server.restart()),
    commands.registerCommand("eggcorn.showLog", () => log.show()),
    commands.registerCommand("eggcorn.openSetsFile", () => openSetsFile(server)),
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    workspace.onDidGrantWorkspaceTrust(startAfresh),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("eggcorn.path") || event.affectsConfiguration("eggcorn.fileTypes")) {
        startAfresh();
      }
    }),
  );
  startAfresh();
}

export function deactivate(): Promise<void> {
  return server.stop();
}

/** The server holds a model in memory, so a window with no prose but an empty commit box does without it. */
function startFor(document: TextDocument): void {
  if (!server.wasStarted && languages.match(checkedDocuments(), document) && document.getText() !== "") {
    void server.restart();
  }
}

function startAfresh(): void {
  if (server.wasStarted) {
    void server.restart();
  } else {
    workspace.textDocuments.forEach(startFor);
  }
}
