import { decodeText } from '../../../shared/documents/decode-text.ts';

test.each(['BMI must be ≤ 40.', 'MZ-1: The lift shall stop.', 'ID3 tags shall be kept.'])(
  'text that opens like a binary format is still text: %s',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);

test('bytes that are not text give none', () => {
  expect(decodeText(Buffer.from([0x4d, 0x5a, 0x90, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0xff, 0xff, 1, 2]))).toBe('');
});

test('bytes that pass for an encoding which the decoder lacks give none', () => {
  expect(decodeText(Buffer.from('\x1b$B%Q%9\x1b(I123\x1b(B'))).toBe('');
});
