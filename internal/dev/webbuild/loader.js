// Downloads the program behind a progress bar and runs it, or says why it cannot.
"use strict";
(() => {
  const program = document.currentScript.dataset.program;
  const cover = document.getElementById("cover");
  const bar = document.getElementById("bar");

  function fail(message) {
    document.getElementById("message").textContent = message;
    bar.hidden = true;
    cover.hidden = false;
  }

  function obstacle() {
    if (location.protocol === "file:") {
      return "A browser cannot run this page from a file. Put the folder on a web server, or run: go tool mage serve";
    }
    if (typeof WebAssembly !== "object") {
      return "This page needs WebAssembly, which this browser lacks or has switched off.";
    }
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) {
      return "This page needs WebGL 2, which this browser lacks or has switched off. " +
        "Turn on graphics acceleration in its settings, or try another browser.";
    }
    return "";
  }

  // The bar counts bytes after decompression, against the size that the page was built with, because a host that
  // compresses sends no usable length. The type is set here because not every host knows it.
  async function download() {
    const response = await fetch(program);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, next) {
        bar.value = received += chunk.length;
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  async function run() {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
    const ended = go.run(instance);
    requestAnimationFrame(() => { cover.hidden = !go.exited; });
    await ended;
    fail("The program has stopped. Reload the page to start it again.");
  }

  const reason = obstacle();
  if (reason) {
    fail(reason);
  } else {
    run().catch((error) => fail(`The program could not be loaded: ${error.message}. Reload the page to try again.`));
  }
})();
