// How the scripts of static/answering/ and static/practice/ see each other.

interface Pencilproof {
  /** Takes an answer to one puzzle in `root`, and has the engine mark it. */
  answerPanel(root: HTMLElement, setting: PanelSetting): void;
  puzzleFields(panel: AnswerPanel, fields: PuzzleField[], submit: () => void): PanelFields;
  /** `zoom` is a button that shows only while the figure is too wide. `measure` follows each new figure. */
  puzzlePane(panel: AnswerPanel, form: PuzzleForm): { element: HTMLElement; zoom: HTMLElement; measure(): void };
  puzzleTargets(panel: AnswerPanel, input: Extract<PuzzleInput, { type: "picks" | "taps" }>): PanelInput;
  puzzleLines(panel: AnswerPanel, input: Extract<PuzzleInput, { type: "lines" }>): PanelInput;
  practiceProgress(): PracticeProgress;
  practiceSets: PracticeSets;
  practiceMenu(data: PracticeData, words: Words): HTMLElement;
  practiceLinkMaker(data: PracticeData, words: Words, memory: Memory<PracticeSet & { isShared: boolean; isOpen: boolean }>): HTMLElement;
  practiceEndless(setting: PracticeSetting): PracticeRun;
  practiceSharedSet(setting: PracticeSetting): PracticeRun;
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
  /** What is brought into view along with a verdict. */
  onward?: HTMLElement;
}

/** All that a pupil has done to a puzzle. */
interface PanelWork {
  taps: string[];
  fields: Record<string, string>;
  /** The board after each line that the pupil drew. */
  drawings: SproutsState[];
  /** The attempt whose marking is on the screen. */
  checked: PuzzleAttempt | null;
}

/** What the panel offers to its parts. */
interface AnswerPanel extends InputQueue, Pick<PanelSetting, "puzzle" | "svg" | "shared"> {
  stage: PlayStage;
  work: PanelWork;
  marking(): PuzzleMarking | null;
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
  retry?(): unknown;
  /** Has the engine draw the work as it now stands. */
  catchUp?(): Promise<void>;
  /** Puts these taps or moves in place of the pupil's own. */
  startFrom?(start: string[]): Promise<void>;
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

/** With a seed, everybody gets the same `count` puzzles. With none, practice is endless. */
type PracticeSet = { kinds: string[]; level: number; seed: string; count: number };

interface PracticeSets {
  readonly LEVELS: number[];
  readonly COUNT: { usual: number; most: number };
  /** The set in the page's address, or else the part of it that is not understood. Nothing else there is read. */
  read(known: string[]): PracticeSet | { unknown: string };
  link(set: Partial<PracticeSet>): string;
  newSeed(): string;
}

/** One puzzle of a run, and what the pupil has done with it. */
interface PracticeTurn {
  request: PracticeRequest;
  /** It is known once the puzzle has been made. */
  identity?: string;
  work?: PanelWork;
  /** Which of its rules, hints and answer are open. */
  folds: boolean[];
  hasMissed: boolean;
  isDone: boolean;
}

/** A puzzle was right at the first try, right later, not right, or not tried. */
type PracticeResult = "first" | "later" | "missed" | "skipped";

interface PracticeSetting {
  set: PracticeSet;
  words: Words;
  /** The `state` of the run that is to go on. */
  earlier: any;
  lowest(kind: string): number;
  titleOf(kind: string): string;
  /** Puts the next puzzle in place of the one on the screen. */
  dealAfresh(): void;
}

/** What decides the puzzles of one visit, and counts their results. */
interface PracticeRun {
  state: unknown;
  /** What stands at the top of the page, beside the way out. */
  control: HTMLElement;
  /** The next puzzle, or null at the end. `last` is the identity of the one before. */
  next(last?: string): PracticeRequest | null;
  /** Counts a result, and gives any news for the pupil. */
  count(request: PracticeRequest, result: Exclude<PracticeResult, "skipped">): string;
  /** How far the pupil has got. */
  standing(request: PracticeRequest): (Node | string)[];
  isLast?(): boolean;
  /** The score, if the run has an end. */
  ending?(): Node[];
}
