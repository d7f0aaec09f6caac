/** Who is away from a room, and for how long. `due` is called when someone has been away long enough. */
export class Absences {
  private readonly timers = new Map<string, NodeJS.Timeout | 'overdue'>();

  constructor(
    private readonly allowedMs: number,
    private readonly due: () => void,
  ) {}

  left(holder: string): void {
    if (this.timers.has(holder)) return;
    const timer = setTimeout(() => {
      this.timers.set(holder, 'overdue');
      this.due();
    }, this.allowedMs);
    this.timers.set(holder, timer);
  }

  returned(holder: string): void {
    const timer = this.timers.get(holder);
    if (timer !== 'overdue') clearTimeout(timer);
    this.timers.delete(holder);
  }

  isAway(holder: string): boolean {
    return this.timers.has(holder);
  }

  isOverdue(holder: string): boolean {
    return this.timers.get(holder) === 'overdue';
  }

  clear(): void {
    for (const holder of this.timers.keys()) this.returned(holder);
  }
}
