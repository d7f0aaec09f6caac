import { answer } from '../../match/think.ts';
import type { Asked } from '../../match/think-in.ts';

addEventListener('message', ({ data }: MessageEvent<Asked>) =>
  postMessage(answer(data.kind, data.question, Date.now)),
);
