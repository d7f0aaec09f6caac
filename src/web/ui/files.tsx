import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

const KEEP_DOWNLOAD_MS = 60_000;

export function download(name: string, parts: BlobPart[], type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

/** Null for a folder, or a file that went away after it was chosen. */
export const bytesOf = (file: Blob): Promise<Uint8Array | null> =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );

export function FileButton({ label, onFile }: { label: string; onFile(file: File): unknown }) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    // So that the same file can be chosen again, once it has been fixed.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button icon="upload" label={label} onPress={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
