// All that passes between a screen and its script. screens/messages.py says the same for Python.

export type Chosen = { serial: number; choice: string; text: string };

export type Scene = {
  at: number;
  move: number;
  seats: { cards: string[]; books: string[]; book: string; score: string; mood: string }[];
  stock: number;
  top: string;
  turn: number | null;
  asking: [number, number] | null;
  talk: [number, string][];
  new: string[];
  lucky: string;
  shown: string;
};

export type Step = { kind: string; scene: Scene; text: string; fly?: [string, string, string[]] };

export type Offer = {
  id: string;
  label: string;
  rank: string | null;
  seat: number | null;
  style: string;
  badge: string;
};

export type AskRow = {
  at: number;
  done: number;
  who: string;
  what: string;
  outcome: string;
  good: boolean;
};

export type CoverState = { title: string; since: string; lines: string[] };

export type TableState = {
  size: "lesson" | "full" | "large";
  run: number;
  quiet: boolean;
  recalls: boolean;
  players: { name: string; face: string; tags: string[]; badges: Record<string, string> }[];
  scene: Scene;
  steps: Step[];
  log: string[];
  result: string;
  won: boolean;
  afterword: string[];
  prompt: string;
  problem: string;
  choices: Offer[];
  rules: [string, string][];
  deal: string | null;
  link: string;
  spent: string[];
  paused: boolean;
  replay: boolean;
  spread: "fan" | "row" | "loose";
  asks: AskRow[] | null;
  cover: CoverState | null;
  secret: boolean;
};

export type PanelState = { html: string; done: boolean | null; problem: string };

export type Answered = {
  activity: string;
  item: string;
  option: string;
  hinted: boolean;
  right: boolean | null;
  topics: string[];
  finishes: boolean;
};

export type Face = { src: string; name: string; family: string; language: string };

export type Shelved = { id: string; name: string; digest: string; text: string };

export type State = {
  serial: number;
  kind: "lesson" | "page" | "plain";
  kept: string | null;
  note: string;
  answers: Answered[];
  reviews: string[] | null;
  faces: Record<string, Face>;
  shelf: Shelved | null;
  above: PanelState | null;
  table: TableState | null;
  beside: PanelState | null;
  below: PanelState | null;
};

/** Some or all of a state's keys, each as JSON. */
export type Keys = Record<string, string>;

/** What a host tells a screen's script about itself. */
export type Host = {
  /** Carries a choice to Python. The answer is the host's next `update`. */
  send(chosen: Chosen): void;
  /** Whether a choice may go unanswered. If so, the screen says so, and sends it again. */
  isRemote?: boolean;
  /** Whether the page is JupyterLab's, and so is not ours to leave or to fill. */
  isInLab?: boolean;
  /** The cell that made the screen, if the page's own markup does not say. */
  where?: { page: string; cell: string };
};

export type DrawnScreen = { update(changed: Keys): void; close(): void };

/** screen.min.js. A page of ours has it as the promise `gofishScreen`. */
export type ScreenScript = { draw(el: Element, state: Keys, host: Host): DrawnScreen };

declare global {
  /** English names, which gofish/screens/files.py puts above the screens' script. */
  const NAMES: Record<"ranks" | "plurals" | "suits", Record<string, string>> & {
    numbers: string[];
  };
}
