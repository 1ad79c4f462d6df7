// The parts of JupyterLab's public interface that the extension uses.

export interface Signal<T = unknown> {
  connect(listener: (sender: unknown, value: T) => void): void;
}

export interface Widget {
  node: HTMLElement;
  isDisposed: boolean;
  setHidden(hidden: boolean): void;
}

export interface Cell extends Widget {
  inputHidden: boolean;
  model: {
    id: string;
    type: string;
    executionCount: number | null;
    getMetadata(key: "tags"): string[] | undefined;
    sharedModel: { getSource(): string };
    outputs: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  };
}

export interface Output {
  data?: Record<string, { model_id: string }>;
}

export interface Kernel {
  requestHistory(which: object): Promise<{ content: { history?: [number, number, string][] } }>;
  requestCommInfo(which: object): Promise<{ content: { comms?: object } }>;
}

export interface Session {
  ready: Promise<void>;
  session: { kernel: Kernel | null } | null;
  kernelChanged: Signal<{ oldValue: Kernel | null; newValue: Kernel | null }>;
  statusChanged: Signal<string>;
  changeKernel(which: { name: string }): Promise<unknown>;
}

export interface Panel extends Widget {
  activate(): void;
  disposed: Signal;
  content: { widgets: Cell[] };
  context: { ready: Promise<void>; path: string };
  layout: { insertWidget(index: number, widget: Widget): void };
  model: {
    dirty: boolean;
    defaultKernelName: string;
    getMetadata(key: string): { language?: string } | undefined;
  };
  sessionContext: Session;
}

export interface Files {
  fileChanged: Signal;
  get(folder: string): Promise<{ content: { name: string }[] }>;
}

export interface App {
  commands: { execute(command: string, options: object): Promise<unknown> };
  serviceManager: { contents: Files };
}

export interface Notebooks {
  currentWidget: Panel | null;
  currentChanged: Signal;
  widgetAdded: Signal<Panel>;
  filter(test: (panel: Panel) => boolean): Panel[];
}

/** Not JupyterLab's, but our server's: see pages/navigation.py. */
export interface Relink {
  kind: string;
  old_path: string;
  words: string;
  path: string;
  lead: string;
}

export interface Packages {
  ServerConnection: {
    makeSettings(): { baseUrl: string };
    makeRequest(url: string, init: object, settings: object): Promise<Response>;
  };
  INotebookTracker: object;
  NotebookActions: { executionScheduled: Signal<{ cell: Cell }> };
  CodeCell: {
    execute(cell: Cell, session: Session): Promise<{ content: { ename?: string } } | undefined>;
  };
  PageConfig: { getOption(name: string): string; getTreeUrl(): string };
  Widget: new () => Widget;
}
