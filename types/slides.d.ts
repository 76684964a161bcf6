// How static/slides.js and the scripts of static/slides/ see each other.

interface Pencilproof {
  /** Gives a function that is told of each slide as it is shown, and keeps it within the screen from then on. */
  slideFit(slides: HTMLElement[]): (shown: HTMLElement) => void;
  /** `open` is false if the browser blocked the window. `update` tells the window of the deck's place. */
  slidePresenterLink(deck: { obey(command: DeckCommand): void; place(): DeckPlace }): { open(): boolean; update(): void };
  slidePresenter(slides: HTMLElement[], words: Words, commandOf: (event: KeyboardEvent) => DeckCommand | undefined): void;
}

type DeckCommand = "next" | "back" | "nextSlide" | "backSlide" | "first" | "last";

/** The slide, counted from 0, and how many of its steps have been taken. */
type DeckPlace = { slide: number; step: number; steps: number };

/** What the deck tells the presenter's window. The clock was `started` at that many milliseconds since 1970. */
type DeckReport = DeckPlace & { language: string; started: number };

/** What the presenter's window sends. With no wish, it asks for a report. */
type PresenterCall = { isPresenter: true; command?: DeckCommand; restartsClock?: boolean };
