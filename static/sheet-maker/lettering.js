// Draws letters that the engine's fonts lack, such as a Chinese name, in the browser's own fonts. The engine puts
// the pictures into the PDF, with the text behind them.
/** @type {SheetMaker["lettering"]} */
Pencilproof.sheetMaker.lettering = (letters) => {
  /** Pixels to an em, which is 1,200 to an inch at 12 points. */
  const EM = 200;
  /** In ems, as `Lettering` in src/sheets/text/mod.rs has them. */
  const HEIGHT = 1.8;
  const BASELINE = 1.25;
  /** No font has this character, so it shows what the browser draws for a letter that it cannot. */
  const UNASSIGNED = "\u{10fffd}";

  /** @param {string} text */
  function draw(text) {
    const canvas = document.createElement("canvas");
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const font = `${EM}px sans-serif`;
    pen.font = font;
    canvas.width = Math.max(1, Math.ceil(pen.measureText(text).width));
    canvas.height = HEIGHT * EM;
    // A change of size has reset the pen.
    pen.font = font;
    pen.textAlign = "left";
    pen.fillText(text, 0, BASELINE * EM);
    return { png: canvas.toDataURL("image/png").split(",")[1], width: canvas.width / EM };
  }

  const missing = draw(UNASSIGNED).png;
  const isShown = [...letters].every((letter) => draw(letter).png !== missing);
  return isShown ? draw(letters) : null;
};
