/** Shows a share of work done on standard error, on a terminal only. `done` wipes it. */
export function progressLine(label: string, shown: boolean) {
  let last = -1;
  const print = (text: string) =>
    shown && process.stderr.isTTY && process.stderr.write(`\r${text}`);
  return {
    at(share: number): void {
      const percent = Math.min(100, Math.floor(100 * share));
      if (percent > last) print(`${label}: ${percent}%`);
      last = percent;
    },
    done(): void {
      if (last >= 0) print(`${' '.repeat(label.length + 6)}\r`);
      last = -1;
    },
  };
}
