// Loaded before the page's own script, in engines whose drivers do not report its faults.
window.faults = [];
addEventListener("error", (event) => faults.push(`error: ${event.message}`));
addEventListener("unhandledrejection", (event) => faults.push(`rejection: ${event.reason}`));
addEventListener("securitypolicyviolation", (event) =>
  faults.push(`policy: ${event.effectiveDirective}`),
);
console.error = (...parts) => faults.push(`logged: ${parts.join(" ")}`);

// A test machine has no sound card.
localStorage.tapete ??= JSON.stringify({ sound: false });

/** One fault of each kind. */
window.plantFaults = () => {
  console.error("planted");
  Promise.reject(new Error("planted"));
  setTimeout(() => {
    document.body.setAttribute("style", "color: red");
    throw new Error("planted");
  });
};

/** Where a click would reach the first of the `wanted` that is in sight, and which that is. */
window.aim = (wanted) => {
  for (const [place, { selector, text, onTurn }] of wanted.entries()) {
    if (onTurn && !document.title.startsWith("●")) continue;
    for (const target of document.querySelectorAll(selector)) {
      if (text && target.textContent.trim() !== text) continue;
      const box = target.getBoundingClientRect();
      // A card's index is the part of it that a fan leaves in sight.
      const [across, down] = target.closest(".sprite") ? [0.27, 0.22] : [0.5, 0.5];
      const x = Math.round(box.left + box.width * across);
      const y = Math.round(box.top + box.height * down);
      if (target.contains(document.elementFromPoint(x, y))) return { place, x, y };
    }
  }
  return null;
};
