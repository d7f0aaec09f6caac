import { expect, test } from 'vitest';
import { labelOfFile } from './photo-label.ts';

test.each([
  ['Foto do Bento.jpg', 'Bento'],
  ['foto da Ana.JPG', 'Ana'],
  ['foto-da-ana.jpg', 'ana'],
  ['Foto_de_Maria_da_Silva (2).png', 'Maria da Silva'],
  ['Foto Davi.jpg', 'Davi'],
  ['Foto 3 - Dora.jpg', 'Dora'],
  ['Cópia de Imagem dos avós.jpg', 'avós'],
  ['Photo of Ben.heic', 'Ben'],
  ["Ben's photo - Copy.jpg", 'Ben'],
  ['IMG_2031 Bento.jpg', 'Bento'],
  ['Bento 2026-12-31.jpg', 'Bento'],
  ['Vovó_Ana.jpg', 'Vovó Ana'],
  ['Fotógrafo.png', 'Fotógrafo'],
  ['picolé.png', 'picolé'],
  ['guarda-chuva.png', 'guarda-chuva'],
  ['Copa 2026.png', 'Copa 2026'],
])('a photo called %s is labelled %s', (name, label) => expect(labelOfFile(name)).toBe(label));

test.each([
  'IMG_2031.jpg',
  'IMG_E2031.jpg',
  'IMG-20261231-WA0001.jpg',
  'PXL_20261231_101500123.MP.jpg',
  'FB_IMG_1798712345678.jpg',
  'P1010001.JPG',
  '20261231_101500.jpg',
  'WhatsApp Image 2026-12-31 at 10.15.00.jpeg',
  'Imagem do WhatsApp de 2026-12-31 à(s) 10.15.00_ab12cd34.jpg',
  'Screenshot_20261231_Chrome.png',
  'Photo on 12-31-26 at 10.15 AM.jpg',
  'Foto de 31-12-2026 às 10.15.jpg',
  'Foto 3.jpg',
  'images (3).jpeg',
  'unnamed.png',
  '3f2a9c1e-12345678-4bde-a1f0.jpg',
])('%s says nothing of what it shows', (name) => expect(labelOfFile(name)).toBe(''));
