import { bytesOf, make } from "./dom";
import { type Asset, PACKED_ID } from "./single_file";

type Packed = Record<string, string | undefined>;

declare global {
  var plumblinePacked: Packed | undefined;
}

/** The files that come with the page. */
export class Assets {
  /** Hears how much of the program has arrived, from 0 to 1. */
  readonly progressListeners = new Set<(share: number) => void>();
  private packed: Promise<Packed> | undefined;
  private compiled: Promise<WebAssembly.Module> | undefined;

  /** `base` is the address of any file beside them. */
  constructor(readonly base: URL) {}

  /** Still gzipped. */
  async stored(name: Asset): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await (await this.open(name)).arrayBuffer());
  }

  async read(name: Asset): Promise<Response> {
    return new Response((await this.open(name)).body?.pipeThrough(new DecompressionStream("gzip")));
  }

  /** Compiled once, for all the figures of a page. */
  program(): Promise<WebAssembly.Module> {
    this.compiled ??= this.open("program.pack").then((response) => {
      let arrived = 0;
      const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
        transform: (chunk, next) => {
          arrived += chunk.length;
          for (const tell of this.progressListeners) tell(arrived / (ASSET_SIZES["program.pack"] ?? arrived));
          next.enqueue(chunk);
        },
      });
      const bytes = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return WebAssembly.compileStreaming(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
    });
    return this.compiled;
  }

  private async open(name: Asset): Promise<Response> {
    const inline = document.getElementById(PACKED_ID);
    if (inline === null && this.base.origin === self.origin && this.base.protocol !== "file:") {
      const response = await fetch(new URL(`${name}?${SITE_VERSION}`, this.base));
      if (!response.ok) throw new Error(`${name}: ${String(response.status)}`);
      return response;
    }
    this.packed ??= inline === null ? this.loadScript() : Promise.resolve(JSON.parse(inline.textContent) as Packed);
    return new Response(bytesOf(atob((await this.packed)[name] ?? "")));
  }

  /** A script needs no special header to come from another site, or from a disk. */
  private loadScript(): Promise<Packed> {
    return new Promise((resolve, reject) => {
      const script = make("script", { src: new URL(`packed.js?${SITE_VERSION}`, this.base).href });
      script.onload = () => resolve(globalThis.plumblinePacked ?? {});
      script.onerror = () => reject(new Error("packed.js"));
      document.head.append(script);
    });
  }
}
