/** Starts and stops the language server, and shows its state. */
import { homedir } from "node:os";
import { setTimeout } from "node:timers/promises";
import { languages, type LogOutputChannel, Uri, workspace } from "vscode";
import { DidChangeConfigurationNotification, LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";
import { findExecutable } from "./executable";
import { Installer, reportBadPath } from "./install";
import { checkedDocuments, configuredPath, serverSettings } from "./settings";
import type { Status, StatusItem } from "./status";
import type { ServerStorage } from "./storage";

const START_PATIENCE_MS = 3000;

export class Server {
  private readonly installer: Installer;
  private client: LanguageClient | undefined;
  /** Only the latest restart goes ahead, so that two in quick succession cannot leave two servers. */
  private lastRestart: Promise<void> | undefined;

  constructor(
    private readonly log: LogOutputChannel,
    private readonly status: StatusItem,
    private readonly storage: ServerStorage,
  ) {
    this.installer = new Installer(storage, log, status);
  }

  get wasStarted(): boolean {
    return this.lastRestart !== undefined;
  }

  restart(): Promise<void> {
    // A client stops cleanly only once it has started, but a server that never answers must not block its successor.
    const restart: Promise<void> = Promise.race([this.lastRestart, setTimeout(START_PATIENCE_MS)])
      .then(() => (restart === this.lastRestart ? this.stop() : undefined))
      .then(() => (restart === this.lastRestart ? this.start() : undefined));
    return (this.lastRestart = restart);
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // This rejects when the server has crashed or hangs; the client ends the process either way.
    await client?.dispose().catch((error) => this.log.warn(`${error}`));
  }

  /** The user's sets files in force for a document, or undefined when there is no server to ask. */
  async setsFiles(document: Uri): Promise<string[] | undefined> {
    await (this.lastRestart ?? this.restart());
    return this.client?.isRunning()
      ? this.client.sendRequest("eggcorn/setsFiles", { uri: this.client.code2ProtocolConverter.asUri(document) })
      : undefined;
  }

  private async start(): Promise<void> {
    const path = configuredPath();
    const command = findExecutable(path) ?? (path ? this.rejectPath() : this.ownServer());
    if (!command) {
      return;
    }
    this.log.info(`Starting ${command}`);
    this.status.show({ state: "loading", message: "Starting the server" });
    const client = (this.client = createClient(command, this.log));
    client.onNotification("eggcorn/status", (status: Status) => this.status.show(status));
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped && client === this.client) {
        this.fail("The server has stopped.");
      }
    });
    await client.start().catch((error) => {
      if (client === this.client) {
        this.fail(`The server did not start (${error}). Run “${command} doctor” in a terminal.`);
      }
    });
  }

  private rejectPath(): undefined {
    const problem = "Eggcorn's server was not found: eggcorn.path is not the full path of a file.";
    this.fail(problem, "eggcorn.restart");
    void reportBadPath(problem);
  }

  /** An install or an upgrade ends with a restart. */
  private ownServer(): string | undefined {
    const found = this.storage.find();
    if (!found?.isCurrent) {
      void (found ? this.installer.upgrade() : this.installer.offer());
    }
    return found?.command;
  }

  private fail(message: string, onClick?: string): void {
    this.log.error(message);
    this.status.show({ state: "failed", message }, onClick);
  }
}

function createClient(command: string, log: LogOutputChannel): LanguageClient {
  const client: LanguageClient = new LanguageClient(
    "eggcorn",
    "Eggcorn",
    // Not in the workspace, whose files could then stand in for a relative name such as a model's.
    { command, args: ["serve"], options: { cwd: homedir() } },
    {
      documentSelector: checkedDocuments(),
      notebookDocumentOptions: {
        filterCells: (_, cells) => cells.filter(({ document }) => languages.match(checkedDocuments(), document)),
      },
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: () => ({ ...serverSettings(), statusNotifications: true, trusted: workspace.isTrusted }),
      synchronize: { configurationSection: "eggcorn" },
      // Left alone, the client would pass on the whole section as the workspace wrote it.
      middleware: {
        workspace: {
          configuration: ({ items }) =>
            items.map(({ scopeUri }) => serverSettings(scopeUri ? Uri.parse(scopeUri) : undefined)),
          didChangeConfiguration: () =>
            client.sendNotification(DidChangeConfigurationNotification.type, { settings: { eggcorn: serverSettings() } }),
        },
      },
    },
  );
  return client;
}
