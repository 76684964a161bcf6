// A teacher's choices about a typed list name its lines by number. They follow those lines as the list is edited.
/** @type {SheetMaker["followLines"]} */
Pencilproof.sheetMaker.followLines = (choices, before, after) => {
  const old = before.split("\n");
  const now = after.split("\n");
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head += 1;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail += 1;
  const removed = old.slice(head, old.length - tail);
  const added = now.slice(head, now.length - tail);
  // A line that is typed over is another pupil's, but one that still starts or ends alike was only mended.
  const isMended = removed.length === 1 && added.length === 1 && [0, -1].some((end) => removed[0].at(end) === added[0].at(end));

  /** Where a line now is, counted from 0, or -1 if it has gone. @param {number} index */
  function movedTo(index) {
    if (index < head || (isMended && index === head)) return index;
    if (index >= old.length - tail) return index + now.length - old.length;
    const earlierTwins = removed.slice(0, index - head).filter((line) => line === old[index]).length;
    const twins = added.flatMap((line, at) => (line === old[index] ? head + at : []));
    return twins[earlierTwins] ?? -1;
  }

  /** Each entry starts with its line, as in `3`, `3.2` or `3=Ben Sample`. @param {string[]} entries */
  function follow(entries) {
    return entries.flatMap((entry) => {
      const line = movedTo(parseInt(entry) - 1) + 1;
      return line > 0 ? entry.replace(/^\d+/, String(line)) : [];
    });
  }

  const isAnotherList = !old.some((line, index) => line.trim() && movedTo(index) >= 0);
  if (isAnotherList) return {};
  const followed = { ...choices };
  for (const name of /** @type {const} */ (["keep", "as_typed", "leave_out"])) {
    followed[name] = follow(choices[name]?.split(",").filter(Boolean) ?? []).join() || undefined;
  }
  // A name that was given for a line would hide what is now typed there.
  followed.rename = follow((choices.rename ?? []).filter((entry) => !isMended || parseInt(entry) !== head + 1));
  followed.levels = follow(choices.levels ?? []);
  return followed;
};
