import { digitOf } from '@shared/language/text';
import { releaseFocus } from '../ui/focus';

/**
 * Numbers some controls and puts the focus on the first. A digit then presses its control, Enter the one in focus, and
 * the arrows go through them. It takes a second key, since what the players have seen cannot be undone.
 */
export function pickAmong(controls: HTMLElement[]): void {
  const listening = new AbortController();
  const holders = controls.slice(0, 9).map((control) => control.closest<HTMLElement>('li.box, .controls'));

  function stop(): void {
    listening.abort();
    for (const holder of holders) delete holder?.dataset.number;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.key === 'Shift') return;
    const at = controls.indexOf(event.target as HTMLElement);
    const digit = digitOf(event.key);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!digit && !move && !['Enter', ' ', 'Escape'].includes(event.key)) {
      stop();
      return;
    }
    event.preventDefault();
    if (move) return controls.at((at + move) % controls.length)?.focus();
    stop();
    releaseFocus();
    if (event.key !== 'Escape') controls[digit ? Number(digit) - 1 : at]?.click();
  }

  controls[0]?.focus();
  for (const [at, holder] of holders.entries()) if (holder) holder.dataset.number = String(at + 1);
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onkeydown, options);
  window.addEventListener('pointerdown', stop, options);
  window.addEventListener(
    'focusin',
    ({ target }) => controls.includes(target as HTMLElement) || stop(),
    options,
  );
}
