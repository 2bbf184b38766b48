import * as vscode from "vscode";
import { Gateway } from "./gateway.js";
import { type Mark, statusOf } from "./report.js";
import { Scans } from "./scans.js";

const COMMAND = "taintline.scan";
/** Logs, which change all the time, and the box for a commit's message. */
const SKIPPED_SCHEMES = new Set(["output", "debug", "vscode-scm"]);

const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration("taintline");

function isWatched({ uri }: vscode.TextDocument): boolean {
  return settings().get("scanAutomatically", true) && !SKIPPED_SCHEMES.has(uri.scheme);
}

function diagnosticOf(document: vscode.TextDocument, { span, message, level, category }: Mark): vscode.Diagnostic {
  const range = new vscode.Range(document.positionAt(span[0]), document.positionAt(span[1]));
  const diagnostic = new vscode.Diagnostic(range, message, vscode.DiagnosticSeverity[level]);
  return Object.assign(diagnostic, { source: "Taintline", code: category });
}

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const { window, workspace } = vscode;
  const problems = vscode.languages.createDiagnosticCollection("taintline");
  const status = window.createStatusBarItem("taintline", vscode.StatusBarAlignment.Right);
  Object.assign(status, { name: "Taintline", command: COMMAND });
  const gateway = new Gateway(() => ({
    program: settings().get("program") || "taintline",
    dataDir: settings().get("dataDir"),
  }));
  const scans = new Scans<vscode.TextDocument>(
    (text) => gateway.preview(text),
    (document, { marks }) => {
      problems.set(
        document.uri,
        marks.map((mark) => diagnosticOf(document, mark)),
      );
      showStatus();
    },
  );

  function showStatus(): void {
    const document = window.activeTextEditor?.document;
    if (!document) return void status.hide();
    const { text, tooltip, warns } = statusOf(scans.reportOn(document));
    const backgroundColor = warns ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
    Object.assign(status, { text, tooltip, backgroundColor }).show();
  }

  // Other extensions open documents that nobody sees.
  function scanVisible(): void {
    for (const { document } of window.visibleTextEditors) if (isWatched(document)) scans.shown(document);
    showStatus();
  }

  function forget(document: vscode.TextDocument): void {
    scans.forget(document);
    problems.delete(document.uri);
  }

  async function scanActive(): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document) return void window.showInformationMessage("Open a text file to scan it.");
    if (scans.reportOn(document).state === "down") gateway.reset();
    const report = await scans.scan(document);
    if (report.marks.length > 0) await vscode.commands.executeCommand("workbench.actions.view.problems");
    else void window.showInformationMessage(statusOf(report).tooltip);
  }

  subscriptions.push(
    problems,
    status,
    scans,
    vscode.commands.registerCommand(COMMAND, scanActive),
    window.onDidChangeVisibleTextEditors(scanVisible),
    window.onDidChangeActiveTextEditor(showStatus),
    // A change of language closes a document and opens it again.
    workspace.onDidOpenTextDocument(scanVisible),
    workspace.onDidCloseTextDocument(forget),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0 || scans.reportOn(document).state === "unscanned") return;
      if (isWatched(document)) scans.edited(document, contentChanges);
      else forget(document);
      showStatus();
    }),
    workspace.onDidChangeConfiguration((change) => {
      if (!change.affectsConfiguration("taintline")) return;
      gateway.reset();
      workspace.textDocuments.forEach(forget);
      scanVisible();
    }),
  );
  scanVisible();
}
