import { nativeTheme } from 'electron';
import * as z from 'zod';
import type { MenuEntry } from '@shared/bridge/menu';
import { showMenu } from '../menu';
import { handler, NO_INPUT, type Handlers } from './handler';

const MENU_ENTRY: z.ZodType<MenuEntry> = z.union([
  z.literal('separator'),
  z.object({ label: z.string(), entries: z.lazy(() => z.array(MENU_ENTRY)) }),
  z.object({
    label: z.string(),
    command: z.string(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
    accelerator: z.string().optional(),
  }),
]);

export const windowHandlers = {
  setMenu: handler(z.string(), (json, services) => {
    const entries = z.array(MENU_ENTRY).parse(JSON.parse(json));
    showMenu(entries, (command) => services.send('command', command));
  }),

  setAppearance: handler(
    z.object({ theme: z.enum(['system', 'dark', 'light']), scale: z.number().min(0.5).max(3) }),
    ({ theme, scale }, { window }) => {
      nativeTheme.themeSource = theme;
      window.webContents.setZoomFactor(scale);
    },
  ),

  setUnsaved: handler(z.boolean(), (hasUnsavedWork, services) => {
    services.hasUnsavedWork = hasUnsavedWork;
    services.window.setDocumentEdited(hasUnsavedWork);
  }),

  closeWindow: handler(NO_INPUT, (_, services) => {
    services.hasUnsavedWork = false;
    services.window.close();
  }),
} satisfies Partial<Handlers>;
