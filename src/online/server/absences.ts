/** How long each absent player still has. `due` is called when someone's time runs out. */
export class Absences {
  private msLeft = new Map<string, number>();
  /** Null while the clock is stopped. */
  private since: number | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly allowedMs: number,
    private readonly due: () => void,
  ) {}

  /** Time runs only while somebody is waiting, so an outage that takes everyone costs no one. */
  update(absent: readonly string[], somebodyWaits: boolean): void {
    const now = performance.now();
    const passed = now - (this.since ?? now);
    this.msLeft = new Map(
      absent.map((holder) => [
        holder,
        (this.msLeft.get(holder) ?? this.allowedMs + passed) - passed,
      ]),
    );
    this.since = somebodyWaits ? now : null;
    clearTimeout(this.timer);
    const running = [...this.msLeft.values()].filter((ms) => ms > 0);
    if (somebodyWaits && running.length > 0)
      this.timer = setTimeout(this.due, Math.min(...running) + 2);
  }

  isOverdue(holder: string): boolean {
    return (this.msLeft.get(holder) ?? 1) <= 0;
  }
}
