import { useState } from 'preact/hooks';
import { refusalLine } from '../../app/narration.ts';
import type { HostOption } from '../../app/room.ts';
import type { HostCommand, Table } from '../../match/table.ts';
import { roomText } from '../../text/rooms.ts';
import { settings, useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';

interface Props {
  table: Table;
  options: HostOption[];
}

/** What the opener can do about the room. The dialog is the confirmation: nothing here can be undone. */
export function HostOptions({ table, options, look }: Props & { look?: 'round' }) {
  const lang = useLang();
  const [open, setOpen] = useState(false);
  const title = roomText[lang].options;
  if (options.length === 0) return null;

  const choose = (command: HostCommand) => {
    setOpen(false);
    void sendAsHost(table, command);
  };
  return (
    <>
      <Button look={look} icon="list" label={title} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="host-options">
            {options.map(({ command, label }) => (
              <Button
                key={label}
                look={command.type === 'cancel' ? 'danger' : undefined}
                label={label}
                onPress={() => choose(command)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

async function sendAsHost(table: Table, command: HostCommand): Promise<void> {
  const reply = await table.send(command);
  const { view, halted } = table.frame();
  if (!reply.ok && !halted) notify(refusalLine(reply.error, view, settings.get().lang));
}
