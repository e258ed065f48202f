import { loadingEngine, type Game } from '../game';

const BOOM_SCROLLERS = [255, 1024, 1025, 1026];
const SRB2_SCROLLERS = [505, 506, 507, 508];
const SCROLL_TEXTURE_OFFSETS = 225;

/** Whether a line special takes its side's texture offsets for a speed. */
export function scrollsByOffsets(game: Game, special = 0): boolean {
  if (!game.lineSpecials.get(special)) return false;
  const isSonic = ['srb2', 'ringracers'].includes(loadingEngine(game));
  if (game.hasArguments) return !isSonic && special === SCROLL_TEXTURE_OFFSETS;
  return (isSonic ? SRB2_SCROLLERS : BOOM_SCROLLERS).includes(special);
}
