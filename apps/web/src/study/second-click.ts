// A button that changes the screen puts something else under the second half of a double click.

/** The usual limit of a double click or tap. A tap does not always say that it is the second. */
const doubleMs = 500;
const nearPx = 24;

/** Drops that second half, so that it neither starts a problem unseen nor lifts a disk. */
export function dropSecondClicks(): void {
  let first: MouseEvent | undefined;
  const filter = (event: MouseEvent): void => {
    const { target, detail, timeStamp, clientX, clientY } = event;
    if (!(target instanceof Element)) return;
    const second =
      first &&
      first.target !== target &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < nearPx &&
      (detail > 1 || (target.closest(".board") && timeStamp - first.timeStamp < doubleMs));
    if (second) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.type === "click") {
      // Keys click too, with a `detail` of 0.
      first = detail > 0 && !target.closest(".board") ? event : undefined;
    }
  };
  for (const type of ["pointerdown", "click"] as const) addEventListener(type, filter, true);
}
