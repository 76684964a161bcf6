// What static/widgets/tetra-beads.js adds to the page.

interface Pencilproof {
  /** A model to turn. `sprites` are the four colours' shapes. `pick` hears of a tap on an inner bead, and `turned` of a new `pose`. */
  tetraBeads(
    pose: TetraData["pose"],
    sprites: Element[],
    label: string,
    on: { pick(bead: number): void; turned(): void },
  ): { element: SVGSVGElement; draw(scene: TetraScene): void; turn(across: number, down: number): void };
}

interface TetraScene {
  view: TetraView;
  hub: TetraHub;
  /** Shows only the hub and its neighbours. */
  close: boolean;
}
