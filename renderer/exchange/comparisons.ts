import { shallowReactive } from 'vue';
import type { OpenArchive } from '../workspace/openArchive';
import type { Comparison } from './comparison';

/** The archives that are being compared just now. */
export const comparisons = shallowReactive(new Map<OpenArchive, Comparison>());
