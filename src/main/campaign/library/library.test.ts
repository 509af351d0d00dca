import { describe, expect, test } from 'vitest';
import { unusedPictures } from '@main/storage/pictures';
import { makeExport } from '@main/transfer/export/make-export';
import { newTable, refusalOf } from '../../../../test/table';
import { picturesIn } from '../display/player-view';
import { addToLibrary } from '../pictures/library';

function withMap() {
  const table = newTable('sum');
  const { play } = table;
  const store = (content: string) => play('picture.add', { base64: btoa(`GIF89a${content}`) });
  const map = play('library.add', { name: 'Old map.png', hash: store('map') });
  const write = (text: string, more = {}) => play('note.create', { text, secret: false, ...more }).id;
  const html = (id: number) => play('note.get', { id }).note.html;
  const seen = () => play('display.preview', {});
  return { ...table, store, map, write, html, seen };
}

describe('a picture in a note', () => {
  test.each([
    ['![[old map.png]]', undefined],
    ['![[Old map.png|300]]', '300'],
    ['![[art/Old map.png|The harbour|120x80]]', '120'],
    ['![](../art/Old%20map.png)', undefined],
    ['![Harbour|64](<Old map.png>)', '64'],
    ['![@1984](picture:1)', undefined],
    ['![@Map|300](picture:1)', '300'],
  ])('%s is drawn, and the players get it without its name', (text, width) => {
    const { play, map, write, html, seen } = withMap();
    const id = write(text);
    expect(html(id)).toContain(`<img src="pictures/${map.hash}"`);
    expect(picturesIn(seen())).toEqual([]);
    play('display.show', { kind: 'note', id });
    const size = width ? ` width="${width}"` : '';
    expect(seen().handout.text).toBe(`<p><img src="pictures/${map.hash}" alt=""${size}></p>\n`);
    expect(picturesIn(seen())).toEqual([map.hash]);
  });

  test('is a card when it is only linked, and the players get neither it nor a tag that was typed', () => {
    const { play, map, write, html, seen } = withMap();
    const id = write(`[[Old map.png]]\n<img src="pictures/${map.hash}"> [[Old map.png|the chart]]`);
    expect(html(id)).toContain('class="picture-card" href="#/pictures/1"');
    play('display.show', { kind: 'note', id });
    expect(picturesIn(seen())).toEqual([]);
    expect(seen().handout.text).toMatch(/^<p>&lt;img.*the chart/s);
  });

  test('follows a rename, and comes back with its pins when its deletion is undone', () => {
    const { play, map, write, html } = withMap();
    const id = write('![[Old map.png|300]]');
    play('pin.add', { pictureId: map.id, x: 0, y: 1, label: 'Quay' });
    play('library.update', { id: map.id, name: 'Harbour' });
    expect(html(id)).toContain('alt="Harbour" width="300"');
    play('library.delete', { id: map.id });
    expect(html(id)).not.toContain('<img');
    play('history.undo', {});
    expect(play('library.get', { id: map.id })).toMatchObject({
      pins: [{ label: 'Quay' }],
      backlinks: [{ id }],
    });
  });

  test('is told from its namesake by its folder', () => {
    const { file, clock, store, write, html } = withMap();
    const [north, south] = ['north', 'south'].map((folder) => ({ folder, hash: store(folder) }));
    file.write(null, clock.now, () => {
      for (const one of [north, south]) addToLibrary(file.db, { ...one, name: 'a.png', worldId: null });
    });
    for (const { folder, hash } of [north, south])
      expect(html(write(`![[${folder}/a.png]]`))).toContain(hash);
  });

  test.each(['html', 'pdf', 'json'] as const)('is held by the players’ %s export', async (format) => {
    const { file, clock, write } = withMap();
    write('![[Old map.png]]');
    const { bytes } = await makeExport(
      { db: file.db, now: clock.now, progress: () => Promise.resolve() },
      { format, scope: { kind: 'campaign' }, lang: 'en', players: true, storyOnly: false },
    );
    const text = (await Array.fromAsync(bytes)).join('');
    expect(text).toContain(`data:image/gif;base64,${btoa('GIF89amap')}`);
    expect(text).not.toContain('Old map');
  });
});

test('a library holds a picture once, keeps it, and has the campaign’s after its own', () => {
  const { play, file, map, store, write } = withMap();
  expect(play('library.add', { name: map.name, hash: map.hash })).toEqual(map);
  expect(unusedPictures(file.db)).toEqual([]);
  expect(refusalOf(() => play('library.add', { name: 'a', hash: 'a'.repeat(64) }))?.code).toBe('row.missing');

  const far = play('world.create', { name: 'Far' });
  const noteId = write('', { owner: { kind: 'world', id: far.id } });
  play('library.add', { name: 'Dunes', hash: store('dunes'), noteId });
  const names = (worldId: number) => play('library.list', { worldId }).map(({ name }) => name);
  expect([names(1), names(far.id)]).toEqual([['Old map.png'], ['Dunes']]);
  play('library.update', { id: map.id, worldId: null });
  expect(names(far.id)).toEqual(['Dunes', 'Old map.png']);
});

test('the players get the public pins, labelled with what they may know', () => {
  const { play, map, write, seen } = withMap();
  const id = write('', { title: 'Smugglers’ cave', secret: true });
  const pin = (more: object) => play('pin.add', { pictureId: map.id, x: 0.25, y: 0.5, ...more });
  const labels = () => seen().handout.pins.map(({ label }) => label);
  pin({ label: 'Trap' });
  for (const label of ['', 'cave', 'A dark hole']) pin({ label, link: { kind: 'note', id }, secret: false });
  play('display.show', { kind: 'picture', id: map.id });
  expect(seen().handout.pins[2]).toEqual({ x: 0.25, y: 0.5, label: 'A dark hole' });
  expect(labels()).toEqual(['', '', 'A dark hole']);
  play('note.update', { id, secret: false, title: 'Sea cave' });
  expect(labels()).toEqual(['Sea cave', 'cave', 'A dark hole']);
  play('note.delete', { id });
  expect(labels()).toEqual(['', '', 'A dark hole']);
  play('library.delete', { id: map.id });
  expect(seen().handout).toBeNull();
});

test('a framing holds for the picture that it was made for', () => {
  const { play, map, store, seen } = withMap();
  const framing = { x: 0.5, y: 0.25, width: 0.5, height: 0.25 };
  play('display.show', { kind: 'picture', id: map.id });
  play('display.frame', { pictureId: map.id, framing });
  expect(seen().handout.framing).toEqual(framing);
  play('display.show', { kind: 'picture', id: play('library.add', { name: 'b', hash: store('b') }).id });
  play('display.frame', { pictureId: map.id, framing });
  expect(seen().handout.framing).toBeNull();
});
