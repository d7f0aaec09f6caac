import type { ComponentChildren } from 'preact';
import type { View } from '../../games/registry.ts';
import type { Player } from '../../match/record.ts';
import type { BoardProps } from './grid.tsx';
import { MemoryBoard } from './memory-board.tsx';
import { VelhaBoard } from './velha-board.tsx';

export const Board = ({
  view,
  players,
  children,
  ...props
}: BoardProps & { view: View; players: Player[]; children?: ComponentChildren }) => (
  <div class="stage">
    {view.game === 'velha' ? (
      <VelhaBoard view={view} {...props} />
    ) : (
      <MemoryBoard view={view} players={players} {...props} />
    )}
    {children}
  </div>
);
