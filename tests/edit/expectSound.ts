import { expect } from 'vitest';
import type { MapStore } from '@shared/map/store';
import { faultsOf, misplacedSides } from '../support/maps';

export const expectSound = (map: MapStore) =>
  expect([...faultsOf(map), ...misplacedSides(map)]).toEqual([]);
