import { label, type Label, type Lang } from '@shared/language/lang';

// Ours, not the games'. They name no era, and the French ones no gender, so that they suit any world.

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

export const givenNames: Record<Lang, string[]> = {
  en: words(`
    Abel Ada Alden Amara Ansel Beatrix Bram Calla Caspar Cora Dara Desmond Edith Elias Esme Felix Freya Gideon
    Greta Hana Hollis Ida Idris Imogen Jonas Juno Kit Leda Linus Mabel Malik Maud Nadia Nico Odile Orson Petra
    Priya Quill Rafe Rosalind Silas Sunniva Tamsin Tobias Una Vesper Wilf Yara Zeno`),
  fr: words(`
    Achille Adèle Aïssa Albin Anouk Anselme Apolline Aubin Bérénice Blaise Capucine Célestin Clovis Colombe
    Daphné Edmée Eudes Faustine Firmin Garance Gaston Honorine Hugues Idriss Irène Jasmin Joachim Léonie Lubin
    Maëlle Marius Mélisande Nadir Ninon Octave Odile Pacôme Perrine Quitterie Rachid Roxane Séverin Sidonie
    Tancrède Théa Ulysse Violette Yasmine Yvain Zélie`),
};

export const familyNames: Record<Lang, string[]> = {
  en: words(`
    Adeyemi Ashgrove Barrow Blackthorn Brandt Carrow Chandler Crane Dunmore Ellery Fairlie Fenwick Garland Gault
    Haddad Harrow Ingram Ito Kestrel Kowal Larkin Lowe Marlow Mercer Nakamura Nettle Okafor Orrin Pell Quarrie
    Rao Redfern Rook Sallow Stroud Tarrant Thackeray Underhill Vane Voss Wick Winslow Yarrow`),
  fr: words(`
    Argoud Aubanel Beaufils Benali Brisebois Castagne Chantepie Corbeau Daguerre Delorme Diallo Escande Fauvel
    Ferrand Gallois Grisard Haddad Hautecœur Jolivet Kerbrat Lachance Lavergne Lenoir Malaterre Mercadier
    Montfaucon N’Diaye Noirot Orsini Pellerin Quéméner Ravel Roussille Sarrazin Serval Taillefer Tran Urvoy
    Valadon Vauclair Verdier Yvert Zeller`),
};

export const roles: Label[] = [
  label('innkeeper', 'aubergiste'),
  label('guard', 'garde'),
  label('guide', 'guide'),
  label('archivist', 'archiviste'),
  label('bookseller', 'libraire'),
  label('interpreter', 'interprète'),
  label('mercenary', 'mercenaire'),
  label('herbalist', 'herboriste'),
  label('notary', 'notaire'),
  label('antique dealer', 'antiquaire'),
  label('pilot', 'pilote'),
  label('mapmaker', 'cartographe'),
  label('physician', 'médecin'),
  label('caretaker', 'concierge'),
  label('acrobat', 'acrobate'),
  label('accountant', 'comptable'),
  label('diplomat', 'diplomate'),
  label('hermit', 'ermite'),
  label('painter', 'peintre'),
  label('judge', 'juge'),
  label('swindler', 'escroc'),
  label('servant', 'domestique'),
  label('astronomer', 'astronome'),
  label('cabinetmaker', 'ébéniste'),
];

export const mannerisms: Label[] = [
  label('answers with a question', 'répond par une question'),
  label('never finishes a sentence', 'ne finit jamais ses phrases'),
  label('whispers, even outdoors', 'chuchote, même dehors'),
  label('laughs a beat too late', 'rit avec un temps de retard'),
  label('counts things on their fingers', 'compte tout sur ses doigts'),
  label('gets everyone’s name wrong', 'écorche tous les noms'),
  label('keeps glancing at the door', 'surveille sans cesse la porte'),
  label('quotes their grandmother', 'cite sa grand-mère'),
  label('is always chewing something', 'mâchonne toujours quelque chose'),
  label('speaks very slowly', 'parle très lentement'),
  label('repeats your last word', 'répète votre dernier mot'),
  label('stands too close', 'se tient trop près'),
  label('apologises for everything', 'demande pardon pour tout'),
  label('says “we” for “I”', 'dit « nous » pour « je »'),
  label('straightens whatever is crooked', 'redresse tout ce qui penche'),
  label('has a hoarse, broken voice', 'a la voix rauque et cassée'),
  label('bets on anything', 'parie sur tout'),
  label('writes down what you say', 'note ce que vous dites'),
  label('sighs before each answer', 'soupire avant chaque réponse'),
  label('mangles proverbs', 'mélange les proverbes'),
  label('never blinks', 'ne cligne jamais des yeux'),
  label('calls everyone “cousin”', 'appelle tout le monde « cousin »'),
  label('turns a ring round and round', 'fait tourner sa bague'),
  label('talks as if to a crowd', 'parle comme à une foule'),
  label('sniffs whatever is offered', 'renifle ce qu’on lui tend'),
  label('gives the price of everything', 'donne le prix de chaque chose'),
  label('whistles through a chipped tooth', 'siffle entre ses dents'),
  label('agrees, then adds “however”', 'approuve, puis ajoute « cependant »'),
  label('cracks their knuckles', 'fait craquer ses doigts'),
  label('is out of breath', 'cherche toujours son souffle'),
];

export const wants: Label[] = [
  label('to pay off a debt by tomorrow', 'rembourser une dette avant demain'),
  label('to find a missing sister', 'retrouver une sœur disparue'),
  label('to leave this place for good', 'quitter cet endroit pour de bon'),
  label('to be taken seriously', 'qu’on l’écoute enfin'),
  label('to get a letter back before it is read', 'récupérer une lettre avant qu’on la lise'),
  label('to ruin a rival', 'ruiner un rival'),
  label('to keep a child out of all this', 'tenir un enfant à l’écart de tout cela'),
  label('one quiet night', 'une nuit tranquille, une seule'),
  label('to sell something stolen', 'écouler un objet volé'),
  label('to know who the strangers really are', 'savoir qui sont vraiment ces étrangers'),
  label('to take their superior’s place', 'prendre la place de son supérieur'),
  label('forgiveness for an old betrayal', 'le pardon d’une vieille trahison'),
  label('to prove that they saw it', 'prouver que ce n’était pas un rêve'),
  label('protection, without having to ask', 'une protection, sans avoir à la demander'),
  label('to keep a promise to someone dead', 'tenir une promesse faite à un mort'),
  label('to get into a locked room', 'entrer dans une pièce fermée à clé'),
  label('a cure that nobody sells', 'un remède que personne ne vend'),
  label('to hide a costly mistake', 'cacher une erreur qui coûte cher'),
  label('to win back a lost love', 'reconquérir un amour perdu'),
  label('to see a culprit named', 'entendre nommer le coupable'),
  label('to save the family house', 'sauver la maison de famille'),
  label('a story worth telling', 'une histoire à raconter'),
  label('to pass on a dangerous parcel', 'se défaire d’un colis dangereux'),
  label('that nothing should change', 'que rien ne change'),
];
