import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, PHONE, assertAccessible, assertFits, useSite } from "./harness.mjs";
import { link, sitAt } from "./player.mjs";

const site = useSite();
const QUICK = { reducedMotion: "reduce" };
const COLOURS = { R: "red", G: "green", B: "blue" };
/** From tests/data/triumph-values.tsv: the first player wins by 1, but not with 4,2,G. */
const SMALL = "R/GR/R.B/G..B/GBBBB";

async function colour(player, move) {
  await player.tap(await player.centre(`[data-vertex="${move.slice(0, -2)}"]`));
  await player.press(COLOURS[move.at(-1)]);
}

/** The claims of each player, counted from the record alone. */
function scoreOf(record) {
  const [board, ...moves] = record.split(" ");
  const rows = board.split("/").map((row) => [...row]);
  const isRainbow = (...colours) => colours.sort().join("") === "BGR";
  const rainbows = () =>
    rows.slice(1).flatMap((below, r) =>
      rows[r].flatMap((top, p) => [isRainbow(top, below[p], below[p + 1]), isRainbow(top, rows[r][p + 1], below[p + 1])]),
    ).filter(Boolean).length;
  const score = [0, 0];
  moves.forEach((move, turn) => {
    const [[row, place, letter], before] = [move.split(","), rainbows()];
    rows[row - 1][place - 1] = letter;
    score[turn % 2] += rainbows() - before;
  });
  return score;
}

for (const [name, screen] of Object.entries({ phone: PHONE, desktop: { ...DESKTOP, from: "sub-path" } })) {
  test(`a whole game against the computer keeps the right score on a ${name}`, () =>
    site.visit("play-triumph.html", screen, async (page) => {
      const player = await sitAt(page);
      const { y, height } = await page.locator(".board").boundingBox();
      assert.ok(y + height <= screen.viewport.height, "the board is on the first screen");
      await assertFits(page);
      while (!(await player.isOver())) {
        await player.press("Hint");
        await colour(player, await page.locator(".ghost").getAttribute("data-move"));
        const score = scoreOf(await player.record());
        assert.deepEqual((await page.locator(".score").allTextContents()).map(Number), score);
        assert.equal(await page.locator(".board .claim").count(), score[0] + score[1]);
      }
      const [mine, theirs] = scoreOf(await player.record());
      assert.match(await player.status(), mine > theirs ? /You win/ : /The computer wins/);
      assert.equal(await page.locator('.board [data-colour="."]').count(), 0);
      await assertAccessible(page);
    }));
}

test("the review finds the slip, and playing on from there wins", () =>
  site.visit(link("triumph", SMALL, "perfect"), QUICK, async (page) => {
    const player = await sitAt(page);
    const finish = async () => {
      await player.press("Hint");
      await colour(player, await page.locator(".ghost").getAttribute("data-move"));
    };
    const blunder = "4,2,G";
    await colour(player, blunder);
    await finish();
    assert.match(await player.status(), /The computer wins/);
    await player.press("Where did I lose it?");
    assert.match(await player.status(), /Move 1 was your last chance/);
    assert.equal(await page.locator(".ghost.played").getAttribute("data-move"), blunder);
    await assertAccessible(page);
    await colour(player, await page.locator(".ghost.better").getAttribute("data-move"));
    await finish();
    assert.match(await player.status(), /You win/);
  }));

test("a keyboard plays, undo takes back both moves, and the link reopens the game", () =>
  site.visit(link("triumph", SMALL, "medium"), { ...QUICK, colorScheme: "dark" }, async (page) => {
    const player = await sitAt(page);
    await page.getByRole("button", { name: "row 3, place 2: empty" }).focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await assertAccessible(page);
    await page.keyboard.press("g");
    await player.settle();
    const record = await player.record();
    assert.match(record, /GBBBB 4,3,G \S+$/);
    assert.equal(await page.locator(".targets :focus").count(), 1);
    await page.reload();
    await player.settle();
    assert.equal(await player.record(), record);
    await player.press("Undo");
    assert.equal(await player.record(), SMALL);
  }));

test("a border of one's own stays legal, and warns when it could tie", () =>
  site.visit(link("triumph", SMALL, "easy", "second"), { ...PHONE, ...QUICK }, async (page) => {
    const player = await sitAt(page);
    await player.press("Make your own border");
    for (const vertex of ["1,1", "2,2"]) await player.tap(await player.centre(`[data-vertex="${vertex}"]`));
    assert.equal(await player.record(), "R/GB/R.B/G..B/GBBBB");
    assert.match(await player.status(), /could tie/);
    await player.press("Play on this border");
    assert.match(await player.record(), /^R\/GB\/\S+ \S+$/);
  }));

test("on side 10 the perfect level says that it guessed", () =>
  site.visit("play-triumph.html", { ...PHONE, ...QUICK }, async (page) => {
    const player = await sitAt(page);
    await player.choose("opponent", "perfect");
    await player.choose("size", "10");
    await colour(player, "5,3,B");
    assert.match(await player.status(), /was a guess/);
    await player.press("Hint");
    assert.match(await player.status(), /too early to be sure/);
    await assertFits(page);
  }));

test("a damaged link is explained, as text, and leaves a game to play", () =>
  site.visit(link("triumph", "R/<b>x</b>"), QUICK, async (page) => {
    const player = await sitAt(page);
    assert.match(await player.status(), /That link is broken.*Player 1’s turn/);
    assert.equal(await page.locator(".status b").count(), 0);
  }));
