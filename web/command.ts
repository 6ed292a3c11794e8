// Runs the sagui command, as WebAssembly, on files in memory. Each run has an instance of its own, so neither a
// failure nor its memory outlasts it.

export interface Request {
  words: string[];
  files?: Record<string, Uint8Array | string>;
  input?: Uint8Array | string;
  /** A file that the command writes. */
  wanted?: string;
}

export interface Outcome {
  status: number;
  out: Uint8Array<ArrayBuffer>;
  err: Uint8Array<ArrayBuffer>;
  file?: Uint8Array<ArrayBuffer>;
}

interface Instance {
  callMain(words: string[]): number;
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, bytes: Uint8Array | string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    analyzePath(path: string): { exists: boolean };
    getStream(descriptor: number): object;
    close(stream: object): void;
    open(path: string, mode: string): object;
  };
}

/** What Emscripten generates. */
export type Start = (settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  printErr(): void;
}) => Promise<Instance>;

export async function run(start: Start, module: WebAssembly.Module, request: Request): Promise<Outcome> {
  try {
    const sagui = await start({
      instantiateWasm(imports, done) {
        done(new WebAssembly.Instance(module, imports));
        return {};
      },
      printErr() {},
    });
    const { FS } = sagui;
    FS.writeFile("/0", request.input ?? "");
    for (const descriptor of [0, 1, 2]) {
      FS.close(FS.getStream(descriptor));
      FS.open(`/${descriptor}`, descriptor === 0 ? "r" : "w"); // takes the lowest free descriptor
    }
    FS.mkdir("/work");
    FS.chdir("/work");
    for (const [name, bytes] of Object.entries(request.files ?? {})) FS.writeFile(name, bytes);
    const status = sagui.callMain([...request.words]);
    const { wanted } = request;
    const file = wanted !== undefined && FS.analyzePath(wanted).exists ? FS.readFile(wanted) : undefined;
    return { status, out: FS.readFile("/1"), err: FS.readFile("/2"), file };
  } catch (error) {
    return failure(error);
  }
}

/** For a run that the browser ended, as it does for want of memory or of stack. */
export function failure(error: unknown): Outcome {
  const cause = error instanceof Error ? error.message : "out of memory";
  const err = new TextEncoder().encode(`sagui: error: the browser could not finish this: ${cause}\n`);
  return { status: 2, out: new Uint8Array(), err };
}
