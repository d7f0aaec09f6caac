import { useLayoutEffect, useState } from 'preact/hooks';
import type { RemoteTable } from '../../online/client/remote-table.ts';
import { loadLibrary } from '../media/art.tsx';
import { hold } from '../media/files.ts';

const RETRY_MS = 3000;

/** Fetches all of a room's pictures, photos and sounds as soon as a seat is taken, and keeps trying. */
export function useRoomKit(table: RemoteTable): 'ready' | 'coming' | 'late' {
  const [state, setState] = useState<'ready' | 'coming' | 'late'>(
    table.needs?.files ? 'coming' : 'ready',
  );
  useLayoutEffect(() => {
    let isWanted = true;
    async function fetchFiles(): Promise<void> {
      const files = await table.files();
      if (files.ok) await hold(files.value);
      if (!isWanted) return;
      setState(files.ok ? 'ready' : 'late');
      if (!files.ok) setTimeout(() => isWanted && fetchFiles(), RETRY_MS);
    }
    if (table.needs?.pictures) void loadLibrary();
    if (table.needs?.files) void fetchFiles();
    return () => {
      isWanted = false;
    };
  }, [table]);
  return state;
}
