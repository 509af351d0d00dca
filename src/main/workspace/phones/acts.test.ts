import { expect, test } from 'vitest';
import { startTable } from '../../../../test/phones';

const request = { score: 'strength' };

test('an act that comes twice, from a second phone, or after its undo is refused', async () => {
  const { ids, nour, sit, play, rows } = await startTable('sum');
  const second = await sit('Nour');
  await play('ask.create', { requests: [{ ...request, characterId: ids.nour }] });
  const [{ ticket }] = nour.screen.asks!;
  const codes = await Promise.all([nour, nour, second].map((page) => page.act('seat.answer', ticket)));
  expect(codes.sort()).toEqual(['seat.late', 'seat.late', undefined]);
  await play('history.undo', { playerStepId: (await play('history.next')).undo!.id });
  expect(nour.screen.asks).toHaveLength(1);
  expect(await nour.act('seat.answer', ticket)).toBe('seat.late');

  const again = nour.screen.asks![0].ticket;
  await play('ask.answer', { askTestId: (await play('ask.table'))[0].tests[0].id, dice: '12' });
  await play('history.undo', {});
  expect(await nour.act('seat.answer', again)).toBe('seat.late');
  expect(rows().roll).toEqual([]);
});

test('a player’s step bears their name, and is only undone knowingly', async () => {
  const { nour, call, refusal } = await startTable('sum');
  expect(await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request, dice: '4 12' })).toBe(
    'dice.units',
  );
  await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request, dice: '4 2' });
  const { undo } = await call('history.next');
  expect(undo).toMatchObject({ subject: 'Nour', player: 'Nour' });
  expect(await refusal('history.undo')).toBe('undo.playerStep');
  await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request });
  expect(await refusal('history.undo', { playerStepId: undo!.id })).toBe('undo.playerStep');
});

test('a declaration or a Défense that comes late is never applied to the next turn', async () => {
  const { add, nour, play } = await startTable('sum');
  await play('fight.addParty', {});
  const [foe] = await play('fight.add', { characterId: await add('Vexin') });
  await play('combatant.initiative', { id: foe, total: 50 });
  expect(nour.screen.prompt).toBeNull();
  await play('fight.rollInitiative', { who: 'npcs', askPhones: true });
  expect(nour.screen).toMatchObject({ prompt: { kind: 'initiative' }, table: { fight: null } });
  await nour.act('seat.initiative', nour.screen.prompt.ticket, { dice: '10' });
  await play('fight.rollInitiative', { who: 'everyone' });
  const declaration = nour.screen.prompt.targets[0].ticket;
  const { order } = await play('fight.table');
  await play('sum.declare', {
    id: foe,
    targetId: order.find(({ character }) => character.name === 'Nour').id,
  });
  await play('sum.declareAll', { who: 'everyone' });
  await play('sum.exchange', { successes: 1 });
  expect(nour.screen.prompt).toMatchObject({
    kind: 'pool',
    stage: 'defence',
    other: 'Vexin',
    defence: { successes: 1 },
  });
  const defence = nour.screen.prompt.ticket;
  await play('sum.exchange', { successes: 1 });
  await play('fight.advance', {});
  expect(await nour.act('seat.rollPool', defence, { stage: 'attack' })).toBe('seat.late');
  for (let turn = 0; turn < 2; turn++) await play('fight.advance', {});
  expect(nour.screen).toMatchObject({ prompt: { kind: 'declare' }, table: { fight: { round: 2 } } });
  expect(await nour.act('seat.declare', declaration, { action: 'melee' })).toBe('seat.late');
});

test('a task’s roll waits for all who were asked, and no longer once the GM has rolled it', async () => {
  const { ids, nour, isaure, play, settle } = await startTable('sum');
  const tests = Object.values(ids).map((characterId) => ({ ...request, characterId }));
  const askForNew = async () => {
    const { id } = await play('task.create', { kind: 'cooperation', name: 'The gate', goal: 50, tests });
    await play('ask.task', { taskId: id });
    return id;
  };
  await askForNew();
  await isaure.act('seat.answer', isaure.screen.asks![0].ticket, { dice: '45' });
  expect(isaure.screen.asks).toMatchObject([{ purpose: 'The gate', ticket: null }]);
  await nour.act('seat.answer', nour.screen.asks![0].ticket, { dice: '35' });
  await settle();
  expect(isaure.screen).toMatchObject({ asks: [], table: { tasks: [{ progress: 3 }] } });
  expect((await play('ask.table'))[0].tests).toMatchObject([
    { outcome: { roll: 35 } },
    { outcome: { roll: 45 } },
  ]);

  const id = await askForNew();
  const [{ ticket }] = nour.screen.asks!;
  await play('task.roll', { id });
  expect(await nour.act('seat.answer', ticket)).toBe('seat.late');
  expect(await play('ask.table')).toEqual([]);
});

test('the command bar asks one, some or all, and a secret roll is blind', async () => {
  const { nour, isaure, play, refusal } = await startTable('sum');
  await play('bar.run', { line: 'ask perception hard' });
  expect(isaure.screen.asks).toMatchObject([{ plain: { test: { target: 24 }, success: 0.24 } }]);
  await play('bar.run', { line: 'demande à nour empathie secret # he lies' });
  expect([nour, isaure].map(({ screen }) => screen.asks!.length)).toEqual([2, 1]);
  await nour.act('seat.answer', nour.screen.asks![1].ticket);
  expect(nour.screen.roll).toBeNull();
  expect(nour.received.join()).not.toContain('he lies');
  expect(await refusal('bar.run', { line: 'ask nour' })).toBe('ask.whatTest');
});

test('Bones buy an advantage, a swap and a reroll', async () => {
  const { nour } = await startTable('sigil');
  await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request, bone: true, dice: '2 4' });
  expect(nour.screen.roll!.description.en.figure).toBe('42');
  await nour.act('seat.swap', nour.screen.roll!.swap);
  expect(nour.screen.roll!.description.en.figure).toBe('24');
  await nour.act('seat.reroll', nour.screen.roll!.reroll, { dice: '1 1' });
  expect(nour.screen).toMatchObject({ roll: { reroll: null }, sheet: { bones: { left: 1 } } });
  await nour.act('seat.spendBones', nour.screen.sheet!.bones!.ticket, { cost: 0 });
  expect(nour.screen.sheet!.bones).toMatchObject({ left: 0, ticket: null });
});

test('a GM-only note is handed out knowingly, as it reads today', async () => {
  const { ids, nour, isaure, play, refusal } = await startTable('sum');
  const { id } = await play('note.create', {
    title: 'The traitor’s letter',
    text: 'Meet me at dusk. %% It is a trap %%',
  });
  const input = { subject: { kind: 'note' as const, id }, characterId: ids.nour };
  expect(await refusal('handout.give', input)).toBe('handout.secretNote');
  await play('handout.give', { ...input, secretNote: true });
  expect(await refusal('handout.give', { ...input, secretNote: true })).toBe('handout.given');
  await play('note.update', { id, text: 'Written later' });
  expect(nour.screen.handouts).toMatchObject([{ alone: true, text: expect.stringContaining('dusk') }]);
  expect(nour.received.join()).not.toMatch(/trap|traitor|later/);
  expect(isaure.screen.handouts).toEqual([]);
});

test('a Bone spent meanwhile, or a side deleted, does not leave a task’s round stuck', async () => {
  const { ids, nour, isaure, play } = await startTable('sigil');
  const tests = Object.values(ids).map((characterId) => ({ ...request, characterId }));
  const { id: taskId } = await play('task.create', {
    kind: 'joust',
    name: 'The gate',
    goal: 12,
    tests,
  });
  await play('ask.task', { taskId });
  await nour.act('seat.answer', nour.screen.asks![0].ticket, { bone: true });
  for (let left = 3; left > 0; left--) await nour.act('seat.spendBones', nour.screen.sheet!.bones!.ticket);
  expect(await isaure.act('seat.answer', isaure.screen.asks![0].ticket, { bone: true })).toBeUndefined();
  expect(isaure.screen).toMatchObject({ asks: [], sheet: { bones: { left: 2 } } });

  await play('ask.task', { taskId });
  await play('characters.delete', { ids: [ids.isaure] });
  expect(nour.screen.asks).toEqual([]);
  await play('history.undo', {});
  expect(nour.screen.asks).toHaveLength(1);
});

test('a handout is held once, and the GM’s list says what became of it', async () => {
  const { ids, nour, play, refusal } = await startTable('sum');
  const { id } = await play('note.create', { title: 'Letter', text: '%% A trap %%', secret: false });
  const subject = { kind: 'note' as const, id };
  await play('handout.give', { subject, characterId: ids.nour });
  await play('handout.give', { subject });
  expect(nour.screen.handouts).toMatchObject([{ alone: false }]);
  await play('note.update', { id, secret: true });
  expect(await play('handout.list')).toMatchObject([{ name: 'Letter', withheld: true }]);
  expect(await refusal('handout.give', { subject, secretNote: true })).toBe('note.hiddenPassage');
  await play('note.delete', { id });
  expect(await play('handout.list')).toEqual([]);
});

test('a character who was handed out keeps that card until the party knows their new name', async () => {
  const { add, nour, play, refusal } = await startTable('sum');
  const id = await add('The hooded man');
  const subject = { kind: 'character' as const, id };
  await play('handout.give', { subject });
  await play('character.update', { id, role: 'a pilgrim' });
  expect(nour.screen.handouts).toMatchObject([{ subtitle: 'a pilgrim' }]);
  expect(await refusal('handout.give', { subject })).toBe('handout.given');
  await play('character.update', { id, name: 'Orsini', role: 'the killer' });
  expect(nour.screen.handouts).toMatchObject([{ title: 'The hooded man' }]);
  expect(nour.received.join()).not.toMatch(/Orsini|killer/);
  await play('bar.run', { line: 'Orsini strength' });
  expect(nour.screen.handouts).toMatchObject([{ title: 'Orsini' }]);
});

test('a note that was handed out does not give away the new name of someone in it', async () => {
  const { add, nour, play } = await startTable('sum');
  const id = await add('The beggar');
  await play('health.damage', { characterIds: [id], points: 1 });
  for (const secret of [true, false]) {
    const text = `[@The beggar](character:${id}), [[The beggar]]`;
    const note = await play('note.create', { title: 'Letter', text, secret });
    await play('handout.give', { subject: { kind: 'note', id: note.id }, secretNote: secret });
  }
  await play('character.update', { id, name: 'Orsini' });
  expect(nour.received.join()).not.toContain('Orsini');
  await play('bar.run', { line: 'Orsini strength' });
  expect(nour.screen.handouts![0].text).toContain('Orsini, Orsini');
});

test('a GM-only note reads as it was handed out, whatever is prepared for those whom it names', async () => {
  const { add, nour, play } = await startTable('sum');
  const characterId = await add('Orla');
  const { id } = await play('note.create', { title: 'Letter', text: 'Trust [[Orla]]', secret: true });
  await play('handout.give', { subject: { kind: 'note', id }, secretNote: true });
  const heard = nour.received.length;
  await play('fight.add', { characterId });
  expect(nour.received).toHaveLength(heard);
  expect(nour.screen.handouts![0].text).toContain('Trust Orla');
});

test('the dead spend no Bone on their last roll', async () => {
  const { ids, nour, play } = await startTable('sigil');
  await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request, dice: '87' });
  const { reroll } = nour.screen.roll!;
  await play('character.update', { id: ids.nour, dead: true });
  expect([reroll, await nour.act('seat.reroll', reroll)]).toEqual([expect.any(String), 'seat.late']);
});

test('the GM hears each of a player’s whispers', async () => {
  const { nour, play } = await startTable('sum');
  for (const text of ['I take the key', 'And hide it'])
    await nour.act('seat.whisper', nour.screen.whispers!.ticket, { text });
  expect(await play('whisper.heard')).toMatchObject([{ text: 'I take the key' }, { text: 'And hide it' }]);
});

test('once the GM has ended the evening, no tap starts the next session', async () => {
  const { nour, clock, play, rows } = await startTable('sigil');
  const roll = () => nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request });
  expect(await roll()).toBeUndefined();
  await play('session.end');
  expect(await roll()).toBe('seat.sessionOver');
  expect(await nour.act('seat.whisper', nour.screen.whispers!.ticket, { text: 'Thanks' })).toBeUndefined();
  expect(rows().session).toHaveLength(1);
  clock.now += 7 * 24 * 3_600_000;
  expect(await roll()).toBeUndefined();
  expect(rows().session).toHaveLength(2);
});

test('gear follows the GM’s changes, without its hidden text or anyone else’s', async () => {
  const { ids, nour, isaure, play } = await startTable('sum');
  const description = 'Warm to the touch. %% It is cursed %%';
  await play('gear.add', { characterId: ids.nour, name: 'Ring', quantity: 2, description });
  await play('gear.add', { characterId: null, name: 'Rope' });
  expect(nour.screen.sheet).toMatchObject({
    gear: [{ name: 'Ring', figure: '× 2', description: 'Warm to the touch.' }],
    partyThings: [{ name: 'Rope' }],
  });
  expect(nour.received.join()).not.toContain('cursed');
  expect(isaure.received.join()).not.toContain('Ring');
});
