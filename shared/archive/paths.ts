/** The parts of a path in a zip. A folder's path ends in a slash, and the root's is empty. */

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function parentOf(folder: string): string {
  return folderOf(folder.slice(0, -1));
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A path's last part, without its last extension. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}
