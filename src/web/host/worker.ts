import type { Asked } from '../../match/think.ts';
import { answer } from '../../match/think.ts';

addEventListener('message', async ({ data }: MessageEvent<Asked>) =>
  postMessage(await answer(data.kind, data.question, Date.now)),
);

postMessage('ready');
