/** Highlighting for the definition and script lumps. It colours words; it does not parse. */
import { StreamLanguage, type StreamParser } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import type { TextLanguage } from '@shared/workshop/textLanguage';

type Rule = Parameters<typeof simpleMode>[0]['start'][number];

const STRING: Rule = { regex: /"(?:[^\\"]|\\.)*"?/, token: 'string' };
const NUMBER: Rule = { regex: /[-+]?(?:0x[\da-f]+|\.?\d[\d.]*(?:e[-+]?\d+)?)\b/i, token: 'number' };
const ATOM: Rule = { regex: /(?:true|false|null)\b/i, token: 'atom' };
const WORD: Rule = { regex: /\w+/, token: null };

function oneOf(words: string, token = 'keyword'): Rule {
  return { regex: new RegExp(`(?:${words.trim().split(/\s+/).join('|')})\\b`, 'i'), token };
}

/** The syntax that most of these borrow from C. */
function braced(...rules: Rule[]): StreamParser<unknown> {
  return simpleMode({
    start: [
      { regex: /\/\/.*/, token: 'comment' },
      { regex: /\/\*/, token: 'comment', next: 'comment' },
      STRING,
      { regex: /#\w+/, token: 'meta' },
      ...rules,
      ATOM,
      NUMBER,
      { regex: /\w+(?=\s*=(?!=))/, token: 'propertyName' },
      WORD,
    ],
    comment: [
      { regex: /.*?\*\//, token: 'comment', next: 'start' },
      { regex: /.*/, token: 'comment' },
    ],
  });
}

/** Patches: a line that names a block, then lines of `Field = value`. */
function patch(blocks: string): StreamParser<unknown> {
  return simpleMode({
    start: [
      { regex: /\s*#.*/, token: 'comment', sol: true },
      { regex: /\s*\[\w+\]/, token: 'keyword', sol: true },
      { regex: /[^=#]+(?==)|[^=]+ # ?(?==)/, token: 'propertyName', sol: true },
      { ...oneOf(blocks), sol: true },
      STRING,
      NUMBER,
      { regex: /(?:MT|MF2?|S|SPR|FF|A|TOL|sfx)_\w+/, token: 'atom' },
      WORD,
    ],
  });
}

const CONTROL = 'if else for while do until switch case default break continue return const static';
const CALL: Rule = { regex: /[a-z_]\w*(?=\s*\()/i, token: 'variableName.function' };

const PARSERS: Record<TextLanguage, () => StreamParser<unknown>> = {
  TEXTMAP: () => braced(oneOf('namespace vertex linedef sidedef(?!\\s*=) sector(?!\\s*=) thing')),
  MAPINFO: () =>
    braced(
      { regex: /;.*/, token: 'comment' },
      oneOf(
        '(?:map|defaultmap|adddefaultmap|gamedefaults|cluster|clusterdef|episode|skill)(?!\\s*=) clearepisodes clearskills gameinfo intermission automap doomednums spawnnums damagetype include lookup',
      ),
    ),
  TEXTURES: () =>
    braced(
      oneOf(
        'texture walltexture flat sprite graphic patch optional define remap switch warp2? animateddoor cameratexture',
      ),
      oneOf(
        'xscale yscale offset2? worldpanning nodecals nulltexture notrim flipx flipy rotate alpha style translation blend colormap useoffsets pic range tics rand',
        'propertyName',
      ),
    ),
  'DECORATE or ZScript': () =>
    braced(
      oneOf(`${CONTROL} actor class struct enum mixin extend replaces native states goto loop stop wait fail bright let var
        version override virtual abstract action private protected clearscope play ui property foreach self super new`),
      oneOf(
        'void int uint float double bool string name sound color vector[23] array state',
        'typeName',
      ),
      { regex: /[+-][A-Z_.]{3,}\b/, token: 'atom' },
      { regex: /[\w.]+:(?=\s*$)/, token: 'meta' },
      CALL,
    ),
  ACS: () =>
    braced(
      oneOf(
        `${CONTROL} script function world global special terminate suspend restart open enter respawn death lightning unloading disconnect net clientside`,
      ),
      oneOf('void int str bool', 'typeName'),
      CALL,
    ),
  DEHACKED: () =>
    patch('thing frame pointer sound ammo weapon sprite text cheat misc include par patch'),
  SOC: () =>
    patch(
      'level object thing mobj state frame sound sprite2? spriteinfo freeslot maincfg character cutscene scene emblem extraemblem unlockable conditionset huditem skincolor cup prompt clear',
    ),
  Lua: () => lua,
};

export function languageNamed(name: TextLanguage): StreamLanguage<unknown> {
  return StreamLanguage.define(PARSERS[name]());
}
