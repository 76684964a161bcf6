// A set that a teacher shares. Its link alone decides its puzzles, so they are the same for everybody. It ends with a
// score, and neither reads nor changes the pupil's own levels.
Pencilproof.practiceSharedSet = ({ set, words, lowest, titleOf, earlier }) => {
  const { html, fill } = Pencilproof;
  /** @type {{results: PracticeResult[], seen: string[]}} There is a result for each puzzle that has been dealt. */
  const state = earlier ?? { results: [], seen: [] };
  const { results } = state;

  /** @param {number} index */
  function kindAt(index) {
    return set.kinds[index % set.kinds.length];
  }

  /** @param {PracticeResult} wanted */
  function total(wanted) {
    return results.filter((result) => result === wanted).length;
  }

  /** @param {PracticeResult} result @param {number} index */
  function line(result, index) {
    return html("li", {}, html("i", { class: result }), `${titleOf(kindAt(index))}: `, html("strong", {}, words[`result.${result}`]));
  }

  return {
    state,
    control: html("span", { class: "muted" }, fill(words.set_name, { name: set.seed })),
    isLast: () => results.length >= set.count,

    next(last) {
      if (last) state.seen.push(last);
      if (results.length >= set.count) return null;
      const kind = kindAt(results.length);
      results.push("skipped");
      return { kind, level: Math.max(set.level, lowest(kind)), seed: `${set.seed}/${results.length}`, avoid: [...state.seen] };
    },

    count(_, result) {
      results[results.length - 1] = result;
      return "";
    },

    standing() {
      const beads = Array.from({ length: set.count }, (_, index) => html("i", { class: results[index] }));
      return [...beads, fill(words.place, { n: results.length, total: set.count })];
    },

    ending: () => [
      html("p", { class: "label" }, fill(words.finished, { name: set.seed, level: set.level })),
      html("p", { class: "score" }, fill(words.score, { n: total("first"), total: set.count })),
      html("p", {}, words.first_try, " ", total("later") > 0 && fill(words.later, { n: total("later") }), " ", words.show_teacher),
      html("ol", {}, ...results.map(line)),
    ],
  };
};
