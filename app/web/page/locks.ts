const ROLL_CALL_MS = 200;

/**
 * Names that a tab holds for as long as it lives. A site with no certificate has no Web Locks, so there the tabs
 * answer a roll call, which one that is asleep can miss.
 */
export class Locks {
  private readonly manager = isSecureContext && "locks" in navigator ? navigator.locks : undefined;
  private readonly releases = new Map<string, () => void>();
  private readonly others = new Set<string | undefined>();

  /** Learns which the other tabs hold now. */
  async findHeld(): Promise<void> {
    const state = await this.manager?.query().catch(() => undefined);
    for (const { name } of state?.held ?? []) this.others.add(name);
    if (state !== undefined) return;
    const channel = new BroadcastChannel("plumbline");
    channel.onmessage = ({ data }: MessageEvent<string[] | null>) => {
      if (data === null) channel.postMessage([...this.releases.keys()]);
      for (const name of data ?? []) this.others.add(name);
    };
    channel.postMessage(null);
    await new Promise((over) => setTimeout(over, ROLL_CALL_MS));
  }

  /** False if another tab held it at the findHeld. */
  take(name: string): boolean {
    if (this.others.has(name)) return false;
    const released = new Promise<void>((release) => this.releases.set(name, release));
    this.manager?.request(name, () => released).catch(() => undefined);
    return true;
  }

  release(name: string): void {
    this.releases.get(name)?.();
    this.releases.delete(name);
  }
}
