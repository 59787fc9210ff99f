// The page's inline script: starts the app, or says why it cannot. It is ES5, so that any browser can.

/** @param {string} id */
function showInstead(id) {
  /** @type {HTMLElement} */ (document.getElementById("loading")).hidden = true;
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

function isSupported() {
  // A module that declares one function type, which returns a SIMD vector.
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  return (
    window.WebAssembly &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    CSS.supports("color", "light-dark(red, red)") &&
    // `align-content` on blocks has no test short of a layout. Firefox gained popovers in the same version.
    "popover" in document.body
  );
}

try {
  document.documentElement.dataset.theme = localStorage.getItem("ninefold-theme") || "system";
  // eslint-disable-next-line no-unused-vars -- ES5 has no `catch` without a name.
} catch (blocked) {
  // The app sets the theme when it has started.
}

if (isSupported()) {
  var folder = "assets/" + RELEASE + "/";
  var script = document.createElement("script");
  script.type = "module";
  script.fetchPriority = "high";
  script.src = folder + "play.js";
  script.onerror = function () {
    showInstead("not-loaded");
    /** @type {HTMLElement} */ (document.querySelector("#not-loaded button")).onclick = function () {
      location.reload();
    };
  };
  document.head.appendChild(script);

  // Not a preload, because Safari does not match one to the later fetch, and downloads the module twice.
  window.playModule = fetch(folder + "play_bg.wasm");
  // The entry reports a failure, once it has arrived.
  window.playModule.catch(function () {});
} else {
  showInstead("too-old");
}
