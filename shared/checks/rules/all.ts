import type { Rule } from '../rule';
import { badBlockmap } from './engine/badBlockmap';
import { badReject } from './engine/badReject';
import { engineLimit } from './engine/engineLimit';
import { fieldIgnored } from './engine/fieldIgnored';
import { missingNodes } from './engine/missingNodes';
import { staleNodes } from './engine/staleNodes';
import { textmapSpelling } from './engine/textmapSpelling';
import { unsupportedNodes } from './engine/unsupportedNodes';
import { viewOverflows } from './engine/viewOverflow';
import { brokenReference } from './geometry/brokenReference';
import { crossingLines } from './geometry/crossingLines';
import { danglingVertex } from './geometry/danglingVertex';
import { fractionalVertex } from './geometry/fractionalVertex';
import { mapTooLarge } from './geometry/mapTooLarge';
import { noFrontSide } from './geometry/noFrontSide';
import { overlappingLines } from './geometry/overlappingLines';
import { overlappingVertices } from './geometry/overlappingVertices';
import { sectorWithoutArea } from './geometry/sectorWithoutArea';
import { sharedSidedef } from './geometry/sharedSidedef';
import { shortLine } from './geometry/shortLine';
import { twoSidedFlag } from './geometry/twoSidedFlag';
import { unclosedSector } from './geometry/unclosedSector';
import { unusedElement } from './geometry/unusedElement';
import { vertexOnLine } from './geometry/vertexOnLine';
import { wallNotBlocking } from './geometry/wallNotBlocking';
import { wrongSector } from './geometry/wrongSector';
import { zeroLengthLine } from './geometry/zeroLengthLine';
import { bossTag } from './logic/bossTag';
import { missingTag } from './logic/missingTag';
import { noActivation } from './logic/noActivation';
import { oneSidedDoor } from './logic/oneSidedDoor';
import { polyobject } from './logic/polyobject';
import { tagWithoutTarget } from './logic/tagWithoutTarget';
import { teleportWithoutDestination } from './logic/teleportWithoutDestination';
import { unknownSpecial } from './logic/unknownSpecial';
import { unusedTag } from './logic/unusedTag';
import { exitUnproved } from './progress/exitUnproved';
import { exitUnreachable } from './progress/exitUnreachable';
import { keyUnreachable } from './progress/keyUnreachable';
import { noExit } from './progress/noExit';
import { secretUnreachable } from './progress/secretUnreachable';
import { ceilingBelowFloor } from './slopes/ceilingBelowFloor';
import { missingSlopeVertex } from './slopes/missingSlopeVertex';
import { slopeExposesWall } from './slopes/slopeExposesWall';
import { slopeIgnored } from './slopes/slopeIgnored';
import { terrainCrack } from './slopes/terrainCrack';
import { thingInSlope } from './slopes/thingInSlope';
import { medusa } from './textures/medusa';
import { misalignedTexture } from './textures/misalignedTexture';
import { missingFlat } from './textures/missingFlat';
import { missingPatch } from './textures/missingPatch';
import { missingTexture } from './textures/missingTexture';
import { movingWallBare } from './textures/movingWallBare';
import { noIwad } from './textures/noIwad';
import { seeThroughWall } from './textures/seeThroughWall';
import { stillSwitch } from './textures/stillSwitch';
import { tuttiFrutti } from './textures/tuttiFrutti';
import { unknownFlat } from './textures/unknownFlat';
import { unknownTexture } from './textures/unknownTexture';
import { unusedTexture } from './textures/unusedTexture';
import { duplicateThing } from './things/duplicateThing';
import { fewStarts } from './things/fewStarts';
import { noHeadroom } from './things/noHeadroom';
import { noPlayerStart } from './things/noPlayerStart';
import { obsoleteThing } from './things/obsoleteThing';
import { stuckThing } from './things/stuckThing';
import { thingInVoid } from './things/thingInVoid';
import { unknownThing } from './things/unknownThing';
import { unspawnedThing } from './things/unspawnedThing';

export const RULES: readonly Rule[] = [
  brokenReference,
  crossingLines,
  danglingVertex,
  fractionalVertex,
  mapTooLarge,
  noFrontSide,
  overlappingLines,
  overlappingVertices,
  sectorWithoutArea,
  sharedSidedef,
  shortLine,
  twoSidedFlag,
  unclosedSector,
  unusedElement,
  vertexOnLine,
  wallNotBlocking,
  wrongSector,
  zeroLengthLine,
  medusa,
  misalignedTexture,
  missingFlat,
  missingPatch,
  missingTexture,
  movingWallBare,
  noIwad,
  seeThroughWall,
  stillSwitch,
  tuttiFrutti,
  unknownFlat,
  unknownTexture,
  unusedTexture,
  duplicateThing,
  fewStarts,
  noHeadroom,
  noPlayerStart,
  obsoleteThing,
  stuckThing,
  thingInVoid,
  unknownThing,
  unspawnedThing,
  bossTag,
  missingTag,
  noActivation,
  oneSidedDoor,
  polyobject,
  tagWithoutTarget,
  teleportWithoutDestination,
  unknownSpecial,
  unusedTag,
  exitUnproved,
  exitUnreachable,
  keyUnreachable,
  noExit,
  secretUnreachable,
  ceilingBelowFloor,
  missingSlopeVertex,
  slopeExposesWall,
  slopeIgnored,
  terrainCrack,
  thingInSlope,
  badBlockmap,
  badReject,
  engineLimit,
  fieldIgnored,
  missingNodes,
  staleNodes,
  textmapSpelling,
  unsupportedNodes,
  ...viewOverflows,
];
