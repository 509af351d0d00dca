import { expect, test } from './fixture';

const sheets = {
  sigil: {
    game: 'sigil',
    scores: { strength: 50, dexterity: 60, logic: 65, willpower: 40 },
    hitPoints: 20,
    resistance: 3,
    bones: 2,
    maxBones: 2,
    weapons: [{ name: 'Gun', damage: '2D', focus: 'ranged' }],
    skills: [{ skill: 'combat', level: 0 }],
  },
  sum: {
    game: 'sum',
    scores: { strength: 75, agility: 75, reasoning: 35 },
    weapons: [{ name: 'Sword', reach: 'melee', power: 1 }],
  },
};

/** Mara against a Ghoul, both on real dice. It is her attack. */
async function duel(gm, game) {
  await gm.newCampaign(game);
  for (const [name, kind, total] of [
    ['Mara', 'player', 20],
    ['Ghoul', 'npc', 10],
  ]) {
    const { id: characterId } = await gm.call('character.create', {
      name,
      kind,
      realDice: true,
      sheet: sheets[game],
    });
    const [id] = await gm.call('fight.add', { characterId });
    await gm.call('combatant.initiative', { id, total });
  }
  await gm.press(...(game === 'sum' ? ['n', 'Shift+P'] : ['n']));
  const rows = gm.region('Fight').getByRole('list', { name: 'Turn order' }).locator('> li');
  return {
    rows,
    active: gm.region('Fight').locator('[aria-current="step"]'),
    health: rows.last().getByRole('img').first(),
    panel: gm.page.getByRole('dialog', { name: 'Roll', exact: true }),
    async onLine(text, item) {
      const line = gm.region('Journal').getByRole('listitem').filter({ hasText: text }).last();
      await line.hover();
      await line.getByRole('button', { name: 'More for this entry' }).click();
      await gm.page.getByRole('menuitem', { name: item }).click();
    },
  };
}

test('a damage die is corrected, then its attack overruled a turn later', async ({ gm, page }) => {
  const { active, rows, health, onLine } = await duel(gm, 'sigil');
  await gm.press('1', '2', 'Enter', 'z', '1', '1', 'Enter');
  await expect(active).toContainText(/0 damage\s*Gun 2 − resistance 3(?! =)/);
  await expect(rows.first()).toContainText('hit Ghoul, no damage');
  await gm.press('=', '1', '0', '4');
  await gm.press('Enter');
  await expect(health).toHaveAccessibleName('Hit points 9 of 20');
  await gm.press('n');
  await onLine('attacks Ghoul', 'Overrule: failure');
  await expect(page.getByText('The attack no longer hits. Ghoul gets 11 points back.')).toBeVisible();
  await expect(health).toHaveAccessibleName('Hit points 20 of 20');
});

test('after K, an attack that reopens shows its step, and N says what it leaves', async ({ gm, page }) => {
  const { active } = await duel(gm, 'sigil');
  await gm.press('9', '0', 'Enter', 'k', 'Shift+O', '1', '2', 'Enter');
  await expect(active).toContainText('Ghoul may defend');
  await gm.press('1', '2', 'Enter', 'k', 'Control+z');
  await expect(active).toContainText('Ghoul may defend');
  await gm.press('n');
  await expect(page.getByText(/left before its defence.*B goes back/)).toBeVisible();
});

test('M counts rolls, and keys stay out of what a panel or a line leaves behind', async ({ gm }) => {
  const { active, rows, panel } = await duel(gm, 'sigil');
  await gm.press('m', 'Escape', 'm', 'n', 'Delete');
  await expect(panel).not.toContainText('further action');
  await gm.press('1', '2', 'Enter');
  await expect(panel).toContainText('STR 50 − further action 20 = 30');
  await panel.getByLabel(/^Skill/).selectOption('Medicine');
  await expect(panel).toContainText('LOG 65');
  await gm.press('Escape');
  await expect(rows).toHaveCount(2);
  await expect(active).toContainText(/Mara.*next −20/);

  await gm.press('Control+k', ...'next turn');
  // Stamped a tenth of a second apart, however long the bar takes to give the keys back.
  const session = await gm.page.context().newCDPSession(gm.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.1]) {
    const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...enter });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter });
    await gm.settle();
  }
  await expect(active).toContainText(/^\s*10\s*Ghoul/);
  await expect(gm.region('Journal')).not.toContainText('attacks Mara');
});

test('in Sum, 10 is one die, N says what it leaves, and a blow is overruled', async ({ gm, page }) => {
  const { active, health, onLine } = await duel(gm, 'sum');
  await gm.press('=', ...'108834');
  await expect(active).toContainText(/Technique · 5 dice\s*10\s*8\s*8\s*3\s*4\s*0 = 10/);
  await gm.press('2');
  await expect(active).toContainText('Ghoul defends');
  await gm.press('Escape', 'n');
  await expect(page.getByText(/left before its defence/)).toBeVisible();
  await gm.press('b', '0', '4', '=', 'Tab', '1', 'Enter');
  await expect(health).toHaveAccessibleName('Health 4 of 6');
  await onLine('Mara hits Ghoul', 'Overrule: a miss');
  await expect(health).toHaveAccessibleName('Health 6 of 6');
});

test('a party’s luck roll ends with its skill', async ({ gm }) => {
  const { panel } = await duel(gm, 'sum');
  await gm.press('Shift+R');
  await panel.getByLabel(/^Skill/).selectOption('Medicine');
  await panel.getByRole('button', { name: 'Luck roll' }).click();
  await expect(panel).toContainText('1% success');
  await panel.getByLabel(/^Skill/).selectOption('Stealth');
  await expect(panel).toContainText('Agility 75');
});

test('a task’s odds are those of the goal that is saved, and a removed difficulty is not an id', async ({
  gm,
  page,
}) => {
  await gm.newCampaign('sum');
  const { id: characterId } = await gm.call('character.create', { name: 'Mara', kind: 'player' });
  await gm.press('Shift+T', ...'Ledger');
  const editor = page.getByRole('dialog');
  const odds = editor.locator('output strong');
  const forSix = await odds.textContent();
  await gm.button('Add a clue').click();
  await gm.type('Fraud');
  await editor.getByLabel('Successes for clue 1').fill('8');
  await expect(editor).toContainText('The last clue raises the goal to 8.');
  await expect(odds).not.toHaveText(forSix);
  await gm.press('Escape');

  const difficulty = await gm.call('rules.add', { list: 'difficulties', name: 'Héroïque', game: 'sum' });
  const tests = [{ characterId, score: 'strength', difficulty }];
  await gm.call('task.create', { kind: 'cooperation', name: 'Gate', goal: 3, tests });
  await gm.call('rules.remove', { list: 'difficulties', id: difficulty });
  await gm.press('t');
  await expect(gm.region('Tasks')).toContainText('That difficulty is not in this campaign’s rules.');
  await expect(gm.region('Tasks')).not.toContainText('own-');
});
