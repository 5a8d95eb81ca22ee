// As much of Emscripten's loader as the page uses. The build points this name at the one that it has linked.
declare module "page-program" {
  export interface Files {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
    unlink(path: string): void;
    analyzePath(path: string): { exists: boolean; path: string };
  }

  export interface Module {
    FS: Files;
    ENV: Record<string, string>;
    GL: {
      registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
      makeContextCurrent(handle: number): boolean;
    };
    page?: object;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    _free(pointer: number): void;
    _plumbline_command(command: number, argument: number): number;
  }

  export default function load(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    preRun: ((module: Module) => void)[];
  }): Promise<Module>;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** Set by the build: each asset's size in bytes, and a hash of them all. */
declare const ASSET_SIZES: Record<string, number>;
declare const SITE_VERSION: string;
