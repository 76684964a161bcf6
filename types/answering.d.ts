// How the scripts of static/answering/ and static/practice/ see each other.

interface Pencilproof {
  /** Takes an answer to one puzzle in `root`, and has the engine mark it. */
  answerPanel(root: HTMLElement, setting: PanelSetting): void;
  puzzleFields(panel: AnswerPanel, fields: PuzzleField[], submit: () => void): PanelFields;
  puzzleTargets(panel: AnswerPanel, input: Extract<PuzzleInput, { type: "picks" | "taps" }>): PanelInput;
  puzzleLines(panel: AnswerPanel, input: Extract<PuzzleInput, { type: "lines" }>): PanelInput;
  practiceProgress(): PracticeProgress;
  practiceSets: PracticeSets;
  practiceMenu(data: PracticeData, words: Words, progress: PracticeProgress): HTMLElement;
}

interface PanelSetting {
  puzzle: PuzzleOnScreen;
  /** The puzzle's own figure. */
  svg: string;
  shared: PuzzleWords;
  engine: Engine;
  /** What `keep` was last given, to go on from. */
  work?: PanelWork;
  keep(work: PanelWork): void;
  marked?(outcome: PuzzleOutcome): void;
}

/** All that a pupil has done to a puzzle, and what the engine last said. It can be shown again without the engine. */
interface PanelWork {
  taps: string[];
  fields: Record<string, string>;
  tapped: PuzzleTapped | null;
  /** The board after each line that the pupil drew. */
  views: PlayView<"sprouts">[];
  marking: PuzzleMarking | null;
}

/** What the panel offers to its parts. */
interface AnswerPanel extends InputQueue, Pick<PanelSetting, "puzzle" | "svg" | "shared"> {
  stage: PlayStage;
  work: PanelWork;
  call: Engine["call"];
  /** `unseen` is for screen readers alone. */
  say(text: string, unseen?: string, tone?: string): void;
  /** Shows and keeps work on the figure that has changed. Its marking is dropped. */
  changed(): void;
  keep(): void;
}

/** A way to reply on the figure. */
interface PanelInput {
  /** Draws the work so far. */
  show(): void;
  /** The work so far, in words. */
  told(): string;
  /** Goes back to the pupil's turn, after a marking has been played out. */
  retry?(): void;
  /** Controls that stand in for the usual buttons whenever they are not hidden. */
  choices?: HTMLElement;
  buttons?: HTMLElement[];
  drawing?(): unknown;
}

interface PanelFields {
  /** Those under the figure. */
  element: HTMLElement;
  /** Shows their values, and points at the one that the marking names. Circles are hidden over a marking's picture. */
  show(): void;
}

/** A kind's level, how many in a row have been right at it, and how many in all. */
type PracticeRecord = { level: number | undefined; run: number; solved: number };

interface PracticeProgress {
  /** How many in a row it takes to go up a level. */
  readonly GOAL: number;
  of(kind: string): PracticeRecord;
  setLevel(kind: string, level: number): void;
  /** Counts a right answer at `level`, and says whether the level has risen. */
  solve(kind: string, level: number, isFirstTry: boolean): boolean;
  miss(kind: string): void;
  clear(): void;
  /** Whether the browser will keep it. */
  isKept(): boolean;
}

/** With a seed, everybody gets the same puzzles. */
type PracticeSet = { kinds: string[]; level: number; seed: string };

interface PracticeSets {
  readonly LEVELS: number[];
  /** The set in the page's address, or else the part of it that is not understood. Nothing else there is read. */
  read(known: string[]): PracticeSet | { unknown: string };
  link(set: PracticeSet): string;
  newSeed(): string;
}

/** One visit to a set. */
interface PracticeSession {
  seed: string;
  /** The least level, until the pupil chooses another. */
  floor: number;
  /** How many puzzles have been dealt: in all, and of each kind and level. */
  turn: number;
  dealt: Record<string, number>;
  recent: string[];
  current: { puzzle: PracticePuzzle; work?: PanelWork; hasMissed: boolean; isDone: boolean } | null;
}
