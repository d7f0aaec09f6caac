import { Component, type ComponentChild, type ComponentClass } from 'preact';

/** Draws again only when a prop changes, so that a move redraws one cell and not 400. */
export const memo = <P extends object>(draw: (props: P) => ComponentChild): ComponentClass<P> =>
  class extends Component<P> {
    override shouldComponentUpdate(next: P): boolean {
      const before: P = this.props;
      return (Object.keys(next) as (keyof P)[]).some((key) => next[key] !== before[key]);
    }

    render() {
      return draw(this.props);
    }
  };
