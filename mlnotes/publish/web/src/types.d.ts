// The data that passes between Python, the worker and the page.
// The worker reads this file too, so nothing here may name a type that only a document has.

export type Pair = [number, number];

// A chart: mlnotes/_live/payload.py, mlnotes/charts/layout.py and mlnotes/charts/primitives.py.

export interface Chart {
  parts: Part[];
  caption: string;
  alt: string;
}

/** A file that a chart offers. */
export interface Download {
  label: string;
  filename: string;
  text: string;
}

/** A table, or a panel with the layout to draw inside it. */
export interface Part {
  html: string;
  plot?: Layout;
}

export interface Layout {
  title: string;
  width: number;
  height: number;
  equal: boolean;
  axes: boolean;
  x: Axis;
  y: Axis;
  marks: Mark[];
  handles: Handle[];
  /** The name of the control that strokes are written to. */
  pen: string | null;
  /** For a wide screen and, if it differs, for a phone. */
  frames: Frame[];
}

export interface Axis {
  label: string;
  limits: Pair;
  log: boolean;
  ticks: [position: number, label: string][];
  grid: boolean;
}

/** Along one axis: the name of the control that moves, a fixed position, or anywhere. */
export type HandlePart = string | number | null;
export type Handle = [x: HandlePart, y: HandlePart];

/** A null stands for a number that is not finite. */
export type Column = (number | null)[];

export interface Style {
  label: string;
  color: string;
  opacity: number;
}

export interface Stroked extends Style {
  width: number;
  dash?: number[];
}

export interface Filled extends Style {
  hollow?: boolean;
}

export type Corners = Record<"x0" | "y0" | "x1" | "y1", Column>;

/** What each kind of mark holds. */
export interface MarkFields {
  line: Stroked & { x: Column; y: Column };
  guide: Stroked & ({ x: Column; y?: undefined } | { x?: undefined; y: Column });
  band: Filled & { x: Column; low: Column; high: Column };
  boxes: Filled & Corners & { grows?: "x" | "y" };
  arrows: Stroked & Corners;
  points: Filled & {
    x: Column;
    y: Column;
    size: number;
    shape: "circle" | "triangle" | "square" | "diamond" | "cross" | "star";
  };
  text: Style & {
    x: Column;
    y: Column;
    text: string[];
    size: number;
    anchor: "start" | "middle" | "end";
    offset: Pair;
    halo: boolean;
  };
  image: Style & {
    x: Pair;
    y: Pair;
    picture: boolean;
    rows: number;
    columns: number;
    /** Base64: a byte for each pixel if there is a palette, and otherwise three. */
    pixels: string;
    /** Base64: four bytes for each colour. */
    palette: string | null;
  };
}

export type MarkKind = keyof MarkFields;
export type Mark<Kind extends MarkKind = MarkKind> = {
  [K in Kind]: { kind: K } & MarkFields[K];
}[Kind];

// A panel once it is drawn. Lengths are in pixels.

export interface Frame {
  width: number;
  height: number;
  xTicks: Axis["ticks"];
  yTicks: Axis["ticks"];
  slanted: boolean;
  xLabel: string;
  yLabel: string;
  labelRoom: number;
  marginLeft: number;
  marginRight: number;
  marginTop: number;
  marginBottom: number;
}

export interface Scale {
  apply(value: number): number;
  invert(pixel: number): number;
}

export interface Drawn {
  layout: Layout;
  width: number;
  x: Scale;
  y: Scale;
}

// Requests to Python: mlnotes/_live/kernel.py.

export type ControlValue =
  string | number | boolean | null | ControlValue[] | Record<string, string>;
/** What a list holds. */
export type Offer = [value: string, text: string][];
export type Settings = Record<string, ControlValue>;

/** A line in a traceback. `cell` counts from 0, and is null for a library's line. */
export interface Place {
  cell: number | null;
  file: string;
  line: number;
  code: string;
}

export interface ErrorOutput {
  kind: "error";
  text: string;
  frames: Place[];
}

export type Output =
  | { kind: "stream" | "text" | "note" | "source"; text: string }
  | { kind: "html"; html: string }
  | { kind: "chart" | "explorer"; html: string; chart: Chart; downloads?: Download[] };

export type Progress = { progress: number } | { offers: Record<string, Offer> };

export interface DrawAnswer {
  chart?: Chart;
  downloads?: Download[];
  /** It may come with a chart, which is then not the one that was asked for. */
  problem?: string;
  /** In place of `problem`, when it arose in the reader's code. */
  error?: ErrorOutput;
  offers?: Record<string, Offer>;
  uses?: string[];
  /** The explorer's markup, which is all that a request without settings gets. */
  form?: string;
}

/** The reader's version of some functions, or of an explorer. */
export interface Change {
  /** Each is `module:name`. */
  targets: string[];
  source: string;
  /** What a traceback calls it. */
  file: string;
}

/** The reader's files are put in place, the changes are made, and the cells run from the top. */
export interface Program {
  files: Upload[];
  changes: Change[];
  cells: string[];
}

/** The changed functions that a cell called, and those that the cells above it did. */
export interface Uses {
  here: string[];
  above: string[];
}

/** The first cell that failed, or null for a change, and why. */
export interface Halt {
  cell: number | null;
  error: ErrorOutput;
}

/** For each action: what is sent, what may come back while it runs, and what comes last. */
export interface Actions {
  /** Draw an explorer as it is after the program. */
  draw: {
    request: { program: Program; explorer: string; settings: Settings | null };
    output: Progress;
    answer: DrawAnswer;
  };
  /** Check an answer to one instance of an exercise by hand, or with no text, get its card. */
  answer: {
    request: { program: Program; exercise: string; number: number; text: string | null };
    output: never;
    answer: { html?: string; error?: ErrorOutput };
  };
  /** Reach the program's end, with the outputs of the cells from `from` on. */
  run: {
    request: { program: Program; from: number };
    output: { starting: number } | Uses | Output;
    answer: Halt | null;
  };
  complete: { request: { path: string; code: string }; output: never; answer: string[] };
}

export type Request = {
  [A in keyof Actions]: { action: A } & Actions[A]["request"];
}[keyof Actions];

// Messages between the page and its worker.

export interface Upload {
  path: string;
  file: Blob;
}

export interface Job {
  id: number;
  request: Request;
  files: Upload[];
}

export interface Start {
  runtime: Runtime;
  folder: string;
  language: string;
  solutions: boolean;
  own: OwnFiles | null;
  /** The cells whose errors are lessons, and do not stop the cells below. */
  mayFail: number[];
}

/** The address of a page's own modules and data, and the folder among them in which cells run. */
export interface OwnFiles {
  pack: string;
  folder: string;
}

export interface Pack {
  url: string;
  zip: ArrayBuffer;
}

export type ToWorker = { start: Start } | { packs: Pack[] } | Job;

export type Cause = "failed" | "missing" | "stalled" | "tooOld";

/** Outputs and answers travel as JSON. `spent` asks for the open jobs to go to a new worker. */
export type FromWorker =
  | { failure: string; reason: Cause }
  | { spent: true }
  | { id: number; output: string }
  | { id: number; answer: string }
  | { share: number }
  | { ready: true };

// The reader's saved work: docs/saved-work.md.

export interface Verdict {
  verdict: "correct" | "wrong";
  message: string;
  /** The code that was checked. */
  source: string;
}

export interface Entry {
  page: string;
  cell: string;
  state: "current" | "reset" | "aside";
  source: string;
  saved: string;
  result?: Verdict;
}

// What the build tells the page: mlnotes/publish/runtime.py, pages.py and messages.py.

export interface Runtime {
  pyodide: string;
  lock: object;
  library: string;
  archives: string[];
  bytes: number;
}

export type MessageName =
  | "live"
  | "mostlyLive"
  | "fromFile"
  | "starting"
  | "working"
  | "failed"
  | "missing"
  | "stalled"
  | "tooOld"
  | "withDetail"
  | "retry"
  | "reload"
  | "idle"
  | "running"
  | "point"
  | "tooLarge"
  | "unreadable"
  | "notAPicture"
  | "forCells"
  | "someMenus"
  | "staleFile"
  | "play"
  | "pause"
  | "run"
  | "stop"
  | "edit"
  | "reset"
  | "undo"
  | "cell"
  | "place"
  | "calls"
  | "edited"
  | "runningCell"
  | "done"
  | "stopped"
  | "earlierError"
  | "stale"
  | "savedResult"
  | "update"
  | "editor"
  | "completions"
  | "selectionDeleted"
  | "editing"
  | "blocked"
  | "needsInstall"
  | "resetSettings"
  | "share"
  | "copied"
  | "noCode"
  | "fullScreen"
  | "leaveScreen"
  | "code"
  | "inUse"
  | "notInUse"
  | "madeWith"
  | "mayUse"
  | "backToBook"
  | "stoppedAt"
  | "work"
  | "kept"
  | "notSaved"
  | "export"
  | "import"
  | "imported"
  | "notWork"
  | "newerWork"
  | "noRoom"
  | "onPage"
  | "gone"
  | "otherVersion"
  | "swap"
  | "copy"
  | "discard"
  | "reallyDiscard"
  | "noDownload"
  | "byHand"
  | "typeAnswer"
  | "solved"
  | "goOn";

export interface Config {
  runtime: Runtime;
  page: string;
  language: string;
  solutions: boolean;
  own: OwnFiles | null;
  front: boolean;
  /** For each page, the cells of each of its checked exercises. */
  exercises: Record<string, string[][]>;
  messages: Record<MessageName, string>;
}
