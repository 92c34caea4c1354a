// Says why the game cannot start, where boot.js cannot. It is inline, and ES5 for old browsers.

/** @param {string} message */
function showFailure(message) {
  var failure = document.getElementById("failure");
  var loading = document.getElementById("loading");
  if (failure && !failure.textContent) failure.textContent = message;
  if (loading) loading.textContent = "";
}

function checkBrowser() {
  var hasUnits = window.CSS && CSS.supports && CSS.supports("width", "1cqw") && CSS.supports("width", "1svh");
  // Safari reads a bare `not` in a media query from 16.4.
  if (hasUnits && window.HTMLDialogElement && matchMedia("not (width: 1px)").matches) return;
  showFailure("This browser is too old: the game needs Safari 16.4, Chrome 112, Firefox 117 or later.");
}

/** @param {ErrorEvent} event */
function checkBoot(event) {
  var isMissing = event.target === document.getElementById("boot");
  if (isMissing || /\/boot\.js$/.test(event.filename)) {
    showFailure("The game failed to load. Check the connection, then reload the page.");
  }
}

// This comes once the body is parsed, and before boot.js runs.
document.addEventListener("readystatechange", checkBrowser);
window.addEventListener("error", checkBoot, true);
