// Keeps the slide that is shown within the screen, whatever its widgets and questions go on to show.
Pencilproof.slideFit = (slides) => {
  /** A slide shrinks in these steps until it fits, and after the last it scrolls. */
  const SCALES = [1, 0.93, 0.86, 0.8, 0.74, 0.68];
  let slide = slides[0];
  let step = 0;

  /** It does not grow again with each change, or a board would move under the hand that is using it. */
  function shrink() {
    for (; ; step += 1) {
      document.documentElement.style.setProperty("--scale", String(SCALES[step]));
      const fits = slide.scrollHeight <= slide.clientHeight + 1 && slide.scrollWidth <= slide.clientWidth + 1;
      if (fits || step === SCALES.length - 1) return;
    }
  }

  function refit() {
    step = 0;
    shrink();
  }

  // A hint or an answer that opens or shuts lays the whole slide out anew.
  const changes = new MutationObserver((records) => (records.some((record) => record.attributeName === "open") ? refit() : shrink()));
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  void document.fonts.ready.then(refit);

  return (shown) => {
    slide = shown;
    changes.disconnect();
    changes.observe(slide, { subtree: true, childList: true, characterData: true, attributeFilter: ["open", "hidden", "class"] });
    refit();
  };
};
