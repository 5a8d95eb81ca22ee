import load, { type Files, type Module } from "page-program";

import type { Assets } from "./assets";
import { drawGlyph, glyphAdvance } from "./glyphs";
import type { Commands, Services } from "./messages";

/** The program's working directory, which holds what the user has opened and saved. */
export const USER_FOLDER = "/files";
/** Its settings, progress and copies of unsaved work. */
export const STORE_FOLDER = "/store/plumbline";

/** What becomes of the files that the program writes. Paths are absolute. */
export interface FileKeeper {
  /** False if there is no room. */
  written(path: string): boolean;
  removed(path: string): void;
  refresh(): void;
  /** False if another tab has it. */
  lock(path: string): boolean;
  unlock(path: string): void;
}

/** One running copy of the C++ program. */
export class Program {
  private constructor(private readonly module: Module) {}

  static async load(assets: Assets): Promise<Program> {
    const compiled = await assets.program();
    const module = await new Promise<Module>((resolve, reject) => {
      load({
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(compiled, imports).then(done, reject);
          return {};
        },
        preRun: [(starting) => Object.assign(starting.ENV, { XDG_CONFIG_HOME: "/store", XDG_STATE_HOME: "/store" })],
      }).then(resolve, reject);
    });
    module.FS.mkdirTree(STORE_FOLDER);
    module.FS.mkdirTree(USER_FOLDER);
    module.FS.chdir(USER_FOLDER);
    return new Program(module);
  }

  get files(): Files {
    return this.module.FS;
  }

  connect(services: Services, keeper: FileKeeper): void {
    const absolute = (path: string): string => (path.startsWith("/") ? path : `${USER_FOLDER}/${path}`);
    this.module.page = {
      fileWritten: (path: string) => keeper.written(absolute(path)),
      fileRemoved: (path: string) => keeper.removed(absolute(path)),
      refreshFolder: () => keeper.refresh(),
      lock: (path: string) => keeper.lock(path),
      unlock: (path: string) => keeper.unlock(path),
      glyphAdvance,
      drawGlyph,
      ask: (service: keyof Services, argument: string) =>
        JSON.stringify(services[service](JSON.parse(argument) as never) ?? null),
    };
  }

  useContext(context: WebGL2RenderingContext): boolean {
    return this.module.GL.makeContextCurrent(this.module.GL.registerContext(context, { majorVersion: 2 }));
  }

  /** Throws if the program refuses the command, or has crashed. */
  ask<Name extends keyof Commands>(command: Name, argument: Commands[Name][0]): Commands[Name][1] {
    // Half of a surrogate pair is not text.
    const json = JSON.stringify(argument, (_key, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    );
    const name = this.module.stringToNewUTF8(command);
    const text = this.module.stringToNewUTF8(json);
    const reply = this.module.UTF8ToString(this.module._plumbline_command(name, text));
    this.module._free(name);
    this.module._free(text);
    const outcome = JSON.parse(reply) as { result: Commands[Name][1] } | { error: string };
    if ("error" in outcome) throw new Error(outcome.error);
    return outcome.result;
  }
}
