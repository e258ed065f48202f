import type { FieldValue } from '@shared/base/elements';
import { parseEntry } from '@shared/edit/fieldEntry';
import { changeField, type Change, type Subject } from '@shared/edit/fields';
import type { FieldState } from '@shared/edit/fieldSections';
import type { FieldType } from '@shared/games/game';
import type { OpenMap } from '../workspace/openMap';

/** One field of the selection, with the means to change it. Each change is one undo step. */
export interface Field extends FieldState {
  readonly map: OpenMap;
  readonly subject: Subject;
  /** Tells it from others of its title, as in "Front upper". */
  readonly label: string;
  change(change: Change): void;
  set(value: FieldValue | undefined): void;
  /** Takes what the user typed. */
  enter(text: string): void;
}

const NAMED_BY_THEMSELVES =
  /^(Special|Thing|Flags|Position|Settings|Activation|Appears in|Notes|Custom|Structure)$/;
const SIDE_NAMES = ['Front', 'Back'];

function labelOf({ spec }: FieldState, subject: Subject): string {
  const group = spec.group ?? '';
  const isSide = subject.kind === 'sidedef';
  const needsGroup = !NAMED_BY_THEMSELVES.test(group) && !(isSide && group === 'Textures');
  return [isSide && SIDE_NAMES[subject.side], needsGroup && group, spec.title]
    .filter(Boolean)
    .join(': ');
}

export function fieldFor(map: OpenMap, subject: Subject, state: FieldState): Field {
  const { name, type } = state.spec;
  const change: Field['change'] = (how) =>
    map.document.edit(`Change ${name}`, (edit) => changeField(edit, subject, name, how));
  return {
    ...state,
    map,
    subject,
    label: labelOf(state, subject),
    change,
    set: (value) => change(() => value),
    enter: (text) => change(parseEntry(text, type)),
  };
}

const CUSTOM_TYPES_OPTION = 'fieldTypes';

/** A TEXTMAP cannot say that a number is a colour, so that is remembered beside the file. */
export function customTypesOf({ archive }: OpenMap): Record<string, FieldType> {
  return (archive.option(CUSTOM_TYPES_OPTION) ?? {}) as Record<string, FieldType>;
}

export function rememberCustomType(map: OpenMap, name: string, type: FieldType): Promise<void> {
  return map.archive.setOption(CUSTOM_TYPES_OPTION, { ...customTypesOf(map), [name]: type });
}
