import type { ComponentChild, ComponentClass } from 'preact';
import { Component } from 'preact';
import type { Cell } from '../../core/grid.ts';

/** What a pick changes in its own cell. Its `look` is the whole of that. */
export type CellChange = { look: string } & Record<string, unknown>;

const mounted = new Map<Cell, Component<object, { ahead: CellChange | null }>>();

/** A board's cell. It draws again only when a prop changes, so that a move redraws one cell and not 400. */
export const boardCell = <P extends { cell: Cell; look: string }>(
  draw: (props: P) => ComponentChild,
): ComponentClass<P> =>
  class extends Component<P, { ahead: CellChange | null }> {
    override componentDidMount(): void {
      mounted.set(this.props.cell, this);
    }

    override componentWillUnmount(): void {
      if (mounted.get(this.props.cell) === this) mounted.delete(this.props.cell);
    }

    override shouldComponentUpdate(next: P, { ahead }: { ahead: CellChange | null }): boolean {
      const before: P = this.props;
      return (
        ahead !== this.state.ahead ||
        (Object.keys(next) as (keyof P)[]).some((key) => next[key] !== before[key])
      );
    }

    render() {
      const [props, { ahead }] = [this.props as P, this.state];
      return draw({ ...props, ...ahead });
    }
  };

/**
 * Draws one cell as a pick will leave it, and nothing else. Ruling on the move, storing it and drawing the
 * rest of the screen take a slow phone several frames. Returns the way to stop, once that is done.
 */
export function showAhead(cell: Cell, ahead: CellChange): () => void {
  const shown = mounted.get(cell);
  shown?.setState({ ahead });
  return () => shown?.setState((now) => (now.ahead === ahead ? { ahead: null } : null));
}

/** Once what has been drawn so far has had a frame to itself. */
export const afterPaint = (act: () => void): void =>
  void requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(act)));
