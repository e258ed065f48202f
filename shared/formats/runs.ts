import type { Lump } from '../archive/archive';
import { findMapSpans, type MapSpan } from '../archive/mapSpans';
import type { MapFormat } from '../base/elements';
import { binaryFormatOf } from './binary/identify';

/** A map among the lumps of one WAD. */
export interface Run extends MapSpan {
  readonly format: MapFormat;
}

export function findRuns(lumps: readonly Lump[]): Run[] {
  return findMapSpans(lumps).map((span) => {
    const own = lumps.slice(span.start + 1, span.end);
    const isText = own[0].name.toUpperCase() === 'TEXTMAP';
    return { ...span, format: isText ? 'udmf' : binaryFormatOf(own) };
  });
}
