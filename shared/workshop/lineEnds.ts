const LINE_END = /\r\n?|\n/g;

/**
 * Gives edited text, whose lines end in `\n`, the line ends of the text that it came from. Where
 * those are mixed, the lines before and after the edits keep their own.
 */
export function withLineEndsOf(original: string, edited: string): string {
  const ends = original.match(LINE_END) ?? [];
  const count = (end: string): number => ends.filter((other) => other === end).length;
  const [usual] = ['\n', '\r\n', '\r'].sort((a, b) => count(b) - count(a));
  if (count(usual) === ends.length) return edited.replaceAll('\n', usual);
  const [before, after] = [original.split(LINE_END), edited.split('\n')];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const shift = before.length - after.length;
  const endOf = (line: number): string => {
    if (line === after.length - 1) return '';
    if (line < head || shift === 0) return ends[line] ?? usual;
    return line >= after.length - tail ? ends[line + shift] : usual;
  };
  return after.map((text, line) => text + endOf(line)).join('');
}
