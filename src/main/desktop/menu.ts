import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Lang } from '@shared/language/lang';
import { shellText } from '@shared/messages/shell';
import { hasNamesake, type Preferences } from '@main/workspace/preferences';
import { desktopText } from './words';

export interface MenuState {
  lang: Lang;
  preferences: Preferences;
  /** Of the open campaign. */
  path: string | undefined;
}

export interface MenuHandlers {
  /** Asks the page to run one of its actions. */
  act: (id: string) => void;
  /** With no path, asks the GM for one. */
  open: (path?: string) => void;
  reveal: (path: string) => void;
  showLog: () => void;
}

const separator: Item = { type: 'separator' };

function onMac(...items: Item[]): Item[] {
  return process.platform === 'darwin' ? items : [];
}

function offMac(...items: Item[]): Item[] {
  return process.platform === 'darwin' ? [] : items;
}

/** Electron's own labels are in English only. */
function roleItems(lang: Lang, ...roles: (keyof typeof desktopText.en.roles)[]): Item[] {
  return roles.map((role) => ({ role, label: desktopText[lang].roles[role] }));
}

/** For a right click in a field, or on selected text. */
export function textMenu(lang: Lang, editable: boolean): Item[] {
  return editable ? roleItems(lang, 'cut', 'copy', 'paste', 'selectAll') : roleItems(lang, 'copy');
}

export function mainMenu({ lang, preferences, path }: MenuState, handlers: MenuHandlers): Item[] {
  const t = { ...shellText[lang], ...desktopText[lang] };
  const roles = roleItems.bind(null, lang);

  // The page owns these keys, and the menu only shows them. macOS ignores `registerAccelerator`, and
  // hands the menu the keys that the page lets through: `runFromMenu` holds them to the same guards.
  function action(id: string, label: string, accelerator?: string): Item {
    return { id, label, accelerator, registerAccelerator: false, click: () => handlers.act(id) };
  }

  function inCampaign(...items: Item[]): Item[] {
    return items.map((item) => ({ ...item, enabled: path !== undefined }));
  }

  const recent = preferences.recent.map((campaign) => ({
    // A lone ampersand would underline the next letter.
    label: (hasNamesake(preferences, campaign.name)
      ? `${campaign.name} (${campaign.path})`
      : campaign.name
    ).replaceAll('&', '&&'),
    toolTip: campaign.path,
    click: () => handlers.open(campaign.path),
  }));

  const file: Item[] = [
    { id: 'open', label: t.open, accelerator: 'CmdOrCtrl+O', click: () => handlers.open() },
    { id: 'recent', label: t.recent, enabled: recent.length > 0, submenu: recent },
    ...inCampaign(action('campaign.close', t.switchCampaign)),
    separator,
    ...inCampaign(
      action('campaign.rename', t.rename),
      action('campaign.saveCopy', t.saveCopy),
      action('backups.open', t.backups),
      action('export.campaign', t.export),
      { id: 'reveal', label: t.reveal, click: () => path && handlers.reveal(path) },
    ),
    separator,
    ...onMac(...roles('close')),
    ...offMac(...roles('quit')),
  ];

  const edit: Item[] = [
    // Not the roles, which undo only text: the page chooses between a field's history and the campaign's.
    action('undo', t.undo, 'CmdOrCtrl+Z'),
    action('redo', t.redo, 'CmdOrCtrl+Shift+Z'),
    ...inCampaign(action('history.open', t.history)),
    separator,
    ...textMenu(lang, true),
  ];

  const pages = Object.entries(t.pages).map(([page, name], index) =>
    action(`page.${page}`, name, `CmdOrCtrl+${index + 1}`),
  );
  const view: Item[] = [
    ...inCampaign(...pages),
    separator,
    ...inCampaign(action('display.open', t.playerWindow)),
    separator,
    action('theme', preferences.theme === 'light' ? t.darkTheme : t.lightTheme),
    action('lang', t.otherLang),
    separator,
    ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
  ];

  const help: Item[] = [
    action('keys', t.keys),
    { id: 'log', label: t.showLog, click: handlers.showLog },
    ...roles('toggleDevTools'),
    ...offMac(separator, ...roles('about')),
  ];

  return [
    ...onMac({
      label: 'Paravent',
      submenu: [
        ...roles('about'),
        separator,
        ...roles('hide', 'hideOthers', 'unhide'),
        separator,
        ...roles('quit'),
      ],
    }),
    { label: t.file, submenu: file },
    { label: t.edit, submenu: edit },
    { label: t.view, submenu: view },
    ...onMac({ role: 'window', label: t.window, submenu: roles('minimize', 'zoom', 'front') }),
    { role: 'help', label: t.help, submenu: help },
  ];
}
