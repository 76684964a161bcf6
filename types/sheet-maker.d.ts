// What the scripts of static/sheet-maker/ add to the page.

interface Pencilproof {
  sheetMaker: SheetMaker;
}

interface SheetMaker {
  controls: MakerControls;
  /** Set by sheet-maker/languages.js, which the build writes. */
  languages: SheetLanguage[];
  /** The tag of the language that serves one such as `es-MX`. */
  languageFor(tag: string): string | undefined;
  /** `choose` hears the teacher's new options, with which the list must be read again. */
  classTable(
    table: ClassTable,
    options: ListOptions,
    words: Words,
    choose: (options: ListOptions) => void,
  ): { headline: string; element: HTMLElement };
  classList(data: SheetMakerData, words: Words, onChange: () => void): MakerClassList;
  parts(data: SheetMakerData, words: Words, onChange: () => void): MakerParts;
  form(data: SheetMakerData, words: Words, classList: MakerClassList, onChange: () => void): MakerForm;
  files(
    data: SheetMakerData,
    words: Words,
    form: MakerForm,
    on: { change(): void; pack(file: NamedText): Promise<void> },
  ): HTMLElement;
  packs(data: SheetMakerData, words: Words, on: { change(): void; reprint(request: Omit<ReprintRequest, "site">): void }): MakerPacks;
  /** Set by sheet-maker/stationery.js, which the build writes and `printer` loads. */
  stationery: Pick<SheetSite, "style" | "built_in_fonts" | "own_fonts">;
  /** Null if the browser has no font for them either. */
  lettering(letters: string): DrawnLetters | null;
  printer(data: SheetMakerData, words: Words): MakerPrinter;
  preview(words: Words, printer: MakerPrinter): MakerPreview;
  guardLeaving(form: HTMLFormElement, hasWork: () => boolean): void;
}

interface MakerControls {
  field(label: string, control: HTMLElement): HTMLElement;
  tick(label: string, box: HTMLElement): HTMLElement;
  number(max: number, attributes: Attributes): HTMLInputElement;
  /** Each choice is a value and its text. */
  select(choices: string[][], chosen?: string, attributes?: Attributes): HTMLSelectElement;
  group(legend: string, ...children: Child[]): HTMLElement;
  across(...children: Child[]): HTMLElement;
  help(text: string): HTMLElement;
  /** The choices of a level or a ramp, for `select`. */
  levels(words: Words): string[][];
  /** Hands a file to the browser's downloads. */
  save(name: string, contents: BlobPart, type?: string): void;
  /** An engine's error with its hint. */
  explain(error: unknown): string;
}

interface MakerClassList {
  element: HTMLElement;
  isEmpty(): boolean;
  /** Null while the list raises a question or cannot be read. */
  pupils(): Promise<Pupil[] | null>;
  /** Goes to what is said of the list. */
  focus(): void;
}

interface MakerParts {
  element: HTMLElement;
  /** Gives the new part's first control. */
  add(part: PlanPart): HTMLElement;
  isEmpty(): boolean;
  read(): PlanPart[];
  set(parts: PlanPart[]): void;
}

interface MakerForm {
  groups: HTMLElement[];
  /** Brings up to date what depends on other controls. */
  refresh(): void;
  plan(): Plan;
  open(plan: Plan): void;
  /** Picks a seed if there is none. */
  pickSeed(): void;
  /** Whether nothing is chosen to go on the sheet. */
  isEmpty(): boolean;
  clearSeed(): void;
}

interface MakerPacks {
  element: HTMLElement;
  /** Fails if the file is no pack. */
  add(pack: NamedText): Promise<void>;
  avoided(): NamedText[];
}

interface MakerPrinter {
  /** Loads the engine and the fonts ahead of the first request. */
  prepare(): void;
  deal(request: Omit<SheetsRequest, "site">, onProgress: (progress: EngineProgress) => void): Promise<SheetsReply>;
  reprint(request: Omit<ReprintRequest, "site">): Promise<SheetsReply>;
  /** Gives HTML. `pack` is the text that came with the PDFs. */
  preview(pack: string, document: PrintoutName): Promise<string>;
  cancel(): void;
}

interface MakerPreview {
  element: HTMLElement;
  show(set: SheetsReply): void;
  clear(): void;
}
