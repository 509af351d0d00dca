import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { manifestPath } from '@shared/files/vaults';
import { longestShortText } from '@shared/inputs';
import { readOf } from '@main/campaign/kinds';
import { notes } from '@main/campaign/notes/notes';
import { theCampaign } from '@main/campaign/worlds/campaign';
import type { OutgoingFile } from '@main/host';
import { lineageOf } from '@main/storage/revision';
import type { Chunks } from '@main/storage/spool';
import { chronicleText } from '../../export/chronicle/words';
import type { Reading } from '../../export/make-export';
import { cutToBytes, fileNameOf } from '../../file-name';
import { digestOf, type Manifest } from '../manifest';
import { withDeclared } from '../properties';
import { layOut, type VaultEdition } from './layout';
import { noteFile, type Writing } from './links';
import { VaultPictures } from './pictures';
import { subjectFile } from './subjects';
import { vaultWords } from './words';

type Files = AsyncGenerator<[path: string, contents: string | Uint8Array]>;

async function* filesOf({ db, now, progress }: Reading, edition: VaultEdition): Files {
  const layout = layOut(db, edition);
  const writing: Writing = {
    ...edition,
    db,
    now,
    layout,
    pictures: new VaultPictures(db, edition),
    publicSections: new Map(),
  };
  const manifest: Manifest = { lineage: lineageOf(db), files: {} };
  for (const [index, page] of layout.pages.entries()) {
    const pause = (): Promise<void> => progress(index, layout.pages.length);
    await pause();
    const { kind, id, title, path } = page;
    // The GM plays on meanwhile, and may have deleted it.
    if (readOf(db, page, 'name') === undefined) continue;
    const note = kind === 'note' ? notes.get(db, id) : undefined;
    const text =
      kind === 'note'
        ? noteFile(writing, page, note ? withDeclared(note) : '')
        : await subjectFile(writing, kind, id, pause);
    manifest.files[path] = {
      kind,
      id,
      title: title.slice(0, longestShortText),
      written: digestOf(text),
      ...(note && { position: note.position, stored: digestOf(note.text) }),
    };
    yield [path, text];
  }
  for (const picture of writing.pictures.files()) {
    yield picture;
    await progress(1, 1);
  }
  if (!edition.players) yield [manifestPath, JSON.stringify(manifest)];
}

async function* zipped(files: Files): Chunks {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [path, contents] of files) {
    // A picture is compressed already.
    const file = typeof contents === 'string' ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(file);
    file.push(typeof contents === 'string' ? Buffer.from(contents) : contents, true);
    yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield Buffer.concat(ready);
}

/** A zip, whose notes and pictures are read as it is written out. */
export function exportVault(reading: Reading, edition: VaultEdition): OutgoingFile & { bytes: Chunks } {
  const { lang, players } = edition;
  const title = [
    cutToBytes(theCampaign(reading.db).name, 55),
    vaultWords[lang].vault,
    !players && chronicleText[lang].gmEdition,
  ];
  return {
    name: fileNameOf(title.filter(Boolean).join(' - '), '.zip'),
    mime: 'application/zip',
    bytes: zipped(filesOf(reading, edition)),
  };
}
