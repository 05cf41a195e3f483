/** The status bar item. */
import { type Disposable, StatusBarAlignment, ThemeColor, window } from "vscode";

/** The parameters of the server's `eggcorn/status` notification. The last state is the extension's own. */
export interface Status {
  state: "loading" | "checking" | "ready" | "failed" | "not installed";
  message?: string | null;
}

const ICONS = { loading: "loading~spin", checking: "sync", ready: "check", failed: "warning", "not installed": "cloud-download" };

export class StatusItem implements Disposable {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right);

  constructor() {
    this.item.name = "Eggcorn";
  }

  show({ state, message }: Status, onClick = "eggcorn.showLog"): void {
    // Checking and ready alternate with every keystroke, so they differ by icon alone and the bar keeps still.
    this.item.text = `$(${ICONS[state]}) Eggcorn${state === "checking" || state === "ready" ? "" : `: ${state}`}`;
    this.item.tooltip = message || `Eggcorn: ${state}`;
    this.item.accessibilityInformation = { label: `Eggcorn: ${state}` };
    this.item.backgroundColor = state === "failed" ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    this.item.command = onClick;
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
