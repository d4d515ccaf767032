// A box that scrolls sideways takes the keyboard's focus, so that the arrow keys can move it.

function markScrolling({ target: box }) {
  const hidden = box.scrollWidth - box.clientWidth;
  if (hidden > 0) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  box.classList.toggle("more-to-the-right", hidden - box.scrollLeft > 2);
}

const onScreen = new IntersectionObserver((changes) =>
  changes.filter((change) => change.isIntersecting).forEach(markScrolling),
);
for (const box of document.querySelectorAll("article :is(div.math, .pst-scrollable-table-container)")) {
  onScreen.observe(box);
  box.addEventListener("scroll", markScrolling);
}
