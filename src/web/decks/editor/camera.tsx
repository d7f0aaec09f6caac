import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.ts';
import { type MediaProblem, webCardsText } from '../../../text/web-cards.ts';
import { type Photo, photoFrom, readPhoto } from '../../media/photos.ts';
import { openDevice, release } from '../../media/recording.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/files.tsx';

type OnPhoto = (photo: Result<Photo, MediaProblem>) => unknown;

function Viewfinder({
  stream,
  onPhoto,
  onClose,
}: {
  stream: MediaStream;
  onPhoto: OnPhoto;
  onClose(): void;
}) {
  const t = webCardsText[useLang()];
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    if (video.current) video.current.srcObject = stream;
    return () => release(stream);
  }, [stream]);
  async function shoot(): Promise<void> {
    const view = video.current;
    if (!view?.videoWidth) return;
    const photo = await photoFrom(view, [view.videoWidth, view.videoHeight]);
    onClose();
    onPhoto(photo);
  }
  return (
    <Dialog title={t.camera} kind="viewfinder" onClose={onClose}>
      <video ref={video} autoplay muted playsInline />
      <Button look="primary" icon="camera" label={t.shoot} onPress={shoot} />
    </Dialog>
  );
}

/** A phone opens its own camera app, which needs no permission and no https. */
export function CameraButton({ onPhoto }: { onPhoto: OnPhoto }) {
  const t = webCardsText[useLang()];
  const [stream, setStream] = useState<MediaStream | null>(null);
  if (matchMedia('(pointer: coarse)').matches) {
    return (
      <FileButton
        label={t.camera}
        icon="camera"
        accept="image/*"
        capture="environment"
        onFile={(file) => readPhoto(file).then(onPhoto)}
      />
    );
  }
  const open = () =>
    openDevice('video').then((opened) => (opened.ok ? setStream(opened.value) : onPhoto(opened)));
  return (
    <>
      <Button icon="camera" label={t.camera} onPress={open} />
      {stream && <Viewfinder stream={stream} onPhoto={onPhoto} onClose={() => setStream(null)} />}
    </>
  );
}
