// What static/widgets/tap-vertex.js adds to the page.

/** Each colour's name and its vertex as the engine draws it, by letter. */
type VertexColours = Record<string, VertexColour>;

interface TapVertex {
  x: number;
  y: number;
  colour: string;
  /** The colours that taps go round. With only one, the vertex is fixed. */
  allowed: string[];
  /** Its accessible name, given its colour's. */
  label(colour: string): string;
  onChange(colour: string): void;
}

interface Pencilproof {
  /** A vertex that takes its next colour on a tap, Enter or Space. `turn` gives it the next or, with -1, the one before. */
  tapVertex(colours: VertexColours, vertex: TapVertex): { element: SVGGElement; turn(by: number): void };
}
