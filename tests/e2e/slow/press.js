/** Runs in the page: presses the control of this name, and says whether there was one. */
export function press(name) {
  const controls = [...document.querySelectorAll("button, input")];
  const control = controls.find((each) => (each.labels[0] ?? each).textContent.trim().startsWith(name));
  control?.click();
  return Boolean(control);
}
