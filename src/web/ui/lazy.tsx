import type { Attributes, ComponentType } from 'preact';
import { webText } from '../../text/catalog/web.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { ART } from './art.ts';
import { Button } from './button.tsx';
import { Empty, Page } from './page.tsx';

/** A screen whose code is fetched when it is first shown. */
export function lazy<P>(load: () => Promise<ComponentType<P>>) {
  return (props: P & Attributes) => {
    const Loaded = useLoaded(load);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

export const Missing = ({ text }: { text: string }) => (
  <Page title={webText[useLang()].cannotOpen}>
    <Empty art={ART.lens} text={text} />
  </Page>
);

export function Broken() {
  const t = webText[useLang()];
  return (
    <Page title={t.cannotOpen}>
      <Empty art={ART.lens} text={t.broken}>
        <Button look="primary" icon="again" label={t.reload} onPress={() => location.reload()} />
      </Empty>
    </Page>
  );
}
