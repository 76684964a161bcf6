// How the widgets that play games and the scripts of static/play/ see each other.

interface Pencilproof {
  playTurns<Game extends PlayGame>(
    root: HTMLElement,
    game: Game,
    strings: Record<string, string>,
    on: PlayTurnsEvents<Game>,
  ): PlayTurns<Game>;
  playBoards: { [Game in PlayGame]?: (table: Game extends "sprouts" ? LinesTable : PlayTable<Game>) => PlayBoard<Game> };
  playStage(label: string): PlayStage;
  playPanel(data: PlayData, words: Words, on: { resize(): void; reseat(): void; open(record: string): void }): PlayPanel;
  playPencil(stage: PlayStage, on: PlayPencilEvents): void;
}

/** The rest of the name of each call whose name starts with `Start`. */
type CallsAfter<Start extends string, Name = keyof EngineCalls> = Name extends `${Start}${infer Rest}` ? Rest : never;
type CallsBefore<End extends string, Name = keyof EngineCalls> = Name extends `${infer Rest}${End}` ? Rest : never;

/** The games that have computer players. */
type PlayGame = CallsBefore<"-choose">;
type PlayCall<Game extends PlayGame, Name extends string> = EngineCalls[`${Game}-${Name}` & keyof EngineCalls];
type PlayView<Game extends PlayGame = PlayGame> = PlayCall<Game, "open">["reply"];
/** What a board adds to every request. */
type PlaySettings = Partial<Omit<SproutsMoveRequest, "state" | "move"> & Pick<TriumphRequest<object>, "border">>;

/** What a board adds to the request for a new game. */
type PlayRule = Pick<SproutsOpenRequest, "misere">;

/** What static/play/turns.js needs to know, and whom it tells. */
interface PlayTurnsEvents<Game extends PlayGame> {
  /** The player that the computer is, if it plays. */
  computer(): number | null;
  level(): PlayLevel;
  /** How long the computer seems to think, in milliseconds, so that the eye can follow the game. */
  thinking(): number;
  settings?(): PlaySettings;
  /** Whether the computer must wait, though it is its turn. */
  isHeld?(): boolean;
  /** Shows the last move being made, before `show`. */
  animate?(view: PlayView<Game>): Promise<void>;
  show(view: PlayView<Game>, after: PlayCause): void;
  busy?(isBusy: boolean): void;
  fail(error: EngineError): void;
}

/** What led to a view. */
type PlayCause = { note?: string; byComputer?: boolean; guessed?: boolean };

/** The turns of one game. Only inside `act` may anyone call, pause, open, play or carry on. */
interface PlayTurns<Game extends PlayGame> extends InputQueue {
  /** The game on the board. It is unset until the first has opened. */
  view(): PlayView<Game>;
  /** Makes this the game on the board, without showing it. */
  adopt(view: PlayView<Game>): void;
  /** Whether it is a person's turn. Ask inside `act`, when any earlier move has been answered. */
  canMove(): boolean;
  isComputersTurn(): boolean;
  /** One of this game's calls, which gets the settings and the seed too. */
  call<Name extends CallsAfter<`${Game}-`>>(
    name: Name,
    request: Omit<PlayCall<Game, Name>["request"], keyof PlaySettings | "seed">,
  ): Promise<PlayCall<Game, Name>["reply"]>;
  /** Starts a new game. */
  open(start: { record?: string | null; size?: number }, after?: PlayCause): Promise<void>;
  /** The same, with a game that the engine has already opened. */
  resume(view: PlayView<Game>, after?: PlayCause): Promise<void>;
  /** Shows a game, and lets the computer move if it is its turn. */
  carryOn(view: PlayView<Game>, after?: PlayCause): Promise<void>;
  /** The same, after animating the last move. */
  play(view: PlayView<Game>, after?: PlayCause): Promise<void>;
  /** The view of this game's first moves. */
  after(turns: number): Promise<PlayView<Game>>;
  canUndo(): boolean;
  /** Goes back to before a person's last move. */
  undo(): Promise<void>;
}

/** What the `play` widget offers to a board. */
interface PlayTable<Game extends PlayGame> extends PlayTurns<Game> {
  data: PlayData;
  words: Words;
  stage: PlayStage;
  /** Asks for the picture again, after the settings have changed. */
  redraw(): void;
  /** `unseen` is for screen readers alone. */
  say(text: string, unseen?: string, tone?: string): void;
  /** Says whose turn it is. */
  prompt(): void;
  /** Puts the game by, so that the player can bring it back, and gives its view. */
  shelve(): PlayView<Game>;
}

/** As much of that as the Sprouts board needs. A puzzle offers it too. */
type LinesTable = Pick<
  PlayTable<"sprouts">,
  "words" | "stage" | "act" | "pause" | "call" | "view" | "canMove" | "play" | "redraw" | "say" | "prompt"
>;

interface PlayBoard<Game extends PlayGame> {
  /** Controls that go among the settings. */
  options: HTMLElement;
  /** Controls that stand in for the usual buttons whenever they are not hidden. */
  choices: HTMLElement;
  /** A button that goes among the usual ones while the game lasts. */
  action?: HTMLElement;
  /** A menu of ways to play, which goes among the settings. Changing it starts a new game. */
  rule?: { label: string; menu: HTMLSelectElement; chosen(): PlayRule };
  /** Arguments for every call. */
  settings(): PlaySettings;
  /** Whether the game must not start yet. */
  isSettingUp?(): boolean;
  stopSettingUp?(): void;
  instruction(view: PlayView<Game>): string;
  ending(view: PlayView<Game>): string;
  show(view: PlayView<Game>): void;
  animate(view: PlayView<Game>): Promise<void>;
  suggest(better: PlayAdvice, played?: PlayAdvice): Promise<void>;
}

interface PlayStage {
  element: HTMLElement;
  /** A clear sheet over the figure, in the same units. */
  sheet: SVGSVGElement;
  targets: Map<string, HTMLButtonElement>;
  figure(): SVGSVGElement;
  /** One CSS pixel in the figure's units. */
  pixel(): number;
  /** Where a pointer is, in the figure's units. */
  pointOf(event: MouseEvent): PlayPoint;
  draw(markup: string): void;
  /** Magnifies the figure about a point, or with null shows all of it. */
  zoom(at: PlayPoint | null): void;
  isZoomed(): boolean;
  place(thing: HTMLElement, at: PlayPoint): void;
  /** Puts a button on each of these points, and on no others. */
  offer(targets: PlayTarget[], press: (key: string) => void): void;
}

/** The opponent and the reader's seat, as a link names them. */
type PlaySeating = { against: string; you: string };
type PlaySaved = PlaySeating & { record: string };
/** A game to open: its record, or else its size and rule. */
type PlayStart = PlaySeating & PlayRule & { record?: string | null; size?: number };

interface PlayPanel {
  settings: HTMLElement;
  keep: HTMLElement;
  addSetting(label: string, control: HTMLElement): void;
  size(): number;
  /** What the menus say, and who plays the game on the board. They differ only once it is over. */
  chosen(): PlaySeating;
  seating(): PlaySeating;
  sit(seating: PlaySeating): void;
  level(): PlayLevel;
  /** The player that the computer is, if it plays. */
  computer(): number | null;
  /** The game in the page's address, if there is one. */
  readLink(): PlaySaved | null;
  show(view: PlayView, inAddress: boolean): void;
}

interface PlayPencilEvents {
  canStart(): boolean;
  /** The pencil has come down. */
  start?(): void;
  isOnDot(point: PlayPoint): boolean;
  tap(point: PlayPoint): void;
  stroke(points: PlayPoint[], trail: SVGPolylineElement): void;
}
