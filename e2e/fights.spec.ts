import { expect, test } from './fixture';

function fightOf(gm) {
  const fight = gm.region('Fight');
  const rows = fight.getByRole('list', { name: 'Turn order' }).locator('> li');
  const row = (name) => rows.filter({ has: gm.page.getByRole('button', { name, exact: true }) });
  return {
    fight,
    rows,
    row,
    active: fight.locator('[aria-current="step"]'),
    phase: fight.locator('[aria-current="true"]'),
    journal: gm.region('Journal'),
    health: (name) => row(name).getByRole('img').first(),
    defence: (name) => row(name).getByRole('button', { name: /^Defence dice left/ }),
  };
}

/** Puts characters in a fight, in the order given. */
async function enlist(gm, cast) {
  const ids = [];
  for (const [index, { side, ...character }] of cast.entries()) {
    const { id: characterId } = await gm.call('character.create', character);
    const [id] = await gm.call('fight.add', { characterId, side });
    await gm.call('combatant.initiative', { id, total: 20 - index });
    ids.push(id);
  }
  return ids;
}

async function keysFor(gm, play) {
  const before = gm.keys;
  await play();
  return gm.keys - before;
}

const sumSheet = (more = {}) => ({
  game: 'sum',
  scores: { strength: 45, agility: 45, perception: 45, empathy: 30 },
  ...more,
});
const sword = { weapons: [{ name: 'Sword', reach: 'melee', power: 1 }] };

test('Sum’s three-way example, with typed dice', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['One', 'Two', 'Three'])
    await gm.call('character.create', { name, kind: 'player', sheet: sumSheet(sword) });
  const { rows, active, phase, health, defence, journal } = fightOf(gm);

  await gm.press('Shift+A', 'i');
  await gm.type('963');
  await expect(rows).toContainText([/16\s*One\s*9 \+ Empathy 3 \+ Agility 4 = 16/, /13\s*Two/, /10\s*Three/]);

  // Each has 45 + 45, so 9 dice. Allies have no target until the GM gives them one.
  await gm.press('n', 'k', 'v', 'v');
  await expect(active).toContainText(/strikes Three.*Technique\s*3.*Violence\s*3.*Defence\s*3/);
  await gm.press('n', 'k', 'v', 'v', 'ArrowLeft');
  await expect(active).toContainText(/strikes Three.*Technique\s*4.*Violence\s*3.*Defence\s*2/);
  await gm.press('n', 'k', 'v', 'v', '3');
  await expect(active).toContainText(/strikes Two.*Technique\s*2.*Violence\s*2.*Defence\s*5/);
  await gm.press('n');
  await expect(phase).toHaveText('Melee');

  // One attacks Three. The 10 asks for a fourth die.
  await gm.press('=');
  await gm.type('0829');
  await expect(active).toContainText('Defence · 3 of 5 dice');
  await gm.type('814');
  await expect(active).toContainText('Hit, 3 against 1.');
  await gm.type('985');
  await expect(active).toContainText('3 damage Violence 2 + Sword 1 = 3');
  await expect(health('Three')).toHaveAccessibleName('Health 3 of 6');
  await expect(defence('Three')).toHaveText('2');

  // Two attacks Three, who has only the rest of their Défense.
  await gm.press('n', '=');
  await gm.type('8837');
  await expect(active).toContainText('Defence · 2 of 2 dice');
  await gm.type('99');
  await expect(active).toContainText('Miss, 2 against 2.');
  await expect(health('Three')).toHaveAccessibleName('Health 3 of 6');
  await expect(defence('Three')).toHaveText('0');

  // Three attacks Two, who keeps a die back.
  await gm.press('n', '=');
  await gm.type('91');
  // A last 1 could begin a 10, so it waits for Enter.
  await gm.press('Enter', 'ArrowLeft');
  await gm.type('712');
  await expect(active).toContainText('Hit, 1 against 0.');
  await expect(health('Two')).toHaveAccessibleName('Health 5 of 6');
  await expect(defence('Two')).toHaveText('1');
  await expect(health('One')).toHaveAccessibleName('Health 6 of 6');
  await expect(journal).toContainText(/−3\s*One hits Three.*Two misses Three.*−1\s*Three hits Two/);
});

test('a Sum round with all three phases, an aimed shot and a target already down', async ({ gm }) => {
  await gm.newCampaign('sum');
  const bow = { weapons: [{ name: 'Bow', reach: 'ranged', power: 2 }] };
  await enlist(gm, [
    { name: 'Winch', kind: 'player', sheet: sumSheet() },
    { name: 'Blade', kind: 'player', sheet: sumSheet(sword) },
    { name: 'Archer', kind: 'player', sheet: sumSheet(bow) },
    { name: 'Rat', sheet: sumSheet({ extra: true }) },
    { name: 'Wolf', sheet: sumSheet() },
  ]);
  const { active, phase, health, row, fight } = fightOf(gm);

  await gm.press('n', 'k', 'k');
  await active.getByLabel('What they do').fill('opens the lock');
  await gm.press('Enter', 'n', 'v', 'v', 'v');
  await expect(active).toContainText('strikes Rat');
  await gm.press('w');
  await expect(active.getByLabel('Weapon').locator(':checked')).toHaveText(/bare hands/i);
  await gm.press('w');
  await gm.press('n', 'm', 'm');
  await expect(active).toContainText(/shoots Rat.*Precision\s*6\s*−2 aiming/);
  await gm.press('n', 'p');

  await expect(phase).toHaveText('Ranged');
  await expect(active).toContainText(/Archer.*Precision · 4 dice/);
  await gm.press('2', '1');
  await expect(active).toContainText('4 damage Bow 2 + aiming 2 = 4');
  await expect(row('Rat')).toContainText('down');

  await gm.press('n');
  await expect(phase).toHaveText('Melee');
  await expect(active).toContainText('Rat is out of the fight. Choose another target, or pass.');
  await gm.press('v', '1', '0', '2');
  await expect(health('Wolf')).toHaveAccessibleName('Health 3 of 6');

  await gm.press('n');
  await expect(active).toContainText('Wolf');
  await gm.press('n');
  await expect(phase).toHaveText('Other');
  await expect(active).toContainText(/Winch\s*opens the lock/);
  await gm.press('n');
  await expect(fight).toContainText('Round 2');
  await expect(row('Archer')).toContainText('shoots Wolf?');
});

test('two rounds of Sigil & Shadow by keyboard alone', async ({ gm }) => {
  await gm.newCampaign('sigil');
  const sheet = {
    game: 'sigil',
    scores: { strength: 50, dexterity: 60 },
    hitPoints: 25,
    bones: 2,
    maxBones: 2,
  };
  const weapons = [{ name: 'Revolver', damage: '2D+1', focus: 'ranged' }];
  await gm.call('character.create', {
    name: 'Inès',
    kind: 'player',
    sheet: { ...sheet, initiative: 2, skills: [{ skill: 'combat', level: 0 }], weapons },
  });
  await gm.call('character.create', {
    name: 'Ghoul',
    realDice: true,
    sheet: { game: 'sigil', minor: 50, hitPoints: 20, resistance: 2 },
  });
  const { active, health, row, fight, journal } = fightOf(gm);

  await gm.press('Shift+A', 'a', 'g', 'h', 'Enter', 'i', '3', '9', '4', 'n');
  await expect(active).toContainText(/9\s*Inès.*Revolver 2D\+1/);

  // A miss, rerolled for a Bone into a crucial hit, which the Ghoul fails to stop.
  await gm.press('7', '5', 'Enter');
  await expect(active).toContainText('The attack misses.');
  await gm.press('Shift+O', '4', '4', 'Enter');
  await expect(active).toContainText(/Crucial success.*Ghoul may defend/);
  await gm.press('8', '1', 'Enter', '0', '3', 'Enter');
  await expect(active).toContainText(/12 damage\s*Revolver 14 − resistance 2 = 12\s*Crucial/);
  await expect(health('Ghoul')).toHaveAccessibleName('Hit points 8 of 20');

  // The Ghoul has defended, so its attack is a second action. Inès buys advantage for her defence.
  await gm.press('Enter');
  await expect(active).toContainText('STR 50 − further action 20 = 30');
  await gm.press('2', '5', 'Enter', 'Shift+V');
  await expect(active).toContainText('DEX 60 − further action 20 = 40 · advantage');
  await gm.press('9', '3', 'Enter');
  await expect(active).toContainText('The defence holds.');
  await expect(row('Inès')).toContainText('next −40');

  await gm.press('Enter');
  await expect(fight).toContainText('Round 2');
  await gm.press('1', '0', 'Enter', 'z', '2', '2', 'Enter', 'k');
  await expect(active).toContainText('DEX 60 − further action 20 = 40');
  await gm.press('4', '0', 'Enter', 'z', '5', '5', 'Enter');
  await expect(row('Ghoul')).toContainText('down');
  await gm.press('Shift+N');
  await expect(journal).toContainText(/The fight, over after 2 rounds\s*Standing: Inès · Down: Ghoul/);
});

test('a digit that looks more like a face than a count of successes is taken, and queried', async ({
  gm,
}) => {
  await gm.newCampaign('sum');
  await enlist(gm, [
    { name: 'Ana', kind: 'player', sheet: sumSheet(sword) },
    { name: 'Ogre', side: 'foes', sheet: sumSheet(sword) },
  ]);
  await gm.press('n', 'Shift+P', '8');
  await expect(gm.page.getByText('8 successes on 3 dice')).toBeVisible();
  await gm.press('0');
  await expect(fightOf(gm).active).toContainText('Hit, 8 against 0.');
});

test('numbers typed the way people say them are read that way', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['Ana', 'Ben', 'Cal'])
    await gm.call('character.create', { name, kind: 'player', sheet: sumSheet() });
  const { rows, health, journal } = fightOf(gm);
  await gm.press('Shift+A', 'i', '1', '0', '1', '4', '1', 'Enter');
  await expect(rows).toContainText([/17\s*Ana/, /14\s*Ben/, /8\s*Cal/]);
  await gm.press('d', '-', '3', 'Enter');
  await expect(health('Ana')).toHaveAccessibleName('Health 3 of 6');
  await gm.press('r', '2', '4', 'Enter');
  await expect(journal).toContainText(/24\s*Test\s*Success, 3 steps/);
});

test.describe('keys counted', () => {
  for (const [dice, realDice, most] of [
    ['generated dice', false, 20],
    ['the players’ own dice', true, 30],
  ]) {
    test(`a round of 3 players and 4 NPCs with ${dice} takes at most ${most}`, async ({ gm }) => {
      await gm.newCampaign('sum');
      // Pools so large that every attack scores and is defended, on people who will not fall: the longest round.
      const sheet = { game: 'sum', scores: { strength: 999, agility: 999 }, generalHealth: 999 };
      const names = ['P1', 'N1', 'P2', 'N2', 'P3', 'N3', 'N4'];
      await enlist(
        gm,
        names.map((name) => (name[0] === 'P' ? { name, sheet, kind: 'player', realDice } : { name, sheet })),
      );
      await gm.call('fight.advance', {});
      await gm.call('sum.declareAll', { who: 'everyone' });
      for (let turn = 0; turn < names.length; turn++) await gm.call('fight.advance', {});
      const { fight, active, journal } = fightOf(gm);
      await expect(fight).toContainText('Round 2');

      const keys = await keysFor(gm, async () => {
        await gm.press('n', 'p', 'n', 'n');
        while (!(await fight.getByText('Round 3').isVisible())) {
          const announced = await active.getByText('Successes?').isVisible();
          const defending = await active.getByText(/P\d defends/).isVisible();
          await gm.press(announced ? (defending ? '0' : '9') : 'Enter');
        }
      });
      await expect(journal.getByText(/ (hits|misses) /)).toHaveCount(7);
      expect(keys).toBeLessThanOrEqual(most);
    });
  }

  test('four copies and a start, 5 damage, a 2-round state, and the next turn', async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.call('character.create', { name: 'Éclusier', kind: 'template', sheet: sumSheet() });
    const { rows, active } = fightOf(gm);

    expect(await keysFor(gm, () => gm.press('a', '4', 'Space', 'é', 'c', 'Enter', 'i'))).toBeLessThanOrEqual(
      8,
    );
    await expect(rows).toHaveCount(4);
    await expect(active).toContainText(/Éclusier [1-4]/);

    expect(await keysFor(gm, () => gm.press('d', '5', 'Enter'))).toBeLessThanOrEqual(3);
    await expect(active.getByRole('img', { name: 'Health 1 of 6' })).toBeVisible();

    expect(await keysFor(gm, () => gm.press('s', 'f', 'o', 'c', 'Space', '2', 'Enter'))).toBeLessThanOrEqual(
      7,
    );
    await expect(active).toContainText('Focused · 2 rounds');

    await gm.press('n');
    await expect(rows.nth(1)).toHaveAttribute('aria-current', 'step');
    await expect(active).toHaveCount(1);
  });
});

test('a Sum initiative of 21 is one player’s total, and a lone 2 waits for Enter', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['One', 'Two', 'Three', 'Four'])
    await gm.call('character.create', { name, kind: 'player', sheet: sumSheet() });
  const { rows } = fightOf(gm);

  await gm.press('Shift+A', 'i', '2', '1', '2', 'Enter', '2', '0', '1', '0');
  await expect(rows).toContainText([/21\s*One/, /20\s*Three/, /17\s*Four/, /9\s*Two/]);
});

test('an extra is renamed, given a sheet and kept as a template', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('fight.add', { name: 'Rat' });
  await gm.call('fight.advance', {});
  const { active, health } = fightOf(gm);

  await gm.press('F2');
  await gm.type('Rat king');
  await gm.press('Enter', 'd', '2', 'Enter');
  await expect(active).toContainText(/Rat king\s*down/);

  await gm.press('Shift+E');
  const sheet = gm.page.getByRole('dialog');
  await expect(sheet.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Rat king');
  await sheet.getByRole('checkbox', { name: /^Extra/ }).uncheck();
  await expect(sheet.getByText('Back on their feet: Rat king.')).toBeVisible();
  await gm.press('Escape');
  await expect(health('Rat king')).toHaveAccessibleName('Health 4 of 6');

  await active.getByRole('button', { name: 'More for Rat king' }).click();
  await gm.page.getByRole('menuitem', { name: 'Keep as a template' }).click();
  await expect(gm.page.getByText('Rat king is now a template in the roster.')).toBeVisible();
  await gm.press('a', '2', 'Space', 'r', 'a', 't', 'Enter');
  await expect(health('Rat king 2')).toHaveAccessibleName('Health 6 of 6');
});

test('a plain turn order: reorder, act on several, go back, and switch fights', async ({ gm }) => {
  await gm.newCampaign('sum');
  await enlist(
    gm,
    ['Ana', 'Ben', 'Cal'].map((name) => ({ name, sheet: sumSheet() })),
  );
  const { fight, rows, row, active, health } = fightOf(gm);
  const choose = async (item) => {
    await gm.button('Fights').click();
    await gm.page.getByRole('menuitem', { name: item }).click();
    await expect(gm.page.getByRole('menu')).toBeHidden();
  };
  await fight.getByLabel('Name of the fight').fill('The bridge');
  await choose('Keep only the turn order');

  await gm.press('n', 'ArrowUp', 'Alt+ArrowUp');
  await expect(rows).toContainText(['Ana', 'Cal', 'Ben']);
  await row('Ben').getByRole('button', { name: 'Ben', exact: true }).dragTo(row('Cal'));
  await expect(rows).toContainText(['Ana', 'Ben', 'Cal']);

  await gm.press('n', 'Space', 'ArrowDown', 'Space', 'd', '2', 'Enter', 'x', 'b');
  await expect(active).toContainText('Ana');
  for (const name of ['Ben', 'Cal']) {
    await expect(health(name)).toHaveAccessibleName('Health 4 of 6');
    await expect(row(name)).toContainText('hidden');
  }
  await gm.press('ArrowDown', 'f', 'n');
  await expect(row('Ben')).toContainText('fled');
  await expect(active).toContainText('Cal');

  await choose('Prepare a new fight');
  await expect(rows).toHaveCount(0);
  await choose('Bring to the Table: The bridge · paused in round 1');
  await expect(active).toContainText('Cal');
});

test('a click on the empty dice of a Sum attack starts typing them', async ({ gm }) => {
  await gm.openExample();
  const technique = gm.page.getByRole('group', { name: 'Technique' });
  await technique.locator('.die').first().click();
  await expect(technique.getByRole('textbox')).toBeFocused();
});

test('dice typed for one attacker are not offered to the next', async ({ gm }) => {
  await gm.newCampaign('sum');
  const cast = ['party', 'foes'].map((side) => ({ name: side, side, sheet: sumSheet(sword) }));
  await enlist(gm, cast);
  const { active, phase } = fightOf(gm);
  await gm.press('n', 'n', 'n');
  await expect(phase).toHaveText('Melee');
  await gm.press('=');
  await gm.type('8');
  await expect(active.getByRole('textbox')).toHaveValue('8');
  await gm.call('fight.advance', {});
  await expect(active).toContainText(/foes.*strikes party/);
  await expect(active.getByRole('textbox')).toBeHidden();
  await gm.press('=');
  await expect(active.getByRole('textbox')).toHaveValue('');
});

test('what is being typed stays with its combatant when another window passes the turn', async ({ gm }) => {
  await gm.newCampaign('sum');
  await enlist(
    gm,
    ['Ana', 'Bo', 'Cal'].map((name) => ({ name, sheet: sumSheet() })),
  );
  const { active, row } = fightOf(gm);
  await gm.press('n');
  await active.getByLabel('What they do').fill('bars the door');
  await gm.call('fight.advance', {});
  await expect(row('Ana')).toContainText('bars the door');
  await expect(active.getByLabel('What they do')).toHaveValue('');

  await active.getByRole('button', { name: /^Initiative/ }).click();
  await gm.type('25');
  await gm.call('fight.advance', {});
  await expect(row('Bo')).toContainText('25');
  await expect(row('Cal')).toContainText('18');
  await expect(gm.page.getByRole('main')).toBeFocused();
});
