import { callingNames, type Calling } from '@shared/campaign/kits';
import { langs } from '@shared/language/lang';
import { matches, wordsOf } from '@shared/language/text';
import type { Die } from '@main/rules/dice/dice';
import { commonKit } from './built-in';
import { builtInGenres } from './genres';
import type { Kit } from './kit';
import { readerOf } from './table-names';

export interface Role {
  /** The masculine, then the feminine if it differs. */
  forms: string[];
  calling: Calling;
}

const callingOf = readerOf(callingNames);

/** `stun baton (melee)` gives the words, and what `read` makes of those in brackets. Other brackets are part of the words. */
export function withBrackets<Id>(text: string, read: (words: string) => Id | undefined): [string, Id?] {
  const [, words = text, inside = ''] = /^(.*\S)\s*\(([^()]*)\)$/.exec(text) ?? [];
  const id = read(inside);
  return id ? [words, id] : [text];
}

/** What GMs ask for in any world, and kits need not list. */
const usualRoles: Record<Calling, string> = {
  fighter:
    'guard soldier warrior knight mercenary bodyguard sentry cop police bandit pirate duellist garde soldat soldate guerrier guerriere chevalier mercenaire sentinelle vigile flic policier policiere gendarme brigand',
  brute: 'thug bouncer ruffian enforcer goon wrestler voyou videur videuse malfrat sbire cogneur lutteur',
  shooter: 'sniper archer gunman gunslinger hunter assassin archere tireuse chasseur chasseuse tueur tueuse',
  scout: 'guide ranger tracker courier poacher eclaireuse pisteur pisteuse rodeur coursier braconnier',
  thief: 'burglar pickpocket smuggler spy voleuse cambrioleur cambrioleuse contrebandier espion espionne',
  trader:
    'fence merchant shopkeeper innkeeper bartender dealer banker receleur receleuse marchande aubergiste commercant barman serveuse banquier',
  talker: 'diplomat swindler lawyer noble courtier journalist diplomate escroc avocat avocate journaliste',
  leader:
    'boss captain mayor officer judge king queen cheffe patron patronne capitaine maire officier juge roi reine',
  investigator: 'detective inspector sheriff customs enquetrice inspecteur inspectrice sherif douanier',
  scholar:
    'scientist librarian teacher professor clerk erudite savant savante scientifique bibliothecaire professeur',
  healer: 'doctor medic nurse surgeon soigneuse medecin docteur infirmier infirmiere guerisseur guerisseuse',
  mystic: 'priest witch wizard mage cultist medium monk pretre pretresse sorcier sorciere cultiste moine',
  artisan: 'smith blacksmith mechanic engineer hacker technician forgeron mecanicien ingenieur technicien',
  pilot: 'driver sailor ferryman coachman chauffeur conducteur conductrice marin passeur cocher',
  performer:
    'singer actor dancer bard musician chanteur chanteuse acteur actrice danseur danseuse barde musicien',
  worker: 'farmer docker servant miner peasant paysan paysanne ouvrier ouvriere domestique mineur',
  beast: 'dog wolf bear monster animal chien loup ours monstre',
};

/** The calling that some word of a role points to. */
function usualCalling(role: string): Calling | undefined {
  const callings = Object.keys(usualRoles) as Calling[];
  const byWord = (word: string): Calling | undefined =>
    callingOf(word) ?? callings.find((calling) => usualRoles[calling].split(' ').includes(word));
  return callingOf(role) ?? wordsOf(role).map(byWord).find(Boolean);
}

export function readRole(written: string): Role {
  const [words, calling] = withBrackets(written, callingOf);
  return { forms: words.split(' / '), calling: calling ?? usualCalling(words) ?? 'worker' };
}

export function rolesOf(kits: Kit[], die: Die): Role[] {
  return kits.flatMap((kit) => kit.rows('roles', die)).map(({ parts: [role = ''] }) => readRole(role));
}

function isCalled({ forms }: Role, asked: string): boolean {
  return forms.some((form) => wordsOf(form).join() === wordsOf(asked).join());
}

/**
 * The role that the GM asks for. It is the world's own if one is called so, or else begins so, and otherwise keeps the
 * GM's words. `form` is the one that they typed, when a role has two.
 */
export function roleAsked(asked: string, kits: Kit[], die: Die): Role & { form?: number } {
  const own = rolesOf(kits, die);
  const usual = usualCalling(asked);
  // A “guard” is no “guardian of the archive”.
  const near = own.filter(
    ({ forms, calling }) => matches(forms.join(' '), asked) && (usual ?? calling) === calling,
  );
  const known = own.find((role) => isCalled(role, asked)) ?? near[0];
  const elsewhere = (): Role[] =>
    langs.flatMap((lang) => rolesOf([commonKit(lang), ...builtInGenres(lang).map(({ kit }) => kit)], die));
  if (!known) {
    const calling = usual ?? elsewhere().find((role) => isCalled(role, asked))?.calling;
    return { ...readRole(asked), ...(calling && !asked.endsWith(')') && { calling }) };
  }
  const fitting = known.forms.flatMap((form, at) => (matches(form, asked) ? at : []));
  const exact = known.forms.findIndex((form) => isCalled({ ...known, forms: [form] }, asked));
  const form = exact >= 0 ? exact : fitting.length === 1 ? fitting[0] : undefined;
  return { ...known, ...(known.forms.length > 1 && { form }) };
}
