/** The native menu as plain data. The window derives it from its commands. */
export type MenuEntry =
  | 'separator'
  | { readonly label: string; readonly entries: readonly MenuEntry[] }
  | {
      readonly label: string;
      readonly command: string;
      readonly enabled: boolean;
      readonly checked?: boolean;
      /** In Electron's spelling. It is only shown: the window handles the keys. */
      readonly accelerator?: string;
    };

export const MENU_BAR = ['File', 'Edit', 'View', 'Lumps', 'Draw', 'Map', '3D', 'Tools', 'Help'];
