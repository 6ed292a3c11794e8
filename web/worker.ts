// Is sent the gzipped WebAssembly, and then one request at a time.
import { failure, run, type Request, type Start } from "./command";

declare const startSagui: Start;

async function compile(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

onmessage = (first: MessageEvent<string>) => {
  const compiled = compile(first.data);
  onmessage = ({ data }: MessageEvent<Request>) => {
    void compiled
      .then((module) => run(startSagui, module, data), failure)
      .then((outcome) => postMessage(outcome, { transfer: [outcome.out.buffer] }));
  };
};
