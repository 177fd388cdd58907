// Starts a Web Worker that can reach neither the network nor the page's stored data.
//
// The Worker is made inside a sandboxed frame. Such a frame has an opaque origin, which is the same as no other, so
// the browser gives it no storage and no channel to the page's tabs. The Worker also inherits the frame's
// Content-Security-Policy, which lets it load nothing but texts that it has made itself.
// The learner's code never runs in the frame itself, which could navigate to another address.

const FRAME = `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:">
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  window.worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.postMessage(data.code, ports);
};
</script>`;

/**
 * Runs worker.js with a learner's code.
 * @param {string} code
 * @param {(message: unknown) => void} hear is given each message from the Worker
 */
export function openSandbox(code, hear) {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage({ script: WORKER_SCRIPT, code }, "*", [workersPort]), { once: true });
  document.body.append(frame);
  port.onmessage = ({ data }) => hear(data);
  return {
    /** It may be called before the Worker has started. @param {string} text */
    send: (text) => port.postMessage(text),
    /** Ends the Worker, even in an endless loop. */
    close() {
      port.onmessage = null;
      port.close();
      frame.remove();
    },
  };
}
