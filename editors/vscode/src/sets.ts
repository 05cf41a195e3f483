/** The "Open Sets File" command. */
import { homedir } from "node:os";
import { ConfigurationTarget, Uri, WorkspaceEdit, type WorkspaceFolder, window, workspace } from "vscode";
import type { Server } from "./server";

const NAME = "confusion-sets.csv";
const TEMPLATE = `# One set of easily confused words a row. Save, and open documents are checked again.
# For "eggcorn check" to use this file too, name it in eggcorn.toml: sets = ["${NAME}"]
# For example:
# dessert,desert,note=You eat a dessert and cross a desert.
`;

export async function openSetsFile(server: Server): Promise<void> {
  const active = window.activeTextEditor?.document.uri;
  const folder = (active && workspace.getWorkspaceFolder(active)) ?? workspace.workspaceFolders?.[0];
  const document = active ?? (folder ? Uri.joinPath(folder.uri, NAME) : Uri.parse("untitled:sets"));
  const paths = await server.setsFiles(document);
  if (!paths) {
    void window.showWarningMessage("Eggcorn's server is not running, so it cannot tell which sets files are in force.");
    return;
  }
  const path =
    paths.length > 1
      ? await window.showQuickPick(paths, { title: "Sets files in force" })
      : (paths[0] ?? (await offerNewFile(workspace.isTrusted ? folder : undefined)));
  if (path) {
    await window.showTextDocument(Uri.file(path));
  }
}

/** Creates a sets file for the folder, or else for the user, and names it in the settings. */
async function offerNewFile(folder: WorkspaceFolder | undefined): Promise<string | undefined> {
  const file = Uri.joinPath(folder?.uri ?? Uri.file(homedir()), NAME);
  const place = folder ? "this workspace" : "your home folder";
  if (!(await window.showInformationMessage(`No sets file is in force. Start ${NAME} in ${place}?`, "Create"))) {
    return undefined;
  }
  const edit = new WorkspaceEdit();
  edit.createFile(file, { ignoreIfExists: true, contents: Buffer.from(TEMPLATE) });
  if (!(await workspace.applyEdit(edit))) {
    throw new Error(`${NAME} could not be created in ${place}.`);
  }
  const target = folder ? ConfigurationTarget.WorkspaceFolder : ConfigurationTarget.Global;
  await workspace.getConfiguration("eggcorn", folder).update("sets", [folder ? NAME : file.fsPath], target);
  return file.fsPath;
}
