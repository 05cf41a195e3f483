/** What the user sees of an install: the offer, the progress, and the cause of a failure. */
import { commands, type LogOutputChannel, ProgressLocation, window } from "vscode";
import type { StatusItem } from "./status";
import type { ServerStorage } from "./storage";

const OFFER =
  "Eggcorn needs its checker, which runs on this computer. Install it now? " +
  "With its language model it takes about 1 GB. Your text is never sent anywhere.";

const INSTALL = "Install";
const RETRY = "Try Again";
const SET_PATH = "Set Path";
const SHOW_LOG = "Show Log";

export class Installer {
  private isBusy = false;
  private hasTriedUpgrade = false;

  constructor(
    private readonly storage: ServerStorage,
    private readonly log: LogOutputChannel,
    private readonly status: StatusItem,
  ) {}

  async offer(): Promise<void> {
    if (this.isBusy) {
      return;
    }
    this.showMissing();
    const choice = await window.showInformationMessage(OFFER, INSTALL, SET_PATH);
    if (choice === INSTALL) {
      await this.install("install");
    } else if (choice === SET_PATH) {
      await openPathSetting();
    }
  }

  /** The user has said yes once, so this does not ask. The old server works on meanwhile, and after a failure. */
  async upgrade(): Promise<void> {
    if (!this.hasTriedUpgrade) {
      this.hasTriedUpgrade = true;
      await this.install("upgrade");
    }
  }

  private async install(kind: "install" | "upgrade"): Promise<void> {
    if (this.isBusy) {
      return;
    }
    const cancel = new AbortController();
    const title = `${kind === "install" ? "Installing" : "Upgrading"} Eggcorn`;
    this.isBusy = true;
    try {
      if (kind === "install") {
        this.status.show({ state: "loading", message: title });
      }
      await this.withProgress(title, cancel);
      void commands.executeCommand("eggcorn.restart");
    } catch (error) {
      if (kind === "install") {
        this.showMissing();
      }
      if (!cancel.signal.aborted) {
        void this.reportFailure(kind, error instanceof Error ? error.message : `${error}`);
      }
    } finally {
      this.isBusy = false;
    }
  }

  private withProgress(title: string, cancel: AbortController): Thenable<void> {
    return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
      token.onCancellationRequested(() => cancel.abort());
      return this.storage.install({
        signal: cancel.signal,
        onStep: (message) => progress.report({ message }),
        onLine: (line) => {
          this.log.info(line);
          // What pip and uv say as they go.
          const message = line.match(/^\s*((?:Collecting|Downloading) [a-z]+|Installing)/i)?.[1];
          if (message) {
            progress.report({ message: message === "Installing" ? "Unpacking libraries" : message.replace("Collecting", "Downloading") });
          }
        },
      });
    });
  }

  private async reportFailure(kind: "install" | "upgrade", cause: string): Promise<void> {
    const message = `Eggcorn could not ${kind} its checker. ${cause}`;
    this.log.error(message);
    const choice = await window.showErrorMessage(message, RETRY, SHOW_LOG);
    if (choice === RETRY) {
      await this.install(kind);
    } else if (choice === SHOW_LOG) {
      this.log.show();
    }
  }

  private showMissing(): void {
    this.status.show({ state: "not installed", message: "Click to install Eggcorn's checker." }, "eggcorn.restart");
  }
}

export async function reportBadPath(problem: string): Promise<void> {
  if (await window.showWarningMessage(`${problem} Clear the setting to let Eggcorn find or install a server.`, SET_PATH)) {
    await openPathSetting();
  }
}

function openPathSetting(): Thenable<unknown> {
  return commands.executeCommand("workbench.action.openSettings", "eggcorn.path");
}
