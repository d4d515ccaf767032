// What the reader can see: the window, less the page's header and any keyboard.

function edges() {
  const header = document.querySelector(".bd-header-article").getBoundingClientRect().bottom;
  const { offsetTop, height } = visualViewport;
  return { top: Math.max(header, offsetTop), bottom: offsetTop + height };
}

/** Whether any of an element is on the screen. */
export function isOnScreen(element) {
  const [box, screen] = [element.getBoundingClientRect(), edges()];
  return box.bottom > screen.top && box.top < screen.bottom;
}

/** Scroll no further than it takes to show an element; or its beginning, if it is taller than the screen. */
export function reveal(element) {
  const [box, screen] = [element.getBoundingClientRect(), edges()];
  scrollBy(0, Math.min(box.top - screen.top, Math.max(0, Math.ceil(box.bottom - screen.bottom))));
}
