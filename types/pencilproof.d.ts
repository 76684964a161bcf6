/** A widget's strings: those under `[widget.NAME]`, by the rest of their dotted keys. */
type Words = Record<string, string>;

/**
 * Attributes by their HTML names. A function under `onclick` and the like is a listener, `true` is
 * an attribute with no value, and `false`, null and undefined are left out. So give ARIA states as
 * strings: `"aria-pressed": String(on)`.
 */
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => void)>;

/** Strings become text, never markup. */
type Child = Node | string | number | false | null | undefined;

interface InputQueue {
  /** Does this once all earlier jobs are done. It should read the widget's state when it runs. The promise never fails. */
  act(job: () => unknown): Promise<void>;
  /** A wait within a job, for the eye's sake. It ends as soon as another job is waiting. */
  pause(milliseconds: number): Promise<void>;
}

interface PageHelpers {
  /**
   * Brings every widget of this name to life. `root` is an empty element that is already in the page.
   * It replaces the stills, which come back in print or if `start` throws.
   */
  widget<Name extends string>(
    name: Name,
    start: (root: HTMLElement, data: Name extends keyof WidgetData ? WidgetData[Name] : null, words: Words) => void,
  ): void;
  /** Runs a widget's input in the order given, so that none is lost. `root` is `aria-busy` meanwhile. */
  queue(root: HTMLElement, on: { fail(error: EngineError): void; busy?(isBusy: boolean): void }): InputQueue;
  html<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]): HTMLElementTagNameMap[K];
  svg<K extends keyof SVGElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]): SVGElementTagNameMap[K];
  /** A `<button>` with the shared look. */
  button(label: Child, onclick: (event: MouseEvent) => void, attributes?: Attributes): HTMLButtonElement;
  /** Reads a figure that the engines drew. */
  parseSvg(markup: string): SVGSVGElement;
  /** Fills the `{name}` gaps of a string. */
  fill(text: string, gaps?: Record<string, string | number>): string;
  /** `words[key + ".one"]` or `words[key + ".other"]`, with `n` in the gap `{n}`. */
  count(words: Words, key: string, n: number, gaps?: Record<string, string | number>): string;
  /** A line that screen readers announce whenever its `textContent` is set. */
  status(text?: string): HTMLParagraphElement;
  /** Whether the reader has asked for no animation. */
  reducedMotion(): boolean;
  /** The address of the top of the site, ending in `/`. */
  readonly root: string;
  /** Loads a script of `static/`, such as `"engine.js"`, once however often it is asked for. */
  load(path: string): Promise<void>;
}

/** State that lasts through Back, a reload and a change of language. It is plain JSON, with no words or markup in it. */
interface Memory<State> {
  recall(): State | undefined;
  keep(state: State | undefined): void;
}

/** How a clicker goes through a widget or a question. At position 0 it has shown nothing yet. */
interface Steps {
  position(): number;
  last(): number;
  /** Goes one step on or back. Going back hides what that step showed. A promise is waited for. */
  go(position: number): unknown;
}

/** These come from static/state.js and static/taps.js. Other scripts add more. */
interface Pencilproof extends PageHelpers {
  /** The state of a widget's `root`. Any other element is known by its place among those that the selector `peers` finds. */
  memory<State>(root: Element, peers?: string): Memory<State>;
  /** The state of the whole page. */
  pageState: { all(): Record<string, unknown>; replace(state: Record<string, unknown>): void };
  /** Offers the steps of a widget's root, or of a question, to the slide that it is on. */
  offerSteps(root: Element, steps: Steps): void;
  stepsWithin(part: Element): Steps[];
  /** Both the memory and the steps of a widget whose whole state is a position from 0 to `last`. It calls `show` at once. */
  sequence(root: Element, last: number, show: (position: number, previous: number) => void): Steps;
  /** Says that the controls now mean something else, so that the second half of a double tap does not press them. */
  showsSomethingNew(): void;
}

declare var Pencilproof: Pencilproof;
