/** What is offered when there is no server. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commands, window } from "vscode";

/** It installs the terminal's folder, never a name: whatever an index holds under our name is not ours. */
const INSTALL_COMMAND = "uv tool install --torch-backend cpu .";

const INSTALL = "Install from a Clone…";
const SET_PATH = "Set Path";

export async function offerInstall(problem: string): Promise<void> {
  const advice = `To install it, run “${INSTALL_COMMAND}” in a clone of Eggcorn's repository.`;
  const choice = await window.showWarningMessage(`${problem} ${advice}`, INSTALL, SET_PATH);
  if (choice === INSTALL) {
    await installFromClone();
  } else if (choice === SET_PATH) {
    await commands.executeCommand("workbench.action.openSettings", "eggcorn.path");
  }
}

async function installFromClone(): Promise<void> {
  const [clone] =
    (await window.showOpenDialog({ title: "Your clone of Eggcorn", canSelectFolders: true, canSelectFiles: false })) ?? [];
  if (!clone) {
    return;
  }
  if (!existsSync(join(clone.fsPath, "server", "eggcorn"))) {
    return offerInstall("That folder is not a clone of Eggcorn: it has no server/eggcorn.");
  }
  const terminal = window.createTerminal({ name: "Install Eggcorn", cwd: clone });
  terminal.show();
  // Typed but not run: the user reads it and presses Enter.
  terminal.sendText(INSTALL_COMMAND, false);
  const listener = window.onDidEndTerminalShellExecution((event) => {
    if (event.terminal === terminal && event.exitCode === 0) {
      listener.dispose();
      void commands.executeCommand("eggcorn.restart");
    }
  });
}
