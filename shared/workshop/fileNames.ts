/** File names for lumps: safe on every system, inside their folder, and never the same twice. */

/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[\d¹²³]) *(?=\.|$)/i;
const LONGEST_STEM = 60;
const LONGEST_EXTENSION = 16;
const DEEPEST_FOLDER = 12;

function escaped(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

/** One part of a path. A caret stands for a backslash, as it does in a PK3's sprite names. */
function safePart(part: string, isShortName: boolean): string {
  const unsafe = isShortName
    ? /[^ -~]|[<>:"/|?*%~^]|^[. ]|[. ]$/g
    : /[^ -~\xa0-\uffff]|[<>:"\\|?*]|^\.|[. ]$/g;
  const safe = part
    .replace(/\p{Surrogate}/gu, '_')
    .replace(unsafe, escaped)
    .replaceAll('\\', '^');
  return safe.replace(DEVICE, '$&~') || '~';
}

/** The lump name that a file's name spells. Anything from a tilde on only told twins apart. */
export function nameSpelledBy(stem: string): string {
  return stem
    .replace(/~.*/, '')
    .replaceAll('^', '\\')
    .replace(/%([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function cut(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join('')}~` : text;
}

/** File systems may ignore case, and how an accent is encoded. */
function folded(path: string): string {
  return path.normalize('NFC').toUpperCase().toLowerCase();
}

/** Hands out paths within one folder. */
export class FileNamer {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly lastTwin = new Map<string, number>();

  constructor(reserved: readonly string[] = []) {
    for (const name of reserved) this.files.add(folded(name));
  }

  /** For a WAD's lump. `label` says which of its name it is, as a map's name does for THINGS. */
  forShortName(name: string, extension: string, label?: string): string {
    const stem = [name, ...(label === undefined ? [] : [label])].map((part) =>
      safePart(part, true),
    );
    return this.claim(stem.join('~'), `.${extension}`);
  }

  /** For a zip's entry, which keeps its folders, and its extension unless another is given. */
  forPath(path: string, newExtension?: string): string {
    const parts = path.split('/');
    const name = safePart(
      parts.splice(Math.min(DEEPEST_FOLDER, parts.length - 1)).join('_'),
      false,
    );
    const dot = name.lastIndexOf('.');
    const split = dot > 0 && name.length - dot <= LONGEST_EXTENSION ? dot : name.length;
    const folder = parts.reduce((parent, part) => this.folder(parent, part), '');
    const extension = newExtension ? `.${newExtension}` : name.slice(split);
    return this.claim(folder + cut(name.slice(0, split), LONGEST_STEM), extension);
  }

  private folder(parent: string, part: string): string {
    let path = parent + cut(safePart(part, false), LONGEST_STEM);
    while (this.files.has(folded(path))) path += '~';
    this.folders.add(folded(path));
    return `${path}/`;
  }

  private claim(stem: string, extension: string): string {
    let path = stem + extension;
    const key = folded(path);
    let twin = this.lastTwin.get(key) ?? 1;
    while (this.files.has(folded(path)) || this.folders.has(folded(path))) {
      path = `${stem}~${++twin}${extension}`;
    }
    this.lastTwin.set(key, twin);
    this.files.add(folded(path));
    return path;
  }
}
