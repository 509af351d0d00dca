import { writeLink } from '@shared/campaign/notes';
import type { Input, Name, Value } from '@main/api';

export type GmCall = <Of extends Name>(name: Of, input: Input<Of>) => Promise<Value<Of>>;

/**
 * Plays two sessions and a hop, with a marker in every secret place, and shows the players all that can be
 * shown. Markers are letters alone, so that no format's escaping can disguise one.
 */
export async function playSecretEvening(gm: GmCall, onPicture: (hash: string) => void) {
  const secrets: string[] = [];
  const secretPictures: { hash: string; content: string; base64: string }[] = [];

  function secret(place: string) {
    secrets.push(`SECRET${place}`);
    return `SECRET${place}`;
  }

  async function picture(content: string) {
    const base64 = Buffer.from(`GIF89a${content}`).toString('base64');
    const hash = await gm('picture.add', { base64 });
    if (content.startsWith('SECRET')) secretPictures.push({ hash, content, base64 });
    onPicture(hash);
    return hash;
  }

  const gmFields = (who: string) => ({
    faction: secret(`${who}Faction`),
    mannerism: secret(`${who}Mannerism`),
    want: secret(`${who}Want`),
    secrets: secret(`${who}Secrets`),
    notes: secret(`${who}Notes`),
    tags: [secret(`${who}Tag`)],
  });
  const unseen = async (who: string) => ({
    name: secret(`${who}Name`),
    role: secret(`${who}Role`),
    description: secret(`${who}Description`),
    portrait: await picture(`SECRET${who}Portrait`),
  });
  const test = (characterId: number) => ({ characterId, score: 'empathy' });

  await gm('campaign.create', { name: 'Test', game: 'sum', worldName: 'PUBLICworld' });
  const { world, stay } = await gm('world.current', {});
  await gm('world.update', {
    id: world.id,
    secrets: secret('worldSecrets'),
    picture: await picture('PUBLICview'),
  });
  const future = await gm('world.create', {
    name: secret('futureName'),
    genre: secret('futureGenre'),
    premise: secret('futurePremise'),
    picture: await picture('SECRETfuturePicture'),
  });

  const mara = await gm('character.create', { name: 'PUBLICmara', kind: 'player', ...gmFields('player') });
  const ondine = await gm('character.create', {
    name: 'PUBLICondine',
    portrait: await picture('PUBLICportrait'),
    ...gmFields('npc'),
  });
  const eel = await gm('character.create', await unseen('hidden'));
  const native = await gm('character.create', { ...(await unseen('native')), worldId: future.id });
  await gm('character.create', await unseen('unmet'));

  await gm('fight.create', { name: secret('preparedFight') });
  await gm('fight.add', { name: secret('preparedExtra') });
  await gm('fight.setAside', {});

  const session = await gm('session.start', {});
  await gm('journal.write', { text: 'PUBLICline' });
  const line = await gm('journal.write', { text: secret('line'), secret: true });
  await gm('journal.star', { id: line.id, starred: true });
  await gm('journal.markScene', { text: secret('scene'), secret: true });
  const hushed = await gm('journal.write', { text: secret('hiddenAfterwards') });
  await gm('journal.hide', { id: hushed.id, secret: true });
  const blind = await gm('test.roll', {
    request: test(mara.id),
    secret: true,
    purpose: secret('rollPurpose'),
  });
  await gm('roll.overrule', { id: blind.id, success: true });

  await gm('state.give', { characterIds: [mara.id], name: secret('state'), secret: true });
  // A secret state with an effect is a term in the working of a public roll.
  await gm('state.give', { characterIds: [mara.id], ruleId: 'focused', secret: true });
  secrets.push('Focused', 'Concentré');
  await gm('test.roll', { request: { ...test(mara.id), score: 'reasoning' }, purpose: 'PUBLICpurpose' });

  const task = await gm('task.create', {
    kind: 'overTime',
    name: 'PUBLICtask',
    goal: 8,
    tests: [test(mara.id)],
    notes: secret('taskNotes'),
    clues: [
      { at: 1, text: 'PUBLICclue' },
      { at: 7, text: secret('unreachedClue') },
    ],
  });
  await gm('task.adjust', { id: task.id, amount: 2, reason: secret('adjustmentReason') });
  const plot = await gm('task.create', {
    kind: 'overTime',
    name: secret('task'),
    secret: true,
    goal: 30,
    tests: [test(ondine.id)],
    clues: [{ at: 1, text: secret('clueOfSecretTask') }],
  });
  await gm('task.roll', { id: plot.id });
  await gm('task.adjust', { id: plot.id, amount: 2 });
  await gm('task.create', { kind: 'clock', name: secret('preparedTask'), goal: 4, prepared: true });
  await gm('looseEnd.add', { stayId: stay.id, text: secret('looseEnd'), secret: true });

  await gm('fight.create', { name: 'PUBLICfight' });
  await gm('fight.addParty', {});
  await gm('fight.add', { characterId: ondine.id });
  await gm('fight.add', { characterId: eel.id, hidden: true });
  await gm('fight.add', { name: secret('hiddenExtra'), count: 2, hidden: true });
  await gm('fight.setOrderOnly', { orderOnly: true });
  await gm('fight.rollInitiative', { who: 'everyone' });
  for (let turn = 0; turn < 6; turn++) await gm('fight.advance', {});
  await gm('test.roll', { request: test(eel.id), purpose: secret('hiddenRoll') });
  await gm('test.rollOpposed', { first: { request: test(mara.id) }, second: { request: test(eel.id) } });
  await gm('health.damage', { characterIds: [eel.id, ondine.id], points: 1 });
  await gm('state.give', { characterIds: [eel.id], name: secret('stateOfHidden') });

  const gmNote = await gm('note.create', {
    title: secret('noteTitle'),
    text: secret('noteText'),
    secret: true,
  });
  const owners = [
    { kind: 'world', id: world.id },
    { kind: 'session', id: session.id },
    { kind: 'character', id: mara.id },
  ] as const;
  for (const owner of owners)
    await gm('note.create', { owner, text: secret(`noteOn${owner.kind}`), secret: true });
  await gm('note.create', {
    owner: { kind: 'world', id: future.id },
    text: secret('noteOnFuture'),
    secret: false,
  });
  await gm('note.create', {
    owner: { kind: 'character', id: eel.id },
    text: secret('noteOnHidden'),
    secret: false,
  });
  const links = [
    writeLink({ kind: 'note', id: gmNote.id, name: gmNote.title }),
    writeLink({ kind: 'world', id: future.id, name: future.name }),
    writeLink({ kind: 'character', id: eel.id, name: eel.name }),
    writeLink({ kind: 'character', id: native.id, name: native.name }),
  ];
  const inLibrary = async (name: string, content: string) =>
    gm('library.add', { name: `${secret(name)}.png`, hash: await picture(content) });
  const map = await inLibrary('mapFile', 'PUBLICmap');
  const seal = await inLibrary('sealFile', 'PUBLICseal');
  const lair = await inLibrary('lairFile', 'SECRETlairPicture');
  const pin = (more: object) => gm('pin.add', { pictureId: map.id, x: 0.5, y: 0.5, ...more });
  await pin({ label: 'PUBLICpin', secret: false });
  await pin({ label: secret('pinLabel') });
  await pin({ link: { kind: 'note', id: gmNote.id }, secret: false });
  await pin({ link: { kind: 'character', id: eel.id }, label: eel.name, secret: false });
  await pin({ link: { kind: 'picture', id: lair.id }, secret: false });
  links.push(
    `![[${seal.name}|200]] ![${seal.name}](art/${seal.name}) ![[${secret('missingFile')}.png]]`,
    `[[${lair.name}]] %% ![[${lair.name}]] %% <!-- ![@a](picture:${lair.id}) -->`,
    `\n\n[[${lair.name}]]\n\n> [!secret]\n> ![[${lair.name}]]\n`,
  );
  const letter = await gm('note.create', {
    owner: owners[1],
    text: `PUBLICnote ${links.join(' ')}`,
    secret: false,
  });

  await gm('display.show', { kind: 'note', id: letter.id });
  await gm('display.show', { kind: 'picture', id: map.id });
  await gm('display.show', { kind: 'character', id: mara.id });
  await gm('display.show', { kind: 'character', id: ondine.id });
  await gm('display.show', { kind: 'world', id: world.id });
  await gm('display.clear', {});

  /** The fight ends without the hidden ever showing themselves, and the travellers move on. */
  async function finish() {
    await gm('fight.end', {});
    await gm('display.show', { kind: 'note', id: letter.id });
    await gm('display.clear', {});
    const recap = await gm('session.draftRecap', { id: session.id, lang: 'en' });
    await gm('session.end', { recap });
    await gm('hop.make', { name: 'PUBLICnext', game: 'sum' });
  }

  return { secrets, secretPictures, sessionId: session.id, stayId: stay.id, finish };
}
