import type { Component } from 'vue';
import type { FieldSpec, FieldType } from '@shared/games/game';
import AngleEditor from './AngleEditor.vue';
import ChoiceEditor from './ChoiceEditor.vue';
import ClassEditor from './ClassEditor.vue';
import ColorEditor from './ColorEditor.vue';
import FlagEditor from './FlagEditor.vue';
import LengthEditor from './LengthEditor.vue';
import LightEditor from './LightEditor.vue';
import PictureEditor from './PictureEditor.vue';
import PlainEditor from './PlainEditor.vue';
import RandomEditor from './RandomEditor.vue';
import SpecialEditor from './SpecialEditor.vue';
import TagEditor from './TagEditor.vue';
import ThingTypeEditor from './ThingTypeEditor.vue';

const EDITORS: Record<FieldType, Component> = {
  integer: PlainEditor,
  float: PlainEditor,
  string: PlainEditor,
  boolean: FlagEditor,
  'line-special': SpecialEditor,
  'sector-special': SpecialEditor,
  texture: PictureEditor,
  flat: PictureEditor,
  angle: AngleEditor,
  'angle-radians': AngleEditor,
  'angle-float': AngleEditor,
  'angle-byte': AngleEditor,
  color: ColorEditor,
  enum: ChoiceEditor,
  'enum-string': ChoiceEditor,
  bits: ChoiceEditor,
  'enum-and-bits': ChoiceEditor,
  'sector-tag': TagEditor,
  'thing-tag': TagEditor,
  'line-tag': TagEditor,
  polyobject: TagEditor,
  'thing-type': ThingTypeEditor,
  'thing-class': ClassEditor,
  'random-integer': RandomEditor,
  'random-float': RandomEditor,
  'thing-radius': LengthEditor,
  'thing-height': LengthEditor,
};

/** Each editor takes one prop, `field`. */
export function editorFor({ type, isLightIndex }: FieldSpec): Component {
  return isLightIndex ? LightEditor : EDITORS[type];
}
