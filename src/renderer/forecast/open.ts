import { label } from '@shared/language/lang';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';

/** `asStarted` is for a card, whose button brings the party in. */
export interface WhichFight {
  fightId: number;
  asStarted?: boolean;
}

/** The few words that the Table needs before the rest is loaded. */
export const forecastLabels = {
  open: label('Forecast and tune the fight', 'Pronostic et réglage du combat'),
  show: label('Show the fights’ forecasts', 'Afficher le pronostic des combats'),
  hide: label('Turn the fights’ forecasts off', 'Désactiver le pronostic des combats'),
};

export function openForecast(which: WhichFight): Promise<void> {
  return openDialog(import('./ForecastDialog.svelte'), { which });
}

export function showForecasts(forecast: boolean): Promise<unknown> {
  return act('workspace.prefer', { forecast });
}
